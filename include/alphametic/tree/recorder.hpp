// Runs the engine one step at a time, and notes what each step did.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "../print/relation.hpp"
#include "../search/engine.hpp"
#include "reasons.hpp"
#include "search_tree.hpp"

namespace alphametic::detail {

class tree_recorder {
 public:
  // `names` must be the same puzzle as `subject`.
  tree_recorder(const puzzle_view& subject, const print_source& names, search_tree& into, int most_branches)
      : source(names), tree(into), limit(static_cast<std::size_t>(most_branches)), search(subject, unlimited) {
    tree.branches.push_back({-1, "start", {}, ending::goes_on});
    tree.is_complete = search.kind == strategy::network ? record_network() : record_batches();
    if (tree.is_complete && tree.branches.size() == 1 && tree.branches[0].end == ending::goes_on)
      tree.branches[0].end = ending::cut;
    tree.error = error_from(search.failure());
  }

 private:
  using ending = search_tree::ending;

  const print_source& source;
  search_tree& tree;
  std::size_t limit;
  meter unlimited;
  engine search;

  search_tree::branch& branch(int index) { return tree.branches[static_cast<std::size_t>(index)]; }

  // A meter at 0 lets the engine take exactly one step.
  progress step() {
    meter none{0};
    return search.next(none);
  }

  [[nodiscard]] std::string name_of(int variable) const {
    std::string name(std::string_view(source.spellings[variable].chars));
    const auto is_wildcard = [](const typed_letter& each) { return each.chars == "?"; };
    if (!is_wildcard(source.spellings[variable])) return name;
    return name + std::to_string(
                      std::count_if(source.spellings.begin(), source.spellings.begin() + variable + 1, is_wildcard));
  }

  [[nodiscard]] std::string assignment(int variable, int value) const {
    return name_of(variable) + " = " + name_of_digit(value);
  }

  int add(int parent, int variable, int value) {
    branch(parent).end = ending::goes_on;
    tree.branches.push_back({parent, assignment(variable, value), {}, ending::unexplored});
    return static_cast<int>(tree.branches.size()) - 1;
  }

  void judge(int index, progress state) {
    branch(index).end = state == progress::found ? ending::solution : ending::cut;
    if (state != progress::found) branch(index).reasons.emplace_back("the verifier finds a relation false");
  }

  struct node_in_batch {
    int branch = 0;
    std::vector<digit> digits;  // by level
  };

  // Lists, by reason, the unused digits that the letter after `at` is not given.
  void note_refusals(const node_in_batch& at, digit_mask unused, digit_mask open, const frontier& batches) {
    const int level = static_cast<int>(at.digits.size());
    std::vector<digit> digits = at.digits;
    std::vector<std::pair<std::string, std::string>> refused;
    digits.push_back(0);
    for (digit_mask rest = unused & ~open; rest != 0; rest &= rest - 1) {
      digits.back() = static_cast<digit>(ALPHAMETIC_LOWEST_BIT(rest));
      const char* const reason = search.kind == strategy::sum
                                     ? reason_against(search.sums.plan, digits.data(), level)
                                     : reason_against(search.products.plan, digits.data(), level);
      auto same = std::find_if(refused.begin(), refused.end(), [&](const auto& each) { return each.first == reason; });
      if (same == refused.end()) same = refused.insert(same, {reason, ""});
      same->second += std::string(" ") + name_of_digit(digits.back());
    }
    for (const auto& [reason, list] : refused)
      branch(at.branch).reasons.push_back(
          name_of(batches.variables[level]).append(" ≠").append(list).append(": ").append(reason));
    if (open == 0) branch(at.branch).end = ending::cut;
  }

  bool record_batches() {
    frontier& batches = search.batches();
    if (batches.size == 0) {
      branch(0).reasons.emplace_back("there are more letters than digits");
      return true;
    }
    std::vector<node_in_batch> nodes(frontier::capacity);
    note_refusals(nodes[0], batches.usable, batches.open[0], batches);
    while (batches.has_work()) {
      if (tree.branches.size() >= limit) return false;
      const int level = batches.level, first = batches.cursors[level], variable = batches.variables[level];
      if (batches.has_solution()) {
        const int index =
            add(nodes[static_cast<std::size_t>(first)].branch, variable, ALPHAMETIC_LOWEST_BIT(batches.open[first]));
        judge(index, step());
        continue;
      }
      // The step may drop used-up batches, but leaves their nodes in place.
      step();
      for (int parent = first, child = batches.ends[level]; parent < batches.cursors[level]; ++parent) {
        for (digit_mask rest = batches.open[parent]; rest != 0; rest &= rest - 1) {
          if (tree.branches.size() >= limit) return false;
          node_in_batch grown = nodes[static_cast<std::size_t>(parent)];
          grown.digits.push_back(static_cast<digit>(ALPHAMETIC_LOWEST_BIT(rest)));
          grown.branch = add(grown.branch, variable, grown.digits.back());
          const digit_mask unused = batches.unused[parent] ^ (rest & -rest);
          const bool lives =
              child < batches.ends[level + 1] && batches.parents[child] == parent && batches.unused[child] == unused;
          note_refusals(grown, unused, lives ? batches.open[child] : 0, batches);
          if (lives) nodes[static_cast<std::size_t>(child++)] = grown;
        }
      }
    }
    return true;
  }

  [[nodiscard]] std::string reason_for_cut(const network_search& network) const {
    if (network.last_cut == cut::digits_clash) return "another letter is left no digit";
    const node& relation = source.nodes[network.net.constraints[network.culprit].origin];
    twin_line line;
    add_relation(line, source, relation, true);
    return (network.last_cut == cut::range ? "out of range: " : "the last digits fail: ") +
           std::string(std::string_view(line.letters.filled(nullptr)));
  }

  bool record_network() {
    network_search& network = *search.general;
    const int unit = network.net.unit;
    std::vector<int> branches;             // by level
    std::vector<std::vector<bool>> known;  // by level, then by variable
    while (search.failure() == cause::none && network.has_work()) {
      if (tree.branches.size() >= limit) return false;
      const auto level = static_cast<std::size_t>(network.path.depth - 1);
      const choice taken = network.path.choices[level];
      branches.resize(level + 1);
      known.resize(level + 1);
      const int index = branches[level] =
          level == 0 ? 0 : add(branches[level - 1], taken.variable, ALPHAMETIC_LOWEST_BIT(taken.untried));
      const progress state = step();
      if (network.last_cut != cut::none) {
        branch(index).end = ending::cut;
        branch(index).reasons.push_back(reason_for_cut(network));
        continue;
      }
      known[level] = level == 0 ? std::vector<bool>(static_cast<std::size_t>(unit)) : known[level - 1];
      std::string forced;
      bool is_last = true;
      for (int variable = 0; variable < unit; ++variable) {
        const bool is_known = network.store.low[variable] == network.store.high[variable];
        if (is_known && !known[level][static_cast<std::size_t>(variable)] && variable != taken.variable)
          forced +=
              (forced.empty() ? "so " : ", ") + assignment(variable, static_cast<int>(network.store.low[variable]));
        known[level][static_cast<std::size_t>(variable)] = is_known;
        is_last = is_last && is_known;
      }
      if (!forced.empty()) branch(index).reasons.push_back(forced);
      if (is_last) judge(index, state);
    }
    return search.failure() == cause::none;
  }
};

}  // namespace alphametic::detail
