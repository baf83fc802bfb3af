// A word list made ready for a recipe: the words that it names are found or added, and the addends are put in order.
#pragma once

#include <span>

#include "vocabulary.hpp"

namespace alphametic::detail {

// The addends of a would-be puzzle, and then its result.
using candidate = std::span<const int>;

// Words are named by their index in `list`. If `failure` is set, nothing else has meaning.
struct pantry {
  vocabulary list;
  recipe wanted;
  alphametic::rules rules;
  error failure;
  int first_result = 0, last_result = 0;
  vector<int> largest_first;  // every word
  vector<int> required;       // largest first

  constexpr pantry(text_view words, const recipe& asked, const alphametic::rules& given)
      : list(words, asked.ignore_values), wanted(asked), rules(given), failure(error_from(fault_in(given))) {
    if (!failure) failure = list.failure;
    const vocabulary results(wanted.result), others(wanted.required);
    include(wanted.result, results, cause::bad_result_word);
    include(wanted.required, others, cause::bad_required_word);
    if (results.words.size > 1) fail(cause::bad_result_word);
    settle_addends();
    if (failure) return;

    last_result = list.words.size - 1;
    for (const listed_word& word : results.words) first_result = last_result = list.place_of(results.spelling(word));
    for (const listed_word& word : others.words) required.push_back(list.place_of(others.spelling(word)));
    for (int word = 0; word < list.words.size; ++word) largest_first.push_back(word);
    const auto in_order = [this](int a, int b) { return precedes(a, b); };
    std::sort(required.begin(), required.end(), in_order);
    std::sort(largest_first.begin(), largest_first.end(), in_order);
  }

  // The order of addends: by falling value or length, then as listed.
  [[nodiscard]] constexpr bool precedes(int a, int b) const {
    const listed_word &left = list.words.items[a], &right = list.words.items[b];
    const int64 larger = list.has_values ? left.value - right.value : left.places - right.places;
    return larger != 0 ? larger > 0 : a < b;
  }

  constexpr void write(const candidate& words, printed_text& out) const {
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (i > 0) out += text_view(i + 1 == words.size() ? " = " : wanted.products ? " * " : " + ", 3);
      out += list.spelling(list.words.items[words[i]]);
    }
  }

  // Words this long do not start with 0.
  [[nodiscard]] constexpr int shortest_nonzero() const {
    return rules.zero == leading_zero::never ? 1 : rules.zero == leading_zero::allowed ? max_word_places + 1 : 2;
  }

 private:
  constexpr void fail(cause reason) {
    if (!failure) failure = error_from(reason);
  }

  constexpr void settle_addends() {
    int& most = wanted.most_addends;
    if (most == 0) most = wanted.fewest_addends;
    if (wanted.fewest_addends < 2 || most < wanted.fewest_addends) fail(cause::bad_addends);
    if (!list.has_values) most = std::min(most, list.words.size - 1);
    if (most > max_addends) fail(cause::bad_addends);
  }

  constexpr void include(const chosen_words& typed, const vocabulary& named, cause reason) {
    if (typed.length == 0) return;
    if (named.failure || named.skipped > 0 || named.has_values || typed.length + 1 == sizeof typed.chars) fail(reason);
    if (!failure && list.include(named) && list.has_values) fail(cause::word_without_value);
  }
};

}  // namespace alphametic::detail
