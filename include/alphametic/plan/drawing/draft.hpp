// Writes a schedule step by step, and estimates as it goes how many partial solutions the search will have.
#pragma once

#include "clues.hpp"
#include "costs.hpp"
#include "schedule.hpp"

namespace alphametic::detail::skeleton {

template <on_demand Use>
class draft {
 public:
  schedule<Use> made;
  list<int, Use> is_known;            // by symbol
  list<bits, Use> row_prices;         // by row: what choosing its digit multiplies the search by; 0 once it is chosen
  list<clue<Use>, Use> letter_clues;  // in known columns of products, and waiting for their letter or their row
  int letters_known = 0;

  constexpr draft(const figure<Use>& shape, const clues<Use>& found, int class_count)
      : is_known(shape.domains.size),
        row_prices(shape.rows.size),
        shape_(shape),
        found_(found),
        class_bits_(bits_in<Use>(class_count)),
        has_column_(shape.width),
        row_choices_(shape.rows.size),
        row_slots_(shape.rows.size) {
    for (int place = 0; place < first_variable; ++place) is_known.items[place] = 1;
    for (const int place : shape.forced) is_known.items[place] = 1;
    for (int index = 0; index < shape.rows.size; ++index) {
      row_choices_.items[index] = shape.bits_of(shape.rows.items[index].multiplier);
      row_prices.items[index] = choices_if_any<Use>(row_choices_.items[index]);
      row_slots_.items[index] = index;
    }
  }

  // Without a known neighbour the class below is a guess; between two, it has to match.
  constexpr void choose_column(int column) {
    const symbol place = shape_.factor.at(column);
    const bool has_below = column == 0 || has_column_[column - 1] != 0;
    const bool has_above = column + 1 < shape_.width && has_column_[column + 1] != 0;
    has_column_[column] = 1;
    add_step(step_kind::column, place, column, shape_.digit_bits + (has_below || has_above ? 0 : class_bits_));
    last_step().has_below = has_below;
    last_step().has_above = has_above || column + 1 == shape_.width;
    shrink(shape_.digit_bits - price_of(place) + (has_below && has_above ? class_bits_ : 0));
    for (const clue<Use>& each : found_.products[column]) {
      if (is_known.items[each.place] != 0) sift(each);
    }
    last_step().first_slow_test = made.tests.size;
    last_step().cost_of_choice += cost::sifting * (made.tests.size - last_step().first_test);
    for (const clue<Use>& each : found_.products[column]) {
      if (is_known.items[each.place] != 0) continue;
      if (shape_.is_letter.items[each.place] != 0) {
        letter_clues.push_back(each);
      } else {
        sift(each);
      }
    }
    learn(place);
  }

  constexpr void choose_multiplier(int index) {
    const symbol place = shape_.rows[index].multiplier;
    const bits settled = shape_.bits_of(place) - price_of(place);
    add_step(step_kind::multiplier, place, index, row_prices[index] - settled);
    last_step().source = row_slots_[index];
    last_step().result = row_slots_[index] = shape_.rows.size + index;
    row_prices[index] = 0;
    learn(place);
  }

  constexpr void choose_variable(symbol place) {
    add_step(step_kind::variable, place, 0, price_of(place));
    learn(place);
  }

  // Tests the letters in products that can now be tested.
  constexpr void test_letters() {
    int kept = 0;
    for (const clue<Use>& each : letter_clues) {
      if (is_known.items[each.place] != 0) {
        sift(each);
      } else if (row_prices.items[each.row] == 0) {
        add_test(test_kind::product, each, cost::slow_test, 0);
        learn(each.place);
      } else {
        letter_clues.items[kept++] = each;
      }
    }
    letter_clues.size = kept;
  }

  constexpr void add_sum_test(sum_clue<Use>& sum, bits strength) {
    const bool is_exact = sum.stages_done == sum_clue<Use>::stage_count;
    // Before the step's other tests, a letter that they find for the remainder has no digit yet.
    const bool can_go_first = shape_.remainder.end == 0 || letters_known == letters_known_at_step_;
    const bool sifts_step = strength >= one_bit && can_go_first && last_step().kind != step_kind::column;
    const int terms = sum.last_row < sum.first_row ? 0 : sum.last_row - sum.first_row + 1;
    const int steps = cost::bare_node + 2 * (cost::adding_column + cost::adding_term * terms);
    // Clues in sums are not quite independent.
    auto& added = add_test(test_kind::sum, sum.at, sifts_step ? steps / 3 : steps, strength * 13 / 16);
    added.sifts_step = sifts_step;
    added.lowest = is_exact ? 0 : sum.at.column + 1 - sum.stages_done;
    added.source = sum.slot;
    added.result = sum.slot = latest_slot();
    sum.used += strength;
    if (is_exact) learn(sum.at.place);
  }

  // Compares the remainder with the divisor from the top, as far as both are known.
  constexpr void test_remainder() {
    // Only a remainder as long as the divisor can be too large.
    if (shape_.remainder.end < shape_.width - 1 && (shape_.domains[shape_.factor.at(shape_.width - 2)] & 1) == 0)
      return;
    const int before = compared_from_;
    while (compared_from_ > 0 && is_known[shape_.factor.at(compared_from_ - 1)] != 0 &&
           is_known[shape_.remainder.at(compared_from_ - 1)] != 0)
      --compared_from_;
    if (compared_from_ < before) add_test(test_kind::remainder, {0, 0, compared_from_, 0}, cost::slow_test, 0);
  }

  constexpr bits price_of(symbol place) const { return is_known.items[place] != 0 ? 0 : shape_.bits_of(place); }

  constexpr void finish() {
    made.solution_bits = size_ / one_bit;
    add_step(step_kind::variable, 0, 0, 0);
  }

 private:
  const figure<Use>& shape_;
  const clues<Use>& found_;
  bits class_bits_;
  bits size_ = 0;                         // of the partial solutions that pass all the tests so far
  int letters_known_at_step_ = 0;         // before the tests of the latest one
  int compared_from_ = shape_.width - 1;  // the column from which the remainder has been tested
  list<int, Use> has_column_;
  list<bits, Use> row_choices_;  // the multipliers that pass a row's tests, on average
  list<int, Use> row_slots_;

  constexpr test<Use>& add_test(test_kind kind, const clue<Use>& tested, int steps, bits strength) {
    made.tests.push_back({kind, tested.place, tested.row, tested.column});
    made.expected_cost += count_of<Use>(size_) * steps;
    shrink(strength);
    return made.tests.items[made.tests.size - 1];
  }

  // From here on the symbol has its digit.
  constexpr void learn(symbol place) {
    if (is_known[place] != 0) return;
    is_known[place] = 1;
    if (shape_.is_letter[place] == 0) return;
    if (shape_.letters_differ) shrink(lost_to_letters());
    ++letters_known;
  }

  constexpr int latest_slot() const { return 2 * shape_.rows.size + made.tests.size - 1; }

  constexpr step<Use>& last_step() { return made.steps[made.steps.size - 1]; }

  constexpr bits lost_to_letters() const { return shape_.digit_bits - bits_in<Use>(shape_.base - letters_known); }

  // A puzzle is expected to have a solution, however unlikely its clues are.
  constexpr void shrink(bits amount) { size_ = size_ > amount ? size_ - amount : 0; }

  constexpr void add_step(step_kind kind, symbol place, int index, bits choices) {
    made.steps.push_back({kind, place, index, made.tests.size, made.tests.size});
    auto& added = last_step();
    added.is_free = is_known[place] == 0 && shape_.is_letter[place] == 0 && shape_.uses[place] <= 1 &&
                    !shape_.wildcards_avoid_letters;
    letters_known_at_step_ = letters_known + (is_known[place] == 0 ? shape_.is_letter[place] : 0);
    added.domain = shape_.domains[place];
    added.cost_of_choice = cost::choosing + (added.is_free ? 0 : cost::giving);
    made.expected_cost += count_of<Use>(size_) * cost::bare_node;
    shrink(-choices);
  }

  // While a row has several multipliers left, a clue mostly thins them out, and seldom leaves none.
  constexpr void sift(const clue<Use>& tested) {
    bits& price = row_prices.items[tested.row];
    const bits before = price;
    const bool avoids_letters = shape_.wildcards_avoid_letters && is_known.items[tested.place] == 0;
    const bits strength = tested.strength + (avoids_letters ? lost_to_letters() : 0);
    if (price != 0) price = choices_if_any<Use>(row_choices_.items[tested.row] -= strength);
    auto& added = add_test(test_kind::sift, tested, 0, strength - (before - price));
    added.source = row_slots_.items[tested.row];
    row_slots_.items[tested.row] = added.result = latest_slot();
  }
};

}  // namespace alphametic::detail::skeleton
