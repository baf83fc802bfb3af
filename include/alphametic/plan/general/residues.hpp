// What the values of each expression leave on division, before any digit is tried. That alone settles some puzzles.
#pragma once

#include "costs.hpp"
#include "network.hpp"

namespace alphametic::detail::general {

// Every value is `residue` more than a multiple of `modulus`. A modulus of 1 says nothing, and one of 0 everything.
struct congruence {
  int64 modulus;
  int64 residue;
};

template <on_demand = when_used>
constexpr bool can_both_hold(congruence a, congruence b) {
  const int64 shared = common_divisor_of(a.modulus, b.modulus);
  return shared == 0 ? a.residue == b.residue : (a.residue - b.residue) % shared == 0;
}

template <on_demand = when_used>
class residues {
 public:
  // If the letters take every digit, their digits have a known sum.
  int letter_count = 0;
  int64 sum_of_letters = nowhere;

  constexpr congruence of(const network<>& net, int node, meter& work) {
    while (known_.size <= node) {
      const expression& next = net.expressions[known_.size];
      work.spend(cost::refresh + cost::narrowing * (next.end - next.first));
      known_.push_back(worked_out(net, next));
    }
    return known_[node];
  }

  // A number that divides every value.
  constexpr int64 sure_divisor(const network<>& net, int node, meter& work) {
    const congruence found = of(net, node, work);
    return common_divisor_of(found.modulus, found.residue);
  }

  // Whether the constraints ask for a residue that an expression cannot have, or for two that differ.
  constexpr bool rule_out(const network<>& net, meter& work) {
    vector<congruence> asked(net.expressions.size);
    for (const constraint& each : net.constraints) {
      if (each.low != each.high || work.is_spent()) continue;
      if (!can_both_hold(of(net, each.node, work), {0, each.low})) return true;
      const expression& at = net.expressions[each.node];
      if (at.kind != formula::remainder || !is_single(net.range_at(net.operand_of(at, 1)))) continue;
      const congruence now{larger(net.range_at(net.operand_of(at, 1)).low, 1), each.low};
      congruence& before = asked[net.operand_of(at, 0)];
      if (before.modulus != 0 && !can_both_hold(before, now)) return true;
      before = now;
    }
    return false;
  }

 private:
  static constexpr congruence unknown{1, 0};

  vector<congruence> known_;  // by expression

  [[nodiscard]] constexpr congruence worked_out(const network<>& net, const expression& at) const {
    if (!at.is_finite || at.kind == formula::variable) return unknown;
    if (at.kind == formula::sum) return of_sum(net, at);
    const congruence a = known_[net.operand_of(at, 0)];
    const congruence b = known_[net.operand_of(at, 1)];
    if (at.kind == formula::remainder && b.modulus == 0 && b.residue > 0) {
      return reduced(common_divisor_of(a.modulus, b.residue), a.residue);
    }
    if (at.kind != formula::product) return unknown;
    const int64 first = times(a.modulus, common_divisor_of(b.modulus, b.residue));
    const int64 second = times(b.modulus, common_divisor_of(a.modulus, a.residue));
    const int64 residue = times(a.residue, b.residue);
    if (first == unbounded || second == unbounded || magnitude_of(residue) == unbounded) return unknown;
    return reduced(common_divisor_of(first, second), residue);
  }

  // Casting out nines, in any base: if the letters' sum is known, one amount may come off all their weights. What is
  // left of 1, 10, 100 ... is a multiple of 9.
  [[nodiscard]] constexpr congruence of_sum(const network<>& net, const expression& at) const {
    int letters = 0;
    int64 amount = 0;
    for (int i = at.first; i < at.end; ++i) {
      if (!is_letter(net, net.operands[i].source)) continue;
      ++letters;
      amount = net.operands[i].weight;
    }
    const congruence plain = with_less(net, at, 0);
    if (sum_of_letters == nowhere || letters != letter_count) return plain;
    const congruence cast = with_less(net, at, amount);
    return cast.modulus == 0 || cast.modulus > plain.modulus ? cast : plain;
  }

  [[nodiscard]] constexpr congruence with_less(const network<>& net, const expression& at, int64 amount) const {
    congruence total{0, plus(at.constant, times(amount, sum_of_letters))};
    for (int i = at.first; i < at.end; ++i) {
      const operand& each = net.operands.items[i];
      const int64 weight = each.weight - (amount != 0 && is_letter(net, each.source) ? amount : 0);
      const int64 modulus = times(weight, known_.items[each.source].modulus);
      const int64 residue = times(weight, known_.items[each.source].residue);
      if (magnitude_of(modulus) == unbounded || magnitude_of(residue) + magnitude_of(total.residue) >= unbounded)
        return unknown;
      total = {common_divisor_of(total.modulus, modulus), total.residue + residue};
      if (total.modulus == 1) return unknown;
    }
    return reduced(total.modulus, total.residue);
  }

  static constexpr congruence reduced(int64 modulus, int64 residue) {
    return {modulus, modulus == 0 ? residue : floor_remainder(residue, modulus)};
  }

  static constexpr bool is_letter(const network<>& net, int node) {
    return node < net.puzzle_variables && (net.variables[node].member_of & letter_group) != 0;
  }
};

}  // namespace alphametic::detail::general
