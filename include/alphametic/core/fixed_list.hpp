// A list that holds its items in place, so that unlike a vector it can outlive a constant evaluation.
#pragma once

#include "vector.hpp"

namespace alphametic::detail {

// Compilers store only the items that are written, so a large capacity costs nothing.
template <storable T, int Capacity>
struct fixed_list {
  T items[static_cast<size_type>(Capacity)]{};
  int size = 0;

  constexpr void push_back(T item) { items[size++] = item; }
};

// Adds `count` items to a vector or a fixed_list.
template <class List, class T>
constexpr void append(List& list, const T* items, int count) {
  if (count == 0) return;
  if constexpr (requires { list.capacity; }) {
    if (list.size + count > list.capacity) list.reserve(2 * list.size + count + 32);
  }
  const int start = list.size;
  for (int i = 0; i < count; ++i) list.items[start + i] = items[i];
  list.size += count;
}

}  // namespace alphametic::detail
