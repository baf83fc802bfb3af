// The digits of a solution. They are a range, and also serve as a pointer to the first: digits + n is a valid end.
#pragma once

#include "../core/item_range.hpp"

namespace alphametic {

namespace detail {

template <class Digit>
struct pointer_range : item_range<Digit> {
  using difference_type = int;

  constexpr operator const Digit*() const { return this->data(); }
  constexpr const Digit& operator*() const { return this->front(); }

  template <integer Offset>
  constexpr pointer_range operator+(Offset offset) const {
    pointer_range rest = *this;
    rest.items_ += offset;
    rest.count_ -= static_cast<size_type>(offset);
    return rest;
  }
  constexpr pointer_range& operator++() { return *this = *this + 1; }
  constexpr pointer_range operator++(int) {
    const pointer_range before = *this;
    ++*this;
    return before;
  }
};

}  // namespace detail

using digit_range = detail::pointer_range<unsigned char>;

}  // namespace alphametic
