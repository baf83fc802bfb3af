// The words of a list, each once, in capitals and in order: nothing is left of how the list was typed.
#pragma once

#include <algorithm>

#include "../read/read.hpp"
#include "alphabet.hpp"
#include "capitals.hpp"
#include "entries.hpp"
#include "recipe.hpp"

namespace alphametic::detail {

inline constexpr int64 no_value = -1;

struct listed_word {
  int first, bytes;         // in vocabulary::spellings
  int first_place, places;  // in vocabulary::slots
  int line;
  letter_mask letters;
  int64 value;
};

class vocabulary {
 public:
  vector<listed_word> words;
  alphabet letters;
  vector<unsigned char> slots;  // of the letter in each place of each word
  // Most lines give a word a value. Words without one, such as a heading, are skipped.
  bool has_values = false;
  int skipped = 0;
  printed_text skipped_example;
  error failure;

  constexpr explicit vocabulary(text_view text, bool ignore_values = false) {
    if (text.length > max_list_bytes) {
      fail(cause::list_too_long, 0);
      return;
    }
    entry_scanner scanner(text);
    while (scanner.next_line()) take_line(text, scanner);
    if (!scanner.is_utf8) fail(encoding_fault(text, cause::not_utf8), scanner.line_number);
    merge_duplicates();
    if (!ignore_values) settle_values();
    if (words.size == 0) fail(cause::no_words, 0);
  }

  [[nodiscard]] constexpr std::string_view spelling(const listed_word& word) const {
    return {spellings.data() + word.first, static_cast<size_type>(word.bytes)};
  }

  // The index of the first word that is not before `spelt`.
  [[nodiscard]] constexpr int place_of(std::string_view spelt) const {
    const auto is_before = [&](const listed_word& word) { return spelling(word) < spelt; };
    return static_cast<int>(std::partition_point(words.begin(), words.end(), is_before) - words.begin());
  }

  // Adds the words of `more` that are missing. Returns whether there were any.
  constexpr bool include(const vocabulary& more) {
    const int before = words.size;
    for (const listed_word& word : more.words) {
      const std::string_view spelt = more.spelling(word);
      const int place = place_of(spelt);
      if (place < words.size && spelling(words[place]) == spelt) continue;
      add_word(spelt, 0);
      std::rotate(words.begin() + place, words.end() - 1, words.end());
    }
    return words.size > before;
  }

 private:
  printed_text spellings;
  capital_writer capitals;
  int numbers = 0, valued_lines = 0, plain_lines = 0;
  std::string_view first_number;  // only while the text is read
  int doubtful_line = 0;          // gives a word a second value

  constexpr void fail(cause reason, int line) {
    if (!failure) failure = error_from(reason), failure.line = line;
  }

  constexpr void skip(std::string_view example, int count) {
    if (skipped == 0 && count > 0) skipped_example += example;
    skipped += count;
  }

  constexpr void add_word(text_view typed, int line) {
    listed_word word{static_cast<int>(spellings.size()), 0, slots.size, 0, line, 0, no_value};
    for (int at = 0, end = static_cast<int>(typed.length); at < end;) {
      const glyph next = glyph_at(typed.chars, at, end);
      at = next.end;
      if (next.kind != mark::letter) continue;
      const int slot = letters.add(next.code);
      slots.push_back(static_cast<unsigned char>(slot)), word.letters |= letter_mask{1} << slot, ++word.places;
      capitals.write(spellings, next.code);
    }
    word.bytes = static_cast<int>(spellings.size()) - word.first;
    words.push_back(word);
  }

  // Values follow their words, unless the line starts with a number and does not end with one.
  constexpr void take_line(text_view text, const entry_scanner& scanner) {
    const vector<entry>& line = scanner.line;
    // Excel's way to name its separator.
    if (line.size == 1 && std::string_view(text).substr(static_cast<size_type>(line[0].begin)).starts_with("sep="))
      return;
    const auto is_number = [&line](int i) { return i >= 0 && i < line.size && line[i].kind == entry_kind::number; };
    const int side = is_number(0) && !is_number(line.size - 1) ? -1 : 1;
    const int words_before = words.size;
    bool gives_value = false;
    for (int i = 0; i < line.size; ++i) {
      const std::string_view typed(text.chars + line[i].begin, static_cast<size_type>(line[i].end - line[i].begin));
      if (line[i].kind == entry_kind::other) skip(typed, 1);
      if (line[i].kind == entry_kind::number && numbers++ == 0) first_number = typed;
      if (line[i].kind != entry_kind::word) continue;
      add_word(typed, scanner.line_number);
      if (!is_number(i + side)) continue;
      words[words.size - 1].value = line[i + side].value;
      gives_value = true;
      if (is_number(i + 2 * side) && doubtful_line == 0) doubtful_line = scanner.line_number;
    }
    if (words.size > words_before) ++(gives_value ? valued_lines : plain_lines);
  }

  constexpr void merge_duplicates() {
    std::sort(words.begin(), words.end(), [this](const listed_word& a, const listed_word& b) {
      const int order = spelling(a).compare(spelling(b));
      return order != 0 ? order < 0 : a.line < b.line;
    });
    int kept = 0;
    for (const listed_word& word : words) {
      if (kept == 0 || spelling(word) != spelling(words[kept - 1])) words[kept++] = word;
      int64& value = words[kept - 1].value;
      if (value == no_value) value = word.value;
      if (word.value != no_value && word.value != value && doubtful_line == 0) doubtful_line = word.line;
    }
    words.size = kept;
  }

  constexpr void settle_values() {
    const auto lacks_value = [](const listed_word& word) { return word.value == no_value; };
    const auto valued = words.size - std::count_if(words.begin(), words.end(), lacks_value);
    // One line may hold a whole list, with a stray number in it.
    has_values = valued_lines > plain_lines && valued >= 2 && 4 * valued > words.size;
    if (!has_values) return skip(first_number, numbers);
    if (doubtful_line != 0) fail(cause::ambiguous_value, doubtful_line);
    for (const listed_word& word : words)
      if (lacks_value(word)) skip(spelling(word), 1);
    words.size = static_cast<int>(std::remove_if(words.begin(), words.end(), lacks_value) - words.begin());
  }
};

}  // namespace alphametic::detail
