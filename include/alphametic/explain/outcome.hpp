// How a proof ends, and how hard it is.
#pragma once

namespace alphametic {

enum class proof_outcome : unsigned char {
  solved,
  impossible,
  ambiguous,
  next_digit,   // only from hint()
  wrong_digit,  // only from hint()
  gave_up,
  not_a_sum,
  bad_puzzle,
};

constexpr const char* name_of(proof_outcome outcome) {
  constexpr const char* names[] = {"solved",      "impossible", "ambiguous", "next_digit",
                                   "wrong_digit", "gave_up",    "not_a_sum", "bad_puzzle"};
  return names[static_cast<int>(outcome)];
}

enum class difficulty : unsigned char {
  ungraded,  // there is no proof
  easy,      // no cases
  medium,
  hard,
  fiendish,  // too long to read
};

inline constexpr int most_medium_steps = 40;
inline constexpr int most_readable_steps = 120;

constexpr const char* name_of(difficulty level) {
  constexpr const char* names[] = {"ungraded", "easy", "medium", "hard", "fiendish"};
  return names[static_cast<int>(level)];
}

}  // namespace alphametic
