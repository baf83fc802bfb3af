// The digits still open to each variable, with a trail to undo changes and a queue of constraints to look at again.
#pragma once

#include "../../plan/domains.hpp"
#include "../../plan/general/network.hpp"
#include "../search.hpp"

namespace alphametic::detail {

// One level of the search tree.
struct choice {
  int variable;
  digit_mask untried;
};

class domain_store {
 public:
  static constexpr digit_mask only_one = 0b10;  // the unit's domain

  digit_mask digits[max_variables + 1];
  double low[max_variables + 1], high[max_variables + 1];
  int64 undo_count = 0;
  int64 steps = 0;       // spent since the search last collected them
  int64 most_steps = 0;  // pruning is abandoned here

  constexpr void set_up(const puzzle_view& source, const network& net) {
    find_domains(source, digits);
    digits[net.unit] = only_one;
    for (int variable = 0; variable <= net.unit; ++variable) set(variable, digits[variable]);
    for (int i = 0; i < source.letter_count; ++i) letters[i] = source.letters[i].variable;
    is_letter = net.is_letter.items;
    letter_count = source.letter_count;
    variable_count = net.unit;
    is_exclusive = source.rules.exclusive;
    states = vector<int>(net.constraints.size);
    queue.reserve(net.constraints.size + 1);
    trail.reserve(net.unit * net.base + net.constraints.size);  // each entry takes a digit or retires a constraint

    for (int variable = 0; variable <= net.unit; ++variable) first_watcher[variable] = -1;
    for (int index = 0; index < net.constraints.size; ++index)
      for (int i = net.constraints[index].first; i < net.constraints[index].end; ++i)
        for (int at = net.expressions[i].first_cell; at < net.expressions[i].end_cell; ++at) {
          int& first = first_watcher[net.cells[at].variable];
          if (first >= 0 && watchers[first] == index) continue;
          watchers.push_back(index);
          watchers.push_back(first);
          first = watchers.size - 2;
        }
  }

  // Charges for work that is about to be done. Returns false if pruning must be abandoned instead.
  constexpr bool affords(int cost) { return (steps += cost) < most_steps; }

  [[nodiscard]] constexpr int mark() const { return trail.size; }

  constexpr void undo(int to) {
    steps += int64{12} * (trail.size - to) + 10;
    ++undo_count;
    while (trail.size > to) {
      const choice& change = trail.items[--trail.size];
      if (change.variable < 0)
        states.items[~change.variable] = idle;
      else
        set(change.variable, change.untried);
    }
    while (next_woken() >= 0) continue;
  }

  // Keeps only the digits in `kept`. Returns false if that leaves some variable none.
  constexpr bool narrow(int variable, digit_mask kept) {
    const digit_mask old = digits[variable];
    if ((kept &= old) == old || kept == 0) return kept != 0;
    steps += 20;
    trail.items[trail.size++] = {variable, old};
    digits[variable] = kept;
    if ((old & -old & kept) == 0 || (old ^ kept) > kept) {  // the least or the greatest digit is gone
      set(variable, kept);
      for (int at = first_watcher[variable]; at >= 0; at = watchers.items[at + 1]) wake(watchers.items[at]);
    }
    return (kept & (kept - 1)) != 0 || exclude(variable);
  }

  // Different digits: a letter's digit is no other letter's, and under the exclusive rule no wildcard's either.
  constexpr bool exclude(int variable) {
    if (is_letter[variable] == 0 && !is_exclusive) return true;
    const digit_mask taken = digits[variable];
    const bool from_all = is_letter[variable] != 0 && is_exclusive;
    const int count = from_all ? variable_count : letter_count;
    steps += int64{5} * count;
    for (int i = 0; i < count; ++i) {
      const int other = from_all ? i : letters[i];
      if ((digits[other] & taken) != 0 && other != variable && !narrow(other, ~taken)) return false;
    }
    return true;
  }

  constexpr void wake(int index) {
    steps += 7;
    if (states.items[index] != idle) return;
    states.items[index] = woken;
    queue.items[back] = index;
    back = back + 1 == queue.capacity ? 0 : back + 1;
  }

  // The constraint that has waited longest, or -1.
  constexpr int next_woken() {
    while (front != back) {
      const int index = queue.items[front];
      front = front + 1 == queue.capacity ? 0 : front + 1;
      if (states.items[index] == woken) {
        states.items[index] = idle;
        return index;
      }
    }
    return -1;
  }

  // A constraint that holds for all that is left needs no further look until the search backs out.
  constexpr void retire(int index) {
    states.items[index] = retired;
    trail.items[trail.size++] = {~index, 0};
  }
  [[nodiscard]] constexpr bool is_retired(int index) const { return states.items[index] == retired; }

 private:
  static constexpr int idle = 0, woken = 1, retired = 2;

  int letter_count, variable_count;
  bool is_exclusive;
  int letters[max_letters];
  const int* is_letter;
  int first_watcher[max_variables + 1];
  vector<int> watchers;  // linked lists, in pairs: a constraint, then where the next pair is
  vector<int> states;    // by constraint
  vector<int> queue;     // a ring
  int front = 0, back = 0;
  vector<choice> trail;  // a variable and its old digits, or ~constraint for a retirement

  constexpr void set(int variable, digit_mask kept) {
    digits[variable] = kept;
    if (kept != 0) {
      low[variable] = ALPHAMETIC_LOWEST_BIT(kept);
      high[variable] = ALPHAMETIC_HIGHEST_BIT(kept);
    }
  }
};

}  // namespace alphametic::detail
