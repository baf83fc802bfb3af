// Streams the puzzles of a word list in a fixed order, and can pause.
#pragma once

#include "../answer/solution.hpp"
#include "judge.hpp"
#include "screen.hpp"
#include "walk.hpp"

namespace alphametic {

using progress = detail::progress;

namespace detail {

struct invention;

// All that a generator in the next constant evaluation needs to go on.
struct generator_mark {
  walk_mark walk{};
  bool is_judging = false;
  judge_mark judge{};
  long long made = 0;
};

}  // namespace detail

class generator {
 public:
  // Reads the list, and keeps no pointer to it. If anything is bad, error() says why and next() gives `failed`.
  constexpr explicit generator(text_view words, const recipe& wanted = {}, const alphametic::rules& given = {})
      : stock(words, wanted, given),
        candidates(stock.failure ? nullptr : new detail::walk(stock)),
        sieve(stock.failure ? nullptr : new detail::screen(stock)),
        judge(given, wanted.all_digits),
        allowance(given.max_steps > 0 ? std::min(given.max_steps, detail::unlimited_steps) : detail::unlimited_steps) {}
  generator(const generator&) = delete;
  generator& operator=(const generator&) = delete;
  constexpr ~generator() {
    delete candidates;
    delete sieve;
  }

  // Goes on to the next puzzle, or pauses after about `steps` of work.
  constexpr progress next(long long steps = detail::unlimited_steps) {
    if (stock.failure) return progress::failed;
    const detail::int64 granted = std::min(std::max(steps, 1LL), allowance);
    detail::meter work{granted};
    const progress state = advance(work);
    allowance -= granted - work.left;
    if (state != progress::paused || allowance > 0) return state;
    stock.failure = detail::error_from(cause::gave_up);
    return progress::failed;
  }

  // After `found`: the puzzle, until next() is called again.
  [[nodiscard]] constexpr text_view text() const { return written; }
  // After `found`: the puzzle with its answer.
  [[nodiscard]] constexpr solution current() const { return {judge.outline(), written, judge.digits()}; }

  [[nodiscard]] constexpr const alphametic::error& error() const { return stock.failure; }
  // The entries of the list that are not words.
  [[nodiscard]] constexpr int skipped() const { return stock.list.skipped; }
  // Whether the list gives its words values.
  [[nodiscard]] constexpr bool is_doubly_true() const { return stock.list.has_values; }

 private:
  friend struct detail::invention;

  detail::pantry stock;
  detail::walk* candidates;
  detail::screen* sieve;
  detail::candidate_judge judge;
  detail::int64 allowance;
  detail::vector<int> chosen;
  printed_text written;
  bool is_judging = false;
  long long made = 0;

  constexpr void open_candidate(detail::meter& work) {
    chosen.size = 0;
    candidates->take(chosen);
    const detail::candidate words(chosen.begin(), chosen.end());
    work.left -= detail::int64{30} * chosen.size;
    is_judging = sieve->passes(words, work);
    if (!is_judging) return;
    written.clear();
    stock.write(words, written);
    work.left -= 30 * static_cast<detail::int64>(written.size());
    judge.open(written, work);
  }

  constexpr progress advance(detail::meter& work) {
    while (stock.wanted.limit <= 0 || made < stock.wanted.limit) {
      if (!is_judging) {
        if (const progress state = candidates->next(work); state != progress::found) return state;
        open_candidate(work);
        if (!is_judging) continue;
      }
      const progress verdict = judge.decide(work);
      is_judging = verdict == progress::paused;
      if (verdict == progress::found) ++made;
      if (verdict == progress::failed) stock.failure = detail::error_from(judge.failure());
      if (verdict != progress::finished) return verdict;
    }
    return progress::finished;
  }

  [[nodiscard]] constexpr detail::generator_mark mark() const {
    return {candidates->mark(), is_judging, is_judging ? judge.mark() : detail::judge_mark{}, made};
  }

  constexpr void resume(const detail::generator_mark& place, detail::meter& work) {
    made = place.made, candidates->resume(place.walk, work);
    if (place.is_judging && work.left >= 0) open_candidate(work), judge.resume(place.judge, work);
  }
};

}  // namespace alphametic
