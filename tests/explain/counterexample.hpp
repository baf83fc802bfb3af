// Looks by brute force for digits that satisfy one statement of a puzzle. It uses none of the explainer's rules.
#pragma once

#include <algorithm>
#include <alphametic/explain.hpp>
#include <functional>
#include <map>
#include <set>
#include <tuple>
#include <vector>

namespace audit {

using alphametic::value_set;
using alphametic::detail::reasoning::operand;
using alphametic::detail::reasoning::shape;
using alphametic::detail::reasoning::statement;
using alphametic::detail::reasoning::worksheet;

// The values that each unknown may have.
class candidates {
 public:
  explicit candidates(const worksheet& sheet) : sheet_(&sheet) {
    for (const auto& unknown : sheet.unknowns) sets_.push_back(unknown.start);
  }

  value_set& operator[](int unknown) { return sets_[static_cast<std::size_t>(unknown)]; }
  const value_set& operator[](int unknown) const { return sets_[static_cast<std::size_t>(unknown)]; }
  [[nodiscard]] const worksheet& sheet() const { return *sheet_; }

  // The unknown in a place of a number, counted from its right; -1 for a shown digit.
  [[nodiscard]] int unknown_at(const operand& number, int from_right) const {
    return std::max(-1, sheet_->place(number, from_right) - alphametic::detail::first_variable);
  }

  [[nodiscard]] value_set at(const operand& number, int from_right) const {
    const int shown = sheet_->place(number, from_right);
    return unknown_at(number, from_right) < 0 ? value_set{shown, shown} : (*this)[unknown_at(number, from_right)];
  }

  // Whether the unknown may have this value beside those that have only one.
  [[nodiscard]] bool allows(int unknown, int value) const {
    if (!(*this)[unknown].contains(value)) return false;
    for (int other = 0; other < sheet_->variable_count && unknown < sheet_->variable_count; ++other) {
      if ((*this)[other].low == value && (*this)[other].high == value && differ(unknown, other)) return false;
    }
    return true;
  }

  [[nodiscard]] bool differ(int one, int other) const {
    if (one == other || std::max(one, other) >= sheet_->variable_count) return false;
    const int letters = static_cast<int>(is_letter(one)) + static_cast<int>(is_letter(other));
    return letters == 2 ? sheet_->letters_differ : letters == 1 && sheet_->exclusive;
  }

  [[nodiscard]] bool is_letter(int unknown) const {
    return sheet_->unknowns[unknown].kind == alphametic::unknown_kind::letter;
  }

 private:
  const worksheet* sheet_;
  std::vector<value_set> sets_;
};

// May the statement still hold? It must be exact once every unknown that is tried has one value.
using test = std::function<bool(const candidates&)>;

inline bool can_satisfy(candidates& left, const std::vector<int>& order, const test& may_hold, std::size_t next = 0) {
  if (!may_hold(left)) return false;
  if (next == order.size()) return true;
  const int unknown = order[next];
  const value_set all = left[unknown];
  bool found = false;
  for (int value = all.low; value <= all.high && !found; ++value) {
    if (!left.allows(unknown, value)) continue;
    left[unknown] = {value, value};
    found = can_satisfy(left, order, may_hold, next + 1);
    left[unknown] = all;
  }
  return found;
}

// The sum of weight * unknown, plus a constant, is 0.
class linear_equation {
 public:
  void add_term(int unknown, long long weight) { weights_[unknown] += weight; }

  // addends + carry in = the other words + base * carry out, all times `scale`
  void add_column(const candidates& left, const statement& sum, int column, long long scale) {
    for (const operand& word : sum.operands) {
      const long long weight = scale * std::abs(word.factor) * (word.is_addend ? 1 : -1);
      const int unknown = left.unknown_at(word, column - 1 - word.shift);
      if (unknown >= 0) add_term(unknown, weight);
      if (unknown < 0) constant_ += weight * left.at(word, column - 1 - word.shift).low;
    }
    add_term(sum.first_carry + column - 1, scale);
    add_term(sum.first_carry + column, -scale * left.sheet().base);
  }

  // Terms that cancel are left out, unless `keeps_all`.
  [[nodiscard]] bool can_hold(candidates left, bool keeps_all = false) const {
    std::vector<term> terms;
    for (const auto& [unknown, weight] : weights_) {
      if (weight != 0 || keeps_all) terms.emplace_back(unknown, weight);
    }
    std::ranges::sort(terms, std::greater<>(), [](const term& each) { return std::abs(each.second); });
    std::set<state> dead_ends;
    return extend(left, terms, {0, constant_, 0, 0}, dead_ends);
  }

 private:
  using term = std::pair<int, long long>;
  // The next term, the total so far, and the digits of the letters and of the wildcards so far.
  using state = std::tuple<std::size_t, long long, unsigned long long, unsigned long long>;

  std::map<int, long long> weights_;
  long long constant_ = 0;

  static bool extend(candidates& left, const std::vector<term>& terms, const state& now, std::set<state>& dead_ends) {
    const auto& [next, total, of_letters, of_wildcards] = now;
    long long least = total;
    long long most = total;
    for (std::size_t i = next; i < terms.size(); ++i) {
      const auto& [unknown, weight] = terms[i];
      least += weight * (weight > 0 ? left[unknown].low : left[unknown].high);
      most += weight * (weight > 0 ? left[unknown].high : left[unknown].low);
    }
    if (least > 0 || most < 0) return false;
    if (next == terms.size()) return true;
    if (!dead_ends.insert(now).second) return false;
    const auto& [unknown, weight] = terms[next];
    const value_set all = left[unknown];
    bool found = false;
    for (int value = all.low; value <= all.high && !found; ++value) {
      if (!left.allows(unknown, value)) continue;
      const unsigned long long bit = unknown < left.sheet().variable_count ? 1ULL << value : 0;
      const bool is_letter = left.is_letter(unknown);
      left[unknown] = {value, value};
      found = extend(left, terms,
                     {next + 1, total + weight * value, of_letters | (is_letter ? bit : 0),
                      of_wildcards | (!is_letter && left.sheet().exclusive ? bit : 0)},
                     dead_ends);
      left[unknown] = all;
    }
    return found;
  }
};

struct interval {
  long long low = 0;
  long long high = 0;
};

inline interval value_of(const candidates& left, const operand& number) {
  interval whole;
  for (int at = number.length - 1; at >= -number.shift; --at) {
    whole.low = whole.low * left.sheet().base + left.at(number, at).low;
    whole.high = whole.high * left.sheet().base + left.at(number, at).high;
  }
  if (number.range < 0) return whole;
  return {std::max<long long>(whole.low, left[number.range].low),
          std::min<long long>(whole.high, left[number.range].high)};
}

// For a statement whose numbers fit a long long.
inline bool sizes_may_agree(const candidates& left, const statement& said) {
  std::vector<interval> numbers;
  for (const operand& number : said.operands) numbers.push_back(value_of(left, number));
  if (std::ranges::any_of(numbers, [](const interval& each) { return each.low > each.high; })) return false;
  if (said.shape == shape::less) return numbers[0].low < numbers[1].high;
  if (said.shape == shape::at_most) return numbers[0].low <= numbers[1].high;
  if (said.shape == shape::product) {
    return numbers[0].low * numbers[1].low + numbers[3].low <= numbers[2].high &&
           numbers[0].high * numbers[1].high + numbers[3].high >= numbers[2].low;
  }
  interval surplus;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const bool is_addend = said.operands[static_cast<int>(i)].is_addend;
    surplus.low += is_addend ? numbers[i].low : -numbers[i].high;
    surplus.high += is_addend ? numbers[i].high : -numbers[i].low;
  }
  return surplus.low <= 0 && surplus.high >= 0;
}

// Multiplies out as many of the last `width` columns as have all their digits.
inline bool last_digits_may_agree(const candidates& left, const statement& product, int width) {
  const operand& factor = product.operands[0];
  if (factor.range >= 0 && value_of(left, factor).low > value_of(left, factor).high) return false;
  long long total = 0;
  for (int column = 0; column < width; ++column) {
    for (const int input : {0, 1, 3}) {
      if (left.at(product.operands[input], column).size() != 1) return true;
    }
    total += left.at(product.operands[3], column).low;
    for (int i = 0; i <= column; ++i) total += left.at(factor, i).low * left.at(product.operands[1], column - i).low;
    if (!left.at(product.operands[2], column).contains(total % left.sheet().base)) return false;
    total /= left.sheet().base;
  }
  return true;
}

inline bool may_be_equal(const candidates& left, const operand& one, const operand& other) {
  for (int at = 0; at < std::max(one.length, other.length); ++at) {
    const int first = left.unknown_at(one, at);
    const int second = left.unknown_at(other, at);
    if (first >= 0 && second >= 0 && left.differ(first, second)) return false;
    if ((left.at(one, at).mask() & left.at(other, at).mask()) == 0) return false;
  }
  return true;
}

}  // namespace audit
