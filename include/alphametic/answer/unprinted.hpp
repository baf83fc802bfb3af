// Gives a short error to a program that prints an answer and has not included print.hpp.
#pragma once

#include "solution.hpp"

namespace alphametic {

namespace detail {

// Both operands of this overload need a conversion, so it is chosen only if there is no other.
struct any_stream {
  template <output_stream Stream>
  any_stream(Stream&& /*out*/) {}  // NOLINT(bugprone-forwarding-reference-overload)
};
struct include_alphametic_print_hpp_to_print_this {
  template <on_demand Use>
  include_alphametic_print_hpp_to_print_this(const basic_solution<Use>& /*answer*/) {}
  include_alphametic_print_hpp_to_print_this(const error& /*failure*/) {}
  template <class Item>
  include_alphametic_print_hpp_to_print_this(const item_range<Item>& /*answers*/) {}
  template <class Value>
  include_alphametic_print_hpp_to_print_this(const result<Value>& /*outcome*/) {}
};

}  // namespace detail

void operator<<(detail::any_stream, detail::include_alphametic_print_hpp_to_print_this)
    ALPHAMETIC_DELETED("include <alphametic/print.hpp> to print this");

}  // namespace alphametic
