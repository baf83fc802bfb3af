// How a proof ends, and how hard its puzzle is.
#pragma once

namespace alphametic {

enum class proof_outcome : unsigned char {
  solved,
  impossible,
  ambiguous,
  next_digit,   // only from hint()
  wrong_digit,  // only from hint()
  gave_up,
  not_a_sum,  // nor anything else that is explained
  bad_puzzle,
  narrowed,  // only from hint()
};

constexpr const char* name_of(proof_outcome outcome) {
  constexpr const char* names[] = {"solved",  "impossible", "ambiguous",  "next_digit", "wrong_digit",
                                   "gave_up", "not_a_sum",  "bad_puzzle", "narrowed"};
  return names[static_cast<int>(outcome)];
}

enum class difficulty : unsigned char { ungraded, easy, medium, hard, fiendish };

constexpr const char* name_of(difficulty level) {
  constexpr const char* names[] = {"ungraded", "easy", "medium", "hard", "fiendish"};
  return names[static_cast<int>(level)];
}

}  // namespace alphametic
