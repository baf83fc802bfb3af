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
template <class Words, class Letters>
struct answer {};

}  // namespace alphametic::shown

namespace alphametic {

namespace detail {

template <class Written, int Word, int... Place>
consteval auto shown_word(indices<Place...> /*places*/) {
  constexpr spelling spelt = Written::word(Word);
  return shown::word<name_of_digit(spelt.digits[Place])...>{};
}

template <class Written, int... Word, int... Letter>
consteval auto shown_parts(indices<Word...> /*words*/, indices<Letter...> /*letters*/) {
  using letters =
      shown::letters<shown::letter<printable<Written::letter_name(Letter)>, Written::letter_digit(Letter)>...>;
  if constexpr (Written::fits_decimal_integers()) {
    return shown::answer<shown::numbers<Written::word(Word).value_in(10)...>, letters>{};
  } else {
    return shown::answer<
        shown::words<decltype(shown_word<Written, Word>(indices_below<Written::word(Word).length>()))...>, letters>{};
  }
}

template <fixed_string Puzzle, rules Rules>
consteval auto shown_answer() {
  if constexpr (!failed<search_for<Puzzle, Rules, goal::solve>>) {
    using written = as_written<Puzzle, Rules>;
    return shown_parts<written>(indices_below<written::words.size>(), indices_below<written::subject.letter_count>());
  }
}

}  // namespace detail

// True, and warns with the only solution: a compiler that warns of a deprecated template lists its arguments.
template <fixed_string Puzzle, rules Rules = rules{}, class Answer = decltype(detail::shown_answer<Puzzle, Rules>())>
  requires(!detail::failed<detail::search_for<Puzzle, Rules, detail::goal::solve>>)
[[deprecated("alphametic: this is the answer that show() was asked for")]] constexpr bool show() {
  return true;
}

template <fixed_string Puzzle, rules Rules = rules{}>
  requires detail::failed<detail::search_for<Puzzle, Rules, detail::goal::solve>>
consteval auto show() {
  return detail::refusal_of<detail::search_for<Puzzle, Rules, detail::goal::solve>>::report();
}

}  // namespace alphametic
