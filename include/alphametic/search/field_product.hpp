// Multiplies out the words of a packed side.
#pragma once

#include "../plan/product_equation.hpp"

namespace alphametic::detail {

// The product search spends its time here, so there is no loop and no array.
template <on_demand Use>
class field_product {
 public:
  static constexpr unsigned every = ~0U;

  // Bit i of `chosen` stands for field i.
  constexpr field_product(const packed_side<Use>& side, unsigned chosen) {
    for (int field = 0; field < side.count; ++field) {
      if ((chosen >> field & 1) == 0) continue;
      (count == 0 ? shift0 : count == 1 ? shift1 : count == 2 ? shift2 : shift3) = side.shifts[field];
      (count == 0 ? mask0 : count == 1 ? mask1 : count == 2 ? mask2 : mask3) = side.mask(field);
      ++count;
    }
  }

  constexpr uint64 of(uint64 words) const {
    return count < 2 ? (count == 0 ? 1 : words >> shift0 & mask0)
                     : (words >> shift0 & mask0) * (words >> shift1 & mask1) *
                           (count == 2 ? 1 : (words >> shift2 & mask2) * (count == 3 ? 1 : words >> shift3 & mask3));
  }

 private:
  int count = 0, shift0 = 0, shift1 = 0, shift2 = 0, shift3 = 0;
  uint64 mask0 = 0, mask1 = 0, mask2 = 0, mask3 = 0;
};

}  // namespace alphametic::detail
