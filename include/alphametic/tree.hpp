// The real search as a tree, with why each branch was cut: to_dot(trace("SEND + MORE = MONEY")).
#pragma once

#include "core/compiler.hpp"

ALPHAMETIC_BEGIN_INCLUDES
#include "read/owned_puzzle.hpp"
#include "tree/dot.hpp"
#include "tree/record.hpp"
ALPHAMETIC_END_INCLUDES

namespace alphametic {

inline constexpr int default_tree_nodes = 200;

// Follows the search until it ends or has `most_nodes` nodes. A bad puzzle gives only an error.
inline search_tree trace(text_view text, const rules& given = {}, int most_nodes = default_tree_nodes) {
  search_tree tree;
  const detail::owned_puzzle subject(text, given);
  tree.error = subject.failure;
  if (tree.error) return tree;
  tree.title.assign(text.chars, text.length);
  tree.branches.push_back({-1, "start", {}, search_tree::ending::goes_on});
  detail::record_search(subject, text, static_cast<std::size_t>(most_nodes < 1 ? 1 : most_nodes), tree);
  return tree;
}

}  // namespace alphametic
