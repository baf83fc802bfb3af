// Drops each move that the rest of a case can do without.
#pragma once

#include "replay.hpp"

namespace alphametic::detail::reasoning {

// What a trimmed proof must still arrive at, besides its last move. A hint keeps the digits that are given.
enum class keeping : unsigned char { nothing, hint, every_digit };

class trimmer {
 public:
  // The case is the moves from `first` on, which start from the board `start`. Its inner cases are trimmed already.
  constexpr trimmer(desk& at, vector<move>& moves, const board& start, int first, int depth)
      : at_(at), moves_(moves), start_(start), first_(first), depth_(depth), again_(at, moves) {}

  // It goes from the last move to the first, since dropping a move frees those that only served it.
  constexpr void trim(keeping kept) {
    constexpr int most_moves_replayed = 400;
    int earliest = moves_.size;
    for (int i = moves_.size - 2; i >= first_ && i > moves_.size - most_moves_replayed && !at_.log.must_stop(); --i) {
      at_.log.work.spend(cost::glance);
      if (moves_.items[i].depth == depth_ && may_drop(moves_.items[i], kept) && try_dropping(i, kept)) earliest = i;
    }
    if (earliest == moves_.size) return;
    // The moves that stay may now leave more than they did.
    again_.dropping = nullptr;
    earliest = start_of_step(earliest);
    if (!holds_from(earliest)) return;
    moves_.size = earliest;
    append(moves_, again_.made_again.items, again_.made_again.size);
    at_.log.work.spend(cost::journal_move * again_.made_again.size);
  }

 private:
  desk& at_;
  vector<move>& moves_;
  const board& start_;
  int first_;
  int depth_;
  replay again_;

  [[nodiscard]] constexpr bool may_drop(const move& made, keeping kept) const {
    // A reader would wonder at a whole number that could start with 0.
    const bool has_numbers = at_.sheet.has_product;
    if (is_framework(made.why) || (has_numbers && made.why == reason::leading_zero)) return false;
    if (kept == keeping::hint) return made.why != reason::known_digit;
    return kept == keeping::nothing || !finds_digit(made, at_.sheet) || (has_numbers && !is_premise(made.why));
  }

  constexpr bool try_dropping(int index, keeping kept) {
    move& made = moves_[index];
    const bool is_owed = kept == keeping::every_digit && finds_digit(made, at_.sheet);
    if (is_owed) again_.owed.push_back(made.unknown);
    again_.dropping = &made;
    made.is_dropped = true;
    const int can_go = at_.log.once(again_.made_again, [&] {
      const bool holds = holds_from(start_of_step(index)) && (kept != keeping::hint || says_as_much());
      again_.made_again.size = 0;
      return holds ? 1 : 0;
    });
    made.is_dropped = can_go != 0;
    if (is_owed && !made.is_dropped) --again_.owed.size;
    return made.is_dropped;
  }

  // A hint that left more values could tell the reader only what they know.
  [[nodiscard]] constexpr bool says_as_much() const {
    const move& last = moves_[moves_.size - 1];
    return last.why == reason::ruled_out || again_.made_again[again_.made_again.size - 1].result == last.result;
  }

  [[nodiscard]] constexpr int start_of_step(int index) const {
    while (index > first_ && is_same_step(moves_.items[index - 1], moves_.items[index])) --index;
    return index;
  }

  constexpr bool holds_from(int index) {
    board known = at_.copy_of(start_);
    at_.log.work.spend(cost::glance * (index - first_));
    for (int i = first_; i < index; ++i) {
      if (moves_.items[i].depth == depth_) at_.state(known, moves_.items[i].unknown, moves_.items[i].result);
    }
    return again_.holds_from(known, index);
  }
};

}  // namespace alphametic::detail::reasoning
