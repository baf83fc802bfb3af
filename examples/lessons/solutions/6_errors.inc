constexpr std::size_t find_missing_word(std::string_view text) {
  bool has_word = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_sign = text[i] == '+' || text[i] == '=';
    if (is_sign && !has_word) return i + 1;
    has_word = !is_sign && (has_word || is_letter(text[i]));
  }
  return 0;
}
