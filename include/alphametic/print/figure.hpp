// Copies a stack or a drawing in the shape that it was typed, without its comments, quotes and indent.
#pragma once

#include "source.hpp"

namespace alphametic::detail {

class figure_copier {
 public:
  constexpr explicit figure_copier(const print_source& puzzle)
      : puzzle_(puzzle), figure_(puzzle.read_as.layout.figure) {}

  constexpr void copy_to(vector<twin_line>& lines) {
    const vector<line_shape> typed = typed_lines();
    int indent = max_text_bytes * tab_width;
    for (const line_shape& line : typed) indent = indent_of(line) < indent ? indent_of(line) : indent;
    for (const line_shape& line : typed) {
      const int words_before = next_word_;
      twin_line copy = copy_of_line(line, indent);
      if (line.kind == line_kind::rule || next_word_ != words_before) lines.push_back(static_cast<twin_line&&>(copy));
    }
  }

 private:
  static constexpr int tab_width = 8;

  // Its rows and rules, and any rule under the last row.
  [[nodiscard]] constexpr vector<line_shape> typed_lines() const {
    vector<line_shape> lines;
    reading in;
    in.chars = puzzle_.typed.chars, in.size = static_cast<int>(puzzle_.typed.length), in.steps = unlimited_steps;
    for (int start = figure_.first_row; start < in.size; start = in.layout.next_line) {
      start_line(in, start);
      scan_line(in);
      const line_shape& line = in.layout.line;
      if (start > figure_.last_row && !is_rule(line, figure_.form)) break;
      if (line.kind == line_kind::rule || line.kind == line_kind::row) lines.push_back(line);
    }
    return lines;
  }

  [[nodiscard]] constexpr int column_after(const glyph& next, int column) const {
    if (next.code == '\t') return column + tab_width - column % tab_width;
    return next.kind == mark::invisible ? column : column + columns_of(next, figure_.is_wide);
  }

  [[nodiscard]] constexpr int indent_of(const line_shape& line) const {
    int column = 0;
    for (int at = line.start; at < line.begin; at = puzzle_.glyph_from(at).end) {
      column = column_after(puzzle_.glyph_from(at), column);
    }
    return column;
  }

  // The place that the glyph at byte `at` fills, or nowhere. Words are among the nodes in the order of the text.
  constexpr int take_place(const glyph& next, int at) {
    if (places_left_ == 0) {
      int word = next_word_;
      while (word < puzzle_.figure_end() && puzzle_.nodes[word].op != operation::word) ++word;
      if (word == puzzle_.figure_end() || puzzle_.nodes[word].position != at) return nowhere;
      next_word_ = word + 1, next_place_ = puzzle_.nodes[word].left, places_left_ = puzzle_.nodes[word].right;
    }
    if (!fills_place(next.kind)) return nowhere;
    --places_left_;
    return next_place_++;
  }

  constexpr twin_line copy_of_line(const line_shape& line, int indent) {
    twin_line copy;
    int column = indent_of(line);
    for (int at = line.begin; at < line.end; at = puzzle_.glyph_from(at).end) {
      const glyph next = puzzle_.glyph_from(at);
      column = column_after(next, column);
      if (next.kind == mark::space || next.kind == mark::invisible) continue;
      typed_letter shown{puzzle_.bytes(at, next.end), next.width};
      const int place = take_place(next, at);
      if (place == nowhere) {
        copy.digits.pad_to(column - indent - shown.width);
        copy.digits.add(shown.chars, shown.width);
      } else {
        const symbol filler = puzzle_.places[place];
        const bool is_letter = next.kind == mark::letter && next.code != puzzle_.read_as.word.wildcard;
        if (is_letter) shown = puzzle_.spellings[filler - first_variable];
        copy.digits.pad_to(column - indent - 1);
        copy.digits.add_digit(filler);
      }
      copy.letters.pad_to(column - indent - shown.width);
      copy.letters.add(shown.chars, shown.width);
    }
    return copy;
  }

  const print_source& puzzle_;
  const figure& figure_;
  int next_word_ = 0;
  int next_place_ = 0;
  int places_left_ = 0;
};

}  // namespace alphametic::detail
