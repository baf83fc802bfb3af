// Turns an error value into one compiler error that a person can read.
#pragma once

#include "../core/numeral.hpp"
#include "stand_in.hpp"

// Every compiler prints types, integers and chars in template arguments well, so these carry the facts of an error.
namespace alphametic::fault {

template <int Number>
struct line {};
template <int Number>
struct column {};
template <auto Character>
struct character {};
struct in_the_question {};
struct in_the_answer {};
template <auto First, auto Second>
struct values {};

template <class... Facts>
inline constexpr bool absent = false;

}  // namespace alphametic::fault

namespace alphametic::detail {

template <char32_t Code>
inline constexpr auto printable = Code;
template <char32_t Code>
  requires(Code < 0x80)
inline constexpr auto printable<Code> = static_cast<char>(Code);

#if defined(__cpp_static_assert) && __cpp_static_assert >= 202306L && __cplusplus > 202302L

// From C++26 on the message of a static_assert can be computed, so it holds the facts too.
struct message : fixed_string<400> {
  constexpr message& operator<<(text_view part) {
    append(part.chars, part.length);
    return *this;
  }
  constexpr message& operator<<(int64 whole) {
    if (whole < 0) push_back('-');
    append_whole(*this, static_cast<uint64>(whole < 0 ? -whole : whole));
    return *this;
  }

  template <int Line, int Column, auto Character>
  constexpr void add(fault::line<Line> /*line*/, fault::column<Column> /*column*/, fault::character<Character> /*at*/) {
    if (Line == 0) return;
    *this << "line " << Line << ", column " << Column;
    const char name = static_cast<char>(Character);
    if (Character > ' ' && Character < 0x7F) *this << ", at '" << text_view(&name, 1) << "'";
    *this << ": ";
  }
  template <auto First, auto Second>
  constexpr void add(fault::values<First, Second> /*two*/) {
    *this << First << " and " << Second << ": ";
  }
  constexpr void add(fault::in_the_question /*source*/, auto... place) { (*this << "in the question, ").add(place...); }
  constexpr void add(fault::in_the_answer /*source*/, auto... place) { (*this << "in the answer, ").add(place...); }
  constexpr void add() {}
};

template <class... Facts>
consteval message message_for(cause reason) {
  message text{"alphametic: "};
  text.add(Facts{}...);
  return text << error_from(reason).message << "; " << error_from(reason).hint;
}

template <cause Reason, class... Facts>
struct refusal {
  static constexpr auto report() {
    static_assert(false, message_for<Facts...>(Reason));
    return refused<Reason>{};
  }
};

#else

// Before C++26 the message of a static_assert is a literal, so each cause has its own.
template <cause Reason, class... Facts>
struct refusal {
  using cause = deferred<alphametic::cause, refusal>;

  static constexpr auto report() {
    // clang-format off
#define ALPHAMETIC_REFUSE(name, kind, message, hint) if constexpr (Reason == cause::name) \
    static_assert(fault::absent<Facts...>, "alphametic: " message "; " hint);
    // clang-format on
    // One by one, because each level of macros adds lines to the error.
    ALPHAMETIC_READ_CAUSES(ALPHAMETIC_REFUSE)
    ALPHAMETIC_SOLVE_CAUSES(ALPHAMETIC_REFUSE)
    ALPHAMETIC_CHECK_CAUSES(ALPHAMETIC_REFUSE)
    ALPHAMETIC_GENERATE_CAUSES(ALPHAMETIC_REFUSE)
    ALPHAMETIC_SETTING_CAUSES(ALPHAMETIC_REFUSE)
#undef ALPHAMETIC_REFUSE
    return refused<Reason>{};
  }
};

#endif

// A job is a type whose failure() is a constant.
template <class Job>
concept failed = Job::failure().kind != error_kind::none;

template <cause Reason, error_source Source, class... Place>
consteval auto refusal_in() {
  if constexpr (Source == error_source::question) {
    return refusal<Reason, fault::in_the_question, Place...>{};
  } else if constexpr (Source == error_source::answer) {
    return refusal<Reason, fault::in_the_answer, Place...>{};
  } else {
    return refusal<Reason, Place...>{};
  }
}

// An alias, because a function that called report() would put three more lines in every error.
template <class Job>
using refusal_of =
    decltype(refusal_in<Job::failure().cause, Job::failure().source, fault::line<Job::failure().line>,
                        fault::column<Job::failure().column>, fault::character<printable<Job::failure().character>>>());

}  // namespace alphametic::detail
