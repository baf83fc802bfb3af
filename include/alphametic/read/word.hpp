// Turns the letters, digits and wildcards of a word into places.
#pragma once

#include "reading.hpp"

namespace alphametic::detail {

constexpr symbol new_variable(reading& in) {
  in.allowed[in.outline.variable_count] = ((digit_mask{1} << in.outline.rules.base) - 1) & in.outline.rules.digits.mask;
  return static_cast<symbol>(first_variable + in.outline.variable_count++);
}

constexpr symbol new_wildcard(reading& in) {
  if (in.outline.variable_count - in.outline.letter_count == max_wildcards) {
    fail(in, cause::too_many_wildcards, in.at);
    return 0;
  }
  return new_variable(in);
}

constexpr symbol new_letter(reading& in, char32_t folded, int position) {
  puzzle_outline& outline = in.outline;
  if (outline.letter_count == (outline.rules.repeats ? max_letters : outline.rules.base)) {
    fail(in, cause::too_many_letters, position);
    return 0;
  }
  outline.letters[outline.letter_count++] = {folded, outline.variable_count, position, glyph_at(in.chars, position, in.size).end};
  const symbol place = new_variable(in);
  if (folded < 0x80) in.word.of_ascii[folded - 'a'] = place;
  return place;
}

// 0 if no letter so far has this code.
constexpr symbol known_letter(reading& in, char32_t folded) {
  in.steps -= 3 * max_base;
  for (int i = 0; i < in.outline.letter_count; ++i) {
    const letter& known = in.outline.letters[i];
    if (known.folded == folded) return static_cast<symbol>(first_variable + known.variable);
  }
  return 0;
}

constexpr symbol letter_symbol(reading& in, char32_t folded) {
  const symbol known = folded < 0x80 ? in.word.of_ascii[folded - 'a'] : known_letter(in, folded);
  return known != 0 ? known : new_letter(in, folded, in.at);
}

constexpr symbol digit_symbol(reading& in, char32_t code) {
  const int value = static_cast<int>(code - '0');
  if (value >= in.outline.rules.base) fail(in, cause::digit_outside_base, in.at);
  if (in.formula.relations == 0 && in.formula.powers == 0) in.outline.shown |= digit_mask{1} << value;
  return static_cast<symbol>(value);
}

constexpr void open_word(reading& in) { in.word.first_place = in.outline.place_count, in.word.position = in.at; }

// Adds the glyph at the cursor to the open word. Whatever is neither a letter nor a digit is a wildcard.
constexpr void add_place(reading& in, const glyph& place) {
  const int length = in.outline.place_count - in.word.first_place;
  if (length == max_word_places) return fail(in, cause::word_too_long, in.word.position);
  if (place.kind == mark::ligature) return fail(in, cause::ambiguous_ligature, in.at);
  if (place.kind == mark::question) {
    ++in.word.question_marks;
    if (length > 0 && in.places[in.outline.place_count - 1] >= first_variable) {
      in.word.question = in.at, in.word.question_end = place.end;
    }
  }
  const bool is_letter = place.kind == mark::letter && wildcard_digits(in.outline.rules, place.code) == 0;
  const bool is_digit = place.kind == mark::numeral || place.kind == mark::raised_digit;
  in.places[in.outline.place_count++] = is_letter  ? letter_symbol(in, place.code)
                                        : is_digit ? digit_symbol(in, place.code)
                                                   : new_wildcard(in);
  const digit_mask limit = wildcard_digits(in.outline.rules, place.code);
  if (limit != 0) in.allowed[in.outline.variable_count - 1] &= limit;
}

// Adds a run of plain ASCII letters to the open word. Most of most puzzles goes through this loop and no other.
constexpr void add_ascii_letters(reading& in) {
  const char* const chars = in.chars;
  const symbol* const known = in.word.of_ascii;
  symbol* const places = in.places;
  const int first = in.at;
  const int room = max_word_places - (in.outline.place_count - in.word.first_place);
  const int stop = in.stop - first < room ? in.stop : first + room;
  int at = first;
  int count = in.outline.place_count;
  for (unsigned index = 0; at < stop && (index = static_cast<unsigned>(chars[at] | 0x20) - 'a') < 26; ++at) {
    if ((places[count++] = known[index]) != 0) continue;
    const bool is_plain = in.outline.rules.wildcard.empty() && (at + 1 == in.size || (chars[at + 1] & 0x80) == 0);
    in.steps -= 20;
    if (!is_plain || (places[count - 1] = new_letter(in, index + 'a', at)) == 0) {
      --count;
      break;
    }
  }
  // An accent may follow, and make the last letter another one.
  if (at > first && at < in.size && (chars[at] & 0x80) != 0) --at, --count;
  in.at = at, in.outline.place_count = count, in.steps -= 20 + 5 * (at - first);
}

constexpr int close_word(reading& in) {
  const int first = in.word.first_place;
  in.word.first_place = nowhere;
  const int length = in.outline.place_count - first;
  if (!in.formula.asks && !may_start_with_zero(in.outline.rules, length) &&
      in.places[first] >= first_variable)
    in.allowed[in.places[first] - first_variable] &= ~digit_mask{1};
  in.nodes[in.outline.node_count] = {operation::word, first, length, in.word.position, false, in.at};
  return in.outline.node_count++;
}

// A ? that ends a line after a letter may only be asking. It is a wildcard if the puzzle has others.
constexpr void note_final_question(reading& in) {
  const line_shape& line = in.layout.line;
  const bool has_full_stop = line.final_mark != nowhere && in.chars[line.final_mark] == '.';
  if (in.word.question_end == line.end && !has_full_stop) in.word.doubtful_question = in.word.question;
}

}  // namespace alphametic::detail
