// Multiplies out an equation between sums of two-factor products, such as AB * CD + EF = GHI.
#pragma once

#include "digit_order.hpp"
#include "equation.hpp"

namespace alphametic::detail {

// The sum of pairs[u][v] * digit of u * digit of v, over u <= v, is 0. The last variable is the unit, whose digit is
// 1: so the pairs with it are the linear weights and the constant.
template <on_demand Use>
class quadratic_form {
  using operation = late<detail::operation, Use>;

 public:
  int64 pairs[most_ordered_variables + 1][most_ordered_variables + 1]{};

  // Returns false if the equation has another shape, or if a total could pass `max_total`.
  constexpr bool read(const puzzle_view& subject, const node& equality) {
    const quotient left = as_quotient(subject, equality.left), right = as_quotient(subject, equality.right);
    return add(subject, left.top, right.bottom, 1) && add(subject, right.top, left.bottom, -1) && has_product_;
  }

  constexpr bool has_every_variable(int count) const {
    for (int u = 0; u < count; ++u) {
      int v = 0;
      while (v <= count && (u < v ? pairs[u][v] : pairs[v][u]) == 0) ++v;
      if (v > count) return false;
    }
    return true;
  }

 private:
  int64 reach_ = 0;
  bool has_product_ = false;

  struct quotient {
    int top, bottom;  // nodes; `bottom` is nowhere for 1
  };

  // A divisor that cannot be 0 moves to the other side.
  static constexpr quotient as_quotient(const puzzle_view& subject, int index) {
    const node& side = subject.nodes[index];
    if (side.op != operation::divide || !is_word(subject.nodes[side.right].op)) return {index, nowhere};
    const int lead = subject.places[subject.nodes[side.right].left];
    const bool may_be_zero = lead < first_variable ? lead == 0 : (subject.allowed[lead - first_variable] & 1) != 0;
    return may_be_zero ? quotient{index, nowhere} : quotient{side.left, side.right};
  }

  // The linear terms of factor * the node `index`. The others go to `parts`.
  static constexpr equation weigh_expression(const puzzle_view& subject, int index, int64 factor, vector<term>& parts) {
    vector<term> words;
    add_terms(subject, index, factor, words);
    split_off_parts(subject, 0, words, parts);
    return weigh_words(subject, words);
  }

  // Adds factor * one node * another, which may be nowhere.
  constexpr bool add(const puzzle_view& subject, int index, int other, int64 factor) {
    vector<term> parts;
    const equation left = weigh_expression(subject, index, factor, parts);
    if (other != nowhere) {
      has_product_ = true;
      return multiply(subject, left, weigh_expression(subject, other, 1, parts)) && parts.size == 0;
    }
    equation unit{.reach = 1};
    unit.weights[subject.variable_count] = 1;
    bool fits = multiply(subject, unit, left);
    for (const term& part : parts) {
      const node& at = subject.nodes[part.node];
      const bool is_square = at.op == operation::power && small_numeral(subject, at.right) == 2;
      fits = fits && (is_square || at.op == operation::multiply) &&
             add(subject, at.left, is_square ? at.left : at.right, part.factor);
    }
    return fits;
  }

  constexpr bool multiply(const puzzle_view& subject, const equation& a, const equation& b) {
    if (a.slack != 0 || b.slack != 0 || a.reach > (max_total - reach_) / (b.reach + 1)) return false;
    reach_ += a.reach * b.reach;
    const int unit = subject.variable_count;
    for (int u = 0; u <= unit; ++u) {
      const int64 weight = a.weights[u];
      for (int v = 0; v <= unit && weight != 0; ++v)
        if (b.weights[v] != 0) pairs[u < v ? u : v][u < v ? v : u] += weight * b.weights[v];
    }
    return true;
  }
};

}  // namespace alphametic::detail
