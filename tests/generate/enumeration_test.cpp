// The generator must give what trying every choice of words gives, in the same order: no filter may lose a puzzle.
#include <algorithm>
#include <bit>
#include <numeric>
#include <set>
#include <utility>

#include "trial.hpp"

namespace {

using word_list = std::vector<word>;

bool is_puzzle(const std::string& text, const trial& asked) {
  const auto answer = alphametic::solve(text, asked.given);
  if (!answer) return false;
  const std::set<int> used(answer->digits().begin(), answer->digits().end());
  const int allowed = std::popcount(asked.given.digits.mask & ((1ULL << asked.given.base) - 1));
  return !asked.wanted.all_digits || std::ssize(used) == allowed;
}

// Where a word stands in the list, counted from the end that is further from a total.
std::vector<int> positions_of(const word& sought, const trial& asked) {
  texts typed = asked.typed;
  if (asked.wanted.quotients) std::reverse(typed.begin(), typed.end());
  std::vector<int> positions;
  for (int at = 0; const std::string& each : typed) {
    if (each == sought.text) positions.push_back(at);
    ++at;
  }
  return positions;
}

// False if the phrase does not have the addends.
bool put_in_order(word_list& addends, const word& total, const trial& asked) {
  std::vector<std::pair<int, word>> placed;
  for (auto each = addends.begin(); each != addends.end(); ++each) {
    std::vector<int> positions = positions_of(*each, asked);
    std::erase_if(positions, [&](int at) { return at > positions_of(total, asked).back(); });
    const auto copy = static_cast<std::size_t>(std::count(addends.begin(), each, *each));
    if (positions.empty() || (copy >= positions.size() && !asked.reuses())) return false;
    placed.emplace_back(positions[std::min(copy, positions.size() - 1)], *each);
  }
  std::sort(placed.begin(), placed.end());
  std::transform(placed.begin(), placed.end(), addends.begin(), [](const auto& each) { return each.second; });
  if (asked.wanted.quotients) std::swap(addends[0], addends[1]);
  return true;
}

void consider(const trial& asked, const word_list& addends, const word& total, texts& found) {
  const alphametic::recipe& wanted = asked.wanted;
  const bool multiplies = wanted.products || wanted.quotients;
  std::string text;
  int value = multiplies ? 1 : 0;
  bool has_required = wanted.required.empty() || wanted.required == total.text;
  for (const word& addend : addends) {
    text += (text.empty() ? "" : multiplies ? " * " : " + ") + addend.text;
    value = multiplies ? value * addend.size : value + addend.size;
    has_required = has_required || wanted.required == addend.text;
  }
  text = wanted.quotients ? total.text + " / " + addends[0].text + " = " + addends[1].text : text + " = " + total.text;
  const bool has_result = wanted.result.empty() || wanted.result == (wanted.quotients ? addends[1] : total).text;
  if (has_result && has_required && (!asked.has_values || value == total.size) && is_puzzle(text, asked))
    found.push_back(text);
}

void arrange(const trial& asked, word_list addends, const word& total, texts& found) {
  if (asked.wanted.in_order && !put_in_order(addends, total, asked)) return;
  consider(asked, addends, total, found);
  if (asked.wanted.quotients && !asked.wanted.in_order && addends[0] != addends[1])
    consider(asked, {addends[1], addends[0]}, total, found);
}

void extend(const trial& asked, const word_list& pool, std::size_t from, int missing, word_list& addends,
            const word& total, texts& found) {
  if (missing == 0) return arrange(asked, addends, total, found);
  for (std::size_t i = from; i < pool.size(); ++i) {
    if (pool[i] == total) continue;
    addends.push_back(pool[i]);
    extend(asked, pool, asked.reuses() || asked.wanted.in_order ? i : i + 1, missing - 1, addends, total, found);
    addends.pop_back();
  }
}

texts enumerated(const trial& asked) {
  word_list pool = asked.words;
  std::sort(pool.begin(), pool.end(),
            [](const word& a, const word& b) { return a.size != b.size ? a.size > b.size : a.text < b.text; });
  texts found;
  word_list addends;
  for (int count = asked.wanted.fewest_addends; count <= asked.wanted.most_addends; ++count)
    for (const word& total : asked.words) extend(asked, pool, 0, count, addends, total, found);
  return found;
}

}  // namespace

TEST_CASE("the generator agrees with a plain enumeration, and so does a shuffled one") {
  std::size_t total = 0;
  for (unsigned seed = 0; seed < trial_count; ++seed) {
    trial asked = random_trial(seed);
    const texts expected = enumerated(asked);
    INFO("seed ", seed, "\n", asked.list);
    CHECK(generated(asked.list, asked.wanted, asked.given) == expected);
    asked.wanted.shuffle = true;
    CHECK(sorted(generated(asked.list, asked.wanted, asked.given)) == sorted(expected));
    total += expected.size();
  }
  CHECK(total > 500);
}

TEST_CASE("looking ahead loses no puzzle") {
  // Every word of three of twelve letters.
  std::string list;
  for (int code = 0; code < 12 * 12 * 12; ++code)
    for (const int letter : {code % 12, code / 12 % 12, code / 144, ' ' - 'A'}) list += static_cast<char>('A' + letter);
  int with_puzzles = 0;
  for (const char* other : {"AAB", "BCD", "BAB", "BBC", "BC", "B", "BAA"})
    for (const char* total : {"AAA", "ABBA"}) {
      INFO(other, " ", total);
      const alphametic::recipe wanted{.result = total, .required = other};
      texts in_parts;  // each too short for it
      for (std::size_t at = 0; at < list.size(); at += list.size() / 2)
        for (const std::string& puzzle : generated(list.substr(at, list.size() / 2), wanted))
          in_parts.push_back(puzzle);
      CHECK(sorted(generated(list, wanted)) == sorted(in_parts));
      with_puzzles += in_parts.empty() ? 0 : 1;
    }
  CHECK(with_puzzles > 2);
  CHECK(with_puzzles < 12);
}

TEST_CASE("the sieve rules out most long sums that have no solution, and none that has one") {
  namespace detail = alphametic::detail;
  std::mt19937_64 dice(1);
  int ruled_out = 0;
  for (unsigned round = 0; round < 4 * trial_count; ++round) {
    const auto base = static_cast<unsigned>(6 + dice() % 8);
    const auto places = static_cast<unsigned>(8 + dice() % 5);
    detail::sum_pattern pattern{.size = static_cast<int>(base)};
    std::vector<unsigned> letter_of(base);
    std::iota(letter_of.begin(), letter_of.end(), 0U);
    std::shuffle(letter_of.begin(), letter_of.end(), dice);
    // A true sum, or in every other round three numbers at random.
    const bool is_true = round % 2 == 0;
    unsigned long long limit = 1;
    for (unsigned place = 0; place < places; ++place) limit *= base;
    const unsigned long long a = dice() % limit;
    const unsigned long long b = dice() % limit;
    for (auto [value, weight] : {std::pair{a, 2LL}, {b, 2LL}, {is_true ? a + b : dice() % limit, -2LL}})
      for (; value > 0; value /= base) pattern.roles[letter_of[value % base]] += std::exchange(weight, weight * base);
    detail::meter work;
    const bool is_ruled_out = detail::column_sieve(pattern.size, (1ULL << base) - 1).rules_out(pattern, work);
    CHECK_FALSE((is_true && is_ruled_out));
    ruled_out += is_ruled_out ? 1 : 0;
  }
  CHECK(ruled_out > static_cast<int>(trial_count));
}

TEST_CASE("remembered patterns give what a search gives") {
  std::string list;
  for (unsigned code = 0; code < 1296; code += 31)
    list += {"ABCDEF"[code % 6], "ABCDEF"[code / 6 % 6], "ABCDEF"[code / 36 % 6], "ABCDEF"[code / 216 % 6], ' '};
  const texts made = generated(list, {}, {.base = 7});
  // Each of these runs is too short to remember much.
  texts one_by_one;
  for (std::size_t at = 0; at < list.size(); at += 5)
    for (const std::string& puzzle : generated(list, {.result = list.substr(at, 4)}, {.base = 7}))
      one_by_one.push_back(puzzle);
  CHECK(made.size() > 1000);
  CHECK(sorted(made) == sorted(one_by_one));
}
