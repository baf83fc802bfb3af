constexpr long long count_guesses(int letters) {
  long long guesses = 1;
  for (int i = 0; i < letters; ++i) guesses *= 10 - i;
  return guesses;
}
