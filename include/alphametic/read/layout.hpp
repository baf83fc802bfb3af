// What the reader knows of how a text is laid out: the shape of one line, and of the stack or drawing.
#pragma once

#include "../puzzle/view.hpp"
#include "glyph.hpp"

namespace alphametic::detail {

// Glyphs that fill a place in one row and are a sign in another, as bits.
inline constexpr int doubt_x = 1;
inline constexpr int doubt_star = 2;
inline constexpr int doubt_hash = 4;

// One word of a row. Its first place is measured apart from the rest, as it may turn out to be a times sign.
struct span {
  int begin = nowhere;  // byte offsets: of the first place, of the second, and past the last
  int second = nowhere;
  int end = 0;
  int places = 0;
  int first_edge = 0;  // the column that follows the first place
  int edge = 0;        // and the last
  int first_gap = 0;   // columns from the first place to the second
  int gap = 0;         // the same between later places
  char32_t last_code = 0;
  int first_doubt = 0;
  int later_doubts = 0;
  bool first_spaced = false;
  bool spaced = false;         // some later places have space between them
  bool joined = false;         // some have none
  bool uneven = false;         // their gaps differ
  bool side_by_side = false;   // space alone parts two places that can only be places, which no formula allows
  bool ends_in_doubt = false;  // the last place could be a times sign
};

enum class line_kind : unsigned char { blank, title, comment, rule, row, formula };

struct line_shape {
  line_kind kind = line_kind::blank;
  int start = 0;        // byte offsets: of the line,
  int begin = nowhere;  // of its content, without enclosing quotes,
  int body = nowhere;   // of what follows a list number,
  int end = 0;          // past its content, without closing quotes or a final . or !
  int final_mark = nowhere;
  int opening_quote = 0;
  int closing_quote = 0;
  int opening_quotes = 0;
  int closing_quotes = 0;

  span divisor{};  // or a list number
  span row{};
  span quotient{};
  mark divider = mark::none;  // the ) or . after the divisor, then the ( before the quotient
  mark lead = mark::none;     // the signs before and after the row
  mark trail = mark::none;

  // Rule lines are runs of one stroke each; a run of a single dash may be a minus sign.
  int strokes = 0;
  int runs = 0;
  int run_length = 0;
  bool opens_with_dash = false;
  char32_t stroke = 0;

  int column = 0;
  mark last = mark::none;  // of the content
  bool after_space = false;
  bool only_digits = true;
  bool may_be_numbered = false;  // a space now would make a list number of what has come
  bool numbered = false;
  bool hashed = false;     // the content starts with #
  bool irregular = false;  // it is neither a row nor a rule
  bool compares = false;
  bool has_wide = false;
  bool has_tabs = false;
  int skimmed_to = 0;
  int late_tab = nowhere;  // the first one that tab stops of 4 and of 8 may take to different cells
};

// A stack or a drawing, as the survey finds it. Rows are named by the byte offset of their line.
struct figure {
  text_form form = text_form::formulas;
  int first_row = nowhere;
  int last_row = nowhere;
  span anchor{};     // the total or the dividend: columns count from its last place
  int pitch = 0;     // the least gap between places
  int doubts = 0;    // those that surely fill a place somewhere
  int top_rows = 0;  // above the first rule
  int partial_products = 0;
  int least_partial_edge = 0;
  span last_partial{};
  mark common_sign = mark::none;  // on the first rule, or after the row above it
  bool is_wide = false;           // it is set in full-width type, where □ and × take two columns
  bool has_tabs = false;
};

struct survey_state {
  int rules = 0;
  int first_row = nowhere;  // counting those that may be comments, as the next two do
  int previous_row = nowhere;
  int multiplicand = nowhere;  // the last row but one above the first rule
  bool after_rule = false;
  bool adds = false;         // there is a sign above the first rule that no multiplication has
  bool awaits_word = false;  // the last row could wrap as a formula
  bool needs_stack = false;  // the rows could not be a wrapped formula
  bool has_bare_words = false;
  mark trail = mark::none;
};

// The relations of a figure, as far as its rows have stated them. Words and sums are named by their node.
struct figure_state {
  int rows = 0;  // in a stack, since the last total
  int rules = 0;
  bool after_rule = false;
  int words[3]{};  // of the current line: divisor, row, quotient
  int words_read = 0;
  int node_count = 0;  // once the last row is read
  int sum = nowhere;   // in a division, the number that is subtracted from

  mark sign = mark::none;  // of a stack: the sign that the last row left for the next
  int signs_seen = 0;
  int top_edge = 0;
  bool has_total = false;

  int factor = 0;            // the multiplicand or the divisor
  int multiplier = 0;        // or the quotient
  int digits_taken = 0;      // of that word, in the order of the rows
  bool descends = false;     // the first row belongs to its first digit
  bool shows_zeros = false;  // the rows reach the right edge, with their trailing zeros
  symbol zero_letter = 0;    // the letter that those show to be 0, if any
  int powers = nowhere;      // the places of 1000...
  int dividend = nowhere;
  int product = nowhere;  // the row that waits for its difference
  int brought_down = 0;   // places of the dividend used so far
  digit_mask shown_before_row = 0;
  bool ends_in_zero = false;  // the last remainder is a shown 0, or absent
};

struct layout_state {
  line_shape line{};
  survey_state survey{};
  detail::figure figure{};
  figure_state built{};
  int next_line = 0;
  int content_end = 0;
  int open_quotes = 0;
  int optional_quotes = 0;  // opened in a title or a comment, where they need no partner
  int first_quote = 0;
  int doubtful_title = nowhere;  // one that compares: with no puzzle after it, it may be the puzzle
};

}  // namespace alphametic::detail
