// A choice of words that may be a puzzle.
#pragma once

#include "saved_list.hpp"
#include "word_pool.hpp"

namespace alphametic::detail {

// The addends in the order in which they are written, and then the total. A divisor comes before its quotient.
using candidate = std::span<const int>;

// Candidates that wait for their test, first come first served.
class candidate_queue {
 public:
  [[nodiscard]] constexpr bool empty() const { return next_ == numbers_.size; }

  constexpr void push(candidate words) {
    if (empty()) next_ = numbers_.size = 0;
    numbers_.push_back(static_cast<int>(words.size()));
    for (const int word : words) numbers_.push_back(word);
  }

  [[nodiscard]] constexpr candidate front() const {
    return {numbers_.items + next_ + 1, static_cast<size_type>(numbers_.items[next_])};
  }
  constexpr void pop() { next_ += 1 + numbers_.items[next_]; }

  constexpr void save(bookmark& place) const { write_list(place, {numbers_.begin() + next_, numbers_.end()}); }
  constexpr void resume(bookmark_reader& place) { numbers_ = read_list(place); }

 private:
  vector<int> numbers_;  // for each candidate, how many words it has and then those
  int next_ = 0;
};

// Queues each way to write `words`, whose addends stand largest first. It may leave them in any order.
constexpr void queue_arrangements(const word_pool& pool, std::span<int> words, candidate_queue& queue) {
  const recipe& wanted = pool.wanted;
  const auto offer = [&] {
    // With a multiplier or a quotient of one place there is no working to draw.
    const bool can_be_drawn = !wanted.long_form || pool.list.words[words[1]].places > 1;
    if (can_be_drawn && (pool.quotient == nowhere || words[1] == pool.quotient)) queue.push(words);
  };
  if (wanted.in_order) {
    pool.order.arrange(words.first(words.size() - 1), words.back());
    if (wanted.quotients) std::swap(words[0], words[1]);  // the phrase was read backwards
  }
  offer();
  const bool order_matters = wanted.quotients || wanted.long_form;
  if (!order_matters || wanted.in_order || words[0] == words[1]) return;
  std::swap(words[0], words[1]);
  offer();
}

// As one line. With `as_product`, a quotient is written as the product that it undoes.
constexpr void write_formula(const word_pool& pool, candidate words, printed_text& out, bool as_product = false) {
  const auto write = [&](text_view sign, int word) {
    out += sign;
    out += pool.list.spelling(pool.list.words.items[word]);
  };
  out.clear();
  if (pool.wanted.quotients && !as_product) {
    write("", words.back());
    write(" / ", words[0]);
    write(" = ", words[1]);
    return;
  }
  write("", words[0]);
  for (const int word : words.subspan(1, words.size() - 2)) write(pool.multiplies() ? " * " : " + ", word);
  write(" = ", words.back());
}

}  // namespace alphametic::detail
