// A word list made ready for a recipe: the words that it names are found or added, and the addends are put in order.
//
// Throughout the generator, factors count as addends, and a divisor and a quotient as the addends of their dividend.
// What the addends come to is the total.
#pragma once

#include "../plan/domains.hpp"
#include "../read/wildcards.hpp"
#include "phrase.hpp"

namespace alphametic::detail {

// A word that may be an addend. Its letters are at hand, as they alone rule out most words.
struct option {
  letter_mask letters;
  int word;
};

// Words are named by their index in `list`. If `failure` is set, nothing else has meaning.
class word_pool {
 public:
  vocabulary list;
  recipe wanted;
  alphametic::rules rules;
  error failure;

  int first_total = 0;
  int total_count = 0;
  int quotient = nowhere;        // the one that the recipe names
  vector<option> largest_first;  // every word
  vector<int> required;          // largest first
  phrase order;                  // under recipe::in_order

  int digit_count = 0;
  int shortest_nonzero = 1;       // words this long do not start with 0
  letter_mask loose_letters = 0;  // these need no digit of their own: wildcards, or all under rules::repeats

  constexpr word_pool(text_view words, const recipe& asked, const alphametic::rules& given)
      : list(words, asked.ignore_values), wanted(asked), rules(given), failure(error_from(fault_in(given))) {
    if (!failure) failure = list.failure;
    const vocabulary results(wanted.result);
    const vocabulary others(wanted.required);
    include(wanted.required, others, cause::bad_required_word);
    include(wanted.result, results, cause::bad_result_word);
    if (results.words.size > 1) fail(cause::bad_result_word);
    if (wanted.in_order && !failure) order = phrase(list, wanted.quotients);
    settle_operation();
    settle_addends();
    if (failure) return;
    find_named_words(results, others);
    sort_by_size();
    apply_rules();
  }

  [[nodiscard]] constexpr bool multiplies() const { return wanted.products || wanted.quotients; }
  [[nodiscard]] constexpr bool reuses_words() const { return wanted.reuse || list.has_values; }

  // How often `word` may be among the addends of `total`. A word that may be reused counts once.
  [[nodiscard]] constexpr int copies_of(int word, int total) const {
    if (word == total) return 0;
    const int copies = wanted.in_order ? order.uses_before(word, total) : 1;
    return reuses_words() && copies > 0 ? 1 : copies;
  }

  // Whether each of these letters stands for one digit, which no other has.
  [[nodiscard]] constexpr bool are_plain(letter_mask letters) const {
    return (letters & (loose_letters | list.letters.shared())) == 0;
  }

  // The order of addends: by falling value or length, then as listed.
  [[nodiscard]] constexpr bool precedes(int a, int b) const {
    const listed_word& left = list.words.items[a];
    const listed_word& right = list.words.items[b];
    const int64 larger_by = list.has_values ? left.value - right.value : left.places - right.places;
    return larger_by != 0 ? larger_by > 0 : a < b;
  }

 private:
  constexpr void fail(cause reason) {
    if (!failure) failure = error_from(reason);
  }

  constexpr void include(const short_text& typed, const vocabulary& named, cause reason) {
    if (typed.length == 0) return;
    if (named.failure || named.skipped > 0 || named.has_values || may_be_cut(typed)) fail(reason);
    if (!failure && list.include(named) && list.has_values) fail(cause::word_without_value);
  }

  constexpr void settle_operation() {
    if (wanted.products && wanted.quotients) fail(cause::products_and_quotients);
    if (wanted.long_form && !multiplies()) fail(cause::long_form_of_sum);
    const bool has_two_operands = wanted.fewest_addends == 2 && wanted.most_addends <= 2;
    if ((wanted.quotients || wanted.long_form) && !has_two_operands) fail(cause::needs_two_operands);
  }

  constexpr void settle_addends() {
    int& most = wanted.most_addends;
    if (most == 0) most = wanted.fewest_addends;
    if (wanted.fewest_addends < 2 || most < wanted.fewest_addends) fail(cause::bad_addends);
    if (!reuses_words()) most = (std::min)(most, (wanted.in_order ? order.size() : list.words.size) - 1);
    if (most > max_addends) fail(cause::bad_addends);
  }

  constexpr void find_named_words(const vocabulary& results, const vocabulary& others) {
    total_count = list.words.size;
    for (const listed_word& word : others.words) required.push_back(list.index_of(others.spelling(word)));
    if (results.words.size == 0) return;
    const int result = list.index_of(results.spelling(results.words[0]));
    if (wanted.quotients) {
      quotient = result;
      if (std::find(required.begin(), required.end(), result) == required.end()) required.push_back(result);
    } else {
      first_total = result;
      total_count = 1;
    }
  }

  constexpr void sort_by_size() {
    std::sort(required.begin(), required.end(), [this](int a, int b) { return precedes(a, b); });
    // A long list has few lengths, so it is quickest to deal its words into a pile for each.
    int longest = 0;
    for (const listed_word& word : list.words) longest = (std::max)(longest, int{word.places});
    vector<vector<int>> by_length(longest + 1);
    for (int word = 0; word < list.words.size; ++word) by_length[longest - list.words[word].places].push_back(word);
    largest_first.reserve(list.words.size);
    for (const vector<int>& words : by_length)
      for (const int word : words) largest_first.push_back({list.words[word].letters, word});
    if (list.has_values)
      std::sort(largest_first.begin(), largest_first.end(),
                [this](option a, option b) { return precedes(a.word, b.word); });
  }

  constexpr void apply_rules() {
    digit_count = ALPHAMETIC_BIT_COUNT(usable_digits(rules));
    while (shortest_nonzero <= max_word_places && may_start_with_zero(rules, shortest_nonzero)) ++shortest_nonzero;
    loose_letters = rules.repeats
                        ? ~letter_mask{0}
                        : list.letters.where([this](char32_t letter) { return wildcard_digits(rules, letter) != 0; });
  }
};

}  // namespace alphametic::detail
