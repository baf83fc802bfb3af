// The letters and the words of an answer, as ranges that walk its labels and need no heap.
#pragma once

#include "../core/item_range.hpp"
#include "labels.hpp"

namespace alphametic {

// A text_view that converts to std::string_view but not from it: std::ranges compares only types of which just one
// converts to the other.
struct label : text_view {
  constexpr label() = default;
  constexpr label(const char* first, detail::size_type count) : text_view(first, count) {}
  constexpr label(const char* terminated) : text_view(terminated) {}
  template <contiguous_text Text>
    requires(!string_view_like<Text>)
  constexpr label(const Text& text) : text_view(text) {}

  using text_view::operator==;
  constexpr bool operator==(const label& other) const { return text_view(*this) == text_view(other); }
};

struct letter_digit {
  label letter;  // as it was first typed
  int digit = 0;

  friend constexpr bool operator==(const letter_digit&, const letter_digit&) = default;
};

namespace detail {

// A cursor stands on an item, or past the last one, as it does when it is made by default.
template <class Cursor>
concept label_cursor = requires(Cursor cursor) {
  cursor.item;
  cursor.advance();
  cursor.index;  // tells the items apart; -1 past the last
};

// In alphabetical order: each step looks for the least letter that is greater than the last.
struct letter_cursor {
  text_view letters{};
  key_reader read_place = nullptr;
  const digit* digits = nullptr;
  char32_t folded = not_a_place;
  int index = -1;
  letter_digit item{};

  constexpr void advance() {
    const char32_t last = folded;
    index = -1;
    for (int at = 0, variable = 0; at < static_cast<int>(letters.length); ++variable) {
      const int start = at;
      const char32_t code = read_place(letters, at);
      if (code <= last || (index >= 0 && code > folded)) continue;
      folded = code;
      index = variable;
      item = {{letters.chars + start, static_cast<size_type>(at - start)}, digits[variable]};
    }
  }
};

struct word_cursor {
  const char* rest = "";
  int index = -1;
  label item{};

  constexpr void advance() {
    index = *rest == '\0' ? -1 : index + 1;
    item = {rest, 0};
    for (; *rest != '\0' && *rest != ' '; ++rest) ++item.length;
    if (*rest == ' ') ++rest;
  }
};

// A forward range that keeps its answer alive.
template <label_cursor Cursor>
class label_range {
 public:
  using value_type = decltype(Cursor::item);

  class iterator {
   public:
    using value_type = label_range::value_type;
    using difference_type = int;

    constexpr iterator() = default;
    constexpr value_type operator*() const { return cursor_.item; }
    constexpr iterator& operator++() {
      cursor_.advance();
      return *this;
    }
    constexpr iterator operator++(int) {
      const iterator before = *this;
      cursor_.advance();
      return before;
    }
    constexpr bool operator==(const iterator& other) const { return cursor_.index == other.cursor_.index; }

   private:
    friend label_range;
    Cursor cursor_{};
  };

  [[nodiscard]] constexpr iterator begin() const { return first_; }
  [[nodiscard]] constexpr iterator end() const { return {}; }
  [[nodiscard]] constexpr bool empty() const { return begin() == end(); }
  [[nodiscard]] constexpr size_type size() const {
    size_type count = 0;
    for (iterator at = begin(); at != end(); ++at) ++count;
    return count;
  }
  [[nodiscard]] constexpr value_type front() const { return (*this)[0]; }
  constexpr value_type operator[](size_type index) const {
    for (iterator at = begin(); at != end(); ++at) {
      if (index-- == 0) return *at;
    }
    the_index_is_past_the_end_of_the_list();
  }

 private:
  friend maker;

  constexpr label_range(const Cursor& before_first, const share& store) : store_(store) {
    first_.cursor_ = before_first;
    ++first_;
  }

  iterator first_;
  share store_;
};

}  // namespace detail

using letter_range = detail::label_range<detail::letter_cursor>;
using word_range = detail::label_range<detail::word_cursor>;

}  // namespace alphametic
