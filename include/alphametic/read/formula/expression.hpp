// Builds expressions by precedence. An operator waits on a stack until its right side is whole; recursion would be
// shorter, but could not pause.
#pragma once

#include "../context.hpp"
#include "state.hpp"

namespace alphametic::detail::reader {

// How tightly operators bind.
namespace binding {
inline constexpr int parenthesis = 0;
inline constexpr int either = 1;
inline constexpr int both = 2;
inline constexpr int comparison = 3;
inline constexpr int sum = 4;
inline constexpr int product = 5;
inline constexpr int sign = 6;
inline constexpr int power = 7;
}  // namespace binding

constexpr int binding_of(operation op) {
  switch (op) {
    case operation::either:
      return binding::either;
    case operation::both:
      return binding::both;
    case operation::add:
    case operation::subtract:
      return binding::sum;
    case operation::power:
      return binding::power;
    default:
      return is_comparison(op) ? binding::comparison : binding::product;
  }
}

// A parenthesis waits too: as its function, or as this when it only groups.
inline constexpr operation grouping = operation::word;

template <on_demand Use>
struct waiting {
  operation op;
  int strength;
  int left;  // of a function: what its arguments so far come to; of a grouping: its first node
  int position;
  int arguments;
};

// Each level of parentheses may hold an operator of each strength, and signs and powers have limits of their own.
inline constexpr int most_waiting = (max_nesting + 1) * (binding::power + 1);

template <on_demand Use>
struct expression : context<Use> {
  using cell = reader::cell<Use>;
  using operation = late<detail::operation, Use>;

  using base = context<Use>;
  using base::fail, base::out;

  formula_state<Use>& now;
  waiting<Use>* stack;

  // Whether a whole relation has just been read, perhaps within parentheses.
  constexpr bool ends_relation() const {
    if (now.operand == nowhere) return false;
    int i = now.waiting_count - 1;
    while (i >= 0 && stack[i].strength > binding::comparison) --i;
    return is_relation(out.nodes[now.operand].op) || (i >= 0 && stack[i].strength == binding::comparison);
  }

  // Of the innermost parenthesis.
  constexpr operation function() const {
    int i = now.waiting_count - 1;
    while (i >= 0 && stack[i].strength != binding::parenthesis) --i;
    return i >= 0 ? stack[i].op : grouping;
  }

  constexpr void open(operation op, const cell* at) {
    if (++now.parentheses > max_nesting) return fail(cause::nested_too_deeply, at);
    stack[now.waiting_count++] = {op, binding::parenthesis, op == grouping ? out.node_count : nowhere, at->position, 0};
  }

  constexpr void prefix(operation op, const cell* at) {
    if (++now.signs > max_nesting) return fail(cause::nested_too_deeply, at);
    if (op == operation::negate && now.powers > 1) fail(cause::fractional_exponent, at);
    stack[now.waiting_count++] = {op, binding::sign, nowhere, at->position, 0};
  }

  constexpr void infix(operation op, const cell* at) {
    if (is_comparison(op)) continue_chain(at);
    // Powers group to the right, so a new one completes nothing.
    if (op != operation::power) {
      complete(binding_of(op));
    } else if (++now.powers > max_nesting) {
      return fail(cause::nested_too_deeply, at);
    }
    if (now.powers > 0 && (op == operation::divide || (op == operation::subtract && now.powers > 1))) {
      fail(cause::fractional_exponent, at);
    }
    // The searches do best with relations that stand alone.
    if (op == operation::both && stands_alone()) return state_relation(at);
    if (op == operation::either && stands_alone()) {
      take_back_relations(now.waiting_count == 0 ? now.first_node : stack[now.waiting_count - 1].left, at);
    }
    stack[now.waiting_count++] = {op, binding_of(op), now.operand, at->position, 0};
    now.operand = nowhere;
  }

  // Makes the operand the only or the right operand of `op`.
  constexpr void apply(operation op, int left, int position) {
    const bool takes_relations =
        op == operation::both || op == operation::either || op == operation::opposite || op == operation::truth;
    if (is_relation(out.nodes[now.operand].op) != takes_relations ||
        (left != nowhere && is_relation(out.nodes[left].op) != takes_relations)) {
      out.fail(takes_relations ? cause::missing_relation : cause::relation_as_number, position);
    }
    now.operand =
        left == nowhere ? out.add_node(op, now.operand, 0, position) : out.add_node(op, left, now.operand, position);
  }

  // At a comma or a closing parenthesis.
  constexpr void end_argument(const cell* at) {
    complete(binding::either);
    waiting<Use>& call = stack[now.waiting_count - 1];
    const int most = call.op == operation::truth || call.op == operation::distinct ? max_text_bytes
                     : call.op == operation::common_divisor                        ? 2
                                                                                   : 1;
    if (++call.arguments > most) out.fail(cause::wrong_argument_count, call.position);
    if (call.op == operation::distinct) {
      if (out.nodes[now.operand].op != operation::word) fail(cause::distinct_of_no_word, at);
      if (call.left != nowhere) now.operand = call.left;  // the first word, whose places the others follow
    } else if (call.op == operation::truth) {
      apply(operation::truth, nowhere, call.position);
      if (call.left != nowhere) apply(operation::add, call.left, call.position);
    } else if (call.op != grouping && call.arguments == most) {
      apply(call.op, call.left, call.position);
    }
    call.left = now.operand;
    now.operand = nowhere;
  }

  constexpr void close(const cell* at) {
    if (now.parentheses == 0) return fail(cause::unopened_parenthesis, at);
    end_argument(at);
    const waiting<Use> call = stack[--now.waiting_count];
    --now.parentheses;
    now.operand = call.left;
    if (call.op == operation::common_divisor && call.arguments < 2)
      out.fail(cause::wrong_argument_count, call.position);
    if (call.op != operation::distinct) return;
    const int first = out.nodes[call.left].left;
    now.operand = out.add_node(call.op, first, out.place_count - first, call.position);
  }

  constexpr void complete_all() {
    complete(binding::either);
    if (now.parentheses > 0) out.fail(cause::unclosed_parenthesis, stack[now.waiting_count - 1].position);
  }

  constexpr void state_relation(const cell* at) {
    if (!is_relation(out.nodes[now.operand].op)) fail(cause::missing_relation, at);
    out.nodes[now.operand].must_hold = true;
    now.operand = nowhere;
  }

  // Makes the operand all that was stated since `first_node`, which turns out to be the left side of an `or`.
  constexpr void take_back_relations(int& first_node, const cell* at) {
    for (int i = out.node_count - 1; i >= first_node; --i) {
      if (!out.nodes[i].must_hold) continue;
      out.nodes[i].must_hold = false;
      if (now.operand == nowhere) {
        now.operand = i;
      } else {
        apply(operation::both, i, at->position);
      }
    }
    first_node = out.node_count;
  }

 private:
  // Nothing waits but parentheses that only group.
  constexpr bool stands_alone() const {
    int count = now.waiting_count;
    while (count > 0 && stack[count - 1].op == grouping) --count;
    return count == 0;
  }

  // Completes the waiting operators that bind at least as tightly as `least`.
  constexpr void complete(int least) {
    while (now.waiting_count > 0 && stack[now.waiting_count - 1].strength >= least) {
      const waiting<Use>& last = stack[--now.waiting_count];
      if (last.strength == binding::sign) --now.signs;
      if (last.strength == binding::power) --now.powers;
      apply(last.op, last.left, last.position);
    }
  }

  // A < B < C is A < B and B < C.
  constexpr void continue_chain(const cell* at) {
    complete(binding::sum);
    if (now.waiting_count == 0 || stack[now.waiting_count - 1].strength != binding::comparison) return;
    const int shared = now.operand;
    infix(operation::both, at);
    now.operand = shared;
  }
};

}  // namespace alphametic::detail::reader
