// Writes a schedule step by step, and estimates as it goes how many partial solutions the search will have.
#pragma once

#include "clues.hpp"
#include "costs.hpp"
#include "schedule.hpp"

namespace alphametic::detail::skeleton {

template <on_demand Use>
class draft {
  using clue = late<skeleton::clue, Use>;

 public:
  schedule<Use> made;
  list<int, Use> is_known;       // by symbol
  list<bits, Use> row_prices;    // by row: what choosing its digit multiplies the search by; 0 once it is chosen
  list<clue, Use> letter_clues;  // in known columns of products, and waiting for their letter or their row
  int letters_known = 0;
  int letters_known_at_step = 0;  // before the tests of the latest one

  constexpr draft(const figure<Use>& shape, const clues<Use>& found, int class_count)
      : is_known(shape.domains.size),
        row_prices(shape.rows.size),
        shape_(shape),
        found_(found),
        class_bits_(bits_in(class_count)),
        has_column_(shape.width),
        row_choices_(shape.rows.size),
        row_slots_(shape.rows.size) {
    for (int place = 0; place < first_variable; ++place) is_known.items[place] = 1;
    for (const int place : shape.forced) is_known.items[place] = 1;
    for (int index = 0; index < shape.rows.size; ++index) {
      row_choices_.items[index] = bits_among(shape.domains.items[shape.rows.items[index].multiplier]);
      row_prices.items[index] = choices_if_any(row_choices_.items[index]);
      row_slots_.items[index] = index;
    }
  }

  // Without a known neighbour the class below is a guess; between two, it has to match.
  constexpr void choose_column(int column) {
    const symbol place = shape_.factor.at(column);
    const bool has_below = column == 0 || has_column_[column - 1] != 0;
    const bool has_above = column + 1 < shape_.width && has_column_[column + 1] != 0;
    has_column_[column] = 1;
    add_step(step_kind::column, place, column, bits_in(shape_.base) + (has_below || has_above ? 0 : class_bits_));
    last_step().has_below = has_below;
    last_step().has_above = has_above || column + 1 == shape_.width;
    shrink(bits_in(shape_.base) - price_of(place) + (has_below && has_above ? class_bits_ : 0));
    for (const clue& each : found_.products[column]) {
      if (is_known.items[each.place] != 0) sift(each);
    }
    last_step().first_slow_test = made.tests.size;
    last_step().cost_of_choice += cost::sifting * (made.tests.size - last_step().first_test);
    for (const clue& each : found_.products[column]) {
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
    const bits settled = bits_among(shape_.domains[place]) - price_of(place);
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
    for (const clue& each : letter_clues) {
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

  constexpr test& add_test(test_kind kind, const clue& tested, int steps, bits strength) {
    made.tests.push_back({kind, tested.place, tested.row, tested.column});
    made.expected_cost += count_of(size_) * steps;
    shrink(strength);
    return made.tests.items[made.tests.size - 1];
  }

  // From here on the symbol has its digit.
  constexpr void learn(symbol place) {
    if (is_known[place] != 0) return;
    is_known[place] = 1;
    if (shape_.is_letter[place] == 0) return;
    if (shape_.letters_differ) shrink(bits_in(shape_.base) - bits_in(shape_.base - letters_known));
    ++letters_known;
  }

  [[nodiscard]] constexpr bits price_of(symbol place) const {
    return is_known.items[place] != 0 ? 0 : bits_among(shape_.domains.items[place]);
  }

  [[nodiscard]] constexpr int latest_slot() const { return 2 * shape_.rows.size + made.tests.size - 1; }

  constexpr auto& last_step() { return made.steps[made.steps.size - 1]; }

  constexpr void finish() {
    made.solution_bits = size_ / one_bit;
    add_step(step_kind::variable, 0, 0, 0);
  }

 private:
  const figure<Use>& shape_;
  const clues<Use>& found_;
  bits class_bits_;
  bits size_ = 0;  // of the partial solutions that pass all the tests so far
  list<int, Use> has_column_;
  list<bits, Use> row_choices_;  // the multipliers that pass a row's tests, on average
  list<int, Use> row_slots_;

  // A puzzle is expected to have a solution, however unlikely its clues are.
  constexpr void shrink(bits amount) { size_ = size_ > amount ? size_ - amount : 0; }

  constexpr void add_step(step_kind kind, symbol place, int index, bits choices) {
    made.steps.push_back({kind, place, index, made.tests.size, made.tests.size});
    auto& added = last_step();
    added.is_free = is_known[place] == 0 && shape_.is_letter[place] == 0 && shape_.uses[place] <= 1 &&
                    !shape_.wildcards_avoid_letters;
    letters_known_at_step = letters_known + (is_known[place] == 0 ? shape_.is_letter[place] : 0);
    added.domain = shape_.domains[place];
    added.cost_of_choice = cost::choosing + (added.is_free ? 0 : cost::giving);
    made.expected_cost += count_of(size_) * cost::bare_node;
    shrink(-choices);
  }

  // While a row has several multipliers left, a clue mostly thins them out, and seldom leaves none.
  constexpr void sift(const clue& tested) {
    bits& price = row_prices.items[tested.row];
    const bits before = price;
    if (price != 0) price = choices_if_any(row_choices_.items[tested.row] -= tested.strength);
    auto& added = add_test(test_kind::sift, tested, 0, tested.strength - (before - price));
    added.source = row_slots_.items[tested.row];
    row_slots_.items[tested.row] = added.result = latest_slot();
  }
};

}  // namespace alphametic::detail::skeleton
