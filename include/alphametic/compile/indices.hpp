// A pack of the numbers from 0 up. std::index_sequence is the same, but its header costs more than a solve.
#pragma once

namespace alphametic::detail {

template <int... Index>
struct indices {
  // Twice as many, and `Extra` more: any number is reached by a shallow recursion.
  template <int... Extra>
  using doubled = indices<Index..., (int{sizeof...(Index)} + Index)..., (2 * int{sizeof...(Index)} + Extra)...>;
};

template <int Count>
consteval auto indices_below() {
  if constexpr (Count == 0) {
    return indices<>{};
  } else if constexpr (Count % 2 == 0) {
    return typename decltype(indices_below<Count / 2>())::template doubled<>{};
  } else {
    return typename decltype(indices_below<Count / 2>())::template doubled<0>{};
  }
}

}  // namespace alphametic::detail
