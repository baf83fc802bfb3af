// Lesson 9: allocating during compilation, and carrying the result out.
#include <array>

#include "earlier.hpp"

// The least of a std::vector. A constant evaluation may use new, as long as it deletes all of it before it ends.
class list {
 public:
  constexpr list() = default;
  list(const list&) = delete;
  list& operator=(const list&) = delete;
  constexpr ~list() { delete[] items_; }

  constexpr void add(long long item) {
    if (size_ == capacity_) {
      auto* const larger = new long long[capacity_ = 2 * capacity_ + 1];
      std::copy(items_, items_ + size_, larger);
      delete[] items_;
      items_ = larger;
    }
    items_[size_++] = item;
  }

  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  constexpr long long operator[](std::size_t index) const { return items_[index]; }

 private:
  long long* items_ = nullptr;
  std::size_t size_ = 0, capacity_ = 0;
};

// Lesson 5's search, which now adds the value of `word` in each solution to `values`.
constexpr void collect(const puzzle& sum, std::string_view word, list& values, tally& now, int next = 0,
                       unsigned used = 0, long long total = 0) {
  if (!within_bounds(sum, next, total)) return;
  if (next == sum.count) return values.add(value_of(word, now));
  for (int digit = sum.letters[next].lowest; digit < 10; ++digit) {
    if ((used >> digit & 1) != 0) continue;
    now.digit_of[sum.letters[next].name - 'A'] = digit;
    collect(sum, word, values, now, next + 1, used | 1U << digit, total + digit * sum.letters[next].weight);
  }
}

// The first step: work on the heap, then copy to an array that is surely large enough.
struct roomy_values {
  std::array<long long, 1000> items{};
  std::size_t size = 0;
};

constexpr roomy_values find_values(std::string_view text, std::string_view word) {
  list values;
  tally now;
  collect(parse(text), word, values, now);
  roomy_values found;
  for (; found.size < values.size(); ++found.size) found.items[found.size] = values[found.size];
  return found;
}

// The second step: the size is a constant now, so the program keeps an array of exactly that size.
template <literal Text, literal Word>
consteval auto values_of() {
  constexpr roomy_values found = find_values(Text.view(), Word.view());
  std::array<long long, found.size> exact{};
  std::copy_n(found.items.begin(), found.size, exact.begin());
  return exact;
}

// Try it.
constexpr auto fours = values_of<"TWO + TWO = FOUR", "FOUR">();
static_assert(sizeof fours == 7 * sizeof(long long));

#ifdef MISTAKE
constexpr const int* escaped = new int(7);
#endif

int main() {
  for (const long long four : fours) std::printf("%lld + %lld = %lld\n", four / 2, four / 2, four);
}

#ifdef EXERCISE
// Exercise: this leaks, which a program would get away with and a constant evaluation does not. Mend it.
#ifdef SOLUTION
#include "solutions/9_allocation.inc"
#else
constexpr int count_different_letters(std::string_view text) {
  bool* const seen = new bool[26]();
  for (const char next : text) {
    if (is_letter(next)) seen[next - 'A'] = true;
  }
  return static_cast<int>(std::count(seen, seen + 26, true));
}
#endif
static_assert(count_different_letters("SEND + MORE = MONEY") == 8, "exercise 9");
#endif
