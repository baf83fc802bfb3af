// Checks every step of a proof, in false cases too: by brute force, no digits that the step rules out satisfy the
// statement that it cites. The statements themselves, with their carries, are held against the solver's solutions.
#pragma once

#include <alphametic/alphametic.hpp>
#include <cstdint>
#include <string>
#include <string_view>

#include "counterexample.hpp"

namespace audit {

using alphametic::proof_outcome;
using alphametic::proof_step;
using alphametic::reason;
using digits = std::vector<int>;

inline std::vector<digits> solutions_of(std::string_view puzzle, const alphametic::rules& rules, std::size_t most) {
  std::vector<digits> all;
  alphametic::solver search(puzzle, rules);
  while (all.size() < most && search.next() == alphametic::progress::found) {
    all.emplace_back(search.digits(), search.digits() + search.variable_count());
  }
  return all;
}

class auditor {
 public:
  auditor(std::string_view text, const alphametic::rules& rules)
      : puzzle_(text, rules),
        sheet_(alphametic::detail::reasoning::lay_out(puzzle_, text)),
        solutions_(solutions_of(text, rules, most_solutions)) {}

  [[nodiscard]] const std::vector<digits>& solutions() const { return solutions_; }

  // What is wrong with a proof or a hint; empty if nothing is.
  [[nodiscard]] std::string fault_in(const alphametic::explanation& told) const {
    if (!outcome_agrees(told.outcome)) return std::string("wrong outcome: ") + name_of(told.outcome);
    for (const digits& solution : solutions_) {
      if (!sheet_holds_for(solution)) return "the worksheet is false of a solution";
    }
    for (const auto& claimed : told.solutions) {
      const bool is_listed = std::ranges::count(solutions_, digits(claimed.begin(), claimed.end())) == 1;
      if (!is_listed && solutions_.size() < most_solutions) return "it claims a false solution";
    }
    const std::vector<proof_step> steps(told.steps.begin(), told.steps.end());
    const int at = first_unsound(steps, told.outcome);
    if (at < 0) return "";
    if (at == told.steps.size) return "the steps end wrongly";
    return "step " + std::to_string(at + 1) + " does not follow: " + std::string(told.sentence(told.steps[at]));
  }

  // The index of the first step that does not follow; their number if they end wrongly; otherwise -1.
  [[nodiscard]] int first_unsound(const std::vector<proof_step>& steps, proof_outcome outcome) const {
    std::vector<open_case> cases{{candidates(sheet_)}};
    int index = 0;
    for (const proof_step& step : steps) {
      if (step.reason == reason::suppose && !cases.empty()) cases.push_back(cases.back().inner(step.conclusions[0]));
      if (step.depth + 1 != static_cast<int>(cases.size()) || !follows(step, cases.back())) return index;
      for (const alphametic::conclusion& drawn : step.conclusions) cases.back().left[drawn.unknown] = drawn.after;
      if (step.contradiction) cases.pop_back();
      ++index;
    }
    const bool refutes = outcome == proof_outcome::impossible || outcome == proof_outcome::wrong_digit;
    if (cases.size() != (refutes ? 0U : 1U)) return index;
    return outcome != proof_outcome::solved || is_the_solution(cases[0].left) ? -1 : index;
  }

 private:
  static constexpr std::size_t most_solutions = 300;

  struct open_case {
    candidates left;
    std::set<std::pair<int, int>> refuted{};  // the unknown and value of each case inside it

    // It is refuted by the time that this case goes on, or else the depths do not agree.
    open_case inner(const alphametic::conclusion& supposed) {
      refuted.emplace(supposed.unknown, supposed.after.low);
      return {left};
    }
  };

  alphametic::detail::owned_puzzle puzzle_;
  worksheet sheet_;
  std::vector<digits> solutions_;

  [[nodiscard]] bool outcome_agrees(proof_outcome outcome) const {
    using enum proof_outcome;
    if (solutions_.empty()) return outcome == impossible || outcome == wrong_digit;
    return outcome == next_digit || outcome == narrowed || outcome == (solutions_.size() == 1 ? solved : ambiguous);
  }

  [[nodiscard]] bool is_the_solution(const candidates& left) const {
    for (int variable = 0; variable < sheet_.variable_count; ++variable) {
      const int value = solutions_[0][static_cast<std::size_t>(variable)];
      if (left[sheet_.unknowns[variable].same_as] != value_set{value, value}) return false;
    }
    return true;
  }

  [[nodiscard]] bool sheet_holds_for(const digits& solution) const {
    candidates exact(sheet_);
    for (int variable = 0; variable < sheet_.variable_count; ++variable) {
      const int value = solution[static_cast<std::size_t>(variable)];
      exact[variable] = {value, value};
    }
    for (const auto& [variable, value] : sheet_.known) {
      if (exact[variable].low != value) return false;
    }
    return is_consistent(exact) && std::ranges::all_of(sheet_.statements, [&](const statement& said) {
             if (said.shape == shape::sum) return adds_up(exact, said);
             if (said.shape == shape::product) return last_digits_may_agree(exact, said, every_column(said));
             if (said.shape == shape::same_digit) return may_be_equal(exact, said.operands[0], said.operands[1]);
             return said.shape == shape::condition ? condition_can_hold(exact, said) : sizes_may_agree(exact, said);
           });
  }

  [[nodiscard]] bool is_consistent(const candidates& exact) const {
    for (int variable = 0; variable < sheet_.variable_count; ++variable) {
      if (exact[variable] != exact[sheet_.unknowns[variable].same_as]) return false;
    }
    return true;
  }

  static int every_column(const statement& product) {
    int width = 1;
    for (const operand& number : product.operands) width += number.length;
    return width;
  }

  // Every carry is one that the proof starts from.
  [[nodiscard]] bool adds_up(const candidates& exact, const statement& sum) const {
    long long carry = 0;
    for (int column = 1; column <= sum.columns.size; ++column) {
      for (const operand& word : sum.operands) {
        carry += std::abs(word.factor) * (word.is_addend ? 1 : -1) * exact.at(word, column - 1 - word.shift).low;
      }
      if (carry % sheet_.base != 0) return false;
      carry /= sheet_.base;
      if (!exact[sum.first_carry + column].contains(carry)) return false;
    }
    return carry == 0;
  }

  // The solver lists the ways to satisfy the condition as the proof quotes it.
  [[nodiscard]] bool condition_can_hold(const candidates& left, const statement& said) const {
    const alphametic::rules any{.base = sheet_.base, .zero = alphametic::leading_zero::allowed, .repeats = true};
    return std::ranges::any_of(solutions_of(said.condition.quoted, any, SIZE_MAX), [&](const digits& way) {
      candidates tried = left;
      for (int i = 0; i < said.variables.size; ++i) {
        const int value = way.at(static_cast<std::size_t>(i));
        if (!tried.allows(said.variables[i], value)) return false;
        tried[said.variables[i]] = {value, value};
      }
      return true;
    });
  }

  [[nodiscard]] bool follows(const proof_step& step, const open_case& now) const {
    if (step.reason == reason::suppose) return step.conclusions.size == 1 && step.conclusions[0].after.size() == 1;
    if (step.contradiction) return !can_hold(step, now.left);
    for (const auto& [unknown, before, after] : step.conclusions) {
      for (const value_set& removed : removed_from(now.left, unknown, after)) {
        candidates left = now.left;
        left[unknown] = removed;
        const bool closes_cases = step.reason == reason::last_case || step.reason == reason::ruled_out;
        if (closes_cases ? !now.refuted.contains({unknown, removed.low}) : can_hold(step, left)) return false;
      }
    }
    return true;
  }

  // One value at a time; but of a whole number, all those below and all those above.
  [[nodiscard]] std::vector<value_set> removed_from(const candidates& left, int unknown, const value_set& after) const {
    const value_set& all = left[unknown];
    if (sheet_.unknowns[unknown].kind == alphametic::unknown_kind::whole_number) {
      return {{all.low, after.low - 1}, {after.high + 1, all.high}};
    }
    std::vector<value_set> removed;
    for (int value = all.low; value <= all.high; ++value) {
      if (!after.contains(value) && left.allows(unknown, value)) removed.push_back({value, value});
    }
    return removed;
  }

  [[nodiscard]] bool can_hold(const proof_step& step, candidates left) const {
    if (step.statement < 0) return digits_can_hold(step, left);
    const statement& said = sheet_.statements[step.statement];
    if (said.shape == shape::condition) return condition_can_hold(left, said);
    if (said.shape == shape::sum && step.reason != reason::size) return columns_of(step, left).can_hold(left);
    std::vector<int> order;
    const auto add_place = [&](const operand& number, int at) {
      const int unknown = left.unknown_at(number, at);
      if (unknown >= 0 && std::ranges::count(order, unknown) == 0) order.push_back(unknown);
    };
    const bool copies =
        step.reason == reason::repeated_row && left.at(said.operands[step.operand], 0) == value_set{1, 1};
    if (step.reason == reason::last_digits || (step.reason == reason::repeated_row && !copies)) {
      const int width = step.reason == reason::last_digits ? step.columns.last : every_column(said);
      for (int at = 0; at < width; ++at) {
        for (const int number : {1, 0, 3, 2}) add_place(said.operands[number], at);
      }
      return can_satisfy(left, order, [&](const candidates& now) { return last_digits_may_agree(now, said, width); });
    }
    strike_taken_digits(left);
    for (int i = 0; i < said.operands.size; ++i) {
      const operand& number = said.operands[(step.operand + i) % said.operands.size];
      for (int at = number.length - 1; at >= 0; --at) add_place(number, at);
    }
    return can_satisfy(left, order, [&](const candidates& now) {
      if (step.reason == reason::size) return sizes_may_agree(now, said);
      return may_be_equal(now, said.operands[copies ? 1 - step.operand : 0], said.operands[copies ? 2 : 1]);
    });
  }

  // Only so that the search is short.
  void strike_taken_digits(candidates& left) const {
    const candidates before = left;
    for (int variable = 0; variable < sheet_.variable_count; ++variable) {
      value_set open;
      for (int value = 0; value < sheet_.base; ++value) {
        if (before.allows(variable, value)) open.add(value);
      }
      if (!open.empty()) left[variable] = open;
    }
  }

  [[nodiscard]] linear_equation columns_of(const proof_step& step, const candidates& left) const {
    using enum alphametic::column_choice::joining;
    const statement& sum = sheet_.statements[step.statement];
    linear_equation said;
    said.add_column(left, sum, step.columns.first, 1);
    long long scale = 1;
    for (int column = step.columns.first + 1; step.columns.joined == span && column <= step.columns.last; ++column) {
      scale *= sheet_.base;
      said.add_column(left, sum, column, scale);
    }
    if (step.columns.joined != span)
      said.add_column(left, sum, step.columns.last, step.columns.joined == plus ? 1 : -1);
    return said;
  }

  // The steps that cite only the rules of the puzzle.
  [[nodiscard]] bool digits_can_hold(const proof_step& step, candidates left) const {
    linear_equation differing;
    for (const alphametic::conclusion& drawn : step.conclusions) differing.add_term(drawn.unknown, 0);
    const bool counts_digits = step.reason == reason::only_letter || step.reason == reason::shared_digits;
    const bool cites_rules = step.reason != reason::digits_taken && step.reason != reason::shared_digits;
    for (int variable = 0; variable < sheet_.variable_count; ++variable) {
      const int same = sheet_.unknowns[variable].same_as;
      if (counts_digits && left.is_letter(variable)) differing.add_term(variable, 0);
      if (cites_rules)
        left[same] = left[same].without(~puzzle_.allowed[variable] | (sheet_.exclusive ? puzzle_.shown : 0));
      if (left[same].empty()) return false;
    }
    for (const auto& [variable, value] : sheet_.known) {
      if (step.reason == reason::known_digit) left[variable] = left[variable].within(value, value);
    }
    return differing.can_hold(left, true);
  }
};

}  // namespace audit
