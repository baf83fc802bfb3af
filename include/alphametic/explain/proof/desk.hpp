// What every part of a proof works with, and the moves that each of them starts from.
#pragma once

#include "../rules/wider_tour.hpp"
#include "journal.hpp"

namespace alphametic::detail::reasoning {

inline constexpr int deepest_case = 64;

struct desk {
  const worksheet& sheet;
  journal& log;
  rulebook rules;

  constexpr desk(const worksheet& of, journal& kept) : sheet(of), log(kept), rules(of, kept.work) {}

  [[nodiscard]] constexpr board copy_of(const board& known) const {
    log.work.spend(cost::board_copy(known.open.size));
    return known;
  }

  constexpr void state(board& known, int unknown, const value_set& values) const {
    log.work.spend(
        cost::stating(values.low == values.high && unknown < sheet.variable_count ? sheet.variable_count : 0));
    known.state(unknown, values);
  }

  // Appends a move for each of the latest findings.
  constexpr void note_findings(move made, vector<move>& moves) const {
    for (int i = 0; i < rules.out.found.size; ++i) {
      log.work.spend(cost::move);
      made.unknown = rules.out.found.items[i].unknown;
      made.result = rules.out.found.items[i].values;
      moves.push_back(made);
    }
  }

  // States the moves from `first` on. False if one is a contradiction.
  constexpr bool state_all(board& known, const vector<move>& moves, int first) const {
    for (int i = first; i < moves.size; ++i) {
      if (moves.items[i].result.empty()) return false;
      state(known, moves.items[i].unknown, moves.items[i].result);
    }
    return true;
  }

  // States what the puzzle gives outright, and appends the moves. False if that is a contradiction already.
  constexpr bool state_premises(board& known, vector<move>& moves, const vector<known_digit>& given) {
    bool is_possible = true;
    const auto premise = [&](move made) {
      if (!is_possible || log.must_stop()) return;
      // Premises of one kind are one step.
      made.group = made.statement == nowhere ? -1 - static_cast<int>(made.why) : moves.size;
      const int start = moves.size;
      rules.apply(made, known);
      note_findings(made, moves);
      is_possible = state_all(known, moves, start);
    };
    for (const known_digit& one : given) {
      premise({.why = reason::known_digit, .about = {one.value, one.value}, .unknown = one.variable});
    }
    const digit_mask every = value_set{0, sheet.base - 1}.mask();
    for (int i = 0; i < sheet.variable_count; ++i) {
      const digit_mask limit = sheet.unknowns.items[i].allowed | (loses_zero_by_leading(i) ? 1 : 0);
      if (limit == every || sheet.unknowns[i].same_as != i) continue;
      premise({.why = reason::allowed_digits, .about = value_set::of(limit), .unknown = i});
    }
    for (int i = 0; i < sheet.variable_count && sheet.shown != 0; ++i) {
      if (sheet.unknowns[i].same_as != i) continue;
      premise({.why = reason::shown_digits, .about = value_set::of(sheet.shown), .unknown = i});
    }
    for (int i = 0; i < sheet.variable_count; ++i) {
      if (loses_zero_by_leading(i)) premise({.why = reason::leading_zero, .about = {0, 0}, .unknown = i});
    }
    for (int i = 0; i < sheet.statements.size; ++i) {
      const statement& said = sheet.statements[i];
      if (said.shape == shape::condition && said.variables.size <= 1)
        premise({.why = reason::condition, .statement = i});
    }
    log.work.spend(4 * cost::glance * sheet.variable_count);
    if (rules.has_met_undecided) log.give_up();
    return is_possible;
  }

 private:
  // The puzzle has the digits that each variable is allowed. This only chooses how to say why 0 is not one.
  [[nodiscard]] constexpr bool loses_zero_by_leading(int variable) const {
    const unknown_facts& facts = sheet.unknowns.items[variable];
    return facts.starts_word && facts.same_as == variable && (sheet.usable & ~facts.allowed & 1) != 0;
  }
};

}  // namespace alphametic::detail::reasoning
