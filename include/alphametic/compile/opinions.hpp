// Runs a user's predicate during compilation. Nobody knows what a call of it costs, so it gets evaluations of its own:
// one for a batch of solutions, and for a smaller batch if the compiler's limit stops that.
#pragma once

#include "../answer/heap_answers.hpp"
#include "../answer/predicate.hpp"
#include "chain.hpp"

namespace alphametic::detail {

// What the predicate says of the first `count` solutions that wait for it: bit i is set if it accepts number i.
struct opinions {
  static constexpr int most = 64;

  int count = most;  // 0 if it could not judge even one
  uint64 accepted = ~uint64{0};
};

// A function's argument is no constant, so the predicate is made again from its type. That needs one with no state.
template <default_constructible Predicate, class State>
  requires(ALPHAMETIC_IS_EMPTY(Predicate))
constexpr opinions ask_predicate(const State& state, int count) {
  const heap_answers<deferred<solution, Predicate>> answers(state.named, state.text, *state.given);
  opinions judged{count, 0};
  for (int i = 0; i < count && i < state.waiting_count; ++i) {
    const solution candidate = answers.one(state.waiting.items + i * state.named.variable_count);
    if (Predicate{}(candidate)) judged.accepted |= uint64{1} << i;
  }
  return judged;
}

template <opinions Judged>
struct constant_opinions {
  static constexpr opinions value = Judged;
};

// An expression that is not constant is no error in a template argument of a signature: the overload drops out.
template <class Search, int Turn, class Predicate, int Count>
auto try_predicate(int /*preferred*/) -> constant_opinions<ask_predicate<Predicate>(state_after<Search, Turn>, Count)>;
template <class Search, int Turn, class Predicate, int Count>
auto try_predicate(long /*fallback*/) -> constant_opinions<opinions{0, 0}>;

template <class Search, int Turn, class Predicate, int Count = state_after<Search, Turn>.batch_size>
consteval opinions opinions_after() {
  if constexpr (!is_condition<Predicate> || state_after<Search, Turn>.waiting_count == 0) {
    return {.count = Count};
  } else {
    constexpr opinions judged = decltype(try_predicate<Search, Turn, Predicate, Count>(0))::value;
    if constexpr (judged.count > 0 || Count == 1) {
      return judged;
    } else {
      return opinions_after<Search, Turn, Predicate, Count / 8>();
    }
  }
}

}  // namespace alphametic::detail
