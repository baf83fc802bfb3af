// The only solution of a puzzle as a hana::map of integral constants.
#pragma once

#include <boost/hana/at_key.hpp>
#include <boost/hana/integral_constant.hpp>
#include <boost/hana/map.hpp>
#include <boost/hana/pair.hpp>
#include <boost/hana/string.hpp>
#include <initializer_list>
#include <type_traits>

#include "../compile/as_written.hpp"
#include "../compile/refusal.hpp"

namespace alphametic {

// The most different words in a puzzle that word_map() takes.
inline constexpr int max_mapped_words = 256;

namespace detail {

template <auto Value>
inline constexpr auto hana_constant = boost::hana::integral_c<std::remove_const_t<decltype(Value)>, Value>;

// Signed where it fits, because Hana refuses to compare an unsigned constant with an int.
template <uint64 Value>
inline constexpr auto hana_number =
    boost::hana::integral_c<std::conditional_t<(Value >> 63 == 0), int64, uint64>, Value>;

template <class Written, int... Letter>
constexpr auto digit_map_of(indices<Letter...> /*letters*/) {
  return boost::hana::make_map(boost::hana::make_pair(hana_constant<printable<Written::letter_name(Letter)>>,
                                                      boost::hana::int_c<Written::letter_digit(Letter)>)...);
}

template <resumable Search>
struct mapped_words {
  static constexpr solution answer = solution_of<Search>;

  // It stops one past the limit.
  static constexpr auto keys = [] {
    fixed_list<text_view, max_mapped_words + 1> found;
    for (const text_view word : answer.words()) {
      if (found.size > max_mapped_words) break;
      found.push_back(word);
    }
    return found;
  }();

  template <int Key>
  static constexpr result<uint64> value = answer.find(keys.items[Key]);

  static constexpr error failure() {
    if (keys.size > max_mapped_words) return error_from(cause::too_many_to_map);
    return first_failure(indices_below<keys.size>());
  }

  template <int... Key>
  static constexpr error first_failure(indices<Key...> /*keys*/) {
    for (const error& reason : {value<Key>.error()..., error{}}) {
      if (reason) return reason;
    }
    return {};
  }
};

template <class Words, int Key, int... Byte>
constexpr auto word_entry(indices<Byte...> /*bytes*/) {
  return boost::hana::make_pair(boost::hana::string_c<Words::keys.items[Key].chars[Byte]...>,
                                hana_number<*Words::template value<Key>>);
}

template <class Words, int... Key>
constexpr auto word_map_of(indices<Key...> /*keys*/) {
  return boost::hana::make_map(
      word_entry<Words, Key>(indices_below<static_cast<int>(Words::keys.items[Key].length)>())...);
}

}  // namespace detail

// From each letter, as first typed, to its digit: char_c<'M'> to int_c<1>.
// The key of a letter beyond ASCII is an integral_c<char32_t>.
template <fixed_string Puzzle, rules Rules = rules{}>
[[nodiscard]] constexpr auto digit_map() {
  using search = detail::search_for<Puzzle, Rules, detail::goal::solve>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    using written = detail::as_written<Puzzle, Rules>;
    return detail::digit_map_of<written>(detail::indices_below<written::subject.letter_count>());
  }
}

// From each of the solution's words() to its value: "MONEY" to llong_c<10652>.
template <fixed_string Puzzle, rules Rules = rules{}>
[[nodiscard]] constexpr auto word_map() {
  using search = detail::search_for<Puzzle, Rules, detail::goal::solve>;
  using words = detail::mapped_words<search>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else if constexpr (detail::failed<words>) {
    return detail::refusal_of<words>::report();
  } else {
    return detail::word_map_of<words>(detail::indices_below<words::keys.size>());
  }
}

// The key of a word in word_map().
template <fixed_string Word>
inline constexpr auto word_c = []<int... Byte>(detail::indices<Byte...>) {
  return boost::hana::string_c<Word.chars[Byte]...>;
}(detail::indices_below<static_cast<int>(Word.length)>());

}  // namespace alphametic
