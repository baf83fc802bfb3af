// What every search can do. The engine knows a search by this alone.
#pragma once

#include "../core/error.hpp"
#include "../core/meter.hpp"
#include "observer.hpp"
#include "progress.hpp"

namespace alphametic::detail {

// A search never loses a solution. It hands them out in an order that depends on the puzzle and the aim alone: not on
// where it paused, nor on whether a compiler runs it.
class search {
 public:
  // Otherwise what it finds are candidates, among which the verifier picks the solutions.
  bool is_exact = true;
  // Even if it is not exact it takes a tally, and adds the solutions that it is sure of.
  bool counts_when_sure = false;
  // Assignments tried so far.
  int64 nodes = 0;
  // Why it has `failed`.
  cause failure = cause::too_large_to_compile;

  search(const search&) = delete;
  search& operator=(const search&) = delete;
  constexpr virtual ~search() {}  // NOLINT(modernize-use-equals-default): GCC 12 cannot evaluate a defaulted one

  // Works until it has `found` a candidate, has `finished`, or has `paused` because the meter is spent; it may
  // overshoot by `most_overshoot`. It has `failed` if one step is too large for a whole constant evaluation. An exact
  // search that is given a `tally` adds its solutions to that and hands out none. No other gets one, unless it
  // `counts_when_sure`.
  constexpr virtual progress advance(meter& work, uint64* tally) = 0;

  // After `found`: the candidate, by variable.
  constexpr virtual const digit* digits() const = 0;
  // After `found`: hands the same candidate out again next time.
  constexpr virtual void put_back() = 0;
  // After `found`: the candidate is a solution. A search for a best value raises its bound here.
  constexpr virtual void accept() {}

  // After `paused` or put_back().
  constexpr virtual void save(bookmark& place) const = 0;
  // On a fresh search for the same puzzle and aim.
  constexpr virtual void resume(bookmark_reader& place, meter& work) = 0;

  // The variable that a fresh search branches on first, or `nowhere`. Threads can share out its digits.
  constexpr virtual int first_choice() = 0;

  static constexpr int64 most_overshoot = 60'000;

 protected:
  constexpr search() = default;
};

}  // namespace alphametic::detail
