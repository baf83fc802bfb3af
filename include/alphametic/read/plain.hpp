// A short cut for what most puzzles are: a few comparisons of ASCII words, with + - * / and % between the words.
// It makes just the puzzle that the full reader would, and leaves every other text to that, errors included.
#pragma once

#include "../core/meter.hpp"
#include "costs.hpp"
#include "draft.hpp"
#include "wildcards.hpp"

namespace alphametic::detail::reader {

enum class plain_outcome : unsigned char { unfinished, read, not_plain };

inline constexpr int most_plain_statements = 8;

struct plain_state {
  int at = 0;
  int begin = 0;         // of the statement at hand
  digit_mask shown = 0;  // by the first statement
  // The signs that wait for their right side; `left` is nowhere if there is none.
  node times{operation::multiply, nowhere, 0, 0, false, 0};
  node plus{operation::add, nowhere, 0, 0, false, 0};
  node comparison{operation::equal, nowhere, 0, 0, true, 0};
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

// A word, if the sign is none that is read here.
constexpr operation plain_operation(char sign, bool is_before_equal) {
  switch (sign) {
    case '=':
      return operation::equal;
    case '-':
      return operation::subtract;
    case '*':
      return operation::multiply;
    case '/':
      return operation::divide;
    case '%':
      return operation::modulo;
    case '<':
      return is_before_equal ? operation::less_equal : operation::less;
    case '>':
      return is_before_equal ? operation::greater_equal : operation::greater;
    default:
      return sign == '!' && is_before_equal ? operation::not_equal : operation::word;
  }
}

// The last word of a statement has ended at `end`, and `at` is its separator. Finds where the next one begins.
constexpr plain_outcome end_plain_statement(const char* chars, int end, int at, int size, plain_state& now,
                                            draft& out) {
  if (out.statement_count == most_plain_statements) return plain_outcome::not_plain;
  if (out.statement_count == 0) now.shown = out.shown;
  if (out.statement_count > 0 || at < size) out.lines[out.statement_count++] = {now.begin, now.begin, end};
  if (at == size) {
    // With no letter a * may be a wildcard. Beside a digit an X may be the operator that an equation lacks.
    const bool has_x = out.of_byte[int{'X'}] != 0;
    const bool has_operator = out.statement_count == 0 && out.node_count > 3 && now.comparison.op == operation::equal &&
                              now.times.op != operation::modulo;
    const bool is_clear = has_x ? out.letter_count > 1 && (out.shown == 0 || has_operator) : out.letter_count > 0;
    out.shown = now.shown;
    return is_clear ? plain_outcome::read : plain_outcome::not_plain;
  }
  at += at + 1 < size && chars[at + 1] == ' ' ? 2 : 1;
  const char* const lead_in = "where ";
  int matched = 0;
  while (at + matched < size && lead_in[matched] != '\0' && chars[at + matched] == lead_in[matched]) ++matched;
  now.begin = lead_in[matched] == '\0' ? at + matched : at;
  // After a relation, "where" and "find" are never numbers.
  const bool may_lead_in = now.begin == size || chars[now.begin] == 'w' || chars[now.begin] == 'f';
  return may_lead_in ? plain_outcome::not_plain : plain_outcome::unfinished;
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

    const int end = at;
    if (at < size && chars[at] == ' ') ++at;
    const char sign = at < size ? chars[at] : ';';
    const bool has_equal = sign != '+' && at + 1 < size && chars[at + 1] == '=';
    const operation op = sign == '+' ? operation::add : plain_operation(sign, has_equal);
    node& waiting = sign == '+' || sign == '-' ? now.plus : is_comparison(op) ? now.comparison : now.times;
    if (now.times.left != nowhere) complete(now.times);
    if (sign == ';' || sign == '\n') {
      if (now.comparison.left == nowhere) return plain_outcome::not_plain;
      if (now.plus.left != nowhere) complete(now.plus);
      complete(now.comparison);
      out.question_start = out.node_count = count;
      const plain_outcome outcome = end_plain_statement(chars, end, at, size, now, out);
      if (outcome != plain_outcome::unfinished) return outcome;
      at = now.begin;
      continue;
    }
    if (now.plus.left != nowhere && &waiting != &now.times) complete(now.plus);
    if ((sign != '+' && is_word(op)) || waiting.left != nowhere) return plain_outcome::not_plain;
    waiting.op = op;
    waiting.left = count - 1;
    waiting.position = at;
    at += has_equal && &waiting == &now.comparison ? 2 : 1;
    if (at < size && chars[at] == ' ') {
      ++at;
    } else if (waiting.position != end) {
      return plain_outcome::not_plain;  // as in "if -A"
    }
  }
  now.at = at;
  out.node_count = count;
  return plain_outcome::unfinished;
}

}  // namespace alphametic::detail::reader
