// Finds the next thing worth knowing, or the known digit that is wrong.
#pragma once

#include "shortest_proof.hpp"

namespace alphametic::detail::reasoning {

// Besides what the puzzle gives outright.
inline constexpr int most_hint_steps = 5;

class hint_finder {
 public:
  // The moves of the best hint; the last one narrows a letter or a wildcard.
  vector<move> best;

  constexpr hint_finder(desk& at, const survey& solved)
      : at_(at), solved_(solved), start_(at.sheet), known_(start_), opening_(at, solved, {}) {}

  constexpr void find() {
    at_.state_premises(known_, opening_.moves, at_.sheet.known);
    const int premises = opening_.moves.size;
    opening_.deduce(known_, 0);
    try_deductions(premises);
    if (!is_short()) try_refutations();
    if (best.size == 0 && solved_.solution_count() == 1) try_long_refutation();
  }

 private:
  static constexpr int most_candidates = 16;
  static constexpr int short_hint = 1000;
  static constexpr int new_digit = 2000;

  desk& at_;
  const survey& solved_;
  board start_;
  board known_;
  prover opening_;
  int best_worth_ = 0;

  [[nodiscard]] constexpr bool is_short() const { return best_worth_ >= short_hint; }

  // A short hint beats a long one, and then a digit beats a narrowing. `before` is how many values it had.
  constexpr void offer(vector<move> moves, int before) {
    const move last = moves[moves.size - 1];
    vector<move> trimmed;
    at_.log.once(trimmed, [&] {
      at_.log.work.spend(cost::journal_move * moves.size);
      trimmed = moves;
      trimmer(at_, trimmed, start_, 0, 0).trim(keeping::hint);
      return 0;
    });
    if (at_.log.must_stop()) return;
    int steps = step_count(trimmed);
    for (int i = 0; i < trimmed.size; ++i) {
      const move& made = trimmed[i];
      const bool is_given = made.why == reason::condition && at_.sheet.statements[made.statement].variables.size == 1;
      if (is_given || (is_premise(made.why) && (i == 0 || trimmed[i - 1].why != made.why))) --steps;
    }
    const int left = trimmed[trimmed.size - 1].result.size();
    const int worth = steps > most_hint_steps   ? 1 + short_hint / (steps + 1)
                      : last.result.size() == 1 ? new_digit
                                                : short_hint + 900 * (before - left) / before / (steps + 1);
    if (worth <= best_worth_) return;
    best_worth_ = worth;
    best = static_cast<vector<move>&&>(trimmed);
  }

  // Each move of the opening that narrows a variable, with the moves before it.
  constexpr void try_deductions(int premises) {
    board given = start_;
    vector<move> so_far;
    for (int i = 0, tried = 0; i < opening_.moves.size && tried < most_candidates && best_worth_ < new_digit; ++i) {
      if (at_.log.must_stop()) return;
      const move& made = opening_.moves[i];
      so_far.push_back(made);
      if (i < premises) at_.state(given, made.unknown, made.result);
      const bool is_news = i >= premises || (made.result.size() == 1 && made.why != reason::known_digit);
      if (!is_news || made.unknown >= at_.sheet.variable_count) continue;
      // Narrowings are many, so after the first few only a digit is worth the trimming.
      if (made.result.size() > 1 && 2 * tried >= most_candidates) continue;
      ++tried;
      offer(so_far, given.open[made.unknown].size());
    }
  }

  // Each wrong digit that the rules refute with no further case.
  constexpr void try_refutations() {
    constexpr int most_case_moves = 30;
    int tried = 0;
    for (int size = 2; size <= at_.sheet.base; ++size) {
      for (int variable = 0; variable < at_.sheet.variable_count; ++variable) {
        const value_set open = known_.open[variable];
        if (open.size() != size) continue;
        for (int value = open.low; value <= open.high; ++value) {
          if (at_.log.must_stop() || tried >= (is_short() ? most_candidates : 4 * most_candidates)) return;
          if (!open.contains(value) || !is_plainly_wrong({variable, value})) continue;
          ++tried;
          try_refutation({variable, value}, opening_.moves.size + most_case_moves);
        }
      }
    }
  }

  constexpr bool is_plainly_wrong(const known_digit& supposed) {
    return at_.log.once(best, [&] {
      board inside = at_.copy_of(known_);
      inside.changed = 0;
      at_.state(inside, supposed.variable, {supposed.value, supposed.value});
      return sweeper(at_, inside).sweep(true) ? 0 : 1;
    }) != 0;
  }

  constexpr void try_long_refutation() {
    int variable = nowhere;
    for (int i = 0; i < at_.sheet.variable_count; ++i) {
      if (!known_.knows(i) && (variable == nowhere || known_.open[i].size() < known_.open[variable].size()))
        variable = i;
    }
    if (variable == nowhere || at_.log.must_stop()) return;
    const value_set open = known_.open[variable];
    try_refutation({variable, solved_.value_in(0, variable) == open.high ? open.low : open.high}, most_proof_moves);
  }

  constexpr void try_refutation(const known_digit& supposed, int most_moves) {
    prover attempt(at_, solved_, {.most_moves = most_moves});
    attempt.moves = opening_.moves;
    at_.log.work.spend(cost::journal_move * attempt.moves.size);
    const value_set wrong{supposed.value, supposed.value};
    if (!attempt.refute(known_, supposed, wrong, 0)) return;
    const value_set open = known_.open[supposed.variable];
    attempt.moves.push_back({.why = reason::ruled_out,
                             .about = wrong,
                             .unknown = supposed.variable,
                             .result = open.without(wrong.mask()),
                             .group = attempt.moves.size});
    offer(static_cast<vector<move>&&>(attempt.moves), open.size());
  }
};

// The puzzle is impossible with its known digits. If it is possible without them, they are at fault.
constexpr void blame_known_digits(desk& at, proof& found) {
  survey unaided(at);
  unaided.explore({});
  if (unaided.solution_count() == 0 || at.log.must_stop()) return;
  found.outcome = proof_outcome::wrong_digit;
  for (const known_digit& given : at.sheet.known) {
    if (unaided.value_in(0, given.variable) == given.value) continue;
    vector<known_digit> alone;
    alone.push_back(given);
    survey with_it(at);
    if (unaided.solution_count() > 1) with_it.explore(alone);
    if (with_it.solution_count() == 0 && !at.log.must_stop()) found.digits.push_back(given);
  }
  if (found.digits.size > 0) return;
  // No digit is wrong alone, so name those that the refutation rests on.
  for (const move& made : found.moves) {
    if (made.why == reason::known_digit) found.digits.push_back({made.unknown, made.about.low});
  }
}

constexpr void find_hint(desk& at, const survey& solved, proof& found) {
  if (solved.solution_count() > 0) {
    at.log.once(found.moves, [&] {
      hint_finder finder(at, solved);
      finder.find();
      found.moves = static_cast<vector<move>&&>(finder.best);
      return 0;
    });
    if (at.log.must_stop()) return;
  }
  if (found.moves.size == 0) {
    find_shortest_proof(at, solved, found);
    if (found.outcome == proof_outcome::impossible && at.sheet.known.size > 0) blame_known_digits(at, found);
    return;
  }
  const move& last = found.moves[found.moves.size - 1];
  found.outcome = last.result.size() == 1 ? proof_outcome::next_digit : proof_outcome::narrowed;
  if (found.outcome == proof_outcome::next_digit) found.digits.push_back({last.unknown, last.result.low});
}

}  // namespace alphametic::detail::reasoning
