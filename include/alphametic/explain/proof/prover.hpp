// Makes moves until no rule applies, then refutes every case but the true one.
#pragma once

#include "chooser.hpp"
#include "survey.hpp"
#include "trim.hpp"

namespace alphametic::detail::reasoning {

inline constexpr int most_proof_moves = 300'000;

struct prover_style {
  int most_moves = most_proof_moves;
  bool may_span = false;
  // While the meter is above this, it tries every split and takes the one whose proof is shortest.
  int64 compares_down_to = unlimited_steps;
};

constexpr int step_count(const vector<move>& moves) {
  int count = 0;
  for (int i = 0; i < moves.size; ++i) {
    if (i == 0 || moves.items[i].group != moves.items[i - 1].group || moves.items[i].why != moves.items[i - 1].why)
      ++count;
  }
  return count;
}

class prover {
 public:
  enum class ending : unsigned char { gave_up, contradiction, stuck };

  vector<move> moves;

  constexpr prover(desk& at, const survey& solved, const prover_style& style)
      : at_(at), solved_(solved), style_(style) {}

  // Appends the whole proof, trimmed. With two solutions it ends where the rules do. False if it gives up.
  constexpr bool prove() {
    return at_.log.once(moves, [&] {
      const board start(at_.sheet);
      board known = start;
      if (at_.state_premises(known, moves, at_.sheet.known) && !reason_from(known, 0)) return 0;
      trimmer(at_, moves, start, 0, 0).trim(solved_.solution_count() > 0 ? keeping::every_digit : keeping::nothing);
      return at_.log.must_stop() ? 0 : 1;
    }) != 0;
  }

  // Makes moves for as long as a rule applies.
  constexpr ending deduce(board& known, int depth) {
    while (true) {
      const int start = moves.size;
      at_.log.once(moves, [&] {
        chooser(at_, known).choose(moves, depth, style_.may_span);
        return 0;
      });
      if (at_.log.must_stop() || moves.size > style_.most_moves) return ending::gave_up;
      if (moves.size == start) return ending::stuck;
      if (!at_.state_all(known, moves, start)) return ending::contradiction;
    }
  }

  // Appends a case that ends in a contradiction. `cases` are all those of its split. False if it gives up.
  constexpr bool refute(const board& known, const known_digit& supposed, const value_set& cases, int depth) {
    return at_.log.once(moves, [&] {
      board start = at_.copy_of(known);
      add({.why = reason::suppose, .about = cases, .unknown = supposed.variable}, supposed.value, start, depth + 1);
      const int first = moves.size;
      board inside = at_.copy_of(start);
      if (depth >= deepest_case || !reason_from(inside, depth + 1)) return 0;
      trimmer(at_, moves, start, first, depth + 1).trim(keeping::nothing);
      return at_.log.must_stop() ? 0 : 1;
    }) != 0;
  }

 private:
  desk& at_;
  const survey& solved_;
  prover_style style_;

  constexpr void add(move made, int value, board& known, int depth) {
    made.result = {value, value};
    made.depth = depth;
    made.group = moves.size;
    at_.log.work.spend(cost::move);
    moves.push_back(made);
    if (made.unknown != nowhere) at_.state(known, made.unknown, made.result);
  }

  // False if it gives up.
  constexpr bool reason_from(board& known, int depth) {
    while (true) {
      const ending end = deduce(known, depth);
      if (end != ending::stuck) return end == ending::contradiction;
      if (known.knows_every_digit() || solved_.solution_count() > 1) {
        add({.why = known.knows_every_digit() ? reason::solved : reason::fork}, 0, known, depth);
        return true;
      }
      const bool compares = at_.log.work.left > style_.compares_down_to;
      const int unknown = at_.log.once(
          moves, [&] { return compares ? shortest_split(known, depth) : likely_split(known, at_.log.work); });
      if (at_.log.must_stop() || !split(known, unknown, depth)) return false;
    }
  }

  // Refutes every value but one, and states that one.
  constexpr bool split(board& known, int unknown, int depth) {
    const value_set cases = known.open[unknown];
    const int survivor = depth == 0 && solved_.solution_count() > 0 ? solved_.value_in(0, unknown) : cases.high;
    for (int value = cases.low; value <= cases.high; ++value) {
      if (cases.contains(value) && value != survivor && !refute(known, {unknown, value}, cases, depth)) return false;
    }
    add({.why = reason::last_case, .about = cases, .unknown = unknown}, survivor, known, depth);
    return true;
  }

  // Each split is judged by the trimmed proof that it leads to when all later splits are the likely ones.
  constexpr int shortest_split(const board& known, int depth) {
    const int likely = likely_split(known, at_.log.work);
    int best = likely;
    int shortest = length_after_split(known, likely, depth, style_.most_moves);
    for (int unknown = 0; unknown < known.open.size; ++unknown) {
      if (at_.log.must_stop() || at_.log.work.left <= style_.compares_down_to) break;
      if (unknown == likely || known.knows(unknown) || at_.sheet.unknowns[unknown].kind == unknown_kind::whole_number)
        continue;
      // A case takes two steps at least, and many more cases than the likely split has are seldom shorter.
      const int cases = known.open[unknown].size();
      if (2 * cases - 1 >= shortest || cases > known.open[likely].size() + 4) continue;
      const int length = length_after_split(known, unknown, depth, 5 * shortest / 4 + 6);
      if (length < shortest) best = unknown;
      if (length < shortest) shortest = length;
    }
    return best;
  }

  constexpr int length_after_split(const board& known, int unknown, int depth, int most_moves) {
    return at_.log.once(moves, [&] {
      prover trial(at_, solved_, {.most_moves = most_moves, .may_span = style_.may_span});
      board copy = at_.copy_of(known);
      if (!trial.split(copy, unknown, depth) || !trial.reason_from(copy, depth)) return most_proof_moves;
      const bool has_solution = depth == 0 && solved_.solution_count() > 0;
      trimmer(at_, trial.moves, known, 0, depth).trim(has_solution ? keeping::every_digit : keeping::nothing);
      at_.log.work.spend(cost::glance * trial.moves.size);
      return step_count(trial.moves);
    });
  }
};

}  // namespace alphametic::detail::reasoning
