// The one owner of an object on the heap. std::unique_ptr is not constexpr before C++23, and its header is dear.
#pragma once

namespace alphametic::detail {

// std::move, without its header.
template <class T>
constexpr T&& moved(T& value) {
  return static_cast<T&&>(value);
}

template <class T>
class owner {
 public:
  constexpr owner() = default;
  constexpr owner(owner&& other) noexcept : held_(other.held_) { other.held_ = nullptr; }
  constexpr owner& operator=(owner other) noexcept {
    T* const old = held_;
    held_ = other.held_;
    other.held_ = old;
    return *this;
  }
  constexpr ~owner() { delete held_; }

  // Replaces what it holds by a new T, or by a new object of a class derived from T.
  template <class Made = T, class... Arguments>
  constexpr Made& make(Arguments&&... arguments) {
    Made* const made = new Made(static_cast<Arguments&&>(arguments)...);
    delete held_;
    held_ = made;
    return *made;
  }

  constexpr T* get() const { return held_; }
  constexpr T& operator*() const { return *held_; }
  constexpr T* operator->() const { return held_; }
  constexpr explicit operator bool() const { return held_ != nullptr; }

 private:
  T* held_ = nullptr;
};

}  // namespace alphametic::detail
