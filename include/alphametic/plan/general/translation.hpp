// Walks the relations of a puzzle, and writes each as demands on a network.
#pragma once

#include "fractions.hpp"

namespace alphametic::detail::general {

// It stops early if the meter is spent, and what it has built is then of no use.
template <on_demand Use>
class translation : public fractions<Use> {
  using operation = late<detail::operation, Use>;

 public:
  using below = fractions<Use>;
  using cells = list<cell, Use>;
  using fraction = typename below::fraction;
  using below::net, below::work, below::add_variable, below::absolute, below::weighted_sum, below::require, below::one,
      below::size_of, below::fits, below::node_of, below::add_to, below::places_in, below::origin, below::is_stated,
      below::demand, below::begin_truth, below::end_truth, below::sign_carrier, below::demand_comparison,
      below::demand_zero, below::add_fraction, below::unary, below::binary, below::demand_test, below::floor_of,
      below::cells_of;

  constexpr translation(const puzzle_view& subject, network<Use>& into, meter& budget)
      : fractions<Use>(into, budget, subject.node_count), subject_(subject), truths_(subject.node_count) {}

  constexpr void state(int index) {
    for (; subject_.nodes[index].op == operation::both; index = subject_.nodes[index].left) {
      state(subject_.nodes[index].right);
    }
    if (!work.pays(cost::puzzle_node)) return;
    const node& relation = subject_.nodes[index];
    if (is_comparison(relation.op)) return state_comparison(relation);
    if (is_test(relation.op)) return demand_test(relation.op, value_of(relation.left));
    if (relation.op == operation::distinct) return state_distinct(relation);
    if (relation.op == operation::opposite) return demand(truth_of(relation.left), only_zero);
    cells choices;
    for (; subject_.nodes[index].op == operation::either; index = subject_.nodes[index].left) {
      choices.push_back({truth_of(subject_.nodes[index].right), 0, 1});
    }
    choices.push_back({truth_of(index), 0, 1});
    demand(node_of(choices), positive);
  }

  // States that the question's value, times `sign`, is not below that of the best solution so far.
  constexpr void state_bound(int64 sign) {
    origin = nowhere;
    const nesting outer = begin_truth();
    fraction gain;
    add_fraction(gain, value_of(subject_.question), sign);
    truths_ = list<int, Use>(subject_.node_count);
    copies_ = list<int, Use>(subject_.variable_count);
    add_fraction(gain, value_of(subject_.question), -sign);
    demand(sign_carrier(gain.top), negative);
    // A long value is only sketched, in a smaller base, for choosing variables and digits.
    if (!fits(gain.top)) {
      constexpr int bits = 26;
      int64 columns = 1;
      for (const cell& each : gain.top) columns = larger(columns, each.column);
      for (cell& each : gain.top) each = {each.source, 0, each.factor * (int64{1} << bits * each.column / columns)};
    }
    net.gain = node_of(gain.top);
    const int is_no_worse = weighted_sum(one, 1, end_truth(outer), -1);
    if (net[is_no_worse].constraint != nowhere) return;
    net.bound = net.constraints.size;
    require(is_no_worse, true_or_false, origin);
  }

 private:
  const puzzle_view& subject_;
  list<int, Use> truths_;  // by node of the puzzle: its expression, plus 1
  list<int, Use> copies_;  // by variable, while the best solution's question is written: its expression, plus 1
  uint64 next_group_ = wildcard_group << 1;

  constexpr int truth_of(int index) {
    if (truths_[index] == 0) {
      const nesting outer = begin_truth();
      state(index);
      truths_[index] = end_truth(outer) + 1;
    }
    return truths_[index] - 1;
  }

  constexpr int expression_of(int variable) {
    if (copies_.size == 0) return variable;
    if (copies_[variable] == 0) {
      const expression original = net[variable];
      copies_[variable] = add_variable(original.digits, original.depends, nowhere) + 1;
      net.best.push_back({variable, copies_[variable] - 1});
    }
    return copies_[variable] - 1;
  }

  constexpr cell cell_of(symbol place, int column) {
    return place < first_variable ? cell{one, column, place} : cell{expression_of(place - first_variable), column, 1};
  }

  constexpr void add_word(cells& x, const node& word, int64 sign) {
    work.spend(cost::cell * word.right);
    if (x.size == 0) x.reserve(3 * word.right);
    for (int column = 0; column < word.right; ++column) {
      cell next = cell_of(subject_.places[word.left + word.right - 1 - column], column);
      next.factor *= sign;
      if (next.factor != 0) x.push_back(next);
    }
  }

  constexpr void add_value(fraction& x, int index, int64 sign) {
    const node& addend = subject_.nodes[index];
    if (is_word(addend.op) && x.bottom.size == 0) return add_word(x.top, addend, sign);
    add_fraction(x, value_of(index), sign);
  }

  // Long formulas lean left, so a loop on that side leaves the recursion no deeper than the parentheses.
  constexpr fraction value_of(int index) {
    list<int, Use> waiting;
    for (; !is_word(subject_.nodes[index].op) && subject_.nodes[index].op != operation::truth;
         index = subject_.nodes[index].left) {
      waiting.push_back(index);
    }
    fraction value;
    if (subject_.nodes[index].op == operation::truth) {
      value.top = cells_of(truth_of(subject_.nodes[index].left));
    } else {
      add_word(value.top, subject_.nodes[index], 1);
    }
    while (waiting.size > 0 && work.pays(cost::puzzle_node)) {
      const node& next = subject_.nodes[waiting[--waiting.size]];
      if (next.op == operation::add || next.op == operation::subtract) {
        add_value(value, next.right, next.op == operation::add ? 1 : -1);
      } else if (operand_count(next.op) == 1) {
        value = unary(next.op, value);
      } else {
        value = binary(next.op, value, value_of(next.right));
      }
    }
    return value;
  }

  constexpr void state_comparison(const node& relation) {
    if (relation.op == operation::equal && is_stated) {
      state_multiples(subject_.nodes[relation.left], relation.right);
      state_multiples(subject_.nodes[relation.right], relation.left);
    }
    fraction difference = value_of(relation.left);
    add_value(difference, relation.right, -1);
    if (difference.bottom.size != 0 && state_in_fixed_point(relation, size_of(difference.bottom))) return;
    demand_comparison(relation.op, difference.top);
  }

  // A range says nothing of a gcd until both numbers are known, but each alone must be a multiple of it.
  constexpr void state_multiples(const node& side, int other_side) {
    if (side.op != operation::common_divisor) return;
    const fraction a = value_of(side.left);
    const fraction b = value_of(side.right);
    if (net[sign_carrier(a.top)].low <= 0 && net[sign_carrier(b.top)].low <= 0) return;  // it may be 0
    const fraction divisor = value_of(other_side);
    demand_zero(binary(operation::modulo, a, divisor).top);
    demand_zero(binary(operation::modulo, b, divisor).top);
  }

  // Over a common denominator, a sum of fractions has each divisor in many places, and so a wide range. In fixed point
  // it has each once. Rounding moves the total by less than `error`. With enough places that loses nothing, because
  // a total that is not 0 is at least 1 / denominator.
  constexpr bool state_in_fixed_point(const node& relation, int64 denominator) {
    cells terms;
    list_terms(relation.left, 1, terms);
    list_terms(relation.right, -1, terms);
    const int64 error = terms.size;
    const int places = places_in(times(denominator, 2 * error));
    if (terms.size < 3 || denominator > unbounded / (2 * error * net.base)) return false;
    cells total;
    for (const cell& each : terms) {
      fraction term = value_of(each.source);
      for (cell& part : term.top) part.column += places;
      if (!fits(term.top)) return false;
      add_to(total, floor_of(term), each.factor);
    }
    if (!fits(total)) return false;
    const operation op = relation.op;
    const int sum = node_of(total);
    if (op == operation::equal) demand(sum, {-error, error});
    if (op == operation::not_equal) demand(absolute(sum), {error + 1, unbounded});
    if (op == operation::less || op == operation::less_equal)
      demand(sum, {-unbounded, op == operation::less ? -error - 1 : error});
    if (op == operation::greater || op == operation::greater_equal)
      demand(sum, {op == operation::greater ? error + 1 : -error, unbounded});
    return true;
  }

  constexpr void list_terms(int index, int64 sign, cells& terms) const {
    for (const node* at = subject_.nodes + index; at->op == operation::add || at->op == operation::subtract;
         at = subject_.nodes + index) {
      list_terms(at->right, at->op == operation::add ? sign : -sign, terms);
      index = at->left;
    }
    terms.push_back({index, 0, sign});
  }

  // Stated, it is a group whose members avoid each other. Otherwise each pair of places is compared.
  constexpr void state_distinct(const node& relation) {
    if (relation.right > net.base) return demand(one, only_zero);
    const uint64 group = is_stated ? next_group_ : 0;
    if (is_stated) next_group_ <<= 1;
    bool differ_anyway = true;
    for (int i = 0; i < relation.right; ++i) {
      const int place = subject_.places[relation.left + i] - first_variable;
      if (place >= 0 && !net.variables[place].is_letter) differ_anyway = false;
    }
    for (int i = 0; i < relation.right && work.pays(cost::cell * i); ++i) {
      const symbol place = subject_.places[relation.left + i];
      const bool joins = group != 0 && place >= first_variable;
      if (joins && !differ_anyway) {
        variable& member = net.variables[place - first_variable];
        member.member_of |= group;
        member.avoids |= group;
        member.has_rivals = true;
      }
      for (int j = 0; j < relation.right; ++j) {
        const symbol other = subject_.places[relation.left + j];
        if (joins && other < first_variable) {
          net[place - first_variable].digits &= ~(digit_mask{1} << other);
        } else if (j < i && (group == 0 || place == other)) {
          const cell a = cell_of(place, 0);
          const cell b = cell_of(other, 0);
          demand(absolute(weighted_sum(a.source, a.factor, b.source, -b.factor)), positive);
        }
      }
    }
  }
};

}  // namespace alphametic::detail::general
