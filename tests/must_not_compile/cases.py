"""Lines that must not compile: the code, words of the first error line, and what else must be visible."""

USES = "static_assert(x['M'] == 5 && x[\"A\"] + 1 != x[\"B\"]); static_assert(x.digits_of(\"A\") == \"7\");"


def answer(arguments):
    return f"constexpr auto x = solve<{arguments}>(); {USES}"


# Each gives exactly one error.
REFUSED = [
    (answer('"SEND + MO@RE = MONEY"'), "no meaning here", ["line<1>", "column<10>", "'@'"]),
    (answer(r'"A + A = B\nB < (3"'), "never closed", ["line<2>", "column<5>"]),
    (answer(r'"CAF\xE9 + A = B"'), "not UTF-8", ["column<4>"]),
    (answer('"ABCDE + FGHIJ = K"'), "more letters than the base has digits", ["'K'"]),
    (answer('"A + 8 = B", rules{.base = 8}'), "outside the base", ["'8'"]),
    (answer('"A = B", rules{.base = 99}'), "base is not between 2 and 36", []),
    (answer('""'), "empty", []),
    (answer('"ABC + DEF = GH"'), "no solution", []),
    (answer('"TWO + TWO = FOUR"'), "several solutions", []),
    (answer('"SEND + MORE = MONEY", rules{.max_steps = 10}'), "gave up before it finished; raise rules::max_steps", []),
    (answer('"9^9^9 + A > 9^9^9"'), "too large to compute", []),
    (answer('"3^40000 + A = 3^40000"'), "too large to work on during compilation", []),
    (answer('"prime(2^70 + A)"'), "up to 64 bits", []),
    (answer(f'"{"A" * 257} = B"'), "256 places", []),
    (answer(f'"{"(" * 65}A{")" * 65} = B"'), "64 levels", []),
    (answer(f'"{"?+" * 1025}A = B"'), "1,024 wildcards", []),
    (answer(f'"{"A+" * 140_000}A = B"'), "64 KiB", []),
    ('static_assert(count<"A + = B">() == 7); static_assert(count<"A + = B">() < 1);', "a word is missing", []),
    ('static_assert(solve_any<"A + A = A; A > 0">()["A"] == 7);', "no solution", []),
    ('constexpr auto x = solve_all<"A = ">(); static_assert(x.size() == 7 && x[0]["A"] == 2);',
     "a word is missing", []),
    ('void f() { for (const auto& x : solve_all<"A = ">()) (void)x["A"]; }', "a word is missing", []),
    ('static_assert(!check<"A + A = B", "2 + 2 = B">());', "no digit of the base", []),
    ('static_assert(show<"A + B = A">());', "several solutions", []),
    ('static_assert(value<"A + B = 3; A < B", "A + 1467">() == 7);', "different values",
     ["values<146", "1467", "1468"]),
    ('static_assert(maximum<"A + A = B", "B + Z">()["A"] == 7);', "letter", ["in_the_question", "'Z'"]),
    (r'static_assert(solve_each<"A = 1\n\n# two\nA + = B">()[0]["A"] == 7);', "a word is missing",
     ["line<4>", "column<5>"]),
    ('auto x = count<"A > 7">([](const auto& s) { return s["Z"] > 0; });', "predicate is not", []),
    ('auto x = count<"A > 7">([m = 8U](const auto& s) { return s["A"] > m; });', "predicate is not", ["captures"]),
]

REFUSED_WITH_HEADERS = [
    ('static_assert(generate<"# none">().size() == 7);', "holds no words", []),
    (f'static_assert(generate<"{"ab " * 400}">()[0]["A"] == 7);', "1,000 bytes", []),
    ('void f(std::ostream& out) { out << solve<"A + B = A">(); }', "several solutions", []),
    ("static_assert(digit_map<\"A + B = A\">()[boost::hana::char_c<'A'>] == 7);", "several solutions", []),
    ('static_assert(puzzle_c<"A + = B">.count() == 7);', "a word is missing", []),
    ('static_assert(puzzle_c<"A + = B">.solve()["A"] == 7);', "a word is missing", []),
    (f'auto x = word_map<"{"A" * 21} > 0; A = 1">();', "past 64 bits", []),
    (f'auto x = word_map<"{"+".join(f"A{n}" for n in range(257))} > A = 1">();', "256 words", []),
]

REFUSED_BY_HEADERS = {(): REFUSED, ("generate", "hana", "print"): REFUSED_WITH_HEADERS}

# The compiler words these errors itself; the name of a function gives the cause.
MISUSED = [
    ("constexpr auto x = solve<\"I + BB = ILL\">()['X'];", "the_word_is_not_made_of_letters_of_the_puzzle"),
    (f'constexpr auto x = solve<"I + BB = ILL">()["{"B" * 20}"];', "the_value_is_past_64_bits"),
    ('constexpr auto x = solve_all<"I + BB = ILL">()[1];', "the_index_is_past_the_end_of_the_list"),
    ('constexpr auto x = *count("A + = B");', "the_result_holds_an_error"),
    ("auto x = solve<\"I + BB = ILL\">()[U'\\u0142'];", "deleted"),
    ('constexpr auto x = count("A/BC + D/EF + G/HI = 1");', "pass_the_puzzle_as_a_template_argument"),
    ('bool x = !count("A + B = A");', "deleted"),
]

SHOWN = [
    ('static_assert(show<"SEND + MORE = MONEY">());', ["numbers<9567, 1085, 10652>", "letter<'Y', 2>"]),
    ('void f() { show<"I + BB = ILL">(); }', ["numbers<1, 99, 100>"]),
    ('auto x = show<"I + BB = ILL", rules{.base = 16}>();', ["word<'f', 'f'>", "letter<'B', 15>"]),
]
