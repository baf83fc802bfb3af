template <literal Text, int Slices = 1>
consteval tally solve_any() {
  if constexpr (after<Text, Slices>.found.solutions > 0 || after<Text, Slices>.depth < 0) {
    return after<Text, Slices>.found;
  } else {
    return solve_any<Text, Slices + 1>();
  }
}
