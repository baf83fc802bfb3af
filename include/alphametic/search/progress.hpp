// What a search is for, what it reports, and all that it needs to go on later.
#pragma once

#include "../core/digits.hpp"

namespace alphametic {

// Whatever the aim, a search that runs to its end has handed out each solution that the aim needs, once.
enum class aim : unsigned char {
  every,
  any,       // every solution, in an order that comes to the first one soon
  greatest,  // it may skip a solution whose question has a smaller value than in one that it has handed out
  least,     // or a larger value
};

enum class progress : unsigned char {
  found,     // a solution is ready
  paused,    // the meter ran out
  finished,  // there are no more solutions
  failed,    // an error is ready
};

namespace detail {

// Where a search stopped. The heap does not outlive a constant evaluation, so the next one plans again and reads
// these numbers back, in the order in which they were written. Compilers store only the part that is written.
struct bookmark {
  static constexpr int capacity = 4 * max_variables;

  int size = 0;
  int64 numbers[capacity]{};

  constexpr void write(int64 number) { numbers[size++] = number; }
  constexpr void write_digits(digit_mask digits) { write(static_cast<int64>(digits)); }
};

class bookmark_reader {
 public:
  constexpr explicit bookmark_reader(const bookmark& place) : next_(place.numbers) {}

  constexpr int64 read() { return *next_++; }
  constexpr int read_int() { return static_cast<int>(read()); }
  constexpr digit_mask read_digits() { return static_cast<digit_mask>(read()); }

 private:
  const int64* next_;
};

}  // namespace detail
}  // namespace alphametic
