// A puzzle with the spelling of its letters, which is all that printing needs.
#pragma once

#include "../read/puzzle.hpp"
#include "stencil.hpp"

namespace alphametic::detail::printing {

// Borrows the puzzle and its text.
class spelt_puzzle {
 public:
  const puzzle_view& view;
  text_view typed;

  constexpr spelt_puzzle(const puzzle_view& subject, text_view text)
      : view(subject), typed(text), spellings_(subject.variable_count) {
    for (int i = 0; i < view.letter_count; ++i) {
      spellings_[view.letters[i].variable] = typed_at(view.letters[i].position);
    }
    if (view.letter_count < view.variable_count) spell_wildcards();
  }
  constexpr explicit spelt_puzzle(const puzzle& subject) : spelt_puzzle(view_of(subject), subject.text()) {}

  [[nodiscard]] constexpr const node& operator[](int index) const { return view.nodes[index]; }

  [[nodiscard]] constexpr glyph glyph_from(int at) const {
    return glyph_at(typed.chars, at, static_cast<int>(typed.length));
  }
  [[nodiscard]] constexpr shown_character typed_at(int at) const {
    const glyph found = glyph_from(at);
    return {{typed.chars + at, static_cast<size_type>(found.end - at)}, found.width};
  }

  // A letter is shown as it was first typed, and a wildcard that is no letter as `wildcard`.
  [[nodiscard]] constexpr shown_character shown(symbol place, text_view wildcard = "?") const {
    if (place < first_variable) return {{&"0123456789"[place], 1}, 1, place};
    const shown_character& spelling = spellings_[place - first_variable];
    if (spelling.chars.length == 0) return {wildcard, 1, place};
    return {spelling.chars, spelling.width, place};
  }

  // Whether some letters are shown small and some not.
  [[nodiscard]] constexpr bool mixes_cases() const {
    bool has_case[2]{};
    for (const shown_character& spelling : spellings_) {
      if (spelling.chars.length > 0) has_case[is_small(spelling) ? 1 : 0] = true;
    }
    return has_case[0] && has_case[1];
  }

  static constexpr bool is_small(const shown_character& shown) {
    const int size = static_cast<int>(shown.chars.length);
    return is_small_letter(glyph_at(shown.chars.chars, 0, size), shown.chars.chars, 0, size);
  }

  [[nodiscard]] constexpr symbol place_of(int word, int i) const { return view.places[view.nodes[word].left + i]; }

  constexpr void add_word(twin_line& line, int word) const {
    for (int i = 0; i < view.nodes[word].right; ++i) line.add(shown(place_of(word, i)));
  }

  // Calls visit(byte offset, symbol) for each place of each word among the first `node_count` nodes.
  template <class Visit>
  constexpr void for_each_place(int node_count, Visit visit) const {
    for (int word = 0; word < node_count; ++word) {
      if (view.nodes[word].op != operation::word) continue;
      for (int at = view.nodes[word].position, i = 0; i < view.nodes[word].right && at < view.nodes[word].end;) {
        const glyph next = glyph_from(at);
        if (next.kind != mark::space && next.kind != mark::invisible && next.kind != mark::apostrophe) {
          visit(at, place_of(word, i++));
        }
        at = next.end;
      }
    }
  }

 private:
  vector<shown_character> spellings_;  // by variable; empty for a wildcard that is no letter

  // One that rules::wildcard names keeps its letter, which may stand for a limit.
  constexpr void spell_wildcards() {
    for_each_place(view.question_start, [this](int at, symbol place) {
      if (place < first_variable || spellings_[place - first_variable].chars.length > 0) return;
      if (glyph_from(at).kind == mark::letter) spellings_[place - first_variable] = typed_at(at);
    });
  }
};

}  // namespace alphametic::detail::printing
