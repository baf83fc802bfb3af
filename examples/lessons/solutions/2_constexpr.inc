constexpr tally solve_difference(const puzzle& difference) {
  return solve({difference.letters, difference.total, difference.second, difference.first});
}
