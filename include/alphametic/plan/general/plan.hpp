// Plans the general search: the variables, then the relations, then what the search needs to know of the result.
#pragma once

#include "../domains.hpp"
#include "powers.hpp"
#include "translation.hpp"

namespace alphametic::detail::general {

template <on_demand Use>
constexpr void add_variables(const puzzle_view& subject, translation<Use>& writer) {
  network<Use>& net = writer.net;
  const digit_mask usable = usable_digits(subject);
  const int count = subject.variable_count;
  net.variables.reserve(count);
  for (int i = 0; i < count; ++i) {
    writer.add_variable(usable & subject.allowed[i],
                        variable_set{1} << (count <= puzzle_bits ? i : i * puzzle_bits / count), i);
    net.variables.push_back({.node = i,
                             .column = max_word_places,
                             .member_of = wildcard_group,
                             .avoids = subject.rules.exclusive ? letter_group : 0,
                             .has_rivals = subject.rules.exclusive});
  }
  for (int i = 0; i < subject.letter_count; ++i) {
    variable& letter = net.variables[subject.letters[i].variable];
    letter.member_of = letter_group;
    letter.is_letter = !subject.rules.repeats;
    letter.avoids = (subject.rules.repeats ? 0 : letter_group) | (subject.rules.exclusive ? wildcard_group : 0);
  }
  if (!subject.rules.repeats && subject.letter_count == ALPHAMETIC_BIT_COUNT(usable)) {
    writer.letter_count = subject.letter_count;
    for (digit_mask rest = usable; rest != 0; rest &= rest - 1) writer.sum_of_letters += ALPHAMETIC_LOWEST_BIT(rest);
  }
  writer.one = writer.constant(1);
}

template <on_demand Use>
constexpr void measure_words(const puzzle_view& subject, translation<Use>& writer) {
  for (int index = 0; index < subject.node_count; ++index) {
    const node& word = subject.nodes[index];
    if (word.op != operation::word || !writer.work.pays(cost::addend * word.right)) continue;
    if (word.right > writer.longest_word) writer.longest_word = word.right;
    for (int column = 0; column < word.right; ++column) {
      const int place = subject.places[word.left + word.right - 1 - column] - first_variable;
      if (place >= 0 && column < writer.net.variables[place].column) writer.net.variables[place].column = column;
    }
  }
}

// Works back from the constraints. An expression that none of them needs is never looked at again.
template <on_demand Use, class Formula = late<general::formula, Use>>
constexpr void trace_uses(network<Use>& net) {
  constexpr int used = 1;
  constexpr int as_input = 2;
  list<int, Use> uses(net.expressions.size);
  if (net.gain != nowhere) uses[net.gain] = used;
  for (int node = net.expressions.size; node-- > 0;) {
    expression& at = net.expressions.items[node];
    const int use = uses.items[node] | (at.constraint != nowhere ? used : 0);
    if (at.kind == Formula::variable) {
      if (at.first != nowhere) net.variables[at.first].is_input = (use & as_input) != 0;
    } else if (use == 0) {
      at.operand_bits = 0;
    } else if (at.first < at.end) {
      const bool divides = at.kind == Formula::quotient || at.kind == Formula::remainder;
      const bool is_linear = at.kind == Formula::sum || at.kind == Formula::within || (divides && is_single(net[at.b]));
      for (const operand& each : net.operands_of(at)) uses[each.source] |= is_linear ? use : used | as_input;
    }
  }
}

// The variables inside the products and the like of a constraint; all of them if it has none.
template <on_demand Use, class Formula = late<general::formula, Use>>
constexpr variable_set inputs_of(const network<Use>& net, const expression& top) {
  variable_set inputs = 0;
  for (const operand& each : net.operands_of(top)) {
    if (net[each.source].kind != Formula::variable) inputs |= net[each.source].depends;
  }
  return inputs == 0 || top.kind != Formula::sum ? top.depends : inputs;
}

// Two remainders of one number must agree by the common divisor of their moduli.
template <on_demand Use>
constexpr bool remainders_clash(const network<Use>& net, meter& work) {
  struct residue {
    int64 value;
    int64 modulus;
  };
  list<residue, Use> known(net.expressions.size);  // by dividend
  for (const constraint& each : net.constraints) {
    const expression& at = net[each.node];
    if (at.kind != formula::remainder || each.low != each.high || !work.pays(cost::new_expression)) continue;
    const range modulus = net[at.b];
    if (!is_single(modulus) || modulus.low < 1) continue;
    residue& before = known[at.a];
    if (before.modulus != 0 && (before.value - each.low) % common_divisor_of(before.modulus, modulus.low) != 0)
      return true;
    before = {each.low, modulus.low};
  }
  return false;
}

// `sign` is 1 for the greatest value of the question, -1 for the least, and otherwise 0.
template <on_demand Use>
constexpr void plan(network<Use>& net, const puzzle_view& subject, int64 sign, meter& work) {
  if (!work.pays(cost::set_up + cost::refresh * subject.node_count)) return;
  net.base = subject.rules.base;
  net.puzzle_variables = subject.variable_count;
  translation<Use> writer(subject, net, work);
  add_variables(subject, writer);
  measure_words(subject, writer);
  for (writer.origin = 0; writer.origin < subject.node_count && !work.is_spent(); ++writer.origin) {
    if (subject.nodes[writer.origin].must_hold) writer.state(writer.origin);
  }
  if (sign != 0 && subject.question != nowhere) writer.state_bound(sign);
  if (work.is_spent()) return;
  if (remainders_clash(net, work)) net.is_impossible = true;
  trace_uses(net);
  // Where most variables must differ, that prunes more than a walk does.
  const bool may_walk = subject.rules.repeats || 2 * subject.letter_count <= subject.variable_count;
  for (constraint& each : net.constraints) {
    expression& top = net[each.node];
    each.inputs = inputs_of(net, top);
    net.is_exact = net.is_exact && top.is_exact;
    top.is_walked = may_walk && top.kind == formula::sum && each.low == each.high && is_sum_of_powers(net, top);
  }
}

}  // namespace alphametic::detail::general
