// The real search as a tree, with why each branch was cut: to_dot(trace("SEND + MORE = MONEY")).
#pragma once

#include "read/owned_puzzle.hpp"
#include "tree/dot.hpp"
#include "tree/recorder.hpp"

namespace alphametic {

inline constexpr int default_tree_nodes = 200;

// Follows the search until it ends or has `most_nodes` nodes. A bad puzzle gives only an error.
inline search_tree trace(text_view text, const rules& given = {}, int most_nodes = default_tree_nodes) {
  search_tree tree;
  const detail::owned_puzzle subject(text, given);
  tree.error = subject.failure;
  if (tree.error) return tree;
  tree.title.assign(text.chars, text.length);
  const detail::print_source names(text, given);
  tree.branches.push_back({-1, "start", {}, search_tree::ending::goes_on});
  detail::meter unlimited;
  detail::engine search(subject, unlimited, detail::aim::every, detail::tree_recorder(names, tree));
  tree.is_complete = most_nodes < 0;
  return tree;
}

}  // namespace alphametic
