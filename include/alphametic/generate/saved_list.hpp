// A list of numbers in a bookmark: its length, and then the numbers.
#pragma once

#include <span>

#include "../core/vector.hpp"
#include "../search/progress.hpp"

namespace alphametic::detail {

constexpr void write_list(bookmark& place, std::span<const int> numbers) {
  place.write(static_cast<int64>(numbers.size()));
  for (const int number : numbers) place.write(number);
}

constexpr vector<int> read_list(bookmark_reader& place) {
  vector<int> numbers(place.read_int());
  for (int& number : numbers) number = place.read_int();
  return numbers;
}

}  // namespace alphametic::detail
