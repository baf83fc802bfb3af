// A puzzle as an empty value, so that a Hana algorithm can pass it to a lambda. Nothing is solved until it is asked.
#pragma once

#include <boost/hana/bool.hpp>
#include <boost/hana/equal.hpp>
#include <boost/hana/hash.hpp>
#include <boost/hana/not_equal.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/type.hpp>

#include "../compile/compile_time.hpp"
#include "../compile/questions.hpp"
#include "maps.hpp"

namespace alphametic {

struct puzzle_tag {};

template <fixed_string Puzzle, alphametic::rules Rules = alphametic::rules{}>
struct puzzle_constant {
  using hana_tag = puzzle_tag;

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

  // By text and rules, not by type: one text can be held by fixed_strings of different capacities.
  template <fixed_string Other, alphametic::rules OtherRules>
  constexpr auto operator==(puzzle_constant<Other, OtherRules> /*other*/) const {
    constexpr bool same = text_view(Puzzle) == Other && Rules == OtherRules;
    return boost::hana::bool_c<same>;
  }
  template <fixed_string Other, alphametic::rules OtherRules>
  constexpr auto operator!=(puzzle_constant<Other, OtherRules> other) const {
    return !(*this == other);
  }
};

template <fixed_string Puzzle, rules Rules = rules{}>
inline constexpr puzzle_constant<Puzzle, Rules> puzzle_c{};

// A hana::tuple of puzzles under the default rules.
template <fixed_string... Puzzles>
inline constexpr boost::hana::tuple<puzzle_constant<Puzzles>...> puzzles_c{};

}  // namespace alphametic

// Comparable and Hashable, for hana::contains, sets and the keys of maps.
template <>
struct boost::hana::equal_impl<alphametic::puzzle_tag, alphametic::puzzle_tag> {
  template <class Left, class Right>
  static constexpr auto apply(const Left& left, const Right& right) {
    return left == right;
  }
};

template <>
struct boost::hana::hash_impl<alphametic::puzzle_tag> {
  template <class Puzzle>
  static constexpr auto apply(const Puzzle& /*puzzle*/) {
    return type_c<
        alphametic::puzzle_constant<alphametic::fixed_string<Puzzle::text.size()>(Puzzle::text), Puzzle::rules>>;
  }
};
