// Walks the tree of a schedule, depth first.
//
// Most of a search is spent in advance() and in opening steps. So these work on local pointers and make few calls, as
// members and calls are dear in a constant evaluation.
#pragma once

#include "../progress.hpp"
#include "working.hpp"

namespace alphametic::detail::skeleton {

// Where a walk is in one step. Its choices are the cells of a fan for a column, and otherwise digits.
template <on_demand Use>
struct level {
  uint64 left;       // the choices that are still to be tried
  uint64 taken;      // the latest one
  uint64 preferred;  // these go first
  int fan;
  int last_fan;
  const cell<Use>* cells;  // of the fan
  int given;               // how many symbols had their digits before
};

template <on_demand Use>
class walk {
  using step_kind = late<skeleton::step_kind, Use>;
  using meter = late<detail::meter, Use>;

 public:
  const schedule<Use>& order;
  working<Use> page;
  list<level<Use>, Use> levels;
  int depth = 0;  // the step that is next: the last once all choices are made, and `nowhere` at the end

  // With a seed of 0 it takes the choices of each step from the least up. Any other starts each at a scattered place.
  constexpr walk(const clues<Use>& found, fans<Use>& tables, const schedule<Use>& steps, int seed, meter& work)
      : order(steps), page(found, order.tests.size), levels(order.steps.size), shape_(found.shape), fans_(tables) {
    for (int index = 0; seed != 0 && index < levels.size; ++index)
      levels[index].preferred = ~uint64{0} << seed * (index + seed) * 37 % 101 * shape_.base / 101;
    const bool can_start = !shape_.is_impossible && page.given.give_forced_digits();
    if (!can_start || !open_column(order.steps.items, levels.items, work)) depth = nowhere;
  }

  constexpr bool is_at_bottom() const { return depth == levels.size - 1; }

  // Goes on until the tree or the meter ends. It returns true if it stops before that, on going down to the bottom, or
  // on going down at all once the `nodes` are `enough`.
  constexpr bool advance(meter& work, int64& nodes, int64 enough) {
    const step<Use>* task = order.steps.items + depth;
    level<Use>* at = levels.items + depth;
    const level<Use>* const top = levels.items;
    const level<Use>* const bottom = top + levels.size - 1;
    const auto* const tests = order.tests.items;
    digit* const digits = page.given.digits.items;
    digit_mask* const by_slot = page.by_slot.items;
    bool has_gone_down = false;
    do {
      if (at->left == 0) {
        work.left -= cost::going_back;
        if (at->fan != at->last_fan) {
          page.given.go_back_to(at->given);
          ++at->fan;
          at->left = options_in_fan(task, at, work);
        } else if (at == top) {
          depth = nowhere;
          return false;
        } else {
          --task;
          --at;
        }
        continue;
      }
      int choice = ALPHAMETIC_LOWEST_BIT((at->left & at->preferred) != 0 ? at->left & at->preferred : at->left);
      at->left ^= at->taken = uint64{1} << choice;
      if (page.given.count != at->given) page.given.go_back_to(at->given);
      const auto* each = tests + task->first_test;
      if (task->kind == step_kind::column) {
        const auto* const chosen = page.columns.items[task->index] = at->cells + choice;
        choice = chosen->value;
        for (const auto* const end = tests + task->first_slow_test; each != end; ++each)
          by_slot[each->result] = by_slot[each->source] & chosen->multipliers[digits[each->place]];
      } else if (task->kind == step_kind::multiplier) {
        by_slot[task->result] = at->taken;
      }
      if (task->is_free) {
        digits[task->place] = static_cast<digit>(choice);
      } else {
        page.given.give(task->place, choice);
      }
      const auto* const end = tests + task[1].first_test;
      while (each != end && page.passes(*each, work)) ++each;
      ++nodes;
      work.left -= task->cost_of_choice;
      if (each != end) continue;
      if (!(task[1].kind == step_kind::column ? open_column(task + 1, at + 1, work)
                                              : open_digits(task + 1, at + 1, work)))
        continue;
      ++task;
      has_gone_down = ++at == bottom || nodes >= enough;
    } while (!has_gone_down && work.left >= 0);
    depth = static_cast<int>(at - top);
    return has_gone_down;
  }

  constexpr void save(bookmark& place) const {
    place.write(depth);
    for (int index = 0; index <= depth; ++index) {
      place.write(levels[index].fan);
      place.write_digits(levels[index].left | (index < depth ? levels[index].taken : 0));
    }
  }

  // Takes the same choices again, on a fresh walk.
  constexpr void resume(bookmark_reader& place, meter& work) {
    const int saved_depth = place.read_int();
    meter replay;
    int64 nodes = 0;
    for (int index = 0; index <= saved_depth; ++index) {
      level<Use>& at = levels[index];
      at.fan = place.read_int();
      if (order.steps[index].kind == step_kind::column) options_in_fan(&order.steps[index], &at, replay);
      at.left = place.read_digits();
      if (index < saved_depth) advance(replay, nodes, 0);
    }
    work.spend(unlimited_steps - replay.left);
    depth = saved_depth;
  }

 private:
  const figure<Use>& shape_;
  fans<Use>& fans_;

  // These two find the choices of a step, and return whether there may be any.
  constexpr bool open_digits(const step<Use>* task, level<Use>* at, meter& work) {
    work.left -= cost::opening_digits;
    at->given = page.given.count;
    digit_mask options = task->is_free ? task->domain : page.given.options(task->place);
    if (task->kind == step_kind::multiplier) options &= page.by_slot.items[task->source];
    // While several are left, it is cheaper to put them to a sum together than one by one.
    for (int index = task->first_test; (options & (options - 1)) != 0 && index < task[1].first_test; ++index) {
      const auto& tried = order.tests.items[index];
      if (tried.sifts_step) options = page.sift_by_sum(tried, task->place, options, work);
    }
    return (at->left = options) != 0;
  }

  // A cell has to start from the class of the column below it, and lead to the one that the column above has guessed.
  constexpr bool open_column(const step<Use>* task, level<Use>* at, meter& work) {
    at->given = page.given.count;
    const auto* const here = page.columns.items + task->index;
    const int above = task->has_above && task->index + 1 < shape_.width ? here[1]->class_below : 0;
    if (task->has_below) {
      const int below = task->index == 0 ? 0 : here[-1]->class_above;
      at->fan = at->last_fan = below;
      at->left = options_in_fan(task, at, work);
      return (task->has_above ? at->left &= fans_.between(below, above) : at->left) != 0;
    }
    at->fan = fans_.first_below.items[above];
    at->last_fan = fans_.first_below.items[task->has_above ? above + 1 : fans_.classes.count] - 1;
    return (at->left = options_in_fan(task, at, work)) != 0 || at->fan != at->last_fan;
  }

  // The cells that have a digit for the column's symbol, and leave a multiplier to each row with a known clue there.
  constexpr cell_mask options_in_fan(const step<Use>* task, level<Use>* at, meter& work) {
    const auto* const tables =
        fans_.made.items[at->fan] != nullptr ? fans_.made.items[at->fan] : fans_.make(at->fan, work);
    at->cells = tables->cells.items;
    cell_mask options = tables->every_cell;
    int steps = cost::opening_fan;
    if (!task->is_free || task->domain != shape_.every_digit) {
      // Going up, a cell's bit is its digit. Otherwise the digits of the factor are those of its multiple by 1.
      const digit_mask digits = task->is_free ? task->domain : page.given.options(task->place);
      options =
          task->has_below ? digits : union_of<Use>(digits & tables->digits, tables->giving.items + 1, shape_.base);
      steps += cost::slow_test;
    }
    const auto* const end = order.tests.items + task->first_slow_test;
    for (const auto* each = order.tests.items + task->first_test; each != end && options != 0; ++each) {
      const cell_mask* const giving = tables->giving.items + page.given.digits.items[each->place] * shape_.base;
      cell_mask fitting = 0;
      digit_mask left = page.by_slot.items[each->source];
      steps += cost::opening_row + ((left & (left - 1)) == 0 ? 0 : shape_.base);
      for (; left != 0; left &= left - 1) fitting |= giving[ALPHAMETIC_LOWEST_BIT(left)];
      options &= fitting;
    }
    work.left -= steps;
    return options;
  }
};

}  // namespace alphametic::detail::skeleton
