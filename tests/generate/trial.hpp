// A random list, recipe and set of rules.
#pragma once

#include <algorithm>
#include <random>

#include "texts.hpp"

#ifndef GENERATOR_TRIALS
#define GENERATOR_TRIALS 250
#endif
inline constexpr unsigned trial_count = GENERATOR_TRIALS;

struct word {
  std::string text;
  int size;  // its value, or else its length

  bool operator==(const word&) const = default;
  bool operator<(const word& other) const { return text < other.text; }
};

struct trial {
  std::vector<word> words;  // alphabetical
  texts typed;              // as they stand in the list
  bool has_values = false;
  alphametic::recipe wanted;
  alphametic::rules given;
  std::string list;

  [[nodiscard]] bool reuses() const { return has_values || wanted.reuse; }
};

// A word that is in no puzzle, and takes up the whole alphabet, so that later letters share their numbers.
inline std::string word_of_many_letters() {
  std::string text;
  for (int letter = 0; letter < 64; ++letter) text += {'\xE5', '\x85', static_cast<char>(0x80 + letter)};
  return text;
}

inline trial random_trial(unsigned seed) {
  std::mt19937 dice(seed);
  const auto below = [&dice](int limit) { return static_cast<int>(dice() % static_cast<unsigned>(limit)); };
  const auto one_of = [&](const auto& items, int count) { return items[static_cast<std::size_t>(below(count))]; };
  trial made;
  made.has_values = below(4) == 0;
  made.given = {.base = 3 + below(5), .zero = static_cast<alphametic::leading_zero>(below(3))};
  if (below(5) == 0) made.given.digits.mask = ((1ULL << made.given.base) - 1) ^ 1ULL << below(made.given.base);
  made.given.repeats = below(8) == 0;

  texts letters{"A", "B", "C", "D", "E", "F", "G"};
  if (!made.given.repeats && !made.has_values && below(4) == 0) {
    letters = {"A", "\u4E21", "\u4E61", "\u0416", "\u4EA1", "B", "C"};
    made.list = word_of_many_letters() + "\n";
  }
  if (below(5) == 0) made.given.wildcard = letters[1] + (below(2) == 0 ? "" : "=01 " + letters[2]);

  const int letter_count = std::min(7, made.given.base - 1 + below(3));
  const int longest = below(6) == 0 && made.given.wildcard.empty() ? 8 : 3;
  for (int i = 0; i < 8; ++i) {
    const int length = 1 + below(longest);
    word next{"", made.has_values ? below(7) : length};
    for (int place = 0; place < length; ++place) next.text += one_of(letters, letter_count);
    if (i > 2 && below(5) == 0) next = one_of(made.words, static_cast<int>(made.words.size()));
    const auto known =
        std::find_if(made.words.begin(), made.words.end(), [&](const word& each) { return each.text == next.text; });
    if (known == made.words.end()) {
      made.words.push_back(next);
    } else {
      next = *known;
    }
    made.typed.push_back(next.text);
    made.list += next.text + (made.has_values ? " " + std::to_string(next.size) : "") + "\n";
  }
  if (made.words.size() < 2) return random_trial(static_cast<unsigned>(dice()));

  const int operation = below(6);
  made.wanted = {.most_addends = operation == 0 ? 2 : 4, .products = operation == 1, .all_digits = below(5) == 0};
  made.wanted.quotients = operation == 0;
  made.wanted.reuse = below(5) == 0;
  made.wanted.in_order = below(4) == 0;
  made.wanted.seed = dice();
  if (below(5) == 0) made.wanted.result = made.words.front().text;
  if (below(4) == 0) made.wanted.required = made.words.back().text;
  std::sort(made.words.begin(), made.words.end());
  return made;
}
