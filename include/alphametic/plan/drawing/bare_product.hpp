// A drawing without its rows, as a puzzle of its own: factor * multiplier = total.
#pragma once

#include "figure.hpp"

namespace alphametic::detail::skeleton {

template <on_demand Use>
class bare_product {
 public:
  late<puzzle_view, Use> view;
  list<int, Use> symbols;  // by variable of the view: its symbol in the figure
  // It is short and has only letters and digits, and the rest of the drawing follows from those.
  bool is_spelled;

  constexpr bare_product(const late<puzzle_view, Use>& subject, const figure<Use>& shape)
      : view(subject), is_spelled(may_be_spelled(shape)) {
    list<symbol, Use> renamed(shape.domains.size);
    const int words[] = {subject.drawing.factor, subject.drawing.multiplier, subject.drawing.total};
    for (int index = 0; index < 3 && is_spelled; ++index) {
      const auto& word = subject.nodes[words[index]];
      operand_letters_ = symbols.size;
      nodes_[index].left = places_.size;
      nodes_[index].right = word.right;
      for (int at = word.left; at < word.left + word.right && is_spelled; ++at) {
        const symbol place = subject.places[at];
        if (place >= first_variable && renamed[place] == 0) {
          is_spelled = shape.is_letter[place] != 0;
          renamed[place] = static_cast<symbol>(first_variable + symbols.size);
          symbols.push_back(place);
          allowed_.push_back(shape.domains[place]);
        }
        places_.push_back(place < first_variable ? place : renamed[place]);
      }
    }
    nodes_[3] = {.op = operation::multiply, .left = 0, .right = 1, .position = 0, .must_hold = false, .end = 0};
    nodes_[4] = {.op = operation::equal, .left = 3, .right = 2, .position = 0, .must_hold = true, .end = 0};
    view.node_count = view.question_start = 5;
    view.letter_count = view.variable_count = symbols.size;
    view.nodes = nodes_;
    view.places = places_.items;
    view.allowed = allowed_.items;
  }
  bare_product(const bare_product&) = delete;

  // The search for products prunes from both ends, and so takes about a step for fifty ways to give the operands'
  // letters digits. The `steps` that are expected of a drawing tend to be three times too few.
  constexpr bool is_cheaper_than(int64 steps) const {
    constexpr int64 least_gain = 50'000;  // to pay for compiling a second search
    const int base = view.rules.base;
    int64 ways = 3 * 50 * (steps - least_gain);
    for (int index = 0; index < operand_letters_; ++index)
      ways /= view.rules.repeats || index >= base ? base : base - index;
    return is_spelled && ways > 0;
  }

 private:
  int operand_letters_ = 0;
  late<node, Use> nodes_[5]{};  // the three words, the product and the equation
  list<symbol, Use> places_;
  list<digit_mask, Use> allowed_;

  static constexpr bool may_be_spelled(const figure<Use>& shape) {
    constexpr bits longest = 54 * one_bit;  // the search for products works in 64 bits
    // A letter that only a side condition has would get no digit.
    for (int place = first_variable; place < shape.uses.size; ++place) {
      if (shape.uses.items[place] == 0) return false;
    }
    const bool may_divide_by_0 = shape.is_division && (shape.domains[shape.factor.at(shape.width - 2)] & 1) != 0;
    return !shape.is_impossible && shape.remainder.units == nullptr && !may_divide_by_0 &&
           (shape.rows[shape.rows.size - 1].product.begin + shape.width) * shape.digit_bits <= longest;
  }
};

}  // namespace alphametic::detail::skeleton
