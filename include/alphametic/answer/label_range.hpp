// The letters and the words of an answer, as ranges that walk its labels and need no heap.
#pragma once

#include "../core/item_range.hpp"
#include "../core/on_demand.hpp"
#include "labels.hpp"

namespace alphametic {

namespace detail {

// A text_view that converts to std::string_view but not from it: std::ranges compares only types of which just one
// converts to the other.
template <on_demand>
struct basic_label : text_view {
  constexpr basic_label() : text_view("", 0) {}
  constexpr basic_label(const char* first, size_type count) : text_view(first, count) {}
  constexpr basic_label(const char* terminated) : text_view(terminated) {}
  template <contiguous_text Text>
    requires(!string_view_like<Text>)
  constexpr basic_label(const Text& text) : text_view(text) {}

  using text_view::operator==;
  constexpr bool operator==(const basic_label& other) const { return text_view(*this) == text_view(other); }
};

template <on_demand Use>
struct basic_letter_digit {
  basic_label<Use> letter;  // as it was first typed
  int digit = 0;

  friend constexpr bool operator==(const basic_letter_digit&, const basic_letter_digit&) = default;
};

template <on_demand>
class basic_solution;

// In alphabetical order: each step looks for the least letter that is greater than the last.
template <on_demand Use>
struct letter_cursor {
  text_view letters{};
  key_reader read_place = nullptr;
  const digit* digits = nullptr;
  char32_t folded = not_a_place;
  int index = -1;
  basic_letter_digit<Use> item{};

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

template <on_demand Use>
struct word_cursor {
  const char* rest = "";
  int index = -1;
  basic_label<Use> item{};

  constexpr void advance() {
    index = *rest == '\0' ? -1 : index + 1;
    item = {rest, 0};
    for (; *rest != '\0' && *rest != ' '; ++rest) ++item.length;
    if (*rest == ' ') ++rest;
  }
};

// A forward range that keeps its answer alive. A cursor has an `item`, and an `index` that is -1 past the last.
template <class Cursor>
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
  template <on_demand>
  friend class basic_solution;

  constexpr label_range(const Cursor& before_first, const share& store) : store_(store) {
    first_.cursor_ = before_first;
    ++first_;
  }

  iterator first_;
  share store_;
};

}  // namespace detail

using letter_digit = detail::basic_letter_digit<detail::when_used>;
using letter_range = detail::label_range<detail::letter_cursor<detail::when_used>>;
using word_range = detail::label_range<detail::word_cursor<detail::when_used>>;

}  // namespace alphametic
