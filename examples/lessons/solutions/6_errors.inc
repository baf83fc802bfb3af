template <literal Text>
consteval int count_or_minus_one() {
  if constexpr (find_fault(Text.view()).why != cause::none) {
    return -1;
  } else {
    constexpr tally found = search_all(Text.view());  // with a plain `if`, this would fail the build for a bad text
    return found.solutions;
  }
}
