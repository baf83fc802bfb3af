constexpr message count_as_text(std::string_view puzzle_text) {
  message line;
  line.chars[line.length++] = name_of(search_all(puzzle_text).solutions);
  for (const char next : std::string_view(" solutions")) line.chars[line.length++] = next;
  return line;
}
