// A value or the error that stands in its place. It reads like std::expected.
#pragma once

#include "error.hpp"
#include "fatal.hpp"
#include "owner.hpp"

namespace alphametic {

namespace detail {

[[noreturn]] inline void the_result_holds_an_error_and_no_value(const char* message) { stop(message); }

template <class T>
concept default_constructible = requires { T(); };

template <class T>
inline constexpr bool is_bool = false;
template <>
inline constexpr bool is_bool<bool> = true;

// A count or the value of a question.
template <class T>
concept quantity = !is_bool<T> && requires(const T& value) { value* value; };

}  // namespace detail

// To take the value of a result that has none is a compile error, or ends the program with the error's message.
template <detail::default_constructible T>
class [[nodiscard]] result {
 public:
  using value_type = T;
  using error_type = alphametic::error;

  constexpr result(T value) : value_(detail::moved(value)) {}
  constexpr result(const alphametic::error& reason) : error_(reason) {}

  [[nodiscard]] constexpr bool has_value() const { return error_.kind == error_kind::none; }
  [[nodiscard]] constexpr const alphametic::error& error() const& { return error_; }
  [[nodiscard]] constexpr alphametic::error error() && { return error_; }

  // A result<bool> must also hold `true`, so that `if (check(...))` means what it says.
  constexpr explicit operator bool() const& {
    if constexpr (detail::is_bool<T>) return has_value() && value_;
    return has_value();
  }
  // `if (count(text))` reads as "if there are solutions", but would mean "if there is no error".
  explicit operator bool() const&&
    requires detail::quantity<T>
  = delete;  // compare it with a number, or call has_value()

  [[nodiscard]] constexpr const T& value() const& {
    insist_on_value();
    return value_;
  }
  // A temporary gives its value away, so that a loop over *solve_all(text) keeps what it walks.
  [[nodiscard]] constexpr T value() && {
    insist_on_value();
    return detail::moved(value_);
  }
  [[nodiscard]] constexpr T value_or(T otherwise) const { return has_value() ? value_ : otherwise; }

  constexpr const T& operator*() const& { return value(); }
  constexpr T operator*() && { return detail::moved(*this).value(); }
  constexpr const T* operator->() const { return &value(); }

  constexpr bool operator==(const T& other) const { return has_value() && value_ == other; }
  template <class Other>
  constexpr bool operator==(const result<Other>& other) const {
    return error_ == other.error() && (!has_value() || value_ == *other);
  }

 private:
  T value_{};
  alphametic::error error_{};

  constexpr void insist_on_value() const {
    if (!has_value()) detail::the_result_holds_an_error_and_no_value(error_.message);
  }
};

}  // namespace alphametic
