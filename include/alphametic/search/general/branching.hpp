// Chooses the next variable across all constraints: the one whose digit tells most, for the fewest branches.
#pragma once

#include "range_pruning.hpp"

namespace alphametic::detail {

// Each constraint has votes to give, more the nearer it is to being decided. They flow down its tree to the operands
// that make its range wide, and end at the leading open place of each form.
class branching {
 public:
  // The variable to branch on, or -1 if every one has its digit.
  constexpr int choose(network& net, domain_store& store) {
    for (int variable = 0; variable < net.unit; ++variable) votes[variable] = 1e-9;
    for (int index = 0; index < net.constraints.size; ++index)
      if (!store.is_retired(index)) cast_votes(net, store, net.constraints.items[index]);

    int best = -1;
    double best_score = 0;
    for (int variable = 0; variable < net.unit; ++variable) {
      if (store.low[variable] == store.high[variable]) continue;
      const double score = votes[variable] / ALPHAMETIC_BIT_COUNT(store.digits[variable]);
      if (score > best_score) {
        best = variable;
        best_score = score;
      }
    }
    store.steps += 7 * net.unit + 10;
    return best;
  }

 private:
  // What is not inside a product mostly follows from what is, and an inequality decides little.
  static constexpr double output_votes = 0.1, inequality_votes = 0.1;

  double votes[max_variables];

  static constexpr double width(const expression& at) { return at.value.high - at.value.low; }
  static constexpr double relative_width(const expression& at) {
    return width(at) == 0 ? 0 : width(at) / larger(-at.value.low, at.value.high);
  }

  constexpr void cast_votes(network& net, domain_store& store, const constraint& relation) {
    expression* const all = net.expressions.items;
    const bool is_fresh = relation.pruned_at == store.undo_count;
    if (!store.affords(is_fresh ? relation.steps : 2 * relation.steps) ||
        !(is_fresh || evaluate_ranges(net, store, relation)))
      return;
    double open = 1;
    for (int index = relation.first; index < relation.end; ++index)
      for (int i = all[index].first_weight; i < all[index].end_weight; ++i) {
        const int variable = net.weights.items[i].variable;
        if (store.low[variable] != store.high[variable] &&
            (index > relation.first || relation.first + 1 == relation.end))
          ++open;
      }
    all[relation.first].share = (relation.op == operation::equal ? 1 : inequality_votes) / (open * open);

    for (int index = relation.first; index < relation.end; ++index) {
      const expression& at = all[index];
      if (at.op == operation::add) {
        vote_in_form(net, store, at, relation);
        continue;
      }
      // A power or a remainder says little until its right operand is known.
      const bool right_leads = at.op == operation::power || at.op == operation::modulo;
      const double left = relative_width(all[at.left]), right = relative_width(all[at.right]) * (right_leads ? 4 : 1);
      all[at.left].share = left == 0 ? 0 : at.share * left / (left + right);
      all[at.right].share = at.share - all[at.left].share;
    }
  }

  constexpr void vote_in_form(network& net, const domain_store& store, const expression& sum,
                              const constraint& relation) {
    const double per_width = width(sum) == 0 ? 0 : sum.share / width(sum);
    for (int index = sum.left; index < sum.right; ++index) {
      expression& part = net.expressions.items[index];
      part.share = smaller(per_width * magnitude(part.factor) * width(part), sum.share);
    }

    // Where rounding hides the open places from the ranges, only the columns can prune: the lowest of an
    // equation, the highest of an inequality.
    double leading = 0;
    for (int i = sum.first_weight; i < sum.end_weight && !relation.from_right; ++i) {
      const weighted& at = net.weights.items[i];
      const double span = store.high[at.variable] - store.low[at.variable], weight = magnitude(at.weight);
      if (span == 0) continue;
      if (weight <= sum.error * net.base || weight < leading) break;
      leading = weight;
      vote(net, at.variable, per_width * weight * span);
    }
    for (int i = sum.first_cell; i < sum.end_cell && leading == 0; ++i) {
      const int variable = net.cells.items[relation.columns != 0 ? i : sum.first_cell + sum.end_cell - 1 - i].variable;
      if (store.low[variable] != store.high[variable]) return vote(net, variable, sum.share);
    }
  }

  constexpr void vote(const network& net, int variable, double amount) {
    votes[variable] += net.is_input.items[variable] != 0 ? amount : amount * output_votes;
  }
};

}  // namespace alphametic::detail
