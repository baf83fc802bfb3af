constexpr int count_guesses(int letters) {
  int combinations = 1;
  int permutations = 1;
  for (int i = 1; i <= letters; ++i) {
    combinations = combinations * (11 - i) / i;
    permutations *= i;
  }
  return combinations * permutations;
}
