// The open nodes of a search whose variables come in a fixed order: a stack of batches, one batch a level.
//
// Growing a whole batch in one loop loads a level's constants once, which is what a constant evaluation pays for, and
// lets the processor overlap neighbouring nodes instead of guessing at a branch after each.
#pragma once

#include "../core/owner.hpp"
#include "../plan/levels.hpp"
#include "costs.hpp"
#include "search.hpp"

namespace alphametic::detail {

class frontier : public search {
 public:
  constexpr ~frontier() override {}  // NOLINT(modernize-use-equals-default): see search

  constexpr progress advance(meter& work, uint64* tally) override {
    for (; level_ >= 0; --level_) {
      while (cursors_[level_] < ends_[level_]) {
        if (work.is_spent()) return progress::paused;
        if (level_ + 1 < levels_.count) {
          work.spend(dives_ ? follow(likeliest_digit()) : grow());
        } else if (tally != nullptr) {
          *tally += count_solutions(work);
        } else {
          take_solution(work);
          return progress::found;
        }
      }
    }
    return progress::finished;
  }

  constexpr const digit* digits() const override { return solution_; }

  constexpr int first_choice() override {
    for (int level = 0; level < levels_.count; ++level)
      if (ALPHAMETIC_BIT_COUNT(levels_.allowed[level]) > 1) return levels_.variables[level];
    return nowhere;
  }

  constexpr void put_back() override {
    cursors_[level_] = solved_node_;
    open_[solved_node_] |= digit_mask{1} << solution_[levels_.variables[level_]];
  }

  // Nodes stand in the order of their digits, so the path to the next one says all that is left.
  constexpr void save(bookmark& place) const override {
    int path[max_levels];
    path[level_] = cursors_[level_];
    for (int level = level_; level > 0; --level) path[level - 1] = origins_[path[level]] / digit_slots;
    place.write(level_);
    for (int level = 0; level < level_; ++level) {
      const int value = origins_[path[level + 1]] % digit_slots;
      place.write_digits(dives_ ? open_[path[level]] : open_[path[level]] & (~digit_mask{1} << value));
      place.write(value);
    }
    place.write_digits(open_[path[level_]]);
  }

  // Walks down that path again.
  constexpr void resume(bookmark_reader& place, meter& work) override {
    const int64 tried = nodes;
    const int depth = place.read_int();
    open_[0] = place.read_digits();
    for (int level = 0; level < depth && cursors_[level] < ends_[level]; ++level) {
      work.spend(follow(place.read_int()));
      open_[ends_[level]] = place.read_digits();
    }
    nodes = tried;
  }

 protected:
  static constexpr int capacity = 3072;
  // Growing stops after so many assignments, so that it overshoots a meter only by little.
  static constexpr int most_tried = 1000;
  static constexpr int digit_slots = 64;

  levels levels_;
  int level_ = -1;                              // of the top batch
  int cursors_[max_levels], ends_[max_levels];  // by level: the nodes of its batch that wait to be grown
  bool dives_ = false;                          // it follows one digit at a time, and grows no batches

  // By node. A node has given digits to the variables before its level.
  digit_mask unused_[capacity];
  // The digits worth trying for its level's variable. A node with none is dead: a constant evaluation skips it, but a
  // processor would rather write it and then overwrite it than guess.
  digit_mask open_[capacity];
  int origins_[capacity];  // parent * digit_slots + the digit that the parent's variable has

  constexpr frontier() = default;

  // Tries the open digits of the top batch's nodes, and calls push_batch() with the children. Returns its cost.
  constexpr virtual int64 grow() = 0;

  // The digit that a dive tries next at the top node.
  constexpr virtual int likeliest_digit() const { return ALPHAMETIC_LOWEST_BIT(open_[cursors_[level_]]); }

  // A dive calls these, for an observer. After each test, the nodes that are left of the new batch end at `end`.
  constexpr virtual void on_try(int /*value*/) {}
  constexpr virtual void on_test(const char* /*reason*/, int /*end*/) {}
  constexpr virtual void on_solution() {}

  // Makes node 0 the root.
  constexpr void plant(digit_mask first_digits) {
    level_ = first_digits == 0 ? -1 : 0;
    fan_out_ = ALPHAMETIC_BIT_COUNT(levels_.usable);
    cursors_[0] = 0;
    ends_[0] = 1;
    unused_[0] = levels_.usable;
    open_[0] = first_digits;
    origins_[0] = 0;
  }

  // Where growing the top batch stops: at its end, or once the children might take half of the room that the later
  // levels can spare.
  constexpr int last_parent() const {
    const int room = (capacity - ends_[level_] - (levels_.count - level_) * max_base) / 2;
    const int limit = cursors_[level_] + 1 + (room < most_tried ? room : most_tried) / fan_out_;
    return limit < ends_[level_] ? limit : ends_[level_];
  }

  // The top batch is grown up to `parent`, and its children end at `child`.
  constexpr void push_batch(int parent, int child) {
    cursors_[level_] = parent;
    cursors_[level_ + 1] = ends_[level_];
    ends_[++level_] = child;
    solved_node_ = nowhere;
  }

 private:
  digit solution_[max_levels];
  int fan_out_ = 0;            // no node has more children
  int solved_node_ = nowhere;  // whose path `solution_` holds

  // Grows one digit of the top node, which is the only node of its batch.
  constexpr int64 follow(int value) {
    const int level = level_, parent = cursors_[level];
    const digit_mask others = open_[parent] & ~(digit_mask{1} << value);
    open_[parent] = digit_mask{1} << value;
    on_try(value);
    const int64 spent = grow();
    open_[parent] = others;
    if (others != 0) cursors_[level] = parent;
    return spent + cost::batch + cost::dive_per_digit * max_base;
  }

  // Each digit that is left to the last variable is a solution.
  constexpr void take_solution(meter& work) {
    int node = cursors_[level_];
    solution_[levels_.variables[level_]] = static_cast<digit>(ALPHAMETIC_LOWEST_BIT(open_[node]));
    if ((open_[node] &= open_[node] - 1) == 0) ++cursors_[level_];
    if (node != solved_node_) {
      solved_node_ = node;
      for (int level = level_; level-- > 0; node = origins_[node] / digit_slots)
        solution_[levels_.variables[level]] = static_cast<digit>(origins_[node] % digit_slots);
    }
    ++nodes;
    work.spend(cost::solution + cost::solution_per_level * levels_.count);
    if (dives_) on_solution();
  }

  constexpr uint64 count_solutions(meter& work) {
    int count = 0;
    int node = cursors_[level_];
    for (; node < ends_[level_] && count < most_tried; ++node)
      for (digit_mask digits = open_[node]; digits != 0; digits &= digits - 1) ++count;
    cursors_[level_] = node;
    nodes += count;
    work.spend(cost::solution + cost::counted_solution * count);
    return static_cast<uint64>(count);
  }
};

template <class Search, search_observer Observer>
constexpr Search& make_search(owner<search>& chosen, Observer observer) {
  if constexpr (Observer::is_watching) {
    return chosen.make<typename Observer::template watched<Search>>(observer);
  } else {
    return chosen.make<Search>();
  }
}

}  // namespace alphametic::detail
