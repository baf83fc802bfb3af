// Seeded chance that falls the same way with every standard library, which <random>'s distributions do not.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

namespace model {

class dice {
 public:
  explicit dice(std::uint64_t seed) : bits_(seed) {}

  // Both ends included.
  int between(int low, int high) {
    return low + static_cast<int>(bits_() % (static_cast<std::uint64_t>(high - low) + 1));
  }

  bool percent(int chance) { return between(1, 100) <= chance; }

  template <class T>
  T one_of(std::initializer_list<T> choices) {
    return choices.begin()[between(0, static_cast<int>(choices.size()) - 1)];
  }

 private:
  std::mt19937_64 bits_;
};

}  // namespace model
