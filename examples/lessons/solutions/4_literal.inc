template <literal Text>
consteval std::size_t longest_word() {
  std::size_t longest = 0;
  for (const std::string_view word : parse(Text.view()).words) {
    if (word.size() > longest) longest = word.size();
  }
  return longest;
}
