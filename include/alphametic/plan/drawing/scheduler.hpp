// Follows a route through the columns of the factor, and decides when each row gets its multiplier.
//
// A row that waits costs nothing: its multipliers are sifted together. But a clue in a sum can be tested only when the
// rows in its column have theirs. So rows are chosen as soon as a clue would cut more than they add.
#pragma once

#include "../../core/meter.hpp"
#include "../../core/owner.hpp"
#include "draft.hpp"
#include "route.hpp"

namespace alphametic::detail::skeleton {

template <on_demand Use>
class scheduler {
 public:
  constexpr scheduler(const clues<Use>& found, int class_count, const route<Use>& way)
      : shape_(found.shape), found_(found), way_(way), draft_(shape_, found, class_count), turns_(shape_.width) {}

  // Stops short once the search is expected to cost `too_dear`, or once scheduling it has cost `allowance`.
  constexpr schedule<Use> make(int64 too_dear, int64 allowance) {
    for (int turn = 0; turn < shape_.width; ++turn) turns_[way_.column_at(turn, shape_.width)] = turn;
    sums_.reserve(found_.sums.size);
    for (const auto& each : found_.sums) {
      sums_.push_back({each});
      find_needs(sums_[sums_.size - 1]);
    }
    for (; turn_ < shape_.width && draft_.made.expected_cost < too_dear && spent() <= allowance; ++turn_) {
      draft_.choose_column(way_.column_at(turn_, shape_.width));
      may_choose_for_letter_ = way_.greed > 0;
      while (spent() <= allowance && test_and_choose()) continue;
    }
    if (turn_ == shape_.width && spent() <= allowance) choose_the_rest();
    draft_.finish();
    draft_.made.cost_to_make = spent();
    return moved(draft_.made);
  }

 private:
  // A choice that some clue asks for, and what the clue's choices add to the search beyond what it is worth.
  struct offer {
    bits loss;
    int row = nowhere;
    symbol variable = 0;
  };

  static constexpr bits negligible = one_bit / 8;

  const figure<Use>& shape_;
  const clues<Use>& found_;
  route<Use> way_;
  draft<Use> draft_;
  list<int, Use> turns_;  // by column
  list<sum_clue<Use>, Use> sums_;
  int turn_ = 0;
  int64 scanned_ = 0;  // items of lists, and the like for each call
  bool may_choose_for_letter_ = false;

  constexpr int64 spent() const {
    return cost::scheduling_step * draft_.made.steps.size + cost::scheduling_test * draft_.made.tests.size +
           cost::scanning_item * (scanned_ + shape_.uses.size + 3 * shape_.width);
  }

  constexpr bits worth_of(bits strength) const { return strength * (1 + way_.greed) / 2; }

  constexpr void find_needs(sum_clue<Use>& sum) {
    const int column = sum.at.column;
    sum.lowest = sum.stages_done < 2 && column >= sum.stages_done ? column - sum.stages_done : 0;
    sum.first_row = found_.columns.items[sum.lowest].first_row;
    sum.last_row =
        found_.columns.items[column].last_row < sum.at.row ? found_.columns.items[column].last_row : sum.at.row;
    scanned_ += cost::items_per_call;
    if (sum.first_row > sum.last_row) return;
    const int first = sum.lowest - shape_.rows.items[sum.last_row].product.begin;
    const int last = column - shape_.rows.items[sum.first_row].product.begin;
    for (int each = first > 0 ? first : 0; each <= last && each < shape_.width; ++each) {
      if (turns_.items[each] > sum.turn) sum.turn = turns_.items[each];
      ++scanned_;
    }
  }

  constexpr bits strength_after(int stages, const clue<Use>& at) const {
    if (stages == 0 || (shape_.is_letter.items[at.place] != 0 && draft_.is_known.items[at.place] == 0)) return 0;
    return stages == 1 ? at.strength * 5 / 8 : at.strength;
  }

  // The choices that the next stage still needs: their price, and the one to start with. Counting stops above `limit`.
  constexpr offer price_of(const sum_clue<Use>& sum, bits limit) {
    offer needed{0};
    const bits* const prices = draft_.row_prices.items;
    for (int index = sum.last_row; index >= sum.first_row && needed.loss <= limit; --index) {
      needed.loss += prices[index];
      if (prices[index] != 0 && (needed.row == nowhere || prices[index] < prices[needed.row])) needed.row = index;
      ++scanned_;
    }
    const int end = sum.at.column < shape_.remainder.end ? sum.at.column + 1 : shape_.remainder.end;
    for (int column = sum.lowest; column < end && needed.loss <= limit; ++column) {
      const symbol place = shape_.remainder.units[-column];
      ++scanned_;
      if (draft_.is_known.items[place] != 0) continue;
      needed.loss += 1 + draft_.price_of(place);
      needed.variable = place;
    }
    scanned_ += cost::items_per_call;
    return needed;
  }

  // Tests the clue if it now says more than before, and keeps the best offer.
  constexpr void test_sum(sum_clue<Use>& sum, offer& best) {
    while (sum.stages_done < sum_clue<Use>::stage_count && sum.turn <= turn_) {
      const bits worth = worth_of(strength_after(sum.stages_done + 1, sum.at) - sum.used);
      const offer needed = price_of(sum, worth > 0 && best.loss + worth > 0 ? best.loss + worth : 0);
      if (needed.loss > 0) {
        if (worth > 0 && needed.loss - worth < best.loss) best = {needed.loss - worth, needed.row, needed.variable};
        break;
      }
      if (++sum.stages_done < sum_clue<Use>::stage_count) find_needs(sum);
    }
    const bits strength = strength_after(sum.stages_done, sum.at) - sum.used;
    // Two columns mostly settle a letter that has no digit yet, and then its other places prune sooner than planned.
    const bool may_find_letter = sum.stages_done == 2 && sum.slot == nowhere &&
                                 shape_.is_letter.items[sum.at.place] != 0 && shape_.uses.items[sum.at.place] > 1;
    if (strength > negligible || may_find_letter || sum.stages_done == sum_clue<Use>::stage_count)
      draft_.add_sum_test(sum, strength);
  }

  // Adds the tests that the last step allows, and returns the best next choice that loses less than `limit`.
  constexpr offer add_tests(bits limit) {
    offer best{limit};
    for (int known = nowhere; known != draft_.letters_known;) {  // a letter that one test finds may allow others
      known = draft_.letters_known;
      best = {limit};
      scanned_ += cost::items_per_call * (draft_.letter_clues.size / 2 + 1) + sums_.size;
      draft_.test_letters();
      for (sum_clue<Use>& sum : sums_) {
        if (sum.stages_done < sum_clue<Use>::stage_count && sum.turn <= turn_) test_sum(sum, best);
      }
    }
    if (shape_.is_division) draft_.test_remainder();
    return best;
  }

  // Returns false if nothing is worth choosing before the next column.
  constexpr bool test_and_choose() {
    const bool has_all_columns = turn_ >= shape_.width - 1;
    offer best = add_tests(has_all_columns ? shape_.rows.size * shape_.digit_bits : 1);
    // A row gives the letters in it their digits, which makes clues of their other places. So does a column, and the
    // two take turns.
    bool takes_turn = false;
    for (const auto& each : draft_.letter_clues) {
      const bits price = draft_.row_prices.items[each.row];
      const bits loss = price - worth_of(shape_.digit_bits);
      if (loss >= best.loss || shape_.uses.items[each.place] < 2) continue;
      if (price >= one_bit && !may_choose_for_letter_ && !has_all_columns) continue;
      best = {loss, each.row};
      takes_turn = price >= one_bit;
    }
    for (int index = 0; index < shape_.rows.size; ++index) {
      if (draft_.row_prices.items[index] == 0 || draft_.is_known.items[shape_.rows.items[index].multiplier] == 0)
        continue;
      best = {0, index};  // its digit is known, so it is free
      takes_turn = false;
    }
    scanned_ += shape_.rows.size;
    if (takes_turn) may_choose_for_letter_ = false;
    if (best.row != nowhere) {
      draft_.choose_multiplier(best.row);
    } else if (best.variable != 0) {
      draft_.choose_variable(best.variable);
    }
    return best.row != nowhere || best.variable != 0;
  }

  constexpr void choose_the_rest() {
    for (int index = 0; index < shape_.rows.size; ++index) {
      if (draft_.row_prices[index] == 0) continue;
      draft_.choose_multiplier(index);
      while (test_and_choose()) continue;
    }
    for (int column = shape_.remainder.end - 1; column >= 0; --column) choose_if_unknown(shape_.remainder.at(column));
    // Those that only a side condition has.
    for (int place = first_variable; place < shape_.uses.size; ++place) {
      if (shape_.uses.items[place] == 0) choose_if_unknown(static_cast<symbol>(place));
    }
  }

  constexpr void choose_if_unknown(symbol place) {
    if (draft_.is_known[place] != 0) return;
    draft_.choose_variable(place);
    add_tests(0);
  }
};

}  // namespace alphametic::detail::skeleton
