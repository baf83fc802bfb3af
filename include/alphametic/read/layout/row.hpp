// Takes one line apart as a row of a stack or a drawing: a word, the signs and brackets around it, and a label.
#pragma once

#include "figure.hpp"
#include "names.hpp"

namespace alphametic::detail::reader {

// A line that may be a row. With a bracket it has several words.
template <on_demand Use>
struct row_shape : row<Use> {
  bool is_row = false;
  mark bracket = mark::none;  // a bar for that of a division, or the root sign
  span divisor{};
  span quotient{};
};

constexpr bool is_row_sign(mark kind) { return is_any(kind, "+-x/="); }

// Some of its places have a space before them and some do not.
template <on_demand Use>
constexpr bool is_ragged(const cell<Use>* cells, span word) {
  for (int i = word.first + 2; i < word.first + word.count; ++i) {
    if (cells[i].after_space != cells[i - 1].after_space) return true;
  }
  return false;
}

template <on_demand Use>
class row_parser {
  using cell = reader::cell<Use>;

 public:
  constexpr row_parser(const scanned_text<Use>& text, const line<Use>& whole)
      : cells_(text.cells), line_(whole), has_dots_(text.facts.rows_have_dots) {}

  constexpr row_shape<Use> parse(int first) {
    row_shape<Use> row{};
    row.first = at_ = first;
    take(mark::bar);  // of a bracket that runs down
    row.lead = take_sign();
    take(mark::bar);
    if (take(mark::root) || (take(mark::backslash) && take(mark::slash))) row.bracket = mark::root;
    take(mark::bar);
    row.word = take_word();
    const auto next = cells_[at_].kind;
    const bool is_bracket = is_any(next, ")|/") || next == mark::root;
    if (is_bracket && row.word.count > 0 && row.bracket == mark::none && fills(at_ + 1)) {
      ++at_;
      row.bracket = mark::bar;
      row.divisor = row.word;
      row.word = take_word();
      if (cells_[line_.stop - 1].kind != mark::close && take(mark::open)) row.quotient = take_word();
    }
    if (ends_in_times(row.word)) {
      --row.word.count;
      row.trail = mark::times;
    } else if (cells_[at_].kind == mark::open || !starts_label()) {
      row.trail = take_sign();
    }
    row.stop = at_;
    if (take(mark::period) || take(mark::bang)) row.full_stop = at_ - 1;
    const bool is_too_long = row.word.count > max_word_places && !line_.compares;
    row.is_row = row.word.count > 0 && (at_ == line_.stop || is_too_long || starts_label()) &&
                 (row.bracket == mark::none || (row.lead == mark::none && row.trail == mark::none));
    return row;
  }

 private:
  constexpr bool take(mark kind) {
    if (cells_[at_].kind != kind) return false;
    ++at_;
    return true;
  }

  // It may stand in parentheses, or before one, as stacks are set in East Asia.
  constexpr mark take_sign() {
    const bool is_enclosed = cells_[at_].kind == mark::open;
    const cell& sign = cells_[is_enclosed ? at_ + 1 : at_];
    const mark kind = is_enclosed && may_be_times(sign) ? mark::times : sign.kind;
    if (!is_row_sign(kind) || (is_enclosed && !touches(&sign, mark::close))) return mark::none;
    at_ += is_enclosed ? 2 : 1;
    take(mark::close);
    return kind;
  }

  constexpr bool fills(int index) const {
    return fills_place(cells_[index].kind) && (has_dots_ || cells_[index].kind != mark::period);
  }

  // Two places too many are enough to refuse a word, even if one of them is a times sign.
  constexpr span take_word() {
    const int first = at_;
    bool has_small_letters = false;
    while (fills(at_) && at_ - first < max_word_places + 2) {
      if (at_ > first + 1 && !has_small_letters && starts_remark()) break;
      has_small_letters |= cells_[at_].is_small && !is_x(cells_[at_]);
      ++at_;
    }
    return {first, at_ - first};
  }

  constexpr bool ends_in_times(span word) const {
    const cell* const last = cells_ + word.first + word.count - 1;
    return word.count > 2 && may_be_times(*last) && last->after_space && !last[-1].after_space &&
           cells_[word.first].kind != mark::hash;
  }

  // Prose or a condition that stands well apart from a word of capitals.
  constexpr bool starts_remark() const {
    const cell* const at = cells_ + at_;
    if (at->kind == mark::hash) return at->edge - at[-1].edge > 2 && !line_.compares && starts_note(at);
    return at->kind == mark::letter && at->edge - at[-1].edge > 2 && touches(at, mark::letter) && at[1].is_small &&
           !is_x(at[1]) && (line_.compares ? is_keyword(at) : at[2].is_small);
  }

  // A note, or a remark, which may be in parentheses.
  constexpr bool starts_label() const {
    const cell* const at = cells_ + at_;
    if (at->kind == mark::open)
      return at->after_space && (!line_.compares || at->edge - at[-1].edge > 2) &&
             cells_[line_.stop - 1].kind == mark::close;
    return starts_remark() || (starts_note(at) && !(line_.compares && at->kind == mark::slash));
  }

  const cell* cells_;
  const line<Use>& line_;
  bool has_dots_;
  int at_ = 0;
};

}  // namespace alphametic::detail::reader
