constexpr std::size_t count_signs(std::string_view text) {
  if (!std::is_constant_evaluated()) return count_signs_quickly(text);
  std::size_t count = 0;
  for (const char next : text) count += next == '+' ? 1 : 0;
  return count;
}
