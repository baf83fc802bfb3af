// Watches a search, and writes what it does into a tree.
#pragma once

#include <string>
#include <vector>

#include "../print/formula.hpp"
#include "../search/drawing/report.hpp"
#include "observed.hpp"
#include "search_tree.hpp"

namespace alphametic::detail {

// A search keeps a copy of its observer, so all that this one changes is borrowed.
class tree_recorder {
 public:
  static constexpr bool is_watching = true;
  template <fixed_order_search Search>
  using watched = observed<Search, tree_recorder>;

  tree_recorder(const printing::spelt_puzzle& names, search_tree& tree, int& candidate)
      : names_(&names), tree_(&tree), candidate_(&candidate) {}

  int tried(int parent, int variable, int value) {
    tree_->branches.push_back({parent, assignment(variable, value), {}, ending::goes_on});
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

  // Only a candidate so far: it counts as rejected until the engine hands it out.
  void reached(int index) {
    cut(index, "the verifier finds a relation false", nowhere);
    *candidate_ = index;
  }

  // The engine has handed out the latest candidate.
  void accept() {
    branch(*candidate_).end = ending::solution;
    branch(*candidate_).reasons.pop_back();
  }

 private:
  using ending = search_tree::ending;

  const printing::spelt_puzzle* names_;
  search_tree* tree_;
  int* candidate_;

  search_tree::branch& branch(int index) { return tree_->branches[static_cast<std::size_t>(index)]; }

  [[nodiscard]] std::string text_of(int relation) const {
    return std::string(std::string_view(printing::formula_of(*names_, relation)));
  }

  // A letter as it was first typed. A wildcard is numbered in reading order, as is each digit of a root that the
  // search looks for.
  [[nodiscard]] std::string name_of(int variable) const {
    const puzzle_view& subject = names_->view;
    if (variable >= subject.variable_count)
      return "root digit " + std::to_string(variable - subject.variable_count + 1);
    int wildcard = variable + 1;
    for (int i = 0; i < subject.letter_count && subject.letters[i].variable <= variable; ++i, --wildcard) {
      if (subject.letters[i].variable == variable)
        return std::string(std::string_view(names_->shown(static_cast<symbol>(first_variable + variable)).chars));
    }
    return "?" + std::to_string(wildcard);
  }

  [[nodiscard]] std::string assignment(int variable, int value) const {
    return name_of(variable) + " = " + name_of_digit(value);
  }
};

}  // namespace alphametic::detail
