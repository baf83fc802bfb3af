// Walks the tree of a schedule, depth first.
#pragma once

#include "../../plan/drawing/carry_classes.hpp"
#include "../progress.hpp"
#include "working.hpp"

namespace alphametic::detail::skeleton {

// Where a walk is in one step. The choices are numbers: cells for a column, and otherwise digits.
struct level {
  int next = 0;
  int end = 0;
  int stride = 1;
  // A column may start among its cells and wrap round: a number from `wrap` on stands for the one `span` before it.
  int wrap = 0;
  int span = 0;
  int taken = 0;
  digit_mask digits = 0;   // that the step's symbol may take
  bool is_choice = false;  // the symbol had no digit before
  assignment_mark before;
};

template <on_demand Use>
class walk {
  using step_kind = deferred_enum<Use, skeleton::step_kind>;

 public:
  const schedule<Use>& order;
  working<Use> page;
  list<level, Use> levels;
  int depth = 0;  // the step that is next: the last once all choices are made, and `nowhere` at the end

  constexpr walk(const figure<Use>& shape, const clues<Use>& found, carry_classes<Use>& classes,
                 const schedule<Use>& steps, int seed = 0)
      : order(steps),
        page(shape, found, order.tests.size),
        levels(order.steps.size),
        shape_(shape),
        classes_(classes),
        seed_(seed) {
    if (shape_.is_impossible || !page.given.give_forced_digits()) depth = nowhere;
    if (depth == 0) open();
  }

  // Goes down by the next choice that passes its tests, and returns true. If there is none it goes up. It may also
  // stay, and has then tried some.
  constexpr bool move(meter& work) {
    const step& task = order.steps.items[depth];
    level& at = levels.items[depth];
    const bool goes_down = choose(task, at, work);
    work.left -= goes_down ? cost::moving + cost::opening_step : cost::moving;
    if (goes_down) {
      ++depth;
      open();
    } else if (at.next >= at.end) {
      if (task.kind == step_kind::column) page.columns.items[task.index] = nullptr;
      --depth;
    }
    return goes_down;
  }

  constexpr void save(bookmark& place) const {
    place.write(depth);
    for (int index = 0; index <= depth; ++index) place.write(index < depth ? levels[index].taken : levels[index].next);
  }

  // Takes the same choices again, on a fresh walk.
  constexpr void resume(bookmark_reader& place, meter& work) {
    const int saved_depth = place.read_int();
    meter replay;
    for (int index = 0; index <= saved_depth; ++index) {
      levels[index].next = place.read_int();
      if (index < saved_depth) move(replay);
    }
    work.spend(unlimited_steps - replay.left);
    depth = saved_depth;
  }

 private:
  const figure<Use>& shape_;
  carry_classes<Use>& classes_;
  int seed_;  // 0 takes the cells of each column from the least up

  constexpr void open() {
    const step& task = order.steps.items[depth];
    level& at = levels.items[depth];
    at.before = page.given.now;
    at.digits = page.given.options(task.place);
    at.is_choice = page.given.digits.items[task.place] == unknown;
    at.next = 0;
    at.end = shape_.base;
    if (task.kind == step_kind::column) open_column(task, at);
    if (task.kind == step_kind::multiplier) at.digits &= page.multipliers.items[task.source];
  }

  // A cell has to lead to the class that the column above it has guessed, and start from the one below.
  constexpr void open_column(const step& task, level& at) const {
    const cell* const* const here = page.columns.items + task.index;
    if (task.index + 1 == shape_.width) {
      at.end = classes_.count;
    } else if (here[1] == nullptr) {
      at.end = classes_.cells.size;
    } else {
      at.next = classes_.first_cells.items[here[1]->class_below];
      at.end = classes_.first_cells.items[here[1]->class_below + 1];
    }
    if (task.index == 0 || here[-1] != nullptr) {
      at.stride = classes_.count;
      at.next += ((task.index == 0 ? 0 : here[-1]->class_above) + at.stride - at.next % at.stride) % at.stride;
    }
    at.wrap = at.end;
    if (seed_ == 0 || at.next >= at.end) return;
    const int count = (at.end - at.next - 1) / at.stride + 1;
    at.span = count * at.stride;
    at.next += seed_ * (depth + seed_) * 37 % 101 * count / 101 * at.stride;
    at.end = at.next + at.span;
  }

  constexpr bool choose(const step& task, level& at, meter& work) {
    const test* const first = order.tests.items + task.first_slow_test;
    const test* const end = order.tests.items + order.steps.items[depth + 1].first_test;
    do {
      if (page.given.now.given != at.before.given) page.given.go_back_to(at.before);
      const int value = task.kind == step_kind::column ? next_cell(task, at, work) : next_digit(task, at);
      if (value == nowhere) return false;
      if (at.is_choice) page.given.give(task.place, value);
      const test* each = first;
      while (each != end && page.passes(*each, work)) ++each;
      work.left -= cost::slow_test * (each - first + 2);
      if (each == end) return true;
    } while (work.left >= 0);
    return false;
  }

  constexpr int next_digit(const step& task, level& at) {
    const digit_mask left = at.digits >> at.next;
    at.taken = left == 0 ? at.end - 1 : at.next + ALPHAMETIC_LOWEST_BIT(left);
    at.next = at.taken + 1;
    if (task.kind == step_kind::multiplier)
      page.multipliers.items[shape_.rows.size + task.index] = digit_mask{1} << at.taken;
    return left == 0 ? nowhere : at.taken;
  }

  // The digit of the next cell that passes the quick tests. Most of a search is spent here, so the loop works on
  // local copies and makes no calls: both are dear in a constant evaluation.
  constexpr int next_cell(const step& task, level& at, meter& work) {
    const digit* const digits = page.given.digits.items;
    digit_mask* const multipliers = page.multipliers.items;
    const cell* const* const cells = classes_.cells.items;
    const test* const first = order.tests.items + task.first_test;
    const test* const end = order.tests.items + task.first_slow_test;
    const digit_mask allowed = at.digits;
    const int stride = at.stride;
    const int last = at.end;
    int number = at.next;
    const cell* passed = nullptr;
    int64 steps = 0;
    // It stops now and then for the meter, as a step that starts in the middle may have thousands of cells.
    for (const int stop = last - number < max_base * stride ? last : number + max_base * stride;
         number < stop && passed == nullptr; number += stride) {
      const int index = number < at.wrap ? number : number - at.span;
      const cell* const here = cells[index] != nullptr ? cells[index] : classes_.fill(index, work);
      const test* each = first;
      const bool is_allowed = (allowed >> here->value & 1) != 0;
      while (is_allowed && each != end &&
             (multipliers[each->result] = multipliers[each->source] & here->multipliers[digits[each->place]]) != 0)
        ++each;
      steps += cost::trying_cell + cost::quick_test * (each - first);
      if (is_allowed && each == end) passed = here;
    }
    at.next = number;
    work.left -= steps;
    if (passed == nullptr) return nowhere;
    page.columns.items[task.index] = passed;
    at.taken = number - stride;
    return passed->value;
  }
};

}  // namespace alphametic::detail::skeleton
