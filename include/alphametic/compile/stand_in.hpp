// What a function returns in place of its answer after it has failed the build.
#pragma once

#include "../answer/solution.hpp"

namespace alphametic::detail {

// It agrees to everything, so that no second error follows.
template <cause Reason>
struct refused : solution {
  template <class Key>
  constexpr refused operator[](const Key& /*key*/) const {
    return {};
  }
  constexpr refused digits_of(text_view /*word*/) const { return {}; }
  constexpr refused find(text_view /*word*/) const { return {}; }
  constexpr refused spell(text_view /*numbers*/) const { return {}; }
  constexpr refused words() const { return {}; }
  template <class Integer>
  constexpr refused as() const {
    return {};
  }
  constexpr refused size() const { return {}; }
  constexpr refused empty() const { return {}; }
  constexpr refused front() const { return {}; }
  constexpr refused back() const { return {}; }
  constexpr const refused* begin() const { return this; }
  constexpr const refused* end() const { return this; }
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

}  // namespace alphametic::detail
