// The open nodes of a search whose letters come in a fixed order: a stack of batches, one batch a level.
//
// Growing a whole batch in one loop loads a level's constants once, which is what a constant evaluation pays for, and
// lets the processor overlap neighbouring nodes instead of guessing at a branch after each.
#pragma once

#include "search.hpp"

namespace alphametic::detail {

class frontier : public search {
 public:
  int size = 0;  // levels, one a letter
  digit_mask usable = 0;
  int variables[max_base];  // by level

  // Drops the batches that are used up. Returns false when the search is over.
  constexpr bool has_work() {
    while (level >= 0 && cursors[level] == ends[level]) --level;
    return level >= 0;
  }

  // Each digit that is left to the last letter is a solution.
  [[nodiscard]] constexpr bool has_solution() const { return level + 1 == size; }

  constexpr void take_solution(digit* solution) {
    int node = cursors[level];
    taken = open[node] & -open[node];
    solution[variables[level]] = static_cast<digit>(ALPHAMETIC_LOWEST_BIT(taken));
    if ((open[node] ^= taken) == 0) ++cursors[level];
    if (node == taken_from) return;  // the other letters keep their digits
    taken_from = node;
    for (int above = level; above-- > 0; node = parents[node])
      solution[variables[above]] = static_cast<digit>(ALPHAMETIC_LOWEST_BIT(unused[parents[node]] ^ unused[node]));
  }

  // Takes all the solutions of the top batch without writing them out, and returns how many there were.
  constexpr int take_count() {
    int count = 0;
    for (int node = cursors[level], end = cursors[level] = ends[level]; node < end; ++node)
      for (digit_mask digits = open[node]; digits; digits &= digits - 1) ++count;
    return count;
  }

  constexpr virtual void grow(int64& tried, meter& work) = 0;

  constexpr progress advance(meter& work, uint64* tally) override {
    while (has_work()) {
      if (work.is_spent()) return progress::paused;
      if (!has_solution()) {
        grow(nodes, work);
      } else if (tally != nullptr) {
        const int count = take_count();
        *tally += static_cast<uint64>(count);
        nodes += count;
        work.spend(20 + 5 * count);
      } else {
        take_solution(found);
        ++nodes;
        work.spend(30 + 2 * size);
        return progress::found;
      }
    }
    return progress::finished;
  }

  [[nodiscard]] constexpr const digit* digits() const override { return found; }
  constexpr int first_choice() override { return variables[0]; }
  constexpr ~frontier() override {}

  constexpr void put_back() override { open[cursors[level] = taken_from] |= taken; }

  // Nodes stand in the order of their digits, so the path to the next one says all that is left.
  constexpr void save(bookmark& place) const override {
    place.write(level);
    int node = cursors[level];
    place.write_digits(open[node]);
    for (int above = level; above-- > 0; node = parents[node]) {
      const digit_mask bit = unused[parents[node]] ^ unused[node];
      place.write_digits(open[parents[node]] & ~(2 * bit - 1));
      place.write(ALPHAMETIC_LOWEST_BIT(bit));
    }
  }

 protected:
  digit found[max_base];

  static constexpr int capacity = 768, largest_batch = 48;
  // A batch stops growing here too, so that it overshoots a meter only by little.
  static constexpr int most_tried = 400;

  int level = -1;                         // of the top batch
  int batch = 0;                          // a batch is full at this size, but takes all the children of its last parent
  int cursors[max_base], ends[max_base];  // by level: the nodes of its batch that wait to be grown

  // By node. A node has given digits to the letters before its level.
  digit_mask unused[capacity];
  // The digits worth trying for its level's letter. A node with none is dead: a constant evaluation skips it, but a
  // processor would rather write it and then overwrite it than guess.
  digit_mask open[capacity];
  int parents[capacity];

  // Makes node 0 the root.
  constexpr void plant(digit_mask first_digits) {
    const int digit_count = ALPHAMETIC_BIT_COUNT(usable);
    batch = (capacity - 1 - (size - 1) * digit_count + (size - 1) * (size - 2) / 2) / size;
    if (batch > largest_batch) batch = largest_batch;
    level = 0;
    cursors[0] = 0;
    ends[0] = 1;
    unused[0] = usable;
    open[0] = first_digits;
    if (first_digits == 0) level = -1;
  }

  // Leaves one node a level, whose index is its level.
  constexpr void load(bookmark_reader& place) {
    level = place.read_int();
    for (int at = level; at >= 0; --at) {
      open[at] = place.read_digits();
      if (at < level) found[variables[at]] = static_cast<digit>(place.read());
      parents[at] = at - 1;
      ends[at] = at + 1;
      cursors[at] = open[at] == 0 ? at + 1 : at;
    }
    for (int at = 0; at < level; ++at) unused[at + 1] = unused[at] ^ (digit_mask{1} << found[variables[at]]);
  }

  // The top batch is grown up to `parent`, and its children end at `child`.
  constexpr void push_batch(int parent, int child) {
    cursors[level] = parent;
    cursors[level + 1] = ends[level];
    ends[++level] = child;
    taken_from = -1;
  }

 private:
  digit_mask taken;
  int taken_from = -1;
};

}  // namespace alphametic::detail
