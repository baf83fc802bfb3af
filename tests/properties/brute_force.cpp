#include "brute_force.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <set>
#include <utility>

#include "exact.hpp"

namespace model {
namespace {

constexpr int most_exact_trials = 3000;

// A fraction with both parts taken modulo 2^64. Equal values have equal cross products, so this dismisses most
// wrong assignments a hundred times sooner than rationals would. It never accepts one.
struct wrapped {
  std::uint64_t above;
  std::uint64_t below;
};

// Zero over zero equals everything, and stays so through every operator.
constexpr wrapped unknown{0, 0};

wrapped wrapped_value(const expression& formula, int base, const assignment& digits) {
  if (!formula.places.empty()) {
    std::uint64_t value = 0;
    for (const place& one : formula.places) {
      const int digit = one.variable < 0 ? one.digit : at(digits, one.variable);
      value = value * static_cast<unsigned>(base) + static_cast<unsigned>(digit);
    }
    return {value, 1};
  }
  if (formula.op != '~' && formula.operands.size() < 2) return unknown;
  const auto [a, b] = wrapped_value(formula.operands[0], base, digits);
  if (formula.op == '~') return {-a, b};
  const auto [c, d] = wrapped_value(formula.operands[1], base, digits);
  if (formula.op == '+') return {a * d + c * b, b * d};
  if (formula.op == '-') return {a * d - c * b, b * d};
  if (formula.op == '*') return {a * c, b * d};
  if (formula.op == '/') return {a * d, b * c};
  if (formula.op != '^' || formula.operands[1].op != '#' || formula.operands[1].places.size() > 3) return unknown;
  wrapped raised{1, 1};
  for (std::uint64_t i = 0; i < c; ++i) raised = {raised.above * a, raised.below * b};
  return raised;
}

bool surely_fails(const relation& claim, int base, const assignment& digits) {
  if (claim.tests[0] != "=") return false;
  const wrapped left = wrapped_value(claim.sides[0], base, digits);
  const wrapped right = wrapped_value(claim.sides[1], base, digits);
  return left.above * right.below != right.above * left.below;
}

class search {
 public:
  explicit search(const puzzle& problem)
      : problem_(problem), digits_(problem.variables.size()), order_(digits_.size()), nonzero_(digits_.size()) {
    for (const relation& claim : problem.relations) note_leading_places(claim);
    for_each_word(problem.relations[0], [&](const expression& word, bool in_exponent) {
      for (const place& one : word.places) {
        if (one.variable < 0 && !in_exponent) shown_ |= std::uint64_t{1} << one.digit;
      }
    });
    std::iota(order_.begin(), order_.end(), 0);
    const auto turn = [&](int index) {
      const variable& unknown_digit = at(problem.variables, index);
      return unknown_digit.is_wildcard ? alphabet_size + index : unknown_digit.rank;
    };
    std::sort(order_.begin(), order_.end(), [&](int left, int right) { return turn(left) < turn(right); });
    for (int digit = 0; digit < problem.base; ++digit) {
      const bool listed = problem.digits.empty() || problem.digits.find(digit_name(digit)) != std::string::npos;
      if (listed && !(problem.exclusive && (shown_ >> digit & 1))) choices_.push_back(digit);
    }
  }

  std::vector<assignment> solutions() && {
    assign(0, 0);
    return std::move(found_);
  }

 private:
  // The words of one comparison or test; a count cuts that in two.
  using stretch = std::vector<const expression*>;

  void note_leading_places(const relation& claim) {
    stretch words;
    for (const expression& side : claim.sides) gather(side, words);
    note_leading_places(words);
    for (const relation& part : claim.parts) note_leading_places(part);
  }

  void gather(const expression& formula, stretch& words) {
    if (!formula.places.empty()) words.push_back(&formula);
    for (const expression& operand : formula.operands) gather(operand, words);
    if (formula.op == 'c') note_leading_places(std::exchange(words, {}));
    for (const relation& claim : formula.counted) note_leading_places(claim);
  }

  // A lone letter in a stretch that has no other letter is a digit, not a word.
  void note_leading_places(const stretch& words) {
    std::set<int> letters;
    for (const expression* word : words) {
      for (const place& one : word->places) {
        if (one.variable >= 0 && !at(problem_.variables, one.variable).is_wildcard) letters.insert(one.variable);
      }
    }
    for (const expression* word : words) {
      const int first = word->places[0].variable;
      if (first < 0 || problem_.zero == "allowed") continue;
      if (word->places.size() > 1 || (problem_.zero == "never" && letters != std::set{first})) at(nonzero_, first) = 1;
    }
  }

  // Letters come before wildcards, so `taken` holds every letter's digit by the time a wildcard asks.
  void assign(std::size_t depth, std::uint64_t taken) {
    if (depth == order_.size()) return try_assignment();
    const int index = order_[depth];
    const bool is_letter = !at(problem_.variables, index).is_wildcard;
    const int limit = at(problem_.variables, index).limit;
    for (const int digit : choices_) {
      if ((taken >> digit & 1) && (is_letter ? !problem_.repeats : problem_.exclusive)) continue;
      if (limit >= 0 && at(problem_.limits, limit).find(digit_name(digit)) == std::string::npos) continue;
      if (digit == 0 && at(nonzero_, index)) continue;
      at(digits_, index) = digit;
      assign(depth + 1, is_letter ? taken | std::uint64_t{1} << digit : taken);
    }
  }

  void try_assignment() {
    for (const relation& claim : problem_.relations) {
      if (surely_fails(claim, problem_.base, digits_)) return;
    }
    if (++exact_trials_ > most_exact_trials) throw beyond_limits{};
    // No early exit: the library may meet a number past its limits in any relation.
    bool all_hold = true;
    for (const relation& claim : problem_.relations) all_hold &= holds(claim, problem_.base, digits_);
    if (all_hold) found_.push_back(digits_);
  }

  const puzzle& problem_;
  assignment digits_;
  std::vector<int> order_;
  std::vector<char> nonzero_;
  std::vector<int> choices_;
  std::uint64_t shown_ = 0;
  int exact_trials_ = 0;
  std::vector<assignment> found_;
};

}  // namespace

std::vector<assignment> brute_force(const puzzle& problem) { return search(problem).solutions(); }

}  // namespace model
