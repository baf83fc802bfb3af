// What each unknown is called.
#pragma once

#include "../../read/glyph.hpp"
#include "../sheet/worksheet.hpp"
#include "prose.hpp"

namespace alphametic::detail::reasoning {

struct unknown_label {
  unknown_kind kind = unknown_kind::letter;
  int start = 0;  // of its name, among all the names
  int length = 0;
};

struct name_table {
  const unknown_label* labels = nullptr;
  const char* chars = nullptr;

  constexpr text_view operator[](int unknown) const {
    return {chars + labels[unknown].start, static_cast<size_type>(labels[unknown].length)};
  }
};

// People write letters in the empty places of a product. These are the ones that are hard to take for a digit or a
// sign, and that the puzzle does not use.
constexpr vector<text_view> spare_letters(text_view text, const puzzle_view& subject) {
  const char first = subject.letter_count > 0 ? text.chars[subject.letters[0].position] : 'A';
  const bool has_lower_case = first >= 'a' && first <= 'z';
  const text_view lower = "abcdefghijkmnpqrstuvwyz";
  const text_view upper = "ABCDEFGHIJKMNPQRSTUVWYZ";
  const text_view alphabets[] = {has_lower_case ? upper : lower, has_lower_case ? lower : upper, "αβγδεζηθλμξπστφψω"};
  vector<text_view> spare;
  for (const text_view alphabet : alphabets) {
    for (int at = 0, size = static_cast<int>(alphabet.length); at < size;) {
      const glyph next = glyph_at(alphabet.chars, at, size);
      bool is_used = false;
      for (int i = 0; i < subject.letter_count; ++i) is_used = is_used || subject.letters[i].folded == next.code;
      if (!is_used) spare.push_back({alphabet.chars + at, static_cast<size_type>(next.end - at)});
      at = next.end;
    }
  }
  return spare;
}

class name_writer {
 public:
  vector<unknown_label> labels;
  printed_text chars;

  constexpr void name_unknowns(text_view text, const puzzle_view& subject, const worksheet& sheet) {
    labels = vector<unknown_label>(sheet.unknowns.size);
    for (int i = 0; i < labels.size; ++i) labels[i].kind = sheet.unknowns[i].kind;
    for (int i = 0; i < subject.letter_count; ++i) {
      const letter& typed = subject.letters[i];
      name(typed.variable, {text.chars + typed.position, static_cast<size_type>(typed.end - typed.position)});
    }
    vector<text_view> spare;
    if (sheet.has_product && sheet.variable_count > sheet.letter_count) spare = spare_letters(text, subject);
    name_wildcards(spare, sheet);
    int carries = 0;
    for (const statement& said : sheet.statements) {
      for (int number = 0; said.shape == shape::sum && number <= said.columns.size; ++number) {
        name(said.carry(number), (prose() << "c" << carries++).text);
      }
      for (const operand& number : said.operands) {
        if (number.range != nowhere && labels[number.range].length == 0) name_number(number, sheet);
      }
    }
  }

 private:
  constexpr void name(int unknown, text_view called) {
    labels[unknown].start = static_cast<int>(chars.size());
    labels[unknown].length = static_cast<int>(called.length);
    chars += called;
  }

  constexpr void name_wildcards(const vector<text_view>& spare, const worksheet& sheet) {
    int count = 0;
    for (int i = 0; i < sheet.variable_count; ++i) {
      if (sheet.unknowns[i].kind != unknown_kind::wildcard) continue;
      if (sheet.unknowns[i].same_as != i) {
        labels[i] = labels[sheet.unknowns[i].same_as];
        continue;
      }
      prose called;
      if (count < spare.size) {
        called << spare[count];
      } else {
        called << (sheet.has_product ? "[?" : "?") << count + 1 << (sheet.has_product ? "]" : "");
      }
      name(i, called.text);
      ++count;
    }
  }

  constexpr void name_number(const operand& number, const worksheet& sheet) {
    const name_table so_far{labels.items, chars.data()};
    prose called;
    for (int at = number.length - 1; at >= 0; --at) {
      const symbol held = sheet.place(number, at);
      held < first_variable ? called.digit(held) : called << so_far[held - first_variable];
    }
    name(number.range, called.text);
  }
};

}  // namespace alphametic::detail::reasoning
