// Room on the heap that is written before it is read. It costs a compiler far less to instantiate than a vector.
#pragma once

namespace alphametic::detail {

template <class T>
struct buffer {
  T* items = nullptr;
  int capacity = 0;

  constexpr buffer() = default;
  constexpr buffer(buffer&& other) noexcept : items(other.items), capacity(other.capacity) {
    other.items = nullptr;
    other.capacity = 0;
  }
  constexpr buffer& operator=(buffer other) noexcept {
    T* const old = items;
    items = other.items;
    capacity = other.capacity;
    other.items = old;
    return *this;
  }
  constexpr ~buffer() { delete[] items; }

  // What it held may be lost.
  constexpr T* room_for(int count) {
    if (count <= capacity) return items;
    T* const larger = new T[static_cast<unsigned>(capacity = count)];
    delete[] items;
    return items = larger;
  }
};

}  // namespace alphametic::detail
