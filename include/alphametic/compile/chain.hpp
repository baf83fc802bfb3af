// Work that takes as many constant evaluations as it needs. The compiler's limits hold for each evaluation, and
// each constexpr variable is an evaluation of its own.
#pragma once

#include "../core/compiler.hpp"

namespace alphametic::detail {

// start() returns a state, and advance(state) the next, until the member `done` of one is true.
// GCC tries out each call with constant arguments in a function that it compiles. So if start() is just such a call,
// it is evaluated twice: let it work on a local variable.
template <class Work>
concept resumable = requires(const typename Work::state& state) { state.done; };

template <resumable Work, int Turn>
inline constexpr typename Work::state state_after = Work::advance(state_after<Work, Turn - 1>);
template <resumable Work>
inline constexpr typename Work::state state_after<Work, 0> = Work::start();

// Takes up to `Span` turns in order, in two halves, so that templates nest only as deep as the logarithm of the span.
template <resumable Work, int From = 0, int Span = 1 << 24>
consteval int last_turn() {
  if constexpr (state_after<Work, From>.done) {
    return From;
  } else if constexpr (Span == 1) {
    return From + 1;
  } else {
    return last_turn<Work, last_turn<Work, From, Span / 2>(), Span / 2>();
  }
}

template <resumable Work>
inline constexpr const typename Work::state& final_state = state_after<Work, last_turn<Work>()>;

}  // namespace alphametic::detail
