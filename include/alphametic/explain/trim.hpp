// Drops each move that the rest of a proof can do without.
#pragma once

#include "move.hpp"
#include "outcome.hpp"

namespace alphametic::detail::reasoning {

class trimmer {
 public:
  constexpr trimmer(vector<move>& proof, mover& with, proof_outcome ending)
      : moves(proof), rules(with), outcome(ending) {}

  // The moves start from the board `known`. If the meter runs out, needless moves remain.
  constexpr void trim(const board& known) {
    trim_case(known, 0);
    int kept = 0;
    for (int i = 0; i < moves.size; ++i) {
      if (!moves.items[i].dropped) moves.items[kept++] = moves.items[i];
    }
    moves.size = kept;
  }

 private:
  static constexpr int failed = -1;

  struct earlier_board {
    int index = 0;  // of the move that was made on it
    board known;
  };

  vector<move>& moves;
  mover& rules;
  proof_outcome outcome;
  int dropping = no_unknown;  // what the move on trial is about

  constexpr board copy_of(const board& known) {
    rules.work.left -= 40 + 12 * known.stated.size;
    return known;
  }

  [[nodiscard]] constexpr bool may_drop(const move& made, const board& known) const {
    if (made.why >= reason::suppose || made.result.empty() || &made == moves.end() - 1) return false;
    if (outcome == proof_outcome::impossible || made.depth > 0) return true;
    if (outcome == proof_outcome::next_digit) return made.why != reason::known_digit;
    // A digit that holds in every solution is a result in itself.
    return made.result.size() > 1 || made.unknown >= known.sum->variable_count;
  }

  // A reader would wonder at an equation that still names a letter with only one digit left.
  [[nodiscard]] constexpr bool hides_a_digit(const move& made) const {
    if (made.columns.joined == joining::none) return false;
    for (const proof_term& next : rules.writer.latest().terms) {
      if (next.unknown == dropping) return next.values.size() == 1 && next.unknown != made.unknown;
    }
    return false;
  }

  // Last move first, since dropping a move frees those that only served it. Returns the index of the case's last move.
  constexpr int trim_case(board known, int first) {
    vector<earlier_board> history;
    int last = first;
    for (; last < moves.size && rules.work.left >= 0; ++last) {
      const move& made = moves.items[last];
      if (made.why == reason::suppose) {
        board supposed = copy_of(known);
        supposed.state(made.unknown, made.result);
        last = trim_case(static_cast<board&&>(supposed), last + 1);
        continue;
      }
      if (made.result.empty()) break;
      if (may_drop(made, known)) history.push_back({last, copy_of(known)});
      if (made.unknown != no_unknown) known.state(made.unknown, rules.result_of(made, known));
    }
    for (int i = history.size - 1; i >= 0 && rules.work.left >= 0; --i) {
      dropping = moves[history[i].index].unknown;
      moves[history[i].index].dropped = replay(history[i].known, history[i].index + 1) != failed;
    }
    return last;
  }

  // Makes the moves of a case again. It fails when one no longer narrows, settles or contradicts as it did.
  constexpr int replay(board& known, int first) {
    for (int i = first; i < moves.size; ++i) {
      const move& made = moves.items[i];
      if (made.dropped || made.why == reason::solved || made.why == reason::fork) continue;
      const value_set left = rules.result_of(made, known);
      const int size = made.result.size();
      const bool does_the_same = size < 2 ? left.size() == size : left.size() > 1 && left != known.open(made.unknown);
      if (!does_the_same || hides_a_digit(made) || rules.work.left < 0) return failed;
      if (size == 0) return i;
      if (made.why == reason::suppose) {
        board supposed = copy_of(known);
        supposed.state(made.unknown, left);
        i = replay(supposed, i + 1);
        if (i == failed) return failed;
      } else {
        known.state(made.unknown, left);
      }
    }
    return moves.size;
  }
};

}  // namespace alphametic::detail::reasoning
