// The generator must give what trying every choice of words gives, in the same order: no filter may lose a puzzle.
#include <algorithm>
#include <bit>
#include <random>
#include <set>

#include "texts.hpp"

namespace {

using alphametic::leading_zero;

struct word {
  std::string text;
  int size;  // its value, or else its length
};

struct trial {
  std::vector<word> words;  // alphabetical
  bool has_values = false;
  alphametic::recipe wanted;
  alphametic::rules given;
  std::string list;
};

bool is_puzzle(const std::string& text, const trial& asked) {
  if (alphametic::count(text, asked.given) != 1) return false;
  const alphametic::solution answer = *alphametic::solve(text, asked.given);
  const std::set<int> used(answer.digits(), answer.digits() + answer.variable_count());
  const int allowed = std::popcount(asked.given.digits.mask & ((1ULL << asked.given.base) - 1));
  return !asked.wanted.all_digits || std::ssize(used) == allowed;
}

void consider(const trial& asked, const std::vector<word>& addends, const word& result, texts& found) {
  const bool products = asked.wanted.products;
  std::string text;
  int total = products ? 1 : 0;
  bool has_required = asked.wanted.required == "" || asked.wanted.required == result.text;
  for (const word& addend : addends) {
    text += (text.empty() ? "" : products ? " * " : " + ") + addend.text;
    total = products ? total * addend.size : total + addend.size;
    has_required = has_required || asked.wanted.required == addend.text;
  }
  text += " = " + result.text;
  if (has_required && (!asked.has_values || total == result.size) && is_puzzle(text, asked)) found.push_back(text);
}

void extend(const trial& asked, const std::vector<word>& pool, std::size_t from, int missing,
            std::vector<word>& addends, const word& result, texts& found) {
  if (missing == 0) return consider(asked, addends, result, found);
  for (std::size_t i = from; i < pool.size(); ++i) {
    if (pool[i].text == result.text) continue;
    addends.push_back(pool[i]);
    extend(asked, pool, asked.has_values ? i : i + 1, missing - 1, addends, result, found);
    addends.pop_back();
  }
}

texts enumerated(const trial& asked) {
  std::vector<word> pool = asked.words, addends;
  std::sort(pool.begin(), pool.end(),
            [](const word& a, const word& b) { return a.size != b.size ? a.size > b.size : a.text < b.text; });
  texts found;
  for (int count = asked.wanted.fewest_addends; count <= asked.wanted.most_addends; ++count)
    for (const word& result : asked.words)
      if (asked.wanted.result == "" || asked.wanted.result == result.text)
        extend(asked, pool, 0, count, addends, result, found);
  return found;
}

trial random_trial(unsigned seed) {
  std::mt19937 dice(seed);
  const auto below = [&dice](int limit) { return static_cast<int>(dice() % static_cast<unsigned>(limit)); };
  // The three ideographs share a slot.
  const texts letters = below(4) == 0 ? texts{"A", "\u4E00", "\u4E26", "\u0416", "\u4E4C", "B", "C"}
                                      : texts{"A", "B", "C", "D", "E", "F", "G"};
  trial made;
  made.has_values = below(4) == 0;
  made.given = {.base = 3 + below(5), .zero = static_cast<leading_zero>(below(3))};
  if (below(5) == 0) made.given.digits.mask = ((1ULL << made.given.base) - 1) ^ 1ULL << below(made.given.base);
  if (below(5) == 0) made.given.wildcard = letters[1] == "B" ? U'b' : U'\u4E00';

  const int letter_count = std::min(7, made.given.base - 1 + below(3)), longest = below(6) == 0 ? 8 : 3;
  for (int i = 0; i < 8; ++i) {
    const int length = 1 + below(longest);
    word next{"", made.has_values ? below(7) : length};
    for (int place = 0; place < length; ++place) next.text += letters[static_cast<std::size_t>(below(letter_count))];
    if (std::any_of(made.words.begin(), made.words.end(), [&](const word& w) { return w.text == next.text; })) continue;
    made.words.push_back(next);
    made.list += next.text + (made.has_values ? " " + std::to_string(next.size) : "") + "\n";
  }
  made.wanted = {.most_addends = 4, .products = below(3) == 0, .all_digits = below(5) == 0};
  if (below(5) == 0) made.wanted.result = made.words.front().text;
  if (below(4) == 0) made.wanted.required = made.words.back().text;
  std::sort(made.words.begin(), made.words.end(), [](const word& a, const word& b) { return a.text < b.text; });
  return made;
}

}  // namespace

TEST_CASE("the generator agrees with a plain enumeration") {
  std::size_t total = 0;
  for (unsigned seed = 0; seed < 400; ++seed) {
    const trial asked = random_trial(seed);
    const texts expected = enumerated(asked);
    INFO("seed ", seed, "\n", asked.list);
    CHECK(generated(asked.list, asked.wanted, asked.given) == expected);
    total += expected.size();
  }
  CHECK(total > 1000);
}

TEST_CASE("a walk goes on from any mark as it would have") {
  namespace detail = alphametic::detail;
  const auto next_words = [](detail::walk& candidates) {
    detail::meter work;
    detail::vector<int> words;
    if (candidates.next(work) == detail::progress::found) candidates.take(words);
    return std::vector<int>(words.begin(), words.end());
  };
  for (unsigned seed = 0; seed < 60; ++seed) {
    const trial asked = random_trial(seed);
    const detail::pantry stock(asked.list, asked.wanted, asked.given);
    detail::walk stepping(stock);
    for (detail::meter work{0}; stepping.next(work) != detail::progress::finished; work.left = 0) {
      detail::walk resumed(stock), copied = stepping;
      resumed.resume(stepping.mark(), work);
      CHECK(next_words(resumed) == next_words(copied));
    }
  }
}

TEST_CASE("a generator that pauses often gives the same puzzles, each with its answer") {
  const std::string list = "mercury venus earth mars jupiter saturn uranus neptune pluto";
  alphametic::generator source(list, {.most_addends = 4});
  std::vector<alphametic::solution> found;
  int pauses = 0;
  for (auto state = source.next(1); state != alphametic::progress::finished; state = source.next(1)) {
    REQUIRE(state != alphametic::progress::failed);
    if (state == alphametic::progress::paused) ++pauses;
    if (state == alphametic::progress::found) found.push_back(source.current());
  }
  CHECK(pauses > 100);
  CHECK(texts_of(found) == generated(list, {.most_addends = 4}));
  for (const alphametic::solution& answer : found) CHECK(answer == *alphametic::solve(answer.text()));
}

TEST_CASE("a generator says what it made of its list") {
  const alphametic::generator plain("one\ndon't\ntwo\nx-ray\nsix\n");
  CHECK(plain.skipped() == 2);
  CHECK_FALSE(plain.is_doubly_true());
  const alphametic::generator valued("one 1\ntwo 2\nsix 6\n");
  CHECK(valued.skipped() == 0);
  CHECK(valued.is_doubly_true());
}
