// Makes the moves of a proof again without those that are dropped, to see whether they still do their job.
#pragma once

#include "desk.hpp"

namespace alphametic::detail::reasoning {

// The index after the case that moves[opening] supposes.
constexpr int end_of_case(const vector<move>& moves, int opening) {
  const int depth = moves.items[opening].depth;
  int end = opening + 1;
  while (end < moves.size && moves.items[end].depth >= depth + (moves.items[end].why == reason::suppose ? 1 : 0)) ++end;
  return end;
}

// All the moves of such a step are drawn from the board before its first.
constexpr bool is_same_step(const move& one, const move& next) {
  return one.group == next.group && one.why == next.why && one.depth == next.depth && is_joint(one.why);
}

class replay {
 public:
  vector<move> made_again;
  // The variables whose digits are left to later steps.
  vector<int> owed;
  // The move that is on trial, if one is.
  const move* dropping = nullptr;

  constexpr replay(desk& at, const vector<move>& moves) : at_(at), moves_(moves) {}

  // False if a move from `first` on no longer narrows, settles or contradicts as it did, or a digit is still owed.
  constexpr bool holds_from(board& known, int first) {
    if (!holds(known, first, moves_.size, 0)) return false;
    for (const int variable : owed) {
      if (!known.knows(variable)) return false;
    }
    return true;
  }

 private:
  static constexpr uint64 every_unknown = ~uint64{0};

  desk& at_;
  const vector<move>& moves_;

  // `altered` has the unknowns that may not be as they were when the moves were first made.
  constexpr bool holds(board& known, int first, int end, uint64 altered) {
    const move* latest = nullptr;
    bool uses_rule = false;
    for (int i = first; i < end && !at_.log.must_stop(); ++i) {
      const move& before = moves_.items[i];
      if (before.is_dropped) {
        altered |= finds_digit(before, at_.sheet) ? every_unknown : bit_of(before.unknown);
        continue;
      }
      if (before.why == reason::suppose) {
        const int after = end_of_case(moves_, i);
        at_.log.work.spend(cost::glance * (after - i));
        if (at_.log.once(made_again, [&] { return case_holds(known, i, after, altered) ? 1 : 0; }) == 0) return false;
        i = after - 1;
        continue;
      }
      at_.log.work.spend(cost::replaying);
      const bool starts_step = latest == nullptr || !is_same_step(*latest, before);
      if (starts_step) uses_rule = !is_framework(before.why) && (unknowns_read_by(before) & altered) != 0;
      move made = before;
      if (uses_rule && starts_step && !start_step(made, known)) return false;
      if (uses_rule ? !take_result(made) : !closes_cases(made, known)) return false;
      if (uses_rule && starts_step && made.depth == 0 && made.why == reason::size) take_owed_digits(made, known);
      latest = &before;
      made_again.push_back(made);
      if (made.unknown == nowhere || made.result.empty()) continue;
      at_.state(known, made.unknown, made.result);
      altered = altered_after(before, made, altered);
    }
    return !at_.log.must_stop();
  }

  constexpr bool case_holds(const board& known, int opening, int end, uint64 altered) {
    const move& supposition = moves_[opening];
    if (!known.open[supposition.unknown].contains(supposition.result.low)) return false;
    board supposed = at_.copy_of(known);
    at_.state(supposed, supposition.unknown, supposition.result);
    made_again.push_back(supposition);
    return holds(supposed, opening + 1, end, altered_after(supposition, supposition, altered));
  }

  [[nodiscard]] constexpr uint64 unknowns_read_by(const move& made) const {
    if (made.statement == nowhere) return every_unknown;
    const statement& said = at_.sheet.statements.items[made.statement];
    const bool is_one_column = uses_equation(made.why) && made.columns.first == made.columns.last;
    return is_one_column ? said.columns.items[made.columns.first - 1].watched : said.watched;
  }

  [[nodiscard]] constexpr uint64 altered_after(const move& before, const move& now, uint64 altered) const {
    if (now.result != before.result) return finds_digit(now, at_.sheet) ? every_unknown : altered | bit_of(now.unknown);
    const bool has_own_bit = at_.sheet.unknowns.size <= 64;
    return has_own_bit && now.result.low == now.result.high ? altered & ~bit_of(now.unknown) : altered;
  }

  // Whether the cases before a move that sums them up are still all that there are.
  static constexpr bool closes_cases(move& made, const board& known) {
    if (made.why == reason::last_case) return known.open[made.unknown] == made.about;
    if (made.why != reason::ruled_out) return true;
    const bool settled = made.result.size() == 1;
    made.result = known.open[made.unknown].without(made.about.mask());
    return settled == (made.result.size() == 1);
  }

  // False if a reader would wonder at the step: it still names a letter with only one digit left, or it makes a
  // harder argument out of a value that an easy step would give.
  constexpr bool start_step(const move& made, const board& known) {
    at_.rules.apply(made, known);
    if (dropping == nullptr || made.statement == nowhere) return true;
    const int unknown = dropping->unknown;
    if (unknown == made.unknown || known.knows(unknown)) return true;
    const bool has_one_left = known.open[unknown].size() == 1;
    if (!uses_equation(made.why)) return !has_one_left || (unknowns_read_by(made) & bit_of(unknown)) == 0;
    const bool bounds_carry = made.why == reason::range && unknown >= at_.sheet.variable_count;
    const bool is_harder = dropping->result.size() == 1 && (bounds_carry || made.columns.first != made.columns.last);
    for (const proof_term& next : at_.rules.writer.written.terms) {
      if (next.unknown == unknown) return !has_one_left && !is_harder;
    }
    return true;
  }

  constexpr bool take_result(move& made) const {
    const findings& out = at_.rules.out;
    if (made.result.empty() != out.is_contradiction()) return false;
    for (const finding& each : out.found) {
      if (each.unknown != made.unknown && !made.result.empty()) continue;
      const bool settled = made.result.size() == 1;
      made.unknown = each.unknown;
      made.result = each.values;
      return settled == (each.values.size() == 1);
    }
    return false;
  }

  // A digit whose step has been dropped may come out of a later one, when a whole number is worked out.
  constexpr void take_owed_digits(move made, board& known) {
    for (const finding& each : at_.rules.out.found) {
      made.unknown = each.unknown;
      made.result = each.values;
      for (const int variable : owed) {
        if (variable != each.unknown || each.values.size() != 1) continue;
        made_again.push_back(made);
        at_.state(known, made.unknown, made.result);
      }
    }
  }
};

}  // namespace alphametic::detail::reasoning
