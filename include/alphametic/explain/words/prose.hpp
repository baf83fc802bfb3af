// The smallest pieces of a sentence: numbers, lists and sets of values.
#pragma once

#include "../../core/numeral.hpp"
#include "../../print/text.hpp"
#include "../value_set.hpp"

namespace alphametic::detail::reasoning {

inline constexpr const char* times_sign = "\xC3\x97";

// Lets sentences be written as to a stream.
struct prose {
  printed_text text;

  constexpr prose& operator<<(text_view more) {
    text += more;
    return *this;
  }

  constexpr prose& operator<<(int64 number) {
    if (number < 0) text += '-';
    append_whole(text, static_cast<uint64>(number < 0 ? -number : number));
    return *this;
  }
  constexpr prose& operator<<(int number) { return *this << int64{number}; }

  // Writes "A, B and C" when called before each item.
  constexpr prose& separate(int index, int count, const char* last = " and ") {
    return index == 0 ? *this : *this << (index == count - 1 ? last : ", ");
  }

  // "0, 2 to 7 or 9". Runs of up to three are spelt out.
  constexpr prose& list(const value_set& values, const char* last = " or ") {
    vector<value_set> items;
    for (int low = values.low; low <= values.high; ++low) {
      if (!values.contains(low)) continue;
      int high = values.gaps == 0 ? values.high : low;
      while (values.contains(high + 1)) ++high;
      items.push_back({low, high - low < 3 ? low : high});
      low = items[items.size - 1].high;
    }
    for (int i = 0; i < items.size; ++i) {
      separate(i, items.size, last) << items[i].low;
      if (items[i].high > items[i].low) *this << " to " << items[i].high;
    }
    return *this;
  }

  // A digit inside a number. Past 9 it is not a letter here, since letters are unknowns.
  constexpr prose& digit(int value) { return value < 10 ? *this << value : *this << "[" << value << "]"; }
};

}  // namespace alphametic::detail::reasoning
