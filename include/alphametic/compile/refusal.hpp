// Turns an error value into one compiler error that a person can read.
#pragma once

#include "../answer/solution.hpp"

// Every compiler prints integers and chars in template arguments well, so these carry the place of an error.
namespace alphametic::fault {

template <int Number>
struct line {};
template <int Number>
struct column {};
template <auto Character>
struct character {};

template <auto First, auto Second>
struct values {};

template <class... Place>
inline constexpr bool absent = false;

}  // namespace alphametic::fault

namespace alphametic::detail {

// Stands in for the answer after the build has failed. It agrees to everything, so that no second error follows.
template <cause Reason>
struct refused : solution {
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
  constexpr operator bool() const { return true; }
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

#if defined(__cpp_static_assert) && __cpp_static_assert >= 202306L && __cplusplus > 202302L

using message_text = fixed_string<400>;

constexpr void add_to(message_text& message, text_view part) { message.append(part.chars, part.length); }

constexpr void add_to(message_text& message, int number) {
  if (number >= 10) add_to(message, number / 10);
  message.chars[message.length++] = name_of_digit(number % 10);
}

template <int Line, int Column, auto Character>
consteval message_text message_for(cause reason, fault::line<Line> /*line*/, fault::column<Column> /*column*/,
                                   fault::character<Character> /*character*/) {
  message_text message = "alphametic: ";
  if (Line > 0) add_to(message, "line "), add_to(message, Line), add_to(message, ", column "), add_to(message, Column);
  if (const char name[] = {static_cast<char>(Character), '\0'}; Character > ' ' && Character < 0x7F) {
    add_to(message, ", at '"), add_to(message, name), add_to(message, "'");
  }
  if (Line > 0) add_to(message, ": ");
  add_to(message, error_from(reason).message), add_to(message, "; "), add_to(message, error_from(reason).hint);
  return message;
}

template <cause Reason, class... Place>
struct refusal {
  static constexpr auto report() {
    static_assert(false, message_for(Reason, Place{}...));
    return refused<Reason>{};
  }
};

#else

// Before C++26 the message of a static_assert is a literal, so each cause has its own.
template <cause Reason, class... Place>
struct refusal {
  static constexpr auto report() {
    // clang-format off
#define ALPHAMETIC_REFUSE(name, kind, message, hint) if constexpr (Reason == cause::name) \
    static_assert(fault::absent<Place...>, "alphametic: " message "; " hint);
    // clang-format on
    ALPHAMETIC_CAUSES(ALPHAMETIC_REFUSE)
#undef ALPHAMETIC_REFUSE
    return refused<Reason>{};
  }
};

#endif

// A job is a type whose failure() is a constant.
template <class Job>
concept failed = Job::failure().kind != error_kind::none;

// An alias, because one more function would put three more lines in every error.
template <class Job>
using refusal_of = refusal<Job::failure().cause, fault::line<Job::failure().line>, fault::column<Job::failure().column>,
                           fault::character<printable<Job::failure().character>>>;

}  // namespace alphametic::detail
