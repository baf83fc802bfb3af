// Drops each move that the rest of a case can do without.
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

// What a trimmed proof must still arrive at, besides its last move.
enum class keeping : unsigned char { nothing, given_digits, every_digit };

class trimmer {
 public:
  constexpr trimmer(desk& at, vector<move>& moves) : at_(at), moves_(moves) {}

  // The moves from `first` on start from the board `start`. Those of inner cases are trimmed already.
  // It goes from the last move to the first, since dropping a move frees those that only served it.
  constexpr void trim(const board& start, int first, int depth, keeping kept) {
    constexpr int most_moves_replayed = 400;
    int earliest = moves_.size;
    for (int i = moves_.size - 2; i >= first && i > moves_.size - most_moves_replayed && !at_.log.must_stop(); --i) {
      at_.log.work.spend(cost::glance);
      if (moves_.items[i].depth != depth || !may_drop(moves_.items[i], kept)) continue;
      dropping_ = moves_[i].unknown;
      moves_[i].is_dropped = true;
      moves_[i].is_dropped = at_.log.once(replayed_, [&] {
        const bool holds = replay_from(start, first, start_of_step(i, first), depth);
        replayed_.size = 0;
        return holds ? 1 : 0;
      }) != 0;
      if (moves_[i].is_dropped) earliest = start_of_step(i, first);
    }
    if (earliest == moves_.size) return;
    // The moves that stay may now leave more than they did.
    dropping_ = nowhere;
    replay_from(start, first, earliest, depth);
    if (at_.log.must_stop()) return;
    moves_.size = earliest;
    for (const move& made : replayed_) moves_.push_back(made);
    at_.log.work.spend(cost::journal_move * replayed_.size);
  }

 private:
  desk& at_;
  vector<move>& moves_;
  vector<move> replayed_;
  int dropping_ = nowhere;  // what the move on trial is about

  [[nodiscard]] constexpr bool may_drop(const move& made, keeping kept) const {
    if (is_framework(made.why)) return false;
    if (kept == keeping::given_digits) return made.why != reason::known_digit;
    return kept == keeping::nothing || made.result.size() > 1 || made.unknown >= at_.sheet.variable_count;
  }

  // All the moves of a step are drawn from the board before its first.
  [[nodiscard]] constexpr int start_of_step(int index, int first) const {
    while (index > first && is_same_step(moves_[index - 1], moves_[index])) --index;
    return index;
  }

  constexpr bool replay_from(const board& start, int first, int from, int depth) {
    board known = at_.copy_of(start);
    at_.log.work.spend(cost::glance * (from - first));
    for (int i = first; i < from; ++i) {
      if (moves_.items[i].depth == depth) at_.state(known, moves_.items[i].unknown, moves_.items[i].result);
    }
    return replay(known, from, moves_.size);
  }

  static constexpr bool is_same_step(const move& one, const move& next) {
    return is_joint(one.why) && one.why == next.why && one.group == next.group && one.depth == next.depth;
  }

  // Makes moves again. False if one no longer narrows, settles or contradicts as it did.
  constexpr bool replay(board& known, int first, int end) {
    const move* latest = nullptr;
    for (int i = first; i < end; ++i) {
      if (moves_.items[i].is_dropped) continue;
      if (at_.log.must_stop()) return false;
      move made = moves_.items[i];
      if (made.why == reason::suppose) {
        const int after = end_of_case(moves_, i);
        at_.log.work.spend(cost::glance * (after - i));
        if (at_.log.once(replayed_, [&] { return replay_case(known, i, after) ? 1 : 0; }) == 0) return false;
        i = after - 1;
        continue;
      }
      if (made.why == reason::last_case || made.why == reason::ruled_out) {
        if (made.why == reason::last_case && known.open[made.unknown] != made.about) return false;
        if (made.why == reason::ruled_out) made.result = known.open[made.unknown].without(made.about.mask());
        if (made.result.size() > 1 && moves_[i].result.size() == 1) return false;
      } else if (!is_framework(made.why)) {
        const bool starts_step = latest == nullptr || !is_same_step(*latest, made);
        if (starts_step && !start_step(made, known)) return false;
        if (!take_result(made)) return false;
      }
      latest = moves_.items + i;
      at_.log.work.spend(cost::move);
      replayed_.push_back(made);
      if (made.unknown != nowhere && !made.result.empty()) at_.state(known, made.unknown, made.result);
    }
    return true;
  }

  constexpr bool replay_case(const board& known, int opening, int end) {
    const move& supposition = moves_[opening];
    if (!known.open[supposition.unknown].contains(supposition.result.low)) return false;
    board supposed = at_.copy_of(known);
    at_.state(supposed, supposition.unknown, supposition.result);
    replayed_.push_back(supposition);
    return replay(supposed, opening + 1, end);
  }

  // False if a reader would wonder at the step, because it still names a letter with only one digit left.
  constexpr bool start_step(const move& made, const board& known) {
    at_.rules.apply(made, known);
    if (dropping_ == nowhere || dropping_ == made.unknown || made.statement == nowhere) return true;
    if (known.knows(dropping_) || known.open[dropping_].size() > 1) return true;
    if (!uses_equation(made.why)) return (at_.sheet.statements[made.statement].watched & bit_of(dropping_)) == 0;
    for (const proof_term& next : at_.rules.writer.written.terms) {
      if (next.unknown == dropping_) return false;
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
};

}  // namespace alphametic::detail::reasoning
