// The search for any puzzle: after each digit, every constraint prunes until none can, and then it branches again.
#pragma once

#include "../../plan/general/network_builder.hpp"
#include "allowed_range.hpp"
#include "branching.hpp"
#include "column_pruning.hpp"

namespace alphametic::detail {

// Why a branch was cut.
enum class cut : unsigned char { none, digits_clash, range, columns };

class network_search : public search {
 public:
  network net;
  domain_store store;
  struct {
    int depth;
    choice choices[max_variables + 1];
    digit digits[max_variables + 1];
  } path;
  cut last_cut = cut::none;
  int culprit = -1;  // the constraint behind a cut by range or by columns

  // The root choice gives the unit its only digit, so the first pruning is a step like any other.
  constexpr network_search(const puzzle_view& source, meter& work) {
    path.depth = 0;
    const network_builder builder(source, net, work);
    is_exact = net.is_exact;
    if (!work.pays(12 * net.cells.size + 20 * net.unit)) return;
    store.set_up(source, net);
    path.depth = 1;
    path.choices[0] = {net.unit, domain_store::only_one};
  }

  // Drops the choices that are used up. Returns false when the search is over.
  constexpr bool has_work() {
    while (path.depth > 0 && path.choices[path.depth - 1].untried == 0) --path.depth;
    return path.depth > 0;
  }

  constexpr ~network_search() override {}

  constexpr progress advance(meter& work, uint64* tally) override {
    while (has_work()) {
      if (work.is_spent()) return progress::paused;
      const progress state = step(work);
      if (state == progress::found && tally != nullptr) ++*tally;
      if (state == progress::failed || (state == progress::found && tally == nullptr)) return state;
    }
    return progress::finished;
  }

  [[nodiscard]] constexpr const digit* digits() const override { return path.digits; }
  constexpr int first_choice() override { return nowhere; }

  constexpr void save(bookmark& place) const override {
    place.write(path.depth);
    for (int level = 0; level < path.depth; ++level) {
      place.write(path.choices[level].variable);
      place.write_digits(path.choices[level].untried);
      if (level + 1 < path.depth) place.write(path.digits[path.choices[level].variable]);
    }
  }

  constexpr void resume(bookmark_reader& place, meter& /*work*/) override {
    path.depth = place.read_int();
    for (int level = 0; level < path.depth; ++level) {
      path.choices[level].variable = place.read_int();
      path.choices[level].untried = place.read_digits();
      if (level + 1 < path.depth) path.digits[path.choices[level].variable] = static_cast<digit>(place.read());
    }
  }

  constexpr void put_back() override {
    choice& last = path.choices[path.depth - 1];
    last.untried |= digit_mask{1} << path.digits[last.variable];
  }

  // Tries one digit of the deepest choice. `paused` means that it has nothing to report.
  constexpr progress step(meter& work) {
    // Pruning cannot pause, so it may overshoot the meter, but only so far in a constant evaluation.
    store.steps = 70;
    store.most_steps = ALPHAMETIC_IS_COMPILE_TIME() ? work.left + overshoot : unlimited_steps;
    const int level = path.depth - 1;
    const choice taken = path.choices[level];
    last_cut = cut::digits_clash;
    const bool holds = restore(level) && store.narrow(taken.variable, taken.untried & -taken.untried) && prune();
    const int variable = holds ? brancher.choose(net, store) : 0;
    work.left -= store.steps;
    if (store.steps >= store.most_steps) {
      marked = 0;
      return has_stepped ? progress::paused : progress::failed;
    }

    has_stepped = true;
    ++nodes;
    path.choices[level].untried &= taken.untried - 1;
    path.digits[taken.variable] = static_cast<digit>(ALPHAMETIC_LOWEST_BIT(taken.untried));
    if (!holds) return progress::paused;
    last_cut = cut::none;
    if (variable >= 0) {
      marks[path.depth] = store.mark();
      path.choices[path.depth++] = {variable, store.digits[variable]};
      return progress::paused;
    }
    for (int each = 0; each < net.unit; ++each) path.digits[each] = static_cast<digit>(store.low[each]);
    return progress::found;
  }

 private:
  static constexpr int64 overshoot = 40'000;

  column_pruning columns;
  branching brancher;
  int marks[max_variables + 1];  // by level: the store's trail before its choice
  int marked = 0;                // levels from here down have their marks, unless it is 0
  bool has_stepped = false;

  // Puts the store as it was before the choice at `level`. After a resumption that means setting the digits above.
  constexpr bool restore(int level) {
    if (marked != 0 && level >= marked) {
      store.undo(marks[level]);
      return true;
    }
    store.undo(0);
    marked = 0;
    for (int index = 0; index < net.constraints.size; ++index) store.wake(index);
    for (int variable = 0; variable < net.unit; ++variable)
      if ((store.digits[variable] & (store.digits[variable] - 1)) == 0 &&
          (store.digits[variable] == 0 || !store.exclude(variable)))
        return false;
    for (int above = 1; above < level; ++above) {
      const int variable = path.choices[above].variable;
      if (!store.narrow(variable, digit_mask{1} << path.digits[variable])) return false;
    }
    if (!prune()) return false;
    marked = level == 0 ? 1 : level;
    marks[level] = store.mark();
    return true;
  }

  constexpr bool prune() {
    while ((culprit = store.next_woken()) >= 0) {
      constraint& relation = net.constraints.items[culprit];
      last_cut = cut::range;
      relation.pruned_at = store.undo_count;
      if (!store.affords(2 * relation.steps) || !evaluate_ranges(net, store, relation)) return false;
      expression& root = net.expressions.items[relation.first];
      if (relation.op >= operation::prime) store.steps += 600;
      if (!want(root, allowed_range(relation.op, root.value, root.is_whole))) return false;
      if (always_holds(relation, root)) {
        store.retire(culprit);
        continue;
      }
      if (!narrow_ranges(net, store, relation) || (root.error != 0 && !sign_can_hold(net, store, relation)))
        return false;
      last_cut = cut::columns;
      if (relation.columns != 0 && !columns.prune(net, store, relation)) return false;
    }
    last_cut = cut::digits_clash;
    return true;
  }

  static constexpr bool always_holds(const constraint& relation, const expression& root) {
    if (root.wanted.low != root.value.low || root.wanted.high != root.value.high) return false;
    if (relation.op == operation::not_equal && root.value.low < 0 && root.value.high > 0) return false;
    return relation.op < operation::prime && !relation.may_be_undefined;
  }
};

}  // namespace alphametic::detail
