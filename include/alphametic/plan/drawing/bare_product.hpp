// A long multiplication without its rows, as a puzzle of its own: factor * multiplier = total.
#pragma once

#include "figure.hpp"

namespace alphametic::detail::skeleton {

template <on_demand Use>
class bare_product {
 public:
  late<puzzle_view, Use> view;
  list<int, Use> symbols;  // by variable of the view: its symbol in the figure
  bool is_spelled;         // it has only letters and digits, and so leaves nothing to choose but the rows

  constexpr bare_product(const late<puzzle_view, Use>& subject, const figure<Use>& shape)
      : view(subject), is_spelled(!shape.is_division && !shape.is_impossible) {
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
    // A letter that only a side condition has would get no digit.
    for (int place = first_variable; place < shape.uses.size && is_spelled; ++place) is_spelled = shape.uses[place] > 0;
    view.node_count = view.question_start = 5;
    view.letter_count = view.variable_count = symbols.size;
    view.nodes = nodes_;
    view.places = places_.items;
    view.allowed = allowed_.items;
  }
  bare_product(const bare_product&) = delete;

  // The search for products prunes from both ends, and so takes about a step for fifty ways to give the factors'
  // letters digits. The `steps` that are expected of a drawing tend to be a few times too low.
  [[nodiscard]] constexpr bool is_cheaper_than(int64 steps) const {
    constexpr int64 least_gain = 50'000;  // to pay for compiling a second search
    int64 ways = 150 * (steps - least_gain);
    for (int index = 0; index < operand_letters_; ++index)
      ways /= view.rules.repeats || index >= view.rules.base ? view.rules.base : view.rules.base - index;
    return is_spelled && ways > 0;
  }

 private:
  int operand_letters_ = 0;
  late<node, Use> nodes_[5]{{}, {}, {}, {operation::multiply, 0, 1, 0, false, 0}, {operation::equal, 3, 2, 0, true, 0}};
  list<symbol, Use> places_;
  list<digit_mask, Use> allowed_;
};

}  // namespace alphametic::detail::skeleton
