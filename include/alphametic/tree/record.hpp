// Runs the engine one step at a time under a recorder, until the search ends or the tree is large enough.
#pragma once

#include "../search/engine.hpp"
#include "recorder.hpp"

namespace alphametic::detail {

// Drops the branches past `limit`. Those that lose children, and the last if it has none, are marked as unexplored.
inline void cut_down(search_tree& tree, std::size_t limit) {
  const auto mark_unexplored = [&](int index) {
    search_tree::ending& end = tree.branches[static_cast<std::size_t>(index)].end;
    if (end == search_tree::ending::goes_on) end = search_tree::ending::unexplored;
  };
  for (; tree.branches.size() > limit; tree.branches.pop_back()) mark_unexplored(tree.branches.back().parent);
  mark_unexplored(static_cast<int>(limit) - 1);
}

// The tree must hold its root.
inline void record_search(const puzzle_view& subject, text_view text, std::size_t limit, search_tree& tree) {
  const printing::spelt_puzzle names(subject, text);
  int candidate = 0;
  tree_recorder recorder(names, tree, candidate);
  meter unlimited;
  engine search(subject, unlimited, aim::every, recorder);
  progress state = progress::paused;
  while (tree.branches.size() <= limit && (state == progress::paused || state == progress::found)) {
    meter one_step{0};
    state = search.next(one_step);
    if (state == progress::found) recorder.accept();
  }
  tree.error = error_from(search.failure());
  tree.is_complete = state == progress::finished && tree.branches.size() <= limit;
  if (tree.branches.size() > limit) cut_down(tree, limit);
  if (tree.is_complete && tree.branches.size() == 1 && tree.branches[0].end == search_tree::ending::goes_on)
    recorder.cut(0, "no digits can fit", nowhere);
}

}  // namespace alphametic::detail
