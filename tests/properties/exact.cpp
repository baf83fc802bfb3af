#include "exact.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <boost/multiprecision/miller_rabin.hpp>
#include <set>

namespace model {
namespace {

namespace mp = boost::multiprecision;
using integer = mp::number<mp::cpp_int::backend_type, mp::et_off>;
using rational = mp::number<mp::cpp_rational::backend_type, mp::et_off>;

constexpr unsigned most_bits = 1000;

unsigned bits_in(const integer& value) { return value == 0 ? 0 : static_cast<unsigned>(msb(abs(value))) + 1; }

bool is_whole(const rational& value) { return denominator(value) == 1; }

rational rounded_down(const rational& value) {
  const rational whole(numerator(value) / denominator(value));
  return whole > value ? whole - 1 : whole;
}

std::optional<rational> factorial(const rational& value) {
  if (!is_whole(value) || value < 0) return std::nullopt;
  if (value > 150) throw beyond_limits{};
  integer result = 1;
  for (integer factor = numerator(value); factor > 1; --factor) result *= factor;
  return rational(result);
}

std::optional<rational> function_of(char op, const rational& value) {
  if (op == '~') return -value;
  if (op == 'a') return abs(value);
  if (op == '!') return factorial(value);
  if (value < 0) return std::nullopt;
  const rational root(sqrt(numerator(rounded_down(value))));
  return op == 'i' || root * root == value ? std::optional(root) : std::nullopt;
}

std::optional<rational> power(const rational& root, const rational& exponent) {
  if (denominator(exponent) != 1) throw beyond_limits{};
  if (exponent == 0) return rational(1);
  if (root == 0) return exponent < 0 ? std::nullopt : std::optional(root);
  integer times = abs(numerator(exponent));
  if (abs(root) == 1) times %= 2;
  if (times * std::max(bits_in(numerator(root)), bits_in(denominator(root))) > most_bits) throw beyond_limits{};
  const auto count = times.convert_to<unsigned>();
  const rational raised = rational(pow(numerator(root), count)) / rational(pow(denominator(root), count));
  return exponent < 0 ? 1 / raised : raised;
}

int digit_in(const place& one, const assignment& digits) {
  return one.variable < 0 || digits.empty() ? one.digit : at(digits, one.variable);
}

// Like all else here it tries every part, as the library may meet a number past its limits in any of them.
int how_many_hold(const std::vector<relation>& claims, int base, const assignment& digits) {
  int total = 0;
  for (const relation& claim : claims) total += holds(claim, base, digits) ? 1 : 0;
  return total;
}

std::optional<rational> value_of(const expression& formula, int base, const assignment& digits) {
  if (formula.op == 'c') return rational(how_many_hold(formula.counted, base, digits));
  if (formula.operands.empty()) {
    integer value = 0;
    for (const place& one : formula.places) value = value * base + digit_in(one, digits);
    return rational(value);
  }
  const std::optional<rational> left = value_of(formula.operands[0], base, digits);
  if (formula.operands.size() == 1) return left ? function_of(formula.op, *left) : left;
  const std::optional<rational> right = value_of(formula.operands[1], base, digits);
  if (!left || !right) return std::nullopt;
  if (formula.op == 'g') {
    if (!is_whole(*left) || !is_whole(*right)) return std::nullopt;
    return rational(gcd(abs(numerator(*left)), abs(numerator(*right))));
  }
  if (formula.op == '+') return *left + *right;
  if (formula.op == '-') return *left - *right;
  if (formula.op == '*') return *left * *right;
  if (formula.op == '^') return power(*left, *right);
  if (*right == 0) return std::nullopt;
  if (formula.op == '/') return *left / *right;
  const rational times = rounded_down(*left / *right);
  return formula.op == 'f' ? times : *left - *right * times;
}

// Whether some n from 0 up gives `target`, for a function that grows.
template <class Function>
bool reaches(const Function& function, const integer& target) {
  integer n = 0;
  for (integer step = integer(1) << (bits_in(target) / 2 + 1); step > 0; step >>= 1) {
    if (function(n + step) <= target) n += step;
  }
  return function(n) == target;
}

bool has_property(const std::string& test, const rational& value) {
  if (!is_whole(value)) return false;
  const integer whole = numerator(value);
  if (test == "even" || test == "odd") return (whole % 2 == 0) == (test == "even");
  if (test == "cube") return reaches([](const integer& n) { return n * n * n; }, abs(whole));
  if (test == "triangular") return reaches([](const integer& n) { return n * (n + 1) / 2; }, whole);
  if (test == "square") return function_of('s', value).has_value();
  if (bits_in(whole) > 64) throw beyond_limits{};
  return whole == 2 || (whole > 2 && mp::miller_rabin_test(whole, 25));
}

bool all_differ(const std::vector<expression>& words, const assignment& digits) {
  std::set<int> seen;
  for (const expression& word : words) {
    for (const place& one : word.places) {
      if (!seen.insert(digit_in(one, digits)).second) return false;
    }
  }
  return true;
}

bool compares(const rational& left, const std::string& test, const rational& right) {
  if (left == right) return test == "=" || test == "<=" || test == ">=";
  return test == "!=" || test[0] == (left < right ? '<' : '>');
}

numeral numeral_of(integer value, int base) {
  numeral digits;
  do {
    digits.push_back(integer(value % base).convert_to<int>());
    value /= base;
  } while (value != 0);
  std::reverse(digits.begin(), digits.end());
  return digits;
}

}  // namespace

std::optional<fraction> planted_value(const expression& formula, int base) {
  const std::optional<rational> value = value_of(formula, base, {});
  if (!value) return std::nullopt;
  return fraction{*value < 0, numeral_of(abs(numerator(*value)), base), numeral_of(denominator(*value), base)};
}

question_values values_of(const expression& question, int base, const std::vector<assignment>& solutions) {
  question_values found;
  std::vector<rational> values;
  for (const assignment& digits : solutions) {
    const std::optional<rational> value = value_of(question, base, digits);
    const int index = static_cast<int>(values.size());
    values.push_back(value.value_or(0));
    found.texts.push_back(value ? value->str() : "undefined");
    if (value && (found.greatest < 0 || *value > at(values, found.greatest))) found.greatest = index;
    if (value && (found.least < 0 || *value < at(values, found.least))) found.least = index;
  }
  return found;
}

bool holds(const relation& claim, int base, const assignment& digits) {
  const std::string& test = claim.tests[0];
  if (test == "distinct") return all_differ(claim.sides, digits);
  if (test == "not") return how_many_hold(claim.parts, base, digits) == 0;
  if (test == "or") return how_many_hold(claim.parts, base, digits) > 0;
  if (test == "and") return how_many_hold(claim.parts, base, digits) == static_cast<int>(claim.parts.size());
  std::vector<rational> values;
  for (const expression& side : claim.sides) {
    if (std::optional<rational> value = value_of(side, base, digits)) values.push_back(std::move(*value));
  }
  if (values.size() < claim.sides.size()) return false;
  if (!is_chain(claim)) return has_property(test, values[0]);
  for (std::size_t i = 0; i < claim.tests.size(); ++i) {
    if (!compares(values[i], claim.tests[i], values[i + 1])) return false;
  }
  return true;
}

}  // namespace model
