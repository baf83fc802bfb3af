template <char... Letters>
constexpr auto word_value(hana::string<Letters...> word) {
  const auto append = [](auto value, auto name) { return value * hana::int_c<10> + digits[name]; };
  return hana::fold_left(word, hana::int_c<0>, append);
}
