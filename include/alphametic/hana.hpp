// Answers as types, for Boost.Hana: maps of integral constants, and puzzles that Hana sequences can hold.
#pragma once

#include <boost/hana/at_key.hpp>
#include <boost/hana/integral_constant.hpp>
#include <boost/hana/map.hpp>
#include <boost/hana/pair.hpp>
#include <boost/hana/string.hpp>
#include <boost/hana/tuple.hpp>
#include <type_traits>

#include "alphametic.hpp"
#include "hana/word_keys.hpp"

namespace alphametic {

namespace detail {

template <auto Value>
inline constexpr auto hana_constant = boost::hana::integral_c<std::remove_const_t<decltype(Value)>, Value>;

template <class Written, int... Letter>
constexpr auto digit_map_of(indices<Letter...> /*letters*/) {
  return boost::hana::make_map(boost::hana::make_pair(hana_constant<printable<Written::letter_name(Letter)>>,
                                                      boost::hana::int_c<Written::letter_digit(Letter)>)...);
}

// Signed where it fits, because Hana refuses to compare an unsigned constant with an int.
template <uint64 Value>
inline constexpr auto hana_number =
    boost::hana::integral_c<std::conditional_t<(Value >> 63 == 0), int64, uint64>, Value>;

template <class Written, int Key, int... Byte>
constexpr auto word_entry(indices<Byte...> /*bytes*/) {
  return boost::hana::make_pair(boost::hana::string_c<word_keys<Written>::template name<Key>.chars[Byte]...>,
                                hana_number<Written::word_value(word_keys<Written>::chosen.words[Key])>);
}

template <class Written, int... Key>
constexpr auto word_map_of(indices<Key...> /*keys*/) {
  return boost::hana::make_map(
      word_entry<Written, Key>(indices_below<static_cast<int>(word_keys<Written>::template name<Key>.length)>())...);
}

}  // namespace detail

// The only solution as a hana::map from each letter, as first typed, to its digit: char_c<'M'> to int_c<1>.
// The key of a letter beyond ASCII is an integral_c<char32_t>.
template <fixed_string Puzzle, rules Rules = rules{}>
[[nodiscard]] constexpr auto digit_map() {
  using search = detail::search_for<Puzzle, Rules, detail::goal::solve>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    return detail::digit_map_of<detail::as_written<Puzzle, Rules>>(
        detail::indices_below<detail::as_written<Puzzle, Rules>::subject.letter_count>());
  }
}

// The only solution as a hana::map from each word, as first typed, to its value: "MONEY" to llong_c<10652>.
// Plain numbers and words with wildcards have no entry.
template <fixed_string Puzzle, rules Rules = rules{}>
[[nodiscard]] constexpr auto word_map() {
  using search = detail::search_for<Puzzle, Rules, detail::goal::solve>;
  using written = detail::as_written<Puzzle, Rules>;
  using keys = detail::word_keys<written>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else if constexpr (detail::failed<keys>) {
    return detail::refusal_of<keys>::report();
  } else {
    return detail::word_map_of<written>(detail::indices_below<keys::chosen.count>());
  }
}

// The key of a word in word_map().
template <fixed_string Word>
inline constexpr auto word_c = []<int... Byte>(detail::indices<Byte...>) {
  return boost::hana::string_c<Word.chars[Byte]...>;
}(detail::indices_below<static_cast<int>(Word.length)>());

// A puzzle as an empty value, so that a Hana algorithm can pass it to a lambda. Nothing is solved until it is asked.
template <fixed_string Puzzle, alphametic::rules Rules = alphametic::rules{}>
struct puzzle_constant {
  static constexpr text_view text{Puzzle.chars, Puzzle.length};
  static constexpr alphametic::rules rules = Rules;

  // An integral constant, so that it can steer hana::filter and hana::sort.
  static constexpr auto count() {
    using search = detail::search_for<Puzzle, Rules, detail::goal::count>;
    if constexpr (detail::failed<search>) {
      return detail::refusal_of<search>::report();
    } else {
      return detail::hana_number<detail::final_state<search>.found.count>;
    }
  }
  static constexpr auto solve() { return alphametic::solve<Puzzle, Rules>(); }
  static constexpr auto solve_any() { return alphametic::solve_any<Puzzle, Rules>(); }
  static constexpr auto solve_all() { return alphametic::solve_all<Puzzle, Rules>(); }
  static constexpr auto digit_map() { return alphametic::digit_map<Puzzle, Rules>(); }
  static constexpr auto word_map() { return alphametic::word_map<Puzzle, Rules>(); }
};

template <fixed_string Puzzle, rules Rules = rules{}>
inline constexpr puzzle_constant<Puzzle, Rules> puzzle_c{};

// A hana::tuple of puzzles under the default rules.
template <fixed_string... Puzzles>
inline constexpr boost::hana::tuple<puzzle_constant<Puzzles>...> puzzles_c{};

}  // namespace alphametic
