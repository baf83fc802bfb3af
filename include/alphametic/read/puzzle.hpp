// A puzzle that has been read, as a value to hold, look into, add to and solve.
#pragma once

#include "../core/result.hpp"
#include "owned_puzzle.hpp"

namespace alphametic {

class puzzle;

namespace detail {
struct puzzle_access;

constexpr void append_text(vector<char>& chars, text_view more) {
  for (size_type i = 0; i < more.length; ++i) chars.push_back(more.chars[i]);
}
}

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
  constexpr puzzle(const puzzle& other) : puzzle(other.text(), other.question(), other.rules()) {}
  constexpr puzzle(puzzle&&) noexcept = default;
  constexpr puzzle& operator=(const puzzle& other) { return *this = puzzle(other); }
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
  void letters() const&& = delete;
  void words() const&& = delete;

 private:
  friend detail::puzzle_access;

  constexpr puzzle(text_view text, text_view question, const alphametic::rules& given) : text_length_(text.length) {
    chars_.reserve(static_cast<int>(text.length + question.length));
    detail::append_text(chars_, text);
    detail::append_text(chars_, question);
    detail::meter unlimited;
    read_.read_from(text, question, given, unlimited);
  }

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
    puzzle made(text, question, given);
    if (made.read_.failure) return made.read_.failure;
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
  detail::vector<char> whole;
  detail::append_text(whole, read.text());
  detail::append_text(whole, "\nwhere ");
  detail::append_text(whole, condition);
  const text_view text(whole.items, static_cast<detail::size_type>(whole.size));
  return detail::puzzle_access::read(text, read.question(), read.rules());
}

// It takes the place of any other question. The line and column of an error count within it.
constexpr result<puzzle> with_question(const puzzle& read, text_view question) {
  return detail::puzzle_access::read(read.text(), question, read.rules());
}

}  // namespace alphametic
