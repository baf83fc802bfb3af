// Small random drawings, and their solutions by a brute force that shares nothing with the library.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace drawings {

using digit_list = std::vector<unsigned char>;

// A place is a digit, `*`, a capital letter, or one of the wildcards `o` for odd and `e` for even.
struct row {
  std::string product;
  int shift = 0;
  std::string difference;
};

struct drawing {
  int base = 10;
  bool is_division = false;
  bool repeats = false;
  bool exclusive = false;
  bool allows_leading_zeros = false;
  std::string factor;
  std::string multiplier;
  std::string total;
  std::vector<row> rows;  // from the top down
  std::string less;       // none, or two letters of which the first is the smaller

  [[nodiscard]] std::string text() const;
};

drawing random_drawing(std::mt19937& dice);

// Sorted. Each has the digits of the letters and wildcards, in the order in which they first appear.
std::vector<digit_list> brute_force(const drawing& puzzle);

}  // namespace drawings
