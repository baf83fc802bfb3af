// A puzzle that has been read, as a value to hold, look into, add to and solve.
#pragma once

#include "../core/budget.hpp"
#include "../core/result.hpp"
#include "../core/vector.hpp"
#include "owned_puzzle.hpp"

namespace alphametic {

class puzzle;

namespace detail {
struct puzzle_access;

constexpr void append_text(vector<char>& chars, text_view more) {
  for (size_type i = 0; i < more.length; ++i) chars.push_back(more.chars[i]);
}
}  // namespace detail

// A letter, a word or a relation, as it stands in the text of its puzzle.
struct excerpt {
  text_view text;
  int offset = 0;  // in bytes
  int index = 0;   // of a letter: where a solution's digits() have its digit
};

// They borrow the text of their puzzle.
class excerpts {
 public:
  [[nodiscard]] constexpr const excerpt* begin() const { return list_.begin(); }
  [[nodiscard]] constexpr const excerpt* end() const { return list_.end(); }
  [[nodiscard]] constexpr int size() const { return list_.size; }
  constexpr const excerpt& operator[](int index) const { return list_[index]; }

 private:
  friend class puzzle;
  detail::vector<excerpt> list_;
};

class puzzle {
 public:
  constexpr puzzle() = default;
  constexpr puzzle(const puzzle& other) : chars_(other.chars_), text_length_(other.text_length_) {
    detail::meter unlimited;
    if (text_length_ > 0) read_.read_from(text(), question(), other.rules(), unlimited);
  }
  constexpr puzzle(puzzle&&) noexcept = default;
  constexpr puzzle& operator=(const puzzle& other) {
    if (this != &other) *this = puzzle(other);
    return *this;
  }
  constexpr puzzle& operator=(puzzle&&) noexcept = default;
  constexpr ~puzzle() = default;

  // With the conditions that with_condition() added.
  [[nodiscard]] constexpr text_view text() const { return {chars_.items, text_length_}; }
  [[nodiscard]] constexpr const alphametic::rules& rules() const { return read_.rules; }
  // The one that with_question() gave. A question in the text is not repeated here.
  [[nodiscard]] constexpr text_view question() const {
    return {chars_.items + text_length_, static_cast<detail::size_type>(chars_.size) - text_length_};
  }
  [[nodiscard]] constexpr bool has_question() const { return read_.question != detail::nowhere; }

  // Each once, as it first appears.
  [[nodiscard]] constexpr excerpts letters() const& {
    excerpts found;
    for (int i = 0; i < read_.letter_count; ++i) {
      add(found, read_.letters[i].position, read_.letters[i].end);
      found.list_[i].index = read_.letters[i].variable;
    }
    return found;
  }
  // All of them, in reading order.
  [[nodiscard]] constexpr excerpts words() const& {
    excerpts found;
    for (int i = 0; i < read_.question_start; ++i) {
      if (read_.nodes[i].op == detail::operation::word) add(found, read_.nodes[i].position, read_.nodes[i].end);
    }
    return found;
  }
  // The stack or drawing, if there is one, and then what stands between semicolons or on lines of its own.
  [[nodiscard]] constexpr excerpts relations() const& {
    excerpts found;
    int last_word = (read_.drawing.node_count > 0 ? read_.drawing.node_count : read_.question_start) - 1;
    while (last_word > 0 && read_.nodes[last_word].op != detail::operation::word) --last_word;
    if (last_word >= 0 && (read_.drawing.node_count > 0 || read_.statement_count == 0)) {
      add(found, read_.nodes[0].position, read_.nodes[last_word].end);
    }
    const detail::text_line* const statements = read_.lines + read_.drawing.line_count;
    for (int i = 0; i < read_.statement_count; ++i) add(found, statements[i].begin, statements[i].end);
    return found;
  }
  void relations() const&& = delete;
  void letters() const&& = delete;
  void words() const&& = delete;

 private:
  friend detail::puzzle_access;

  constexpr void add(excerpts& found, int begin, int end) const {
    found.list_.push_back({{chars_.items + begin, static_cast<detail::size_type>(end - begin)}, begin, found.size()});
  }

  detail::vector<char> chars_;  // the text, then the question
  detail::size_type text_length_ = 0;
  detail::owned_puzzle read_;
};

namespace detail {

struct puzzle_access {
  static constexpr result<puzzle> read(text_view text, text_view question, const rules& given) {
    puzzle made;
    meter work = meter_for_call();
    made.read_.read_from(text, question, given, work);
    insist_call_fits(work);
    if (made.read_.failure) return made.read_.failure;
    made.text_length_ = text.length;
    made.chars_.reserve(static_cast<int>(text.length + question.length));
    append_text(made.chars_, text);
    append_text(made.chars_, question);
    return made;
  }
  static constexpr const puzzle_view& view(const puzzle& read) { return read.read_; }
};

constexpr const puzzle_view& view_of(const puzzle& read) { return puzzle_access::view(read); }

}  // namespace detail

constexpr result<puzzle> read_puzzle(text_view text, const rules& given = {}) {
  return detail::puzzle_access::read(text, "", given);
}

// The line and column of an error count within the condition.
constexpr result<puzzle> with_condition(const puzzle& read, text_view condition) {
  constexpr text_view lead_in = "\nwhere ";
  detail::vector<char> whole;
  detail::append_text(whole, read.text());
  detail::append_text(whole, lead_in);
  detail::append_text(whole, condition);
  const text_view text(whole.items, static_cast<detail::size_type>(whole.size));
  result<puzzle> added = detail::puzzle_access::read(text, read.question(), read.rules());
  if (added.has_value() || added.error().line == 0) return added;
  error failure = added.error();
  for (int at = 0, end = static_cast<int>(read.text().length) + 1; at < end;) {
    const detail::glyph next = detail::glyph_at(whole.items, at, end);
    failure.line -= next.kind == detail::mark::line_break ? 1 : 0;
    at = next.end;
  }
  if (failure.line == 1) failure.column -= static_cast<int>(lead_in.length) - 1;
  return failure;
}

// It takes the place of any other question. The line and column of an error count within it.
constexpr result<puzzle> with_question(const puzzle& read, text_view question) {
  return detail::puzzle_access::read(read.text(), question, read.rules());
}

}  // namespace alphametic
