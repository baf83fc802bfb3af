constexpr int count_different_letters(std::string_view text) {
  bool* const seen = new bool[26]();
  for (const char next : text) {
    if (is_letter(next)) seen[next - 'A'] = true;
  }
  const auto count = static_cast<int>(std::count(seen, seen + 26, true));
  delete[] seen;
  return count;
}
