// True arithmetic, hidden behind letters or marks and typed in each form that the manual describes. What is read must
// be the puzzle that was meant; only text that has two readings may be refused instead.
#include <doctest/doctest.h>

#include <algorithm>
#include <alphametic/verify/verify.hpp>
#include <cstdlib>
#include <functional>
#include <random>
#include <vector>

#include "describe.hpp"

namespace reader_tests {
namespace {

using std::string;
using strings = std::vector<string>;

class typist {
 public:
  explicit typist(unsigned seed) : random_(seed) {}

  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
  string one_of(const strings& options) { return options[random_() % options.size()]; }

  long long number(int places) {
    long long value = 1 + below(9);
    while (--places > 0) value = 10 * value + (below(8) == 0 ? 0 : below(10));
    return value;
  }

  // From now on digits become letters, or with a mark most of them become that.
  void start(const string& hiding_mark) {
    mark_ = hiding_mark;
    std::shuffle(key_.begin(), key_.end(), random_);
    digits_.clear();
  }

  // Must be called in reading order.
  string hide(const string& digits) {
    string word;
    for (const char each : digits) {
      const bool is_shown = !mark_.empty() && below(4) == 0;
      const auto value = static_cast<digit>(each - '0');
      if (!is_shown && (!mark_.empty() || std::count(digits_.begin(), digits_.end(), value) == 0))
        digits_.push_back(value);
      word += is_shown ? string{each} : mark_.empty() ? string{key_[value]} : mark_;
    }
    return word;
  }
  string hide(long long value) { return hide(std::to_string(value)); }

  [[nodiscard]] const std::vector<digit>& digits() const { return digits_; }

 private:
  std::mt19937 random_;
  string key_ = "ABCDEFGHIJ";
  string mark_;
  std::vector<digit> digits_;
};

string spaced(const string& word) {
  string text;
  for (const char each : word) text += (text.empty() ? "" : " ") + string{each};
  return text;
}

// Sets rows under one another.
struct sheet {
  bool is_spaced;
  bool has_indent;
  string text{};

  void row(const string& word, int shift = 0, const string& before = "", const string& after = "") {
    const string body = before + (is_spaced ? spaced(word) : word);
    const auto columns = std::count_if(body.begin(), body.end(), [](char each) { return !is_continuation(each); });
    if (has_indent) text.append(static_cast<std::size_t>(48 - columns - shift * (is_spaced ? 2 : 1)), ' ');
    text += body + after + "\n";
  }
  void line(const string& whole) { text += whole + "\n"; }
};

// How often texts of one form were refused for having two readings.
struct score {
  int texts = 0;
  int refused = 0;
};

void expect_true(const string& text, const typist& hand, text_form form, score& seen) {
  CAPTURE(text);
  const owned_puzzle read(text, {});
  const string outcome = describe(read, read.failure);
  CAPTURE(outcome);
  ++seen.texts;
  if (read.failure) {
    REQUIRE(outcome.starts_with("ambiguous"));
    ++seen.refused;
    return;
  }
  REQUIRE(read.drawing.form == form);
  REQUIRE(static_cast<std::size_t>(read.variable_count) == hand.digits().size());
  meter work;
  REQUIRE(verdict_on(read, hand.digits().data(), work) == verdict::holds);
}

// Tries a form many times, and allows so many refusals in a hundred.
void try_form(int percent, const std::function<void(typist&, score&)>& one_text) {
  const char* const asked = std::getenv("ALPHAMETIC_TEXTS");
  typist hand(1924);
  score seen;
  for (int i = asked != nullptr ? std::stoi(asked) : 400; i > 0; --i) one_text(hand, seen);
  CHECK(100 * seen.refused <= percent * seen.texts);
}

string any_rule(typist& hand) { return hand.one_of({"-----", "_______", "=====", "———–", "─────", "- - - -"}); }

TEST_CASE("a formula reads the same however it is dressed") {
  try_form(3, [](typist& hand, score& seen) {
    const long long a = hand.number(2 + hand.below(3));
    const long long b = hand.number(2 + hand.below(3));
    const string hiding = hand.one_of({"", "", "", "?", "*", "#"});
    const bool is_spaced = hiding.empty() && hand.below(3) == 0;
    const bool adds = hand.below(2) == 0;
    hand.start(hiding);
    const auto word = [&](long long value) { return is_spaced ? spaced(hand.hide(value)) : hand.hide(value); };
    string text = hand.one_of({"", "", "7. ", "b) ", "• ", "Title:\n", "Solve ", "Puzzle 3: ", "# a comment\n"});
    const string quote = hand.one_of({"", "", "`", "\""});
    text += quote + word(a);
    text += adds ? " + " : hand.one_of({" x ", " × ", " х ", " · "});
    text += word(b);
    text += " = " + word(adds ? a + b : a * b) + quote;
    text += hand.one_of({"", "", ".", " where 1 < 2", " and 1 < 2", "\nAssume that 1 < 2", ", find 1 + 1"});
    if (text.find(hiding == "*" ? " *" : hiding) != string::npos && text.find("\n#") == string::npos)
      expect_true(text, hand, text_form::formulas, seen);
  });
}

enum class partial_style : unsigned char { shifted, with_zeros, unindented, unindented_with_zeros, one_line };

void type_multiplication(typist& hand, score& seen, partial_style style) {
  const long long factor = hand.number(2 + hand.below(3));
  const string multiplier = std::to_string(hand.number(2 + hand.below(3)));
  const bool is_drawn = style == partial_style::shifted || style == partial_style::with_zeros;
  const bool has_zeros = style == partial_style::with_zeros || style == partial_style::unindented_with_zeros;
  const bool descends = is_drawn && hand.below(3) == 0;
  const string hiding = !is_drawn && style != partial_style::unindented ? "" : hand.one_of({"", "", "*", "?", "."});
  const auto zeros = std::count(multiplier.begin(), multiplier.end(), '0');
  if (!is_drawn && zeros > 0) return;
  hand.start(hiding);
  sheet page{.is_spaced = hand.below(3) == 0, .has_indent = is_drawn};
  const bool is_line = style == partial_style::one_line;
  const auto add = [&](const string& word, int shift, const string& sign, const string& label) {
    is_line ? void(page.text += sign + word) : page.row(word, shift, sign, label);
  };
  add(hand.hide(factor), 0, "", "");
  add(hand.hide(multiplier), 0, is_line ? "*" : hand.one_of({"", "x  ", "X   ", "× ", "х  "}), "");
  is_line ? void(page.text += "=") : page.line(any_rule(hand));
  const int length = static_cast<int>(multiplier.size());
  for (int i = 0; i < length; ++i) {
    const int shift = descends ? length - 1 - i : i;
    const int times = multiplier[static_cast<std::size_t>(length - 1 - shift)] - '0';
    const int written = has_zeros ? shift : 0;
    if (times == 0) continue;
    add(hand.hide(std::to_string(factor * times) + string(static_cast<std::size_t>(written), '0')), shift - written,
        is_line && i > 0 ? "+" : "", hand.one_of({"", "", "", "   <-- a row", "  ← a row"}));
  }
  if (!is_line) page.line(any_rule(hand));
  add(hand.hide(factor * std::stoll(multiplier)), 0, is_line ? "=" : "", "");
  expect_true(page.text, hand, text_form::multiplication, seen);
}

TEST_CASE("long multiplications in every style") {
  try_form(1, [](typist& hand, score& seen) { type_multiplication(hand, seen, partial_style::shifted); });
  try_form(25, [](typist& hand, score& seen) { type_multiplication(hand, seen, partial_style::with_zeros); });
  try_form(5, [](typist& hand, score& seen) { type_multiplication(hand, seen, partial_style::unindented); });
  try_form(5, [](typist& hand, score& seen) { type_multiplication(hand, seen, partial_style::unindented_with_zeros); });
  try_form(0, [](typist& hand, score& seen) { type_multiplication(hand, seen, partial_style::one_line); });
}

// One subtraction of a division or a root.
struct subtraction {
  long long product;
  long long below;
  int shift;
  int next_shift;
};

std::vector<subtraction> working_of(long long total, long long divisor, long long result) {
  std::vector<subtraction> steps;
  const string digits = std::to_string(result);
  long long so_far = 0;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const long long next = digits[i] - '0';
    const int shift = static_cast<int>(digits.size() - 1 - i) * (divisor == 0 ? 2 : 1);
    long long above = total;
    for (int k = 0; k < shift; ++k) above /= 10;
    above -= divisor == 0 ? 100 * so_far * so_far : 10 * so_far * divisor;
    if (!steps.empty() && (next != 0 || shift == 0))
      steps.back() = {steps.back().product, above, steps.back().shift, shift};
    const long long product = next * (divisor == 0 ? 20 * so_far + next : divisor);
    if (next != 0) steps.push_back({product, above - product, shift, shift});
    so_far = 10 * so_far + next;
  }
  return steps;
}

void type_division(typist& hand, score& seen, bool is_root, bool is_line) {
  const long long result = hand.number(2 + hand.below(3));
  const long long divisor = is_root ? 0 : hand.number(2 + hand.below(2));
  const long long remainder = hand.below(3) == 0 ? 0 : hand.below(static_cast<int>(is_root ? 2 * result + 1 : divisor));
  const long long total = result * (is_root ? result : divisor) + remainder;
  const std::vector<subtraction> steps = working_of(total, divisor, result);
  const text_form form = is_root ? text_form::square_root : text_form::division;
  hand.start(is_line ? "" : hand.one_of({"", "", "*", "?", "."}));
  sheet page{.is_spaced = hand.below(3) == 0, .has_indent = true};
  if (is_line) {
    const string pause = hand.one_of({"", "; "});
    page.text = (is_root ? "√" : "") + hand.hide(total);
    if (!is_root) page.text += "/" + hand.hide(divisor);
    page.text += "=" + hand.hide(result);
    for (const subtraction& step : steps) {
      page.text += pause + "-" + hand.hide(step.product);
      page.text += "=" + hand.hide(step.below);
    }
    if (steps.size() > 1) expect_true(page.text, hand, form, seen);
    return;
  }
  page.row(hand.hide(result));
  page.line(hand.one_of({"   ------", "   ┌──────", "   ______"}));
  const string bracket = is_root ? "√" : hand.hide(divisor) + hand.one_of({")", " ) ", " │ ", "|", " / "});
  page.row(hand.hide(total), 0, bracket);
  for (const subtraction& step : steps) {
    page.row(hand.hide(step.product), step.shift, hand.one_of({"", "", "- ", "| "}));
    page.line(any_rule(hand));
    if (&step != &steps.back() || step.below != 0) {
      page.row(hand.hide(step.below), step.next_shift);
    } else if (hand.below(2) == 0) {
      page.row(hand.one_of({"0", "000"}));
    }
  }
  expect_true(page.text, hand, form, seen);
}

TEST_CASE("long divisions and square roots, drawn and on one line") {
  for (const bool is_root : {false, true}) {
    try_form(0, [=](typist& hand, score& seen) { type_division(hand, seen, is_root, false); });
    try_form(5, [=](typist& hand, score& seen) { type_division(hand, seen, is_root, true); });
  }
}

TEST_CASE("stacks with any rule and any place for the sign") {
  try_form(3, [](typist& hand, score& seen) {
    const long long a = hand.number(2 + hand.below(3));
    const long long b = hand.number(1 + hand.below(3));
    const string sign = hand.one_of({"+", "×", "x", "X", "х"});
    const string hiding = hand.one_of({"", "", "*", "?"});
    const int where = hand.below(sign == "+" ? 4 : 2);
    hand.start(hiding);
    sheet page{.is_spaced = hand.below(3) == 0, .has_indent = true};
    page.row(hand.hide(a), 0, "", where == 2 ? " +" : "");
    if (where == 1) page.line("  " + sign);
    page.row(hand.hide(b), 0, where == 0 ? sign + "   " : "");
    page.line(hiding.empty() && hand.below(4) == 0 ? "......" : any_rule(hand));
    page.row(hand.hide(sign == "+" ? a + b : a * b));
    expect_true(page.text, hand, text_form::stack, seen);
  });
}

}  // namespace
}  // namespace reader_tests
