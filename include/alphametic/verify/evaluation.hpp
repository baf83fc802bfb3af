// Puts digits into a puzzle and works out its nodes, each from its operands.
#pragma once

#include "arithmetic.hpp"
#include "verdict.hpp"

namespace alphametic::detail::exact {

template <on_demand Use>
class evaluation : public arithmetic<Use> {
  using int64 = late<detail::int64, Use>;
  using node = late<detail::node, Use>;
  using value = exact::value<Use>;

  using base = arithmetic<Use>;
  using base::apply, base::compare, base::test, base::keep;
  using base::yes, base::no, base::undecided, base::whole, base::truth_of, base::work_;

 public:
  // A power or factorial of more than `most_bits` is only estimated.
  constexpr evaluation(const puzzle_view& subject, const digit* digits, meter& work, int most_bits)
      : base(work, most_bits), subject_(subject), digits_(digits) {
    work_.spend(cost::start + cost::node * subject_.node_count + cost::place * subject_.place_count);
    if (subject_.node_count > few_nodes && !work_.is_spent()) {
      many_values_.reserve(subject_.node_count);
      values_ = many_values_.items;
    }
  }

  // Whether every stated relation holds. It goes on past one that is undecided, because a later one may plainly fail.
  constexpr value all_hold() {
    value so_far = yes;
    for (int i = 0; i < subject_.question_start; ++i) {
      i = evaluate_from(i, subject_.question_start);
      if (work_.is_spent()) return undecided;
      if (nodes_[i].must_hold) so_far = both(so_far, values_[i]);
      if (is_zero(so_far)) break;
    }
    return so_far;
  }

  // What kept a value from being worked out.
  constexpr verdict obstacle() const {
    if (work_.is_spent()) return verdict::out_of_steps;
    return this->has_met_large_prime ? verdict::prime_too_large : verdict::number_too_large;
  }

  constexpr value question() {
    evaluate_from(subject_.question_start, subject_.node_count);
    return work_.is_spent() ? undecided : values_[subject_.question];
  }

 private:
  static constexpr int few_nodes = 128;

  const late<puzzle_view, Use>& subject_;
  const digit* digits_;
  const node* nodes_ = subject_.nodes;
  const symbol* places_ = subject_.places;
  int base_ = subject_.rules.base;
  int short_places_ = base_ > 10 ? 11 : 18;  // 36^11 and 10^18 are below `machine_limit`
  // By node. Most puzzles need no allocation.
  value few_values_[few_nodes];
  vector<value> many_values_;
  value* values_ = few_values_;

  // Goes as far as the next stated relation or the last node before `end`, and returns that. This loop and
  // add() are all that a long sum runs, so they have as few statements and calls as can be.
  constexpr int evaluate_from(int first, int end) {
    for (int i = first; work_.left >= 0; ++i) {
      const node& at = nodes_[i];
      values_[i] = at.op == operation::word && at.right <= short_places_
                       ? value{value_of_places(places_ + at.left, at.right, base_, digits_), 1, held::in_place}
                   : at.op == operation::add || at.op == operation::subtract
                       ? add(at.op, values_[at.left], values_[at.right])
                       : evaluate(at);
      if (at.must_hold || i + 1 == end) return i;
    }
    return end;
  }

  constexpr value add(late<operation, Use> op, const value& a, const value& b) {
    const int64 total = op == operation::add ? a.top + b.top : a.top - b.top;
    if (a.bottom == 1 && b.bottom == 1 && total < machine_limit && total > -machine_limit)
      return {total, 1, held::in_place};
    return apply(op, a, b);
  }

  constexpr value evaluate(const node& at) {
    work_.spend(cost::other_node);
    if (is_word(at.op)) return word(places_ + at.left, at.right);
    if (at.op == operation::distinct) return all_differ(places_ + at.left, at.right);
    const value& a = values_[at.left];
    if (at.op == operation::opposite) return opposite(a);
    if (is_test(at.op)) return test(at.op, a);
    if (operand_count(at.op) == 1) return apply(at.op, a);
    const value& b = values_[at.right];
    if (is_comparison(at.op)) return compare(at.op, a, b);
    if (at.op == operation::both) return both(a, b);
    if (at.op == operation::either) return either(a, b);
    if (at.op == operation::modulo && a.where == held::elsewhere && b.bottom == 1 && b.top != 0) {
      if (const value rest = remainder_of(nodes_[at.left], b.top); is_number(rest)) return rest;
    }
    return apply(at.op, a, b);
  }

  constexpr value word(const symbol* places, int count) {
    work_.spend(cost::place * count);
    if (count <= short_places_) return whole(value_of_places(places, count, base_, digits_));
    constexpr int group = 6;  // 36^6 fits a limb
    const int64 cube = base_ * base_ * base_;
    natural<Use> number;
    for (int end = (count - 1) % group + 1; end <= count; end += group) {
      work_.spend(cost::scaling.of(number.size));
      const int start = end > group ? end - group : 0;
      scale_and_add(number, magnitude(cube * cube),
                    magnitude(value_of_places(places + start, end - start, base_, digits_)));
    }
    return keep(rational<Use>::of(number));
  }

  constexpr value all_differ(const symbol* places, int count) {
    if (count > base_) return no;
    work_.spend(cost::variable * count);
    digit_mask seen = 0;
    for (int i = 0; i < count; ++i) seen |= digit_mask{1} << value_of_places(places + i, 1, base_, digits_);
    return truth_of(ALPHAMETIC_BIT_COUNT(seen) == count);
  }

  // A^B % C does not need A^B, nor does A! % C need A!. Undecided for any other dividend.
  constexpr value remainder_of(const node& dividend, int64 divisor) {
    constexpr int64 most_factors = 1'000'000;
    if (dividend.op != operation::power && dividend.op != operation::factorial) return undecided;
    const value& a = values_[dividend.left];
    if (a.bottom != 1) return undecided;
    const uint64 modulus = magnitude(divisor);
    uint64 rest = 0;
    bool is_negative = false;
    if (dividend.op == operation::factorial) {
      if (a.top > most_factors && magnitude(a.top) < modulus) return undecided;
      rest = number_theory<Use>::factorial_modulo(magnitude(a.top), modulus, work_);
    } else {
      const value& exponent = values_[dividend.right];
      if (exponent.bottom != 1 || exponent.top < 0) return undecided;
      rest = number_theory<Use>::power_modulo(magnitude(a.top), magnitude(exponent.top), modulus, work_);
      is_negative = a.top < 0 && exponent.top % 2 != 0;
    }
    return whole(machine_arithmetic<Use>::floor_modulo((is_negative ? -1 : 1) * static_cast<int64>(rest), divisor));
  }
};

}  // namespace alphametic::detail::exact
