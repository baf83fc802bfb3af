#include "statements.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "exact.hpp"

namespace model {
namespace {

expression join(expression left, char op, expression right) {
  expression joined{op};
  joined.operands.push_back(std::move(left));
  joined.operands.push_back(std::move(right));
  return joined;
}

expression negated(expression operand) { return {'~', {std::move(operand)}}; }

class author {
 public:
  author(int base, bool leading_zeros, bool uses_logic, dice& chance)
      : base_(base), leading_zeros_(leading_zeros), uses_logic_(uses_logic), chance_(chance) {
    // Few different digits make few letters, which the brute force needs in a large base.
    const int colours = chance.percent(50) || base > 10 ? chance.between(2, 4) : 3 * base;
    for (int i = 0; i < colours; ++i) palette_.push_back(chance.between(0, base - 1));
  }

  relation any_relation() {
    if (chance_.percent(45)) return condition(chance_.between(0, 2));
    expression left = formula(chance_.between(1, 3));
    if (chance_.percent(60)) return equation(left, spelled(left));
    relation made = balanced(left, formula(chance_.between(0, 2)));
    if (chance_.percent(20)) {
      made.tests.emplace_back("=");
      made.sides.push_back(spelled(made.sides[0]));
    }
    return made;
  }

  relation condition(int depth) {
    for (int attempt = 0;; ++attempt) {
      relation made = claim(depth);
      if (attempt == 8 || holds(made, base_)) return made;
    }
  }

  relation linear(bool may_be_large) {
    const bool is_long = may_be_large && chance_.percent(15);
    const int longest =
        is_long ? places_for(chance_.one_of({31, 53, 60, 63, 64, 70, 127, 140})) : chance_.between(1, 6);
    const int addends = may_be_large && chance_.percent(10) ? chance_.between(6, 45) : chance_.between(2, 4);
    const bool is_plain = chance_.percent(45);
    expression left = linear_side(addends, longest, is_plain);
    if (is_plain || chance_.percent(50)) return equation(left, spelled(left));
    return balanced(left, linear_side(chance_.between(1, 3), longest, false));
  }

  relation product(bool may_be_large) {
    if (may_be_large && chance_.percent(15)) return product_near_a_power_of_two();
    if (may_be_large && chance_.percent(5)) return nearly_equal_products(places_for(chance_.between(20, 50)));
    if (may_be_large && chance_.percent(15)) return regrouped_product(places_for(chance_.between(12, 26)));
    const int longest = may_be_large && chance_.percent(10) ? places_for(chance_.between(10, 40)) : 3;
    if (chance_.percent(35)) return regrouped_product(std::max(1, longest / 2));
    expression left = factor(longest);
    for (int more = chance_.one_of({1, 1, 1, 2, 3}); more > 0; --more) {
      const char op = chance_.percent(15) ? '/' : '*';
      left = join(std::move(left), op, factor(longest));
    }
    return equation(left, spelled(left));
  }

  // Products and words, added and subtracted.
  relation sum_of_products() {
    const int longest = chance_.percent(8) ? places_for(chance_.between(10, 34)) : chance_.between(1, 3);
    const expression left = products(chance_.between(1, 4), longest);
    return chance_.percent(60) ? equation(left, spelled(left))
                               : balanced(left, products(chance_.between(1, 2), longest));
  }

  expression question() {
    if (chance_.percent(25)) return word(chance_.percent(10) ? places_for(70) : chance_.between(1, 5));
    return chance_.percent(30) ? linear_side(chance_.between(2, 4), 3, false) : formula(chance_.between(1, 2));
  }

 private:
  // It need not hold.
  relation claim(int depth) {
    if (uses_logic_ && chance_.percent(30)) return joined_claims(depth);
    if (uses_logic_ && chance_.percent(10)) {
      relation made{{"distinct"}};
      for (int words = chance_.between(1, 3); words > 0; --words) made.sides.push_back(new_or_old_word(2));
      return made;
    }
    relation made{{}, {chance_.percent(3) ? word(places_for(chance_.between(20, 60))) : formula(depth)}};
    if (chance_.percent(35)) {
      made.tests.emplace_back(uses_logic_ ? chance_.one_of({"prime", "square", "cube", "triangular", "even", "odd"})
                                          : chance_.one_of({"prime", "square"}));
      return made;
    }
    for (int links = chance_.one_of({1, 1, 1, 2, 3}); links > 0; --links) {
      made.tests.emplace_back(chance_.one_of({"!=", "<", "<=", ">", ">=", uses_logic_ ? "=" : "!="}));
      // Equal sides are where < and <= part.
      const bool is_equal = chance_.percent(made.tests.back() == "=" ? 60 : 15);
      made.sides.push_back(is_equal ? spelled(made.sides.back()) : formula(depth));
    }
    return made;
  }

  relation joined_claims(int depth) {
    relation made{{chance_.one_of({"or", "or", "and", "not"})}};
    made.parts = claims(made.tests[0] == "not" ? 1 : chance_.between(2, 3), depth);
    return made;
  }

  std::vector<relation> claims(int count, int depth) {
    std::vector<relation> made;
    for (; count > 0; --count) made.push_back(claim(chance_.between(0, std::min(depth, 1))));
    return made;
  }

  expression function(int depth, bool in_exponent) {
    const char op = in_exponent ? chance_.one_of({'a', 'g'}) : chance_.one_of({'a', 'c', 'f', 'g', 'i', 's', '!'});
    if (op == 'c') return {.op = op, .counted = claims(chance_.between(1, 4), depth - 1)};
    if (op == '!' && chance_.percent(70)) return {op, {word(chance_.one_of({1, 1, 1, 2}))}};
    expression first = formula(depth - 1, in_exponent);
    if (op == 'f' || op == 'g') return join(std::move(first), op, formula(depth - 1, in_exponent));
    if (op == 's' && chance_.percent(70)) first = spelled(join(first, '*', first));
    return {op, {std::move(first)}};
  }

  expression products(int terms, int longest) {
    expression term = factor(longest);
    for (int more = chance_.one_of({0, 1, 1, 1, 2}); more > 0; --more) {
      const expression next = chance_.percent(8) ? linear_side(2, longest, false) : factor(longest);
      term = join(std::move(term), '*', next);
    }
    if (terms == 1) return term;
    const char op = chance_.percent(70) ? '+' : '-';
    return join(products(terms - 1, longest), op, std::move(term));
  }

  [[nodiscard]] int places_for(int bits) const { return static_cast<int>(std::ceil(bits / std::log2(base_))); }

  int any_digit() { return at(palette_, chance_.between(0, static_cast<int>(palette_.size()) - 1)); }

  expression word_of(const numeral& digits) {
    if (digits.size() > 200) throw beyond_limits{};
    expression made;
    if (leading_zeros_ && chance_.percent(15)) made.places.push_back({0});
    for (const int digit : digits) made.places.push_back({digit});
    words_.push_back(made);
    return made;
  }

  expression word(int places) {
    numeral digits(static_cast<std::size_t>(places));
    for (int& digit : digits) digit = any_digit();
    if (places > 1 && digits[0] == 0 && !leading_zeros_) digits[0] = chance_.between(1, base_ - 1);
    return word_of(digits);
  }

  // Words that come again make letters cancel, and tie relations together.
  expression new_or_old_word(int longest) {
    if (!words_.empty() && chance_.percent(20))
      return at(words_, chance_.between(0, static_cast<int>(words_.size()) - 1));
    return word(chance_.percent(50) ? longest : chance_.between(1, longest));
  }

  [[nodiscard]] expression constant(int value) const {
    expression made{'#'};
    do made.places.insert(made.places.begin(), place{value % base_});
    while ((value /= base_) != 0);
    return made;
  }

  expression spelled(const expression& source) {
    const std::optional<fraction> value = planted_value(source, base_);
    if (!value) return word(1);
    expression made = word_of(value->numerator);
    if (value->negative) made = negated(std::move(made));
    return value->denominator == numeral{1} ? made : join(std::move(made), '/', word_of(value->denominator));
  }

  relation equation(const expression& left, const expression& right) {
    return chance_.percent(25) ? relation{{"="}, {right, left}} : relation{{"="}, {left, right}};
  }

  relation balanced(const expression& left, const expression& right) {
    expression gap = spelled(join(left, '-', right));
    return equation(left, gap.op == '~' ? join(right, '-', gap.operands[0]) : join(right, '+', gap));
  }

  expression formula(int depth, bool in_exponent = false) {
    if (depth == 0 || chance_.percent(15)) {
      if (chance_.percent(15)) return constant(chance_.between(0, in_exponent ? 4 : 9));
      return in_exponent ? word(chance_.one_of({1, 1, 1, 1, 2})) : new_or_old_word(chance_.between(1, 3));
    }
    if (uses_logic_ && chance_.percent(40)) return function(depth, in_exponent);
    const char op = chance_.one_of({'+', '-', '-', '*', '*', in_exponent ? '-' : '/', '%', '^', '~'});
    expression left = formula(depth - 1, in_exponent);
    if (op == '~') return negated(std::move(left));
    if (op != '^') return join(std::move(left), op, formula(depth - 1, in_exponent));
    // A negative power within an exponent could make that a fraction, which the reader refuses.
    return join(std::move(left), op, formula(in_exponent ? 0 : chance_.between(0, 1), true));
  }

  expression linear_side(int addends, int longest, bool is_plain) {
    expression side = new_or_old_word(longest);
    for (int i = 1; i < addends; ++i) {
      const char op = is_plain || chance_.percent(60) ? '+' : '-';
      expression term = !is_plain && chance_.percent(10) ? linear_side(2, longest, false) : new_or_old_word(longest);
      if (!is_plain && chance_.percent(25)) {
        term = join(constant(chance_.between(0, chance_.one_of({9, 9, 9, 2'000'000'000}))), '*', std::move(term));
        if (chance_.percent(50)) std::swap(term.operands[0], term.operands[1]);
      }
      if (!is_plain && chance_.percent(5)) term = negated(std::move(term));
      if (!is_plain && chance_.percent(3)) term = join(std::move(term), '/', constant(chance_.between(0, 4)));
      side = join(std::move(side), op, std::move(term));
    }
    return side;
  }

  expression factor(int longest) {
    if (chance_.percent(4)) return word_of({0});
    if (chance_.percent(8)) return constant(chance_.between(0, 12));
    expression made = new_or_old_word(longest);
    if (chance_.percent(2)) made = negated(std::move(made));
    return chance_.percent(15) ? join(std::move(made), '^', constant(chance_.between(0, 4))) : made;
  }

  // ab * cd = ac * bd, or the same as a proportion.
  relation regrouped_product(int longest) {
    const expression atoms[] = {word(longest), word(longest), word(longest), word(longest)};
    const auto pair = [&](int first, int second) { return spelled(join(atoms[first], '*', atoms[second])); };
    const expression words[] = {pair(0, 1), pair(2, 3), pair(0, 2), pair(1, 3)};
    if (chance_.percent(30)) return equation(join(words[0], '/', words[2]), join(words[3], '/', words[1]));
    return equation(join(words[0], '*', words[1]), join(words[2], '*', words[3]));
  }

  // a * a and (a - 1) * (a + 1) differ by 1, which rounding hides.
  relation nearly_equal_products(int places) {
    const expression middle = word(places);
    const expression below = spelled(join(middle, '-', constant(1)));
    return equation(join(middle, '*', middle), join(below, '*', spelled(join(middle, '+', constant(1)))));
  }

  // Where doubles stop being exact and machine integers overflow.
  relation product_near_a_power_of_two() {
    const int bits = chance_.one_of({31, 32, 52, 53, 53, 62, 63, 63, 64, 127, 128});
    const expression edge = join(constant(2), '^', constant(bits));
    const expression first = word(places_for(chance_.between(3, bits / 2)));
    const expression quotient = join(join(edge, '-', join(edge, '%', first)), '/', first);
    const expression left = join(first, '*', spelled(join(quotient, '+', constant(chance_.between(0, 1)))));
    return equation(left, spelled(left));
  }

  int base_;
  bool leading_zeros_;
  bool uses_logic_;
  dice& chance_;
  numeral palette_;
  std::vector<expression> words_;
};

}  // namespace

std::vector<relation> random_statement(family kind, int base, bool leading_zeros, dice& chance) {
  if (kind == family::question) {
    kind = chance.one_of({family::sum, family::sum_with_rules, family::logic, family::conditions, family::product});
  }
  const bool uses_logic = kind == family::logic || (kind == family::conditions && chance.percent(50));
  author writer(base, leading_zeros, uses_logic, chance);
  if (kind == family::sum || kind == family::sum_with_rules) return {writer.linear(true)};
  if (kind == family::product) return {writer.product(true)};
  if (kind == family::sum_of_products) return {writer.sum_of_products()};

  std::vector<relation> statement;
  if (kind == family::language || kind == family::logic) {
    for (int left = chance.one_of({1, 1, 1, 2, 3}); left > 0; --left) statement.push_back(writer.any_relation());
  } else if (kind == family::system) {
    for (int left = chance.between(2, 5); left > 0; --left) {
      const bool may_be_large = chance.percent(20);
      statement.push_back(chance.percent(60) ? writer.linear(may_be_large) : writer.product(may_be_large));
    }
  } else {
    statement.push_back(chance.percent(70) ? writer.linear(true) : writer.sum_of_products());
    for (int left = chance.between(1, 3); left > 0; --left) {
      statement.push_back(chance.percent(20) ? writer.any_relation() : writer.condition(chance.between(0, 1)));
    }
    if (chance.percent(25)) std::swap(statement.front(), statement.back());
  }
  return statement;
}

expression random_question(int base, dice& chance) { return author(base, true, true, chance).question(); }

}  // namespace model
