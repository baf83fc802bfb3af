// Makes the compiler print an answer, with no program to run.
#pragma once

#include "as_written.hpp"
#include "refusal.hpp"

// These names are what the user reads in the warning.
namespace alphametic::shown {

template <unsigned long long... Value>
struct numbers {};
// In place of `numbers` where decimal integers would not do: in another base, or for a long word.
template <class... Word>
struct words {};
template <char... Digit>
struct word {};
template <auto Letter, int Digit>
struct letter {};
template <class... Letter>
struct letters {};

// A warning about a call inside a system header is dropped. This conversion is called from the user's own line.
template <class Words, class Letters>
struct answer {
  // A template, because Clang prints the arguments of the function and not those of its class.
  template <class Numbers = Words, class Digits = Letters>
  [[deprecated("alphametic: this is the answer that show() was asked for")]] constexpr explicit operator bool() const {
    return true;
  }
};

}  // namespace alphametic::shown

namespace alphametic {

namespace detail {

constexpr bool fits_decimal_integers(const puzzle_view& subject) {
  constexpr int most_places = 19;  // 10^19 < 2^64
  bool fits = subject.rules.base == 10;
  for (int i = 0; fits && i < subject.node_count; ++i)
    fits = subject.nodes[i].op != operation::word || subject.nodes[i].right <= most_places;
  return fits;
}

template <class Written, int Word, int... Place>
consteval auto shown_word(indices<Place...> /*places*/) {
  constexpr spelling spelt = Written::word_digits(Word);
  return shown::word<name_of_digit(spelt.digits[Place])...>{};
}

template <class Written, int... Word, int... Letter>
consteval auto shown_answer(indices<Word...> /*words*/, indices<Letter...> /*letters*/) {
  using letters =
      shown::letters<shown::letter<printable<Written::letter_name(Letter)>, Written::letter_digit(Letter)>...>;
  if constexpr (fits_decimal_integers(Written::subject)) {
    return shown::answer<shown::numbers<Written::word_value(Word)...>, letters>{};
  } else {
    return shown::answer<
        shown::words<decltype(shown_word<Written, Word>(indices_below<Written::word(Word).right>()))...>, letters>{};
  }
}

}  // namespace detail

// static_assert(show<"SEND + MORE = MONEY">()) holds, and warns with the only solution.
template <fixed_string Puzzle, rules Rules = rules{}>
[[nodiscard]] consteval auto show() {
  using search = detail::search_for<Puzzle, Rules, detail::goal::solve>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    using written = detail::as_written<Puzzle, Rules>;
    return detail::shown_answer<written>(detail::indices_below<written::words.count>(),
                                         detail::indices_below<written::subject.letter_count>());
  }
}

}  // namespace alphametic
