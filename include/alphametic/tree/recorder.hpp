// Watches a search, and writes what it does into a tree.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "../print/relation.hpp"
#include "../search/engine.hpp"
#include "search_tree.hpp"

namespace alphametic::detail {

class tree_recorder {
 public:
  static constexpr bool is_watching = true;

  tree_recorder(const print_source& names, search_tree& tree) : names_(&names), tree_(&tree) {}

  int tried(int parent, int variable, int value) {
    branch(parent).end = ending::goes_on;
    tree_->branches.push_back({parent, assignment(variable, value), {}, ending::unexplored});
    return static_cast<int>(tree_->branches.size()) - 1;
  }

  void forced(int index, int variable, int value) {
    std::vector<std::string>& reasons = branch(index).reasons;
    if (reasons.empty() || !reasons.back().starts_with("so ")) {
      reasons.push_back("so " + assignment(variable, value));
    } else {
      reasons.back() += ", " + assignment(variable, value);
    }
  }

  void ruled_out(int index, int variable, digit_mask digits, const char* reason) {
    if (digits == 0) return;
    std::string line = name_of(variable) + " ≠";
    for (; digits != 0; digits &= digits - 1) line += {' ', name_of_digit(ALPHAMETIC_LOWEST_BIT(digits))};
    branch(index).reasons.push_back(line + ": " + reason);
  }

  // The reason may be empty, if ruled_out() has given it.
  void cut(int index, const char* reason, int relation) {
    branch(index).end = ending::cut;
    if (relation != nowhere) {
      branch(index).reasons.push_back(reason + (": " + text_of(relation)));
    } else if (*reason != '\0') {
      branch(index).reasons.emplace_back(reason);
    }
  }

  void reached(int index) { branch(index).end = ending::solution; }

 private:
  using ending = search_tree::ending;

  const print_source* names_;
  search_tree* tree_;

  search_tree::branch& branch(int index) { return tree_->branches[static_cast<std::size_t>(index)]; }

  [[nodiscard]] std::string text_of(int relation) const {
    twin_line line;
    add_relation(line, *names_, names_->nodes[relation], true);
    return std::string(std::string_view(line.letters.filled(nullptr)));
  }

  [[nodiscard]] std::string name_of(int variable) const {
    const auto& spellings = names_->spellings;
    const auto is_wildcard = [](const typed_letter& each) { return each.chars == "?"; };
    if (!is_wildcard(spellings[variable])) return std::string(std::string_view(spellings[variable].chars));
    return "?" + std::to_string(std::count_if(spellings.begin(), spellings.begin() + variable + 1, is_wildcard));
  }

  [[nodiscard]] std::string assignment(int variable, int value) const {
    return name_of(variable) + " = " + name_of_digit(value);
  }
};

}  // namespace alphametic::detail
