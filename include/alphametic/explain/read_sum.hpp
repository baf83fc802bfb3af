// From the text of a puzzle to its columns, and the names of its unknowns.
#pragma once

#include "../read/owned_puzzle.hpp"
#include "explanation.hpp"
#include "lay_out.hpp"

namespace alphametic::detail::reasoning {

// Reading cannot pause here, so a longer text would use up the constant evaluation.
inline constexpr size_type most_bytes_in_compilation = 400;

constexpr void name_unknowns(text_view text, const puzzle_view& source, named_sum& named) {
  const column_sum& sum = named.sum;
  named.names = vector<printed_text>(sum.kinds.size);
  for (int i = 0; i < source.letter_count; ++i) {
    const int start = source.letters[i].position;
    const int end = glyph_at(text.chars, start, static_cast<int>(text.length)).end;
    named.names[source.letters[i].variable] << text_view(text.chars + start, static_cast<size_type>(end - start));
  }
  for (int i = 0, wildcards = 0; i < sum.kinds.size; ++i) {
    if (sum.kinds[i] == unknown_kind::wildcard) named.names[i] << "?" << ++wildcards;
    if (sum.kinds[i] == unknown_kind::carry) named.names[i] << "c" << i - sum.carry(0);
  }
}

// False if there is nothing to prove; the result's outcome then says why.
constexpr bool read_sum(text_view text, const rules& chosen, explanation& result) {
  result.outcome = proof_outcome::gave_up;
  if (ALPHAMETIC_IS_COMPILE_TIME() && text.length > most_bytes_in_compilation) return false;
  const owned_puzzle source(text, chosen);
  result.error = source.failure;
  result.outcome = source.failure ? proof_outcome::bad_puzzle : proof_outcome::not_a_sum;
  if (source.failure || !lay_out(source, result.puzzle.sum)) return false;
  name_unknowns(text, source, result.puzzle);
  return true;
}

}  // namespace alphametic::detail::reasoning
