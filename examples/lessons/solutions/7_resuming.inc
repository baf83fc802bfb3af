template <literal Text, int Slices = 1>
consteval search solve_any() {
  if constexpr (after<Text, Slices>.solutions > 0 || after<Text, Slices>.depth < 0) {
    return after<Text, Slices>;
  } else {
    return solve_any<Text, Slices + 1>();
  }
}
