// Copies a puzzle's letters and words out of its text, for its labels.
#pragma once

#include "../core/fixed_list.hpp"
#include "../puzzle/view.hpp"
#include "costs.hpp"
#include "labels.hpp"

namespace alphametic::detail {

// Tells the words that an answer lists: each once, and neither plain numbers nor words with wildcards.
class word_sieve {
 public:
  constexpr explicit word_sieve(const puzzle_view& subject)
      : subject_(subject),
        seen_(2 << ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(subject.node_count))),
        is_letter_(subject.letter_count == subject.variable_count ? 0 : subject.variable_count) {
    for (int i = 0; is_letter_.size > 0 && i < subject.letter_count; ++i)
      is_letter_.items[subject.letters[i].variable] = 1;
  }

  constexpr bool is_new(int index, meter& work) {
    const node& word = subject_.nodes[index];
    const symbol* const places = subject_.places + word.left;
    // A hash table with open addressing. An empty cell is 0, and any other holds the index of a node plus 1.
    constexpr int spread = 7919;  // keeps words that differ in one letter apart
    const int mask = seen_.size - 1;
    int cell = 0;
    for (int i = 0; i < word.right; ++i) cell = (cell + places[i]) * spread & mask;
    for (; seen_.items[cell] != 0; cell = (cell + 1) & mask) {
      if (!work.pays(answer_cost::place * word.right + answer_cost::probe)) return false;
      if (is_same(word, subject_.nodes[seen_.items[cell] - 1])) return false;
    }
    seen_.items[cell] = index + 1;
    return is_named_by_letters(places, word.right);
  }

 private:
  const puzzle_view& subject_;
  vector<int> seen_;
  vector<int> is_letter_;  // by variable; empty if they all are

  constexpr bool is_same(const node& a, const node& b) const {
    int left = a.right == b.right ? a.right : -1;
    while (left > 0 && subject_.places[a.left + left - 1] == subject_.places[b.left + left - 1]) --left;
    return left == 0;
  }

  constexpr bool is_named_by_letters(const symbol* places, int count) const {
    bool has_letter = false;
    for (int i = 0; i < count; ++i) {
      if (places[i] < first_variable) continue;
      if (is_letter_.size == 0) return true;
      if (is_letter_.items[places[i] - first_variable] == 0) return false;
      has_letter = true;
    }
    return has_letter;
  }
};

// The second and third parts of the labels. `Chars` is a vector or a fixed_list.
template <class Chars>
struct names {
  Chars chars{};
  int letters_size = 0;
  int variable_count = 0;
  bool is_ascii = true;

  // Stops early if the meter is spent.
  constexpr void take_from(const puzzle_view& subject, text_view text, key_reader read_place, meter& work) {
    chars.size = 0;
    variable_count = subject.variable_count;
    work.spend(answer_cost::variable * variable_count + answer_cost::place * subject.place_count);
    for (int i = 0, variable = 0; i < subject.letter_count; ++i, ++variable) {
      const letter& one = subject.letters[i];
      for (; variable < one.variable; ++variable) chars.push_back('?');
      copy_places(text, one.position, one.end, 1, read_place, work);
    }
    letters_size = chars.size;
    word_sieve sieve(subject);
    for (int i = 0; i < subject.question_start; ++i) {
      if (subject.nodes[i].op != operation::word) continue;
      if (!work.pays(answer_cost::word)) return;
      if (!sieve.is_new(i, work)) continue;
      const node& word = subject.nodes[i];
      if (chars.size > letters_size) chars.push_back(' ');
      copy_places(text, word.position, word.end, word.right, read_place, work);
    }
    chars.push_back('\0');
  }

  // Puts the text and the names into `out`, which is a pointer or, quicker for GCC, an array.
  template <class Out>
  constexpr void write_labels(text_view text, Out& out) const {
    const int size = static_cast<int>(text.length);
    for (int i = 0; i < size; ++i) out[i] = text.chars[i];
    for (int i = 0; i < chars.size; ++i) out[size + i] = chars.items[i];
  }

  constexpr labels labels_at(const char* written, text_view text) const {
    return {written, static_cast<int>(text.length), static_cast<unsigned short>(letters_size),
            static_cast<short>(variable_count)};
  }

 private:
  // Copies the `count` places between two bytes, without the spaces that may stand between them.
  constexpr void copy_places(text_view text, int at, int end, int count, key_reader read_place, meter& work) {
    work.spend(answer_cost::new_word + answer_cost::named_byte * count);
    if (end - at == count) return append(chars, text.chars + at, count);
    for (int start = at; at < end && !work.is_spent(); start = at) {
      const char32_t place = read_place({text.chars, static_cast<size_type>(end)}, at);
      work.spend(answer_cost::wide_place);
      if (place == not_a_place || place == end_of_key) continue;
      for (; start < at; ++start) {
        is_ascii = is_ascii && (text.chars[start] & 0x80) == 0;
        chars.push_back(text.chars[start]);
      }
    }
  }
};

}  // namespace alphametic::detail
