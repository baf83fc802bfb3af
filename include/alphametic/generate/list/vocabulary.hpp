// The words of a list, each once, in capitals and in order.
#pragma once

#include "../../print/text.hpp"
#include "../../read/encoding.hpp"
#include "../../unicode/capitals.hpp"
#include "../recipe.hpp"
#include "alphabet.hpp"
#include "entries.hpp"

namespace alphametic::detail {

inline constexpr int64 no_value = -1;

struct listed_word {
  uint64 first_bytes;  // of its spelling. They settle most comparisons, which then stay within the array of words.
  letter_mask letters;
  int64 value;
  int spelling_at, letters_at;
  int line;
  short bytes, places;
};

class vocabulary {
 public:
  vector<listed_word> words;
  alphabet letters;
  // Most lines give a word a value. Words without one, such as a heading, are skipped.
  bool has_values = false;
  int skipped = 0;
  printed_text first_skipped;
  error failure;

  constexpr explicit vocabulary(text_view text, bool ignore_values = false) {
    if (text.length > max_list_bytes) {
      fail(cause::list_too_long, 0);
      return;
    }
    entry_scanner scanner(text);
    while (scanner.next_line()) take_line(text, scanner.line, scanner.line_number);
    if (!scanner.is_utf8) fail(encoding_fault(text, cause::not_utf8), scanner.line_number);
    merge_duplicates();
    if (!ignore_values) settle_values();
    if (words.size == 0) fail(cause::no_words, 0);
  }

  [[nodiscard]] constexpr std::string_view spelling(const listed_word& word) const {
    return {spellings_.items + word.spelling_at, static_cast<size_type>(word.bytes)};
  }

  // The number of the letter in each place.
  [[nodiscard]] constexpr const unsigned char* letters_of(const listed_word& word) const {
    return letter_numbers_.items + word.letters_at;
  }

  // Of the first word that is not before `spelt`.
  [[nodiscard]] constexpr int index_of(std::string_view spelt) const {
    const uint64 first_bytes = first_bytes_of(spelt);
    const auto is_before = [&](const listed_word& word) {
      return word.first_bytes != first_bytes ? word.first_bytes < first_bytes : spelling(word) < spelt;
    };
    return static_cast<int>(std::partition_point(words.begin(), words.end(), is_before) - words.begin());
  }

  // The index of a word for each time that it was typed.
  [[nodiscard]] constexpr vector<int> in_typed_order() const {
    vector<int> typed;
    for (std::string_view rest(spellings_.begin(), spellings_.end()); !rest.empty();) {
      const std::string_view spelt = rest.substr(0, rest.find(' '));
      if (const int index = index_of(spelt); is_at(index, spelt)) typed.push_back(index);
      rest.remove_prefix(spelt.size() + 1);
    }
    return typed;
  }

  // Adds the words of `more` that are missing, as if they were typed last. Returns whether there were any.
  constexpr bool include(const vocabulary& more) {
    const int before = words.size;
    for (const int word : more.in_typed_order()) {
      const std::string_view spelt = more.spelling(more.words[word]);
      if (const int index = index_of(spelt); !is_at(index, spelt))
        insert_at(words, words.begin() + index, word_from(spelt, 0));
    }
    return words.size > before;
  }

 private:
  vector<char> spellings_;  // of the words as they were typed, each with a space after it
  vector<unsigned char> letter_numbers_;
  int numbers_ = 0, lines_with_value_ = 0, lines_without_value_ = 0;
  printed_text first_number_;
  int doubtful_line_ = 0;  // the first that gives a word a second value

  static constexpr uint64 first_bytes_of(std::string_view spelt) {
    uint64 bytes = 0;
    for (size_type at = 0; at < sizeof bytes; ++at)
      bytes = bytes << 8 | (at < spelt.size() ? static_cast<unsigned char>(spelt[at]) : 0U);
    return bytes;
  }

  [[nodiscard]] constexpr bool is_at(int index, std::string_view spelt) const {
    return index < words.size && spelling(words[index]) == spelt;
  }

  constexpr void fail(cause reason, int line) {
    if (failure) return;
    failure = error_from(reason);
    failure.line = line;
  }

  constexpr void doubt(int line) {
    if (doubtful_line_ == 0) doubtful_line_ = line;
  }

  constexpr void skip(std::string_view example, int count) {
    if (skipped == 0 && count > 0) first_skipped += example;
    skipped += count;
  }

  constexpr listed_word word_from(text_view typed, int line) {
    listed_word word{};
    word.value = no_value;
    word.spelling_at = spellings_.size;
    word.letters_at = letter_numbers_.size;
    word.line = line;
    for (int at = 0, end = static_cast<int>(typed.length); at < end;) {
      const glyph next = glyph_at(typed.chars, at, end);
      at = next.end;
      if (next.kind != mark::letter) continue;
      const int number = letters.add(next.code);
      letter_numbers_.push_back(static_cast<unsigned char>(number));
      word.letters |= letter_mask{1} << number;
      ++word.places;
      append_capital(spellings_, next.code);
    }
    word.bytes = static_cast<short>(spellings_.size - word.spelling_at);
    word.first_bytes = first_bytes_of(spelling(word));
    spellings_.push_back(' ');
    return word;
  }

  constexpr void take_line(text_view text, const vector<entry>& line, int line_number) {
    // Excel's way to name its separator.
    const char* const end = text.chars + text.length;
    if (line.size == 1 && std::string_view(&line[0].typed.front(), end).starts_with("sep=")) return;
    const auto is_number = [&line](int at) { return at >= 0 && at < line.size && line[at].kind == entry_kind::number; };
    // Values follow their words, unless the line starts with a number and does not end with one.
    const int to_value = is_number(0) && !is_number(line.size - 1) ? -1 : 1;
    const int words_before = words.size;
    bool gives_value = false;
    for (int at = 0; at < line.size; ++at) {
      if (line[at].kind == entry_kind::other) skip(line[at].typed, 1);
      if (line[at].kind == entry_kind::number && numbers_++ == 0) first_number_ += line[at].typed;
      if (line[at].kind != entry_kind::word) continue;
      words.push_back(word_from(line[at].typed, line_number));
      if (!is_number(at + to_value)) continue;
      words[words.size - 1].value = line[at + to_value].value;
      gives_value = true;
      if (is_number(at + 2 * to_value)) doubt(line_number);
    }
    if (words.size > words_before) ++(gives_value ? lines_with_value_ : lines_without_value_);
  }

  constexpr void merge_duplicates() {
    std::sort(words.begin(), words.end(), [this](const listed_word& a, const listed_word& b) {
      if (a.first_bytes != b.first_bytes) return a.first_bytes < b.first_bytes;
      const int order = spelling(a).compare(spelling(b));
      return order != 0 ? order < 0 : a.line < b.line;
    });
    const auto are_same = [this](const listed_word& a, const listed_word& b) {
      return a.first_bytes == b.first_bytes && spelling(a) == spelling(b);
    };
    int kept = 0;
    for (const listed_word& word : words) {
      if (kept == 0 || !are_same(word, words[kept - 1])) words[kept++] = word;
      int64& value = words[kept - 1].value;
      if (value == no_value) value = word.value;
      if (word.value != no_value && word.value != value) doubt(word.line);
    }
    words.size = kept;
  }

  constexpr void settle_values() {
    const auto lacks_value = [](const listed_word& word) { return word.value == no_value; };
    const auto with_value = words.size - std::count_if(words.begin(), words.end(), lacks_value);
    // One line may hold a whole list, with a stray number in it.
    has_values = lines_with_value_ > lines_without_value_ && with_value >= 2 && 4 * with_value > words.size;
    if (!has_values) {
      skip(first_number_, numbers_);
      return;
    }
    if (doubtful_line_ != 0) fail(cause::ambiguous_value, doubtful_line_);
    for (const listed_word& word : words)
      if (lacks_value(word)) skip(spelling(word), 1);
    words.size = static_cast<int>(std::remove_if(words.begin(), words.end(), lacks_value) - words.begin());
  }
};

}  // namespace alphametic::detail
