template <literal Text>
consteval auto letters_of() {
  constexpr puzzle sum = parse(Text.view());
  std::array<char, sum.letter_count> letters{};
  for (std::size_t i = 0; i < letters.size(); ++i) letters[i] = sum.letters[i];
  return letters;
}
