// A short cut for what most puzzles are: words of ASCII letters and digits with +, - and * between them, and one =.
// It makes just the puzzle that the full reader would, and leaves every other text to that, errors included.
#pragma once

#include "../core/meter.hpp"
#include "costs.hpp"
#include "draft.hpp"
#include "wildcards.hpp"

namespace alphametic::detail::reader {

enum class plain_outcome : unsigned char { unfinished, read, not_plain };

struct plain_state {
  int at = 0;
  // The signs that wait for their right side; `left` is nowhere if there is none.
  node times{operation::multiply, nowhere, 0, 0, false, 0};
  node plus{operation::add, nowhere, 0, 0, false, 0};  // or minus
  node equals{operation::equal, nowhere, 0, 0, true, 0};
};

// What byte `at` stands for if it is a digit, a new letter or a small x; otherwise nowhere.
constexpr int new_plain_place(const char* chars, int at, bool starts_word, draft& out) {
  const int code = chars[at] | 0x20;
  if (code >= 'a' && code <= 'z') {
    if (chars[at] == 'x' && !starts_word && chars[at - 1] < 'a') return nowhere;  // it may be a times sign
    const symbol known = out.of_byte[code - 0x20];
    const symbol place = known != 0 ? known : out.add_letter(static_cast<char32_t>(code), at, at + 1);
    return place != 0 ? place : nowhere;
  }
  const int value = chars[at] - '0';
  if (value < 0 || value > 9 || value >= out.rules.base) return nowhere;
  out.shown |= digit_mask{1} << value;
  return value;
}

// Most of most puzzles goes through this loop and no other, so it is shaped for the constant evaluator.
constexpr plain_outcome read_plain(text_view text, plain_state& now, draft& out, meter& work) {
  const rules& given = out.rules;
  const bool has_plain_rules =
      given.wildcard.length == 0 && given.zero != leading_zero::never && fault_in_digits(given) == cause::none;
  if (!has_plain_rules || text.length > max_text_bytes || text.length == 0) return plain_outcome::not_plain;
  const char* const chars = text.chars;
  const symbol* const known = out.of_byte;
  const int size = static_cast<int>(text.length) - (chars[text.length - 1] == '\n' ? 1 : 0);
  node* const nodes = out.nodes;
  int count = out.node_count;
  int at = now.at;
  const auto complete = [&](node& sign) {
    nodes[count] = {sign.op, sign.left, count - 1, sign.position, sign.must_hold, sign.position};
    sign.left = nowhere;
    ++count;
  };
  while (work.left >= 0) {
    const int start = at;
    const int stop = size - at > max_word_places ? at + max_word_places : size;
    symbol* place = out.places + out.place_count;
    for (int other = 0;; *place++ = static_cast<symbol>(other)) {
      while (at < stop && (*place = known[chars[at] & 0xFF]) != 0) {
        ++place;
        ++at;
      }
      if (at == stop || chars[at] < '0' || (other = new_plain_place(chars, at, at == start, out)) == nowhere) break;
      ++at;
    }
    if (at == start) return plain_outcome::not_plain;
    nodes[count] = {operation::word, out.place_count, at - start, start, false, at};
    out.place_count += at - start;
    out.apply_leading_zero_rule(count++);
    work.left -= cost::plain_word + cost::plain_place * (at - start);

    if (at < size && chars[at] == ' ') ++at;
    const char sign = at < size ? chars[at] : '\0';
    if (now.times.left != nowhere) complete(now.times);
    if (now.plus.left != nowhere && sign != '*') complete(now.plus);
    if (at == size) {
      // With no operator an x may be one, and with no letter a * may be a wildcard.
      const bool has_letter = out.letter_count > (known[int{'X'}] != 0 ? 1 : 0);
      if (now.equals.left == nowhere || count == 2 || !has_letter) return plain_outcome::not_plain;
      complete(now.equals);
      out.question_start = out.node_count = count;
      return plain_outcome::read;
    }
    node& waiting = sign == '*' ? now.times : sign == '=' ? now.equals : now.plus;
    if (sign == '+' || sign == '-') {
      waiting.op = sign == '+' ? operation::add : operation::subtract;
    } else if (&waiting == &now.plus || waiting.left != nowhere) {
      return plain_outcome::not_plain;
    }
    waiting.left = count - 1;
    waiting.position = at++;
    if (at < size && chars[at] == ' ') ++at;
  }
  now.at = at;
  out.node_count = count;
  return plain_outcome::unfinished;
}

}  // namespace alphametic::detail::reader
