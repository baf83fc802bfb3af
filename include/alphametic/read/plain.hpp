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
  // A sign that waits for its right side.
  struct waiting {
    int left = nowhere;
    int position = 0;
    operation op = operation::add;
  };

  int at = 0;
  waiting times{};
  waiting plus{};  // or minus
  waiting equals{};
};

// Adds the places from byte `at` on as a word, and returns where they end.
// Most of most puzzles goes through this loop and no other, so it is shaped for the constant evaluator.
constexpr int add_plain_word(const char* chars, int at, int size, draft& out) {
  const symbol* const known = out.of_ascii;
  symbol* place = out.places + out.place_count;
  const int stop = size - at > max_word_places ? at + max_word_places : size;
  int end = at;
  for (unsigned index = 0; end < stop; ++end) {
    if ((index = static_cast<unsigned>(chars[end] | 0x20) - 'a') < 26) {
      if ((*place++ = known[index]) == 0 && (place[-1] = out.add_letter('a' + index, end, end + 1)) == 0) return at;
    } else if (chars[end] >= '0' && chars[end] <= '9' && chars[end] - '0' < out.rules.base) {
      out.shown |= digit_mask{1} << (*place++ = static_cast<symbol>(chars[end] - '0'));
    } else {
      break;
    }
  }
  if (end == at) return at;
  // A small x after a capital or a digit may be a times sign.
  for (int i = at + 1; known['x' - 'a'] != 0 && i < end; ++i) {
    if (chars[i] == 'x' && chars[i - 1] < 'a') return at;
  }
  out.nodes[out.node_count] = {operation::word, out.place_count, end - at, at, false, end};
  out.place_count += end - at;
  out.apply_leading_zero_rule(out.node_count++);
  return end;
}

constexpr void complete(plain_state::waiting& sign, draft& out) {
  out.add_node(sign.op, sign.left, out.node_count - 1, sign.position);
  sign.left = nowhere;
}

constexpr plain_outcome read_plain(text_view text, plain_state& now, draft& out, meter& work) {
  const bool has_plain_rules = out.rules.wildcard.length == 0 && out.rules.zero != leading_zero::never &&
                               fault_in_digits(out.rules) == cause::none;
  if (!has_plain_rules || text.length > max_text_bytes) return plain_outcome::not_plain;
  const char* const chars = text.chars;
  int size = static_cast<int>(text.length);
  if (size > 0 && chars[size - 1] == '\n') --size;
  while (work.left >= 0) {
    const int start = now.at;
    int at = add_plain_word(chars, start, size, out);
    if (at == start) break;
    work.left -= cost::plain_word + cost::plain_place * (at - start);
    if (at < size && chars[at] == ' ') ++at;
    const char sign = at < size ? chars[at] : '\0';
    if (now.times.left != nowhere) complete(now.times, out);
    if (now.plus.left != nowhere && sign != '*') complete(now.plus, out);
    if (at == size) {
      // With no letter, a * may be a wildcard.
      if (now.equals.left == nowhere || out.letter_count < (out.of_ascii['x' - 'a'] != 0 ? 2 : 1)) break;
      out.state(operation::equal, now.equals.left, out.node_count - 1, now.equals.position);
      out.question_start = out.node_count;
      return plain_outcome::read;
    }
    if (sign == '+' || sign == '-') {
      now.plus = {out.node_count - 1, at, sign == '+' ? operation::add : operation::subtract};
    } else if (sign == '*') {
      now.times = {out.node_count - 1, at, operation::multiply};
    } else if (sign == '=' && now.equals.left == nowhere) {
      now.equals = {out.node_count - 1, at, operation::equal};
    } else {
      break;
    }
    now.at = at + 1 < size && chars[at + 1] == ' ' ? at + 2 : at + 1;
  }
  return work.left < 0 ? plain_outcome::unfinished : plain_outcome::not_plain;
}

}  // namespace alphametic::detail::reader
