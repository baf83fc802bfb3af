// Finds a drawing that is written out like a formula, as the American Cryptogram Association and Codebusters do:
//   AB * CD = EF + GH = IJK      ABC / D = EF - GH = IC - JK = L      √ABCD = EF - GH = IJCD - KLMN = OP
#pragma once

#include "figure.hpp"
#include "names.hpp"

namespace alphametic::detail::reader {

template <on_demand Use>
class one_line_parser {
  using cell = reader::cell<Use>;

 public:
  // It does not pause, so it reads no further than this. That is room for a drawing of forty rows of a hundred places.
  static constexpr int most_cells = 4096;

  constexpr one_line_parser(const scanned_text<Use>& text, row<Use>* rows) : text_(text), rows_(rows) {}

  // The form is text_form::formulas if there is none.
  constexpr figure<Use> parse() {
    const cell* const cells = text_.cells;
    while (line_ < text_.line_count && line_ < most_cells &&
           (is_title(cells, text_.lines[line_]) || is_hashed(cells, text_.lines[line_]))) {
      ++line_;
    }
    if (line_ == text_.line_count) return {};
    const line<Use>& first = text_.lines[line_];
    at_ = start_ = first.colon != 0 && first.is_wordy ? cells + first.colon + 1 : past_list_label(cells + first.first);
    // The Association describes the key first, as in "Division. (Two words, 0-9)".
    for (const cell* at = at_; first.is_wordy && at - at_ < 80 && !is_any(at->kind, "\n=<>"); ++at) {
      if (at->kind == mark::close && at[1].after_space && (at[1].kind == mark::letter || at[1].kind == mark::root))
        start_ = at + 1;
    }
    at_ = start_;
    if (!take_heading() || !take_working()) return {};
    const auto next = at_->kind;
    const bool is_whole = is_any(next, "\n.;,") || (next == mark::letter && !is_x(*at_));
    if (!is_whole) return {};
    found_.next_line = line_;
    found_.next_cell = static_cast<int>(at_ - cells);
    return found_;
  }

 private:
  constexpr bool take_heading() {
    const bool is_named = past_name(at_, "sqrt ") != nullptr && starts_operand(at_[4].kind);
    if (is_named) at_ += 4;
    const bool has_root_sign = is_named || take(mark::root);
    const bool is_call = has_root_sign && take(mark::open);
    if (!take_word() || (is_call && !take(mark::close))) return false;
    const cell* const root = past_name(at_, "gives~root ");
    if (has_root_sign || root != nullptr) {
      if (root != nullptr) at_ = root;
      found_ = {.form = text_form::square_root, .row_count = 1, .multiplier = 1, .total = 0, .first_working = 2};
      return (root != nullptr || take(mark::equal)) && take_word();
    }
    if (take(mark::slash)) {
      found_ = {
          .form = text_form::division, .row_count = 1, .factor = 1, .multiplier = 2, .total = 0, .first_working = 3};
    } else if (at_->kind == mark::times || at_->kind == mark::star || (is_x(*at_) && is_lone(at_))) {
      found_.form = text_form::multiplication;
      ++at_;
    }
    return found_.form != text_form::formulas && take_word() && take(mark::equal) && take_word();
  }

  constexpr bool take_working() {
    found_.is_one_line = true;
    const bool adds = found_.form == text_form::multiplication;
    const int heading_rows = found_.row_count;
    while (take(adds ? mark::plus : mark::minus)) {
      if (!take_word() || (!adds && !(take(mark::equal) && take_word()))) return false;
    }
    return found_.row_count > heading_rows && (!adds || (take(mark::equal) && take_word()));
  }

  // A sign may come after a semicolon or a comma, and on the next line.
  constexpr bool take(mark sign) {
    const cell* next = is_any(at_->kind, ";,") ? at_ + 1 : at_;
    const bool wraps = next->kind == mark::line_break && line_ + 1 < text_.line_count;
    if (wraps) ++next;
    if (next->kind != sign) return false;
    at_ = next + 1;
    line_ += wraps ? 1 : 0;
    return true;
  }

  constexpr bool take_word() {
    if (at_->kind == mark::line_break && line_ + 1 < text_.line_count) {
      ++at_;
      ++line_;
    }
    const int first = static_cast<int>(at_ - text_.cells);
    int count = 0;
    for (; is_place(at_->kind) && (count == 0 || !at_->after_space); ++at_) {
      if (at_ - start_ > most_cells) return false;
      found_.has_wildcards |= at_->kind == mark::question || at_->kind == mark::box;
      found_.has_digits |= at_->kind == mark::numeral;
      ++count;
    }
    if (count > 0) {
      row<Use>& added = rows_[found_.row_count++] = {};
      added.word = {first, count};
      added.first = first;
      added.line = line_;
    }
    return count > 0;
  }

  const scanned_text<Use>& text_;
  row<Use>* rows_;
  figure<Use> found_{};
  int line_ = 0;
  const cell* start_ = nullptr;
  const cell* at_ = nullptr;
};

}  // namespace alphametic::detail::reader
