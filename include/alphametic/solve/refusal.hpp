// Turns an error value into one compiler error that a person can read.
#pragma once

#include "solution_view.hpp"

// Every compiler prints integers and chars in template arguments well, so these carry the place of an error.
namespace alphametic::fault {

template <int Number>
struct line {};
template <int Number>
struct column {};
template <auto Character>
struct character {};

template <cause Found, cause Tested, class... Place>
inline constexpr bool absent = Found != Tested;

}  // namespace alphametic::fault

namespace alphametic::detail {

// Stands in for the answer after the build has failed. It agrees to everything, so that no second error follows.
template <cause Reason>
struct refused : solution_view {
  template <class Key>
  constexpr refused operator[](const Key& /*key*/) const {
    return {};
  }
  [[nodiscard]] constexpr refused digits_of(text_view /*word*/) const { return {}; }
  [[nodiscard]] constexpr refused find(text_view /*word*/) const { return {}; }
  [[nodiscard]] constexpr refused size() const { return {}; }
  [[nodiscard]] constexpr refused empty() const { return {}; }
  [[nodiscard]] constexpr refused front() const { return {}; }
  [[nodiscard]] constexpr refused back() const { return {}; }
  [[nodiscard]] constexpr const refused* begin() const { return this; }
  [[nodiscard]] constexpr const refused* end() const { return this; }
  constexpr operator int() const { return 1; }
  constexpr refused operator!() const { return {}; }

#define ALPHAMETIC_AGREE(op)                                                           \
  template <class Left, class Right>                                                   \
  friend constexpr refused operator op(const Left& /*left*/, const Right& /*right*/) { \
    return {};                                                                         \
  }
  // clang-format off
  ALPHAMETIC_AGREE(==) ALPHAMETIC_AGREE(!=) ALPHAMETIC_AGREE(<) ALPHAMETIC_AGREE(<=) ALPHAMETIC_AGREE(>)
  ALPHAMETIC_AGREE(>=) ALPHAMETIC_AGREE(+) ALPHAMETIC_AGREE(-) ALPHAMETIC_AGREE(*) ALPHAMETIC_AGREE(/)
  ALPHAMETIC_AGREE(%)
#undef ALPHAMETIC_AGREE
  // clang-format on
};

template <char32_t Code>
inline constexpr auto printable = Code;
template <char32_t Code>
  requires(Code < 0x80)
inline constexpr auto printable<Code> = static_cast<char>(Code);

template <cause Reason, class... Place>
consteval auto refuse() {
#define ALPHAMETIC_REFUSE(name, kind, message, hint) \
  static_assert(fault::absent<Reason, cause::name, Place...>, "alphametic: " message "; " hint);
  ALPHAMETIC_READ_CAUSES(ALPHAMETIC_REFUSE)
  ALPHAMETIC_SOLVE_CAUSES(ALPHAMETIC_REFUSE)
#undef ALPHAMETIC_REFUSE
  return refused<Reason>{};
}

}  // namespace alphametic::detail

// A macro, because one more function would put three more lines in every error.
#define ALPHAMETIC_REFUSAL(failure)                                                                           \
  ::alphametic::detail::refuse<(failure).cause, fault::line<(failure).line>, fault::column<(failure).column>, \
                               fault::character<detail::printable<(failure).character>>>()
