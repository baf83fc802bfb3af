// A value or the error that stands in its place.
#pragma once

#include "error.hpp"

namespace alphametic {

namespace detail {

// Ends a program that asked for something that is not there.
[[noreturn]] inline void stop(const char* message) {
  ALPHAMETIC_WRITE_ERROR("alphametic: ");
  ALPHAMETIC_WRITE_ERROR(message);
  ALPHAMETIC_WRITE_ERROR("\n");
  ALPHAMETIC_ABORT();
}

// These are not constexpr, so a constant evaluation that reaches one fails with its name.
[[noreturn]] inline void the_result_holds_an_error_and_no_value(const char* message) { stop(message); }

template <class T>
concept default_constructible = requires { T(); };

template <class T>
constexpr bool is_affirmative(const T& /*value*/) {
  return true;
}
constexpr bool is_affirmative(bool value) { return value; }

}  // namespace detail

// To take the value of a result that has none is a compile error, or ends the program with the error's message.
template <detail::default_constructible T>
class [[nodiscard]] result {
 public:
  constexpr result(T value) : held(static_cast<T&&>(value)) {}
  constexpr result(const alphametic::error& reason) : failure(reason) {}

  [[nodiscard]] constexpr bool has_value() const { return failure.kind == error_kind::none; }
  // A result<bool> must also hold `true`, so that `if (check(...))` means what it says.
  constexpr explicit operator bool() const { return has_value() && detail::is_affirmative(held); }
  [[nodiscard]] constexpr const alphametic::error& error() const { return failure; }

  constexpr const T& operator*() const& {
    if (!has_value()) detail::the_result_holds_an_error_and_no_value(failure.message);
    return held;
  }
  // By value, so that a loop over *solve_all(text) keeps what it walks.
  constexpr T operator*() && { return static_cast<void>(**this), static_cast<T&&>(held); }
  constexpr const T* operator->() const { return &**this; }

  constexpr bool operator==(const T& value) const { return has_value() && held == value; }

 private:
  T held{};
  alphametic::error failure{};
};

}  // namespace alphametic
