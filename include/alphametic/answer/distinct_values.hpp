// The collector for value and values.
#pragma once

#include "../verify/question.hpp"
#include "collector.hpp"
#include "stored_number.hpp"

namespace alphametic::detail {

// The different values, in a search tree, so that no step has to sort them all. The tree is a treap: each entry has a
// priority that looks random and stays below its parent's, which keeps the depth logarithmic.
template <class Storage>
struct distinct_values : collection {
  static constexpr bool has_question = true;

  struct entry {
    stored_number value{};
    int below[2]{nowhere, nowhere};  // the smaller values and the larger
  };

  typename Storage::template list<entry, max_compiled_values> entries{};
  number_pool<Storage> pool{};
  int root = nowhere;

  constexpr void start(const puzzle_view& subject, meter& /*work*/) {
    if (subject.question == nowhere) fail(cause::no_question);
  }

  constexpr bool take(const puzzle_view& subject, const digit* found, meter& work) {
    work.spend(answer_cost::solution);
    const auto asked = value_of_question<Storage::use>(subject, found, work);
    if (!accepts(asked.outcome)) return false;
    if (!asked.value.is_defined()) fail(cause::undefined_value);
    if (pool.chars.size > Storage::most_digits) fail(cause::too_many_values);
    if (is_complete) return false;

    const stored_number value = pool.add(asked.value, work);
    vector<int> sides;
    const bool is_new = find_room_for(value, sides, work);
    if (is_new && entries.size == Storage::most_values) fail(cause::too_many_values);
    if (!is_new || is_complete || !accepts(verify_with(subject, found, work))) {
      pool.drop(value);
      return !work.is_spent();
    }
    entries.push_back({value});
    root = with_latest(root, sides.items);
    if (++count == 2 && wanted == goal::value) fail(cause::several_values);
    return true;
  }

  // Calls `visit` with each stored number, in ascending order.
  template <class Visit>
  constexpr void for_each(Visit visit) const {
    visit_from(root, visit);
  }

 private:
  static constexpr uint64 priority_of(int index) {
    const uint64 mixed = static_cast<uint64>(index + 1) * 0x9E37'79B9'7F4A'7C15;
    return (mixed ^ mixed >> 32) * 0x9E37'79B9'7F4A'7C15;
  }

  // Notes the side that it takes at each entry on the way down. False if the value is there already.
  constexpr bool find_room_for(const stored_number& value, vector<int>& sides, meter& work) const {
    for (int at = root; at != nowhere; at = entries.items[at].below[sides.items[sides.size - 1]]) {
      work.spend(answer_cost::tree_level);
      const int comparison = pool.compare(value, entries.items[at].value, work);
      if (comparison == 0) return false;
      sides.push_back(comparison > 0 ? 1 : 0);
    }
    return true;
  }

  // Hangs the latest entry at the end of that way, and rotates it up. Returns the new top of the subtree.
  constexpr int with_latest(int top, const int* sides) {
    if (top == nowhere) return entries.size - 1;
    int& link = entries.items[top].below[*sides];
    const int child = link = with_latest(link, sides + 1);
    if (priority_of(child) < priority_of(top)) return top;
    int& link_back = entries.items[child].below[1 - *sides];
    link = link_back;
    link_back = top;
    return child;
  }

  template <class Visit>
  constexpr void visit_from(int top, Visit& visit) const {
    if (top == nowhere) return;
    visit_from(entries.items[top].below[0], visit);
    visit(entries.items[top].value);
    visit_from(entries.items[top].below[1], visit);
  }
};

}  // namespace alphametic::detail
