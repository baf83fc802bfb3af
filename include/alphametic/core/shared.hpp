// Shared ownership, for objects that may be on the heap or may be constants that the compiler made.
#pragma once

#include "compiler.hpp"

namespace alphametic::detail {

// Virtual, so that a program which holds only constants links neither `delete` nor atomic operations.
class owner_count {
 public:
  constexpr virtual void add_owner() = 0;
  constexpr virtual void remove_owner() = 0;

 protected:
  ~owner_count() = default;
};

struct shareable {
  owner_count* owners = nullptr;  // none for a constant
};

inline constexpr shareable nothing_shared{};

// Keeps its target alive.
class share {
 public:
  constexpr share() = default;
  constexpr explicit share(const shareable& target) : target_(&target) {
    if (target.owners != nullptr) target.owners->add_owner();
  }
  constexpr share(const share& other) noexcept : share(*other.target_) {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): adding before removing handles it
  constexpr share& operator=(const share& other) noexcept {
    const shareable* const wanted = other.target_;
    if (wanted->owners != nullptr) wanted->owners->add_owner();
    if (target_->owners != nullptr) target_->owners->remove_owner();
    target_ = wanted;
    return *this;
  }
  constexpr ~share() {
    if (target_->owners != nullptr) target_->owners->remove_owner();
  }

  constexpr const shareable& operator*() const { return *target_; }

 private:
  const shareable* target_ = &nothing_shared;
};

// A shareable on the heap, which goes with its last share.
template <class Contents>
class shared final : owner_count {
 public:
  // The caller must take a share of it.
  static constexpr Contents& make() {
    // A compiler shows the next line to whoever tries to keep the object in a constexpr variable.
    auto* const made = new shared;  // for a constexpr variable write solve<"...">(), not solve("...")
    made->contents_.owners = made;
    return made->contents_;
  }

 private:
  Contents contents_{};
  int count_ = 0;

  ~shared() = default;

  constexpr int add_to_count(int change) {
    if (ALPHAMETIC_IS_COMPILE_TIME()) return count_ += change;
    return ALPHAMETIC_ADD_ATOMICALLY(count_, change);
  }
  constexpr void add_owner() override { add_to_count(1); }
  constexpr void remove_owner() override {
    if (add_to_count(-1) == 0) delete this;
  }
};

}  // namespace alphametic::detail
