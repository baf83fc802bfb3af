// A list as a phrase: where each of its words stands, and how often.
#pragma once

#include <span>

#include "list/vocabulary.hpp"

namespace alphametic::detail {

// A word that stands last may be the total of any that stand before it.
class phrase {
 public:
  constexpr phrase() = default;

  // In a quotient the total comes first, so then the phrase is read `backwards`.
  constexpr phrase(const vocabulary& list, bool backwards) {
    const vector<int> typed = list.in_typed_order();
    for (int at = 0; at < typed.size; ++at) uses_.push_back({typed[at], backwards ? typed.size - 1 - at : at});
    std::sort(uses_.begin(), uses_.end(),
              [](const use& a, const use& b) { return a.word != b.word ? a.word < b.word : a.position < b.position; });
    for (int at = 0; at < uses_.size; ++at)
      if (uses_[at].word == first_uses_.size) first_uses_.push_back(at);
    first_uses_.push_back(uses_.size);
  }

  [[nodiscard]] constexpr int size() const { return uses_.size; }

  // How often `word` stands before the last use of `total`.
  [[nodiscard]] constexpr int uses_before(int word, int total) const {
    const int limit = uses_[first_uses_[total + 1] - 1].position;
    int at = first_uses_[word];
    while (at < first_uses_[word + 1] && uses_[at].position < limit) ++at;
    return at - first_uses_[word];
  }

  // Puts addends in the order of the phrase. Equal ones come side by side; any beyond its uses follow the last.
  constexpr void arrange(std::span<int> addends, int total) const {
    vector<use> placed;
    for (int copy = 0; const int word : addends) {
      copy = placed.size > 0 && placed[placed.size - 1].word == word ? copy + 1 : 0;
      placed.push_back(uses_[first_uses_[word] + (std::min)(copy, uses_before(word, total) - 1)]);
    }
    std::sort(placed.begin(), placed.end(), [](const use& a, const use& b) { return a.position < b.position; });
    for (int at = 0; int& word : addends) word = placed[at++].word;
  }

 private:
  struct use {
    int word, position;
  };

  vector<use> uses_;        // by word, then by position
  vector<int> first_uses_;  // by word
};

}  // namespace alphametic::detail
