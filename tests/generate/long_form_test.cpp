// Long multiplications and divisions of words, against working out every solution of the product here.
#include <map>

#include "texts.hpp"

namespace {

// The length of each row that the working has, with 0 for a digit 0.
std::vector<std::size_t> row_lengths(long long factor, long long multiplier, bool divides) {
  std::vector<std::size_t> lengths;
  const long long total = factor * multiplier;
  for (long long place = 1; place <= multiplier; place *= 10) {
    const long long digit = multiplier / place % 10;
    const long long divided = total / place - factor * (multiplier / place - digit);
    lengths.push_back(digit == 0 ? 0 : std::to_string(factor * digit).size());
    if (divides && digit != 0 && place * 10 <= multiplier) lengths.push_back(std::to_string(divided).size());
  }
  return lengths;
}

// As factor, multiplier and total: the solutions whose working has a shape that no other has.
texts lone_solutions(const texts& words, bool divides) {
  texts found;
  for (const std::string& total : words)
    for (const std::string& factor : words)
      for (const std::string& multiplier : words) {
        if (factor == multiplier || factor == total || multiplier == total) continue;
        std::map<std::vector<std::size_t>, texts> by_shape;
        const std::string product = (factor + " * ").append(multiplier).append(" = ").append(total);
        for (const auto& each : *alphametic::solve_all(product)) {
          const auto a = static_cast<long long>(each[factor]);
          const auto b = static_cast<long long>(each[multiplier]);
          by_shape[row_lengths(a, b, divides)].push_back(std::to_string(a) + " " + std::to_string(b));
        }
        for (const auto& [shape, solutions] : by_shape)
          if (solutions.size() == 1) found.push_back(total + " " + solutions[0]);
      }
  return sorted(found);
}

// The same, of the drawings that the generator makes. Their words stand in the order in which they are read.
texts drawn_solutions(const std::string& list, bool divides) {
  texts found;
  for (const auto& made :
       *alphametic::generate(list, {.products = !divides, .quotients = divides, .long_form = true})) {
    CHECK(alphametic::count(made.text()) == 1);
    texts words;
    for (const auto& word : made.words())
      if (std::string_view(word).find('*') == std::string_view::npos && word != "0")
        words.emplace_back(std::string_view(word));
    REQUIRE(words.size() == 3);
    const auto value = [&](std::size_t at) { return std::to_string(made[words[at]]); };
    found.push_back(words[2] + " " + value(divides ? 1 : 0) + " " + value(divides ? 0 : 1));
  }
  return sorted(found);
}

}  // namespace

TEST_CASE("each shape that one solution alone has is drawn") {
  const texts words{"AN", "AT", "NO", "TOO", "TEN", "NOON", "TENT", "NOTE", "OTTER"};
  std::string list;
  for (const std::string& word : words) list += word + " ";
  for (const bool divides : {false, true}) {
    const texts expected = lone_solutions(words, divides);
    CHECK(expected.size() > 20);
    CHECK(drawn_solutions(list, divides) == expected);
  }
}

TEST_CASE("a drawing has the words, and hides the working") {
  CHECK(generated("two 2, eight 8, sixteen 16", {.products = true, .limit = 1, .long_form = true}, {.base = 14}) ==
        texts{"  EIGHT\n\u00D7   TWO\n-------\n  *****\n *****\n*****\n-------\nSIXTEEN\n"});
  CHECK(generated("noon ten an", {.limit = 1, .quotients = true, .long_form = true, .in_order = true}) ==
        texts{"      AN\n    ----\nTEN)NOON\n    ***\n    ---\n     ***\n     ***\n     ---\n       0\n"});
}
