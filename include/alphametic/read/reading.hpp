// Everything that the reader remembers, so that it can stop anywhere and go on in another constant evaluation.
#pragma once

#include "../core/error.hpp"
#include "../puzzle/view.hpp"
#include "layout.hpp"
#include "wildcards.hpp"

namespace alphametic::detail {

// A formula needs one node a byte at most. A drawing needs five, but has no more rows than two words have places.
constexpr int node_capacity(size_type text_bytes) {
  const int bytes = text_bytes > max_text_bytes ? 0 : static_cast<int>(text_bytes);
  return bytes + 4 * (bytes < 2048 ? bytes : 2048) + 16;
}

// A drawing adds a power of the base to the places that are written.
constexpr int place_capacity(size_type text_bytes) {
  const int bytes = text_bytes > max_text_bytes ? 0 : static_cast<int>(text_bytes);
  return bytes + (bytes < max_word_places ? bytes : max_word_places) + 2;
}

constexpr int variable_capacity(size_type text_bytes) {
  return text_bytes < max_variables ? static_cast<int>(text_bytes) + 1 : max_variables + 1;
}

constexpr int row_capacity(size_type text_bytes) {
  return text_bytes / 2 < max_word_places ? static_cast<int>(text_bytes / 2) + 1 : max_word_places + 1;
}

// Where the reader writes. Each array is as large as its capacity above.
struct puzzle_arrays {
  node* nodes;
  symbol* places;
  digit_mask* allowed;
  drawn_row* rows;
};

enum class reading_phase : unsigned char {
  start,
  trial,    // reading the whole text as one plain formula, which most texts are
  survey,   // it was not: looking over the lines for a stack or a drawing
  lines,    // scanning the next line to read
  row,      // reading the words of a line of a stack or a drawing
  formula,  // reading a line of formulas
  locate,   // counting lines and columns up to a fault
};

struct word_state {
  int first_place = nowhere;  // of the word being read
  int position = 0;
  symbol of_ascii[26]{};  // 0 until the letter is seen
  char32_t wildcard = 0;  // rules::wildcard, folded
  int question_marks = 0;
  int question = nowhere;  // the latest ? that follows a letter
  int question_end = nowhere;
  int doubtful_question = nowhere;  // one of those that ends a line
};

struct formula_state {
  int operand = nowhere;  // the expression just read, unless one is due
  int pending = 0;        // operators and parentheses that wait for their right side
  int parentheses = 0;    // how many of those are of each kind that nests
  int powers = 0;
  int negations = 0;
  int relations = 0;      // finished so far; a stack or drawing is one
  bool compared = false;  // this relation has had its comparison
  bool tested = false;    // it is a whole prime() or square()
  bool promised = false;  // && has announced it
  bool operated = false;  // it has an operator other than x
  bool asks = false;
  int first_node = 0;
  int raised = nowhere;   // the latest exponent in raised digits
  int lone_x = nowhere;
  int bare_words = 0;  // words that follow another with no operator between
  int first_bare_word = 0;
};

// All that lasts from one call of read() to the next.
struct reading_state {
  puzzle_outline outline{};
  error failure{};
  bool done = false;

  reading_phase phase = reading_phase::start;
  int at = 0;                       // the next byte to read
  int stop = 0;                     // where the formula or the word of a row ends
  int fault = nowhere;              // byte offset of the failure
  cause trial_cause = cause::none;  // why the text is no plain formula, and where
  int trial_fault = nowhere;
  word_state word{};
  formula_state formula{};
  layout_state layout{};
};

// With what is lent for one call. GCC takes an object that has ever held such an address for no constant.
struct reading : reading_state {
  const char* chars = nullptr;
  int size = 0;
  node* nodes = nullptr;
  node* stack = nullptr;  // the end of `nodes`: pending operators grow down from it
  symbol* places = nullptr;
  digit_mask* allowed = nullptr;
  drawn_row* rows = nullptr;
  int64 steps = 0;
};

// Only the first fault counts. It leaves nothing to read, which ends the loops on the way out.
constexpr void fail(reading& in, cause reason, int position) {
  if (in.failure.cause != cause::none) return;
  in.failure.cause = reason;
  in.fault = position;
  in.stop = 0;
}

constexpr int add_node(reading& in, operation op, int left, int right, int position) {
  in.nodes[in.outline.node_count] = {op, left, right, position, op >= operation::equal, 0};
  return in.outline.node_count++;
}

// The glyph at byte `at`, paid for: beyond ASCII each byte may cost a search of the tables.
constexpr glyph look(reading& in, int at) {
  const glyph found = glyph_at(in.chars, at, in.size);
  const int bytes = found.end - at;
  in.steps -= bytes <= 1 ? 40 : 100 * bytes * bytes;
  return found;
}

// The first glyph from byte `at` on that can be seen. It looks only a short way, as it cannot pause.
constexpr glyph peek(reading& in, int at) {
  glyph found = look(in, at);
  for (int skipped = 0; found.kind == mark::invisible && skipped < 8; ++skipped) found = look(in, found.end);
  return found;
}

}  // namespace alphametic::detail
