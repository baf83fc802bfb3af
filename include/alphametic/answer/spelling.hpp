// A word with the digits of one solution put in, and what happens if that cannot be done.
#pragma once

#include "../core/fixed_string.hpp"
#include "../core/result.hpp"
#include "labels.hpp"

namespace alphametic::detail {

struct spelling {
  cause failure = cause::none;
  int length = 0;
  digit digits[max_word_places]{};

  // Sets `failure` if the value is past 64 bits.
  constexpr uint64 value_in(int base) {
    const auto radix = static_cast<uint64>(base);
    uint64 value = 0;
    for (int i = 0; i < length; ++i) {
      if (value > (~uint64{0} - digits[i]) / radix) failure = cause::value_too_large;
      value = value * radix + digits[i];
    }
    return value;
  }
};

// The digit in one place of a word, or -1.
constexpr int digit_for(char32_t place, const answer_context& context, text_view letters, const digit* digits) {
  if (place >= '0' && place <= '9') return digit_named(place) < context.rules.base ? digit_named(place) : -1;
  for (int at = 0, variable = 0; place != not_a_place && at < static_cast<int>(letters.length); ++variable) {
    if (context.reader()(letters, at) == place) return digits[variable];
  }
  return -1;
}

constexpr spelling spelling_of(text_view word, const answer_context& context, text_view letters, const digit* digits) {
  if (word.length > max_text_bytes) return {cause::word_too_long};
  spelling spelt;
  int at = 0;
  for (char32_t place = context.reader()(word, at); place != end_of_key; place = context.reader()(word, at)) {
    const int value = digit_for(place, context, letters, digits);
    if (value < 0) return {cause::unknown_letter};
    if (spelt.length == max_word_places) return {cause::word_too_long};
    spelt.digits[spelt.length++] = static_cast<digit>(value);
  }
  if (spelt.length == 0) spelt.failure = cause::unknown_letter;
  return spelt;
}

// The message shows the start of the word, with a ? for anything that could disturb a terminal.
[[noreturn]] inline void stop_at_word(text_view word, const char* mistake, key_reader read_place) {
  constexpr int most_bytes = 40;
  char message[128] = "\"";
  char* out = message + 1;
  const text_view start(word.chars, word.length < most_bytes ? word.length : most_bytes);
  for (int at = 0, from = 0; at < static_cast<int>(start.length);) {
    const bool is_shown = read_place(start, at) != not_a_place;
    for (; from < at; ++from)
      *out++ = is_shown || (word.chars[from] >= ' ' && word.chars[from] <= '~') ? word.chars[from] : '?';
  }
  while (*mistake != '\0') *out++ = *mistake++;
  stop(message);
}

[[noreturn]] inline void the_word_is_not_made_of_letters_of_the_puzzle(text_view word, key_reader read_place) {
  stop_at_word(word, "\" is not made of letters of the puzzle", read_place);
}
[[noreturn]] inline void the_word_is_longer_than_256_places(text_view word, key_reader read_place) {
  stop_at_word(word, "\" starts a word of more than 256 places", read_place);
}
[[noreturn]] inline void the_value_is_past_64_bits_so_use_digits_of(text_view word, key_reader read_place) {
  stop_at_word(word, "\" has a value past 64 bits; use digits_of", read_place);
}

constexpr void insist_on(const spelling& spelt, text_view word, key_reader read_place) {
  switch (spelt.failure) {
    case cause::unknown_letter:
      the_word_is_not_made_of_letters_of_the_puzzle(word, read_place);
    case cause::word_too_long:
      the_word_is_longer_than_256_places(word, read_place);
    case cause::value_too_large:
      the_value_is_past_64_bits_so_use_digits_of(word, read_place);
    default:
      break;
  }
}

}  // namespace alphametic::detail
