template <literal Text>
constexpr tally solved = solve<true>(Text.view());
template <literal Text, literal Word>
constexpr long long value = value_of(Word.view(), solved<Text>);
