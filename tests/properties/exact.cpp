#include "exact.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <boost/multiprecision/miller_rabin.hpp>

namespace model {
namespace {

namespace mp = boost::multiprecision;
using integer = mp::number<mp::cpp_int::backend_type, mp::et_off>;
using rational = mp::number<mp::cpp_rational::backend_type, mp::et_off>;

constexpr unsigned most_bits = 1000;

unsigned bits_in(const integer& value) { return value == 0 ? 0 : static_cast<unsigned>(msb(abs(value))) + 1; }

rational floor_modulo(const rational& dividend, const rational& divisor) {
  const rational ratio = dividend / divisor;
  integer whole = numerator(ratio) / denominator(ratio);
  if (rational(whole) > ratio) --whole;
  return dividend - divisor * rational(whole);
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

std::optional<rational> value_of(const expression& formula, int base, const assignment& digits) {
  if (formula.operands.empty()) {
    integer value = 0;
    for (const place& one : formula.places) {
      value *= base;
      value += one.variable < 0 || digits.empty() ? one.digit : at(digits, one.variable);
    }
    return rational(value);
  }
  const std::optional<rational> left = value_of(formula.operands[0], base, digits);
  if (!left) return std::nullopt;
  if (formula.op == '~') return -*left;
  const std::optional<rational> right = value_of(formula.operands[1], base, digits);
  if (!right) return std::nullopt;
  if (formula.op == '+') return *left + *right;
  if (formula.op == '-') return *left - *right;
  if (formula.op == '*') return *left * *right;
  if (formula.op == '^') return power(*left, *right);
  if (*right == 0) return std::nullopt;
  return formula.op == '/' ? *left / *right : floor_modulo(*left, *right);
}

bool has_property(const std::string& test, const rational& value) {
  if (denominator(value) != 1 || value < 0) return false;
  const integer whole = numerator(value);
  if (test == "square") return sqrt(whole) * sqrt(whole) == whole;
  if (bits_in(whole) > 64) throw beyond_limits{};
  return whole == 2 || (whole > 2 && mp::miller_rabin_test(whole, 25));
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

bool holds(const relation& claim, int base, const assignment& digits) {
  std::vector<rational> values;
  for (const expression& side : claim.sides) {
    std::optional<rational> value = value_of(side, base, digits);
    if (!value) return false;
    values.push_back(std::move(*value));
  }
  if (values.size() == 1) return has_property(claim.tests[0], values[0]);
  for (std::size_t i = 0; i < claim.tests.size(); ++i) {
    if (!compares(values[i], claim.tests[i], values[i + 1])) return false;
  }
  return true;
}

}  // namespace model
