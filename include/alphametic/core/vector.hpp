// A growing array. <vector> costs more than a solve, and Clang cannot run all of it in constexpr.
#pragma once

#include "digits.hpp"

namespace alphametic::detail {

template <class T>
concept storable = requires(T& item) { item = T(); };

// The members are public because `items[i]` costs a constant evaluation far less than a call.
template <storable T>
struct vector {
  T* items = nullptr;
  int size = 0;
  int capacity = 0;

  constexpr vector() = default;
  constexpr explicit vector(int count)
      : items(count > 0 ? new T[static_cast<unsigned>(count)]() : nullptr), size(count), capacity(count) {}
  constexpr vector(const vector& other) : vector(other.size) {
    for (int i = 0; i < size; ++i) items[i] = other.items[i];
  }
  constexpr vector(vector&& other) noexcept : items(other.items), size(other.size), capacity(other.capacity) {
    other.items = nullptr;
    other.size = other.capacity = 0;
  }
  constexpr vector& operator=(vector other) noexcept {
    T* const old = items;
    items = other.items;
    size = other.size;
    capacity = other.capacity;
    other.items = old;
    return *this;
  }
  constexpr ~vector() { delete[] items; }

  constexpr T& operator[](int index) { return items[index]; }
  constexpr const T& operator[](int index) const { return items[index]; }
  constexpr T* begin() const { return items; }
  constexpr T* end() const { return items + size; }

  constexpr void push_back(T item) {
    if (size == capacity) reserve(2 * capacity + 8);
    items[size++] = static_cast<T&&>(item);
  }

  // The new room is not cleared: GCC's constant evaluator would spend a microsecond on each item.
  constexpr void reserve(int count) {
    if (count <= 0 || count <= capacity) return;
    T* const larger = new T[static_cast<unsigned>(count)];
    // The size is below the count, but GCC warns unless it can see that.
    for (int i = 0, kept = size < count ? size : count; i < kept; ++i) larger[i] = static_cast<T&&>(items[i]);
    delete[] items;
    items = larger;
    capacity = count;
  }
};

}  // namespace alphametic::detail
