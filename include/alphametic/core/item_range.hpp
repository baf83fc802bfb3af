// A read-only contiguous range that is cheap to copy, and keeps its items alive.
#pragma once

#include "digits.hpp"
#include "fatal.hpp"
#include "shared.hpp"

namespace alphametic {

namespace detail {

[[noreturn]] inline void the_index_is_past_the_end_of_the_list() { stop("the index is past the end of the list"); }

template <class T>
concept integer = requires(T index, const char* chars) { chars + index % 2; };

// Makes the public types, whose constructors are private.
struct maker {
  template <class Made, class... Parts>
  static constexpr Made make(const Parts&... parts) {
    return Made(parts...);
  }

  // Makes `count` solutions, whose digits stand one after another from those of `first` on.
  template <class Solution>
  static constexpr void fill(Solution* items, int count, const Solution& first) {
    for (int i = 0; i < count; ++i) (items[i] = first).digits_ += i * first.labels_.variable_count;
  }
};

}  // namespace detail

template <class Item>
class item_range {
 public:
  using value_type = Item;
  using iterator = const Item*;
  using const_iterator = const Item*;
  using size_type = decltype(sizeof 0);

  constexpr item_range() = default;
  // Borrows items that last as long as the range.
  constexpr item_range(const Item* items, size_type count) : items_(items), count_(count) {}

  [[nodiscard]] constexpr size_type size() const { return count_; }
  [[nodiscard]] constexpr bool empty() const { return count_ == 0; }
  [[nodiscard]] constexpr const Item* data() const { return items_; }
  [[nodiscard]] constexpr const Item* begin() const { return items_; }
  [[nodiscard]] constexpr const Item* end() const { return items_ + count_; }
  [[nodiscard]] constexpr const Item& front() const { return (*this)[0]; }
  [[nodiscard]] constexpr const Item& back() const { return (*this)[count_ - 1]; }

  template <detail::integer Index>
  constexpr const Item& operator[](Index index) const {
    if (static_cast<size_type>(index) >= count_) detail::the_index_is_past_the_end_of_the_list();
    return items_[static_cast<size_type>(index)];
  }

  friend constexpr bool operator==(const item_range& a, const item_range& b) {
    size_type same = 0;
    while (same < a.count_ && same < b.count_ && a.items_[same] == b.items_[same]) ++same;
    return same == a.count_ && same == b.count_;
  }

 private:
  friend detail::maker;

  constexpr item_range(const Item* items, int count, const detail::shareable& store)
      : items_(items), count_(static_cast<size_type>(count)), store_(store) {}

 protected:
  const Item* items_ = nullptr;
  size_type count_ = 0;
  detail::share store_;
};

}  // namespace alphametic
