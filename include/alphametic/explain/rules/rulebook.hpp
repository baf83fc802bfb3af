// Uses the rule that a move names.
#pragma once

#include "condition_rule.hpp"
#include "digit_rules.hpp"
#include "product_rules.hpp"
#include "size_rule.hpp"

namespace alphametic::detail::reasoning {

class rulebook {
 public:
  meter& work;
  equation_writer writer;
  findings out;  // of the latest call
  // A side condition could not be judged, so no proof can rest on it.
  bool has_met_undecided = false;

  constexpr rulebook(const worksheet& sheet, meter& charged) : work(charged), writer(sheet), sheet_(sheet) {}

  constexpr void apply(const move& made, const board& known) {
    out.start(known);
    work.spend(cost::move);
    if (uses_equation(made.why)) {
      const equation& said = writer.write(known, sheet_.statements.items[made.statement], made.columns, work);
      int target = said.terms.size - 1;
      while (target >= 0 && said.terms.items[target].unknown != made.unknown) --target;
      if (target >= 0 || made.unknown == nowhere) apply_to_equation(made.why, target);
    } else if (made.statement != nowhere) {
      apply_to_statement(made, known);
    } else {
      apply_to_digits(made, known);
    }
  }

  // For the equation that was written last. With no target, `range` asks whether it can balance at all.
  constexpr void apply_to_equation(reason why, int target) {
    const equation& said = writer.written;
    work.spend(cost::equation_rule);
    if (why == reason::few_fits) return apply_fits(said);
    work.spend(2 * cost::extreme(said.terms.size));
    if (target == nowhere) {
      if (extreme(said, nowhere, 1) < 0 || extreme(said, nowhere, -1) < 0) out.contradict();
      return;
    }
    const proof_term& subject = said.terms.items[target];
    const value_set left = why == reason::range       ? by_range(said, target)
                           : why == reason::remainder ? by_remainder(said, target)
                                                      : by_different_digits(said, target);
    if (left == subject.values) return;
    work.spend(cost::finding);
    out.keep(subject.unknown, left);
  }

 private:
  const worksheet& sheet_;

  constexpr void apply_fits(const equation& said) {
    const equation_fits fits(said, work);
    if (!fits.are_few) return;
    if (fits.count == 0) return out.contradict();
    work.spend(cost::finding * said.terms.size);
    for (int i = 0; i < said.terms.size; ++i) {
      const proof_term& next = said.terms.items[i];
      if (fits.values[i] != next.values || next.values.low == next.values.high) out.keep(next.unknown, fits.values[i]);
    }
  }

  constexpr void apply_to_statement(const move& made, const board& known) {
    const statement& said = sheet_.statements[made.statement];
    if (made.why == reason::size) {
      by_size(known, said, made.operand, out, work);
    } else if (made.why == reason::last_digits) {
      by_last_digits(known, said, made.columns.last, out, work);
    } else if (made.why == reason::repeated_row) {
      by_repeated_row(known, said, made.operand, out, work);
    } else if (made.why == reason::same_digit) {
      work.spend(2 * cost::finding);
      make_equal(known, sheet_.place(said.operands[0], 0), sheet_.place(said.operands[1], 0), out);
    } else if (condition_fits::are_few(known, said)) {
      const condition_fits fits(known, said, work);
      has_met_undecided = has_met_undecided || fits.is_undecided;
      fits.choices.conclude(out, work);
    }
  }

  constexpr void apply_to_digits(const move& made, const board& known) {
    if (made.why == reason::only_letter || made.why == reason::shared_digits) {
      work.spend(cost::finding * sheet_.variable_count);
      if (made.why == reason::only_letter) return by_only_letter(known, made.about.low, out);
      return by_shared_digits(known, made.about, out);
    }
    work.spend(cost::finding);
    const value_set& open = known.open[made.unknown];
    // These state what they leave even if the taken digits leave no more: only then is the unknown known.
    if (made.why == reason::digits_taken) {
      if (open.size() < 2) out.found.push_back({made.unknown, open});
    } else if (made.why == reason::known_digit) {
      const value_set given = open.within(made.about.low, made.about.low);
      if (given != known.stated[made.unknown]) out.found.push_back({made.unknown, given});
    } else {
      out.keep(made.unknown, made.why == reason::allowed_digits ? made.about : open.without(made.about.mask()));
    }
  }
};

}  // namespace alphametic::detail::reasoning
