// A condition in C++, for what the language of puzzles cannot say.
#pragma once

#include "solution.hpp"

namespace alphametic {

template <class Predicate>
concept solution_predicate = requires(Predicate accepts, const solution& candidate) { !accepts(candidate); };

namespace detail {

struct no_condition {
  constexpr bool operator()(const solution& /*candidate*/) const { return true; }
};

template <class Predicate>
inline constexpr bool is_condition = true;
template <>
inline constexpr bool is_condition<no_condition> = false;

}  // namespace detail
}  // namespace alphametic
