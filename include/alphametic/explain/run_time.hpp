// Explains text that is known only at run time, or within one constant evaluation.
#pragma once

#include "../core/budget.hpp"
#include "../read/owned_puzzle.hpp"
#include "explanation.hpp"
#include "sheet/lay_out.hpp"

namespace alphametic::detail::reasoning {

// Everything that an explanation points to.
struct proof_record : proof_store {
  worksheet own_sheet;
  proof found;
  step_writer described;
  name_writer named;
  proof_list<int> solutions[2];
};

// One call. A compiler that cannot finish it leaves it to the program.
class direct_call {
 public:
  constexpr direct_call(text_view text, const rules& chosen) : text_(text) {
    work_.limit_during_compilation(steps_per_turn);
    subject_.read_from(text, chosen, work_);
    insist_call_fits(work_);
    if (!subject_.failure) work_.spend(cost_of_laying_out(subject_));
    insist_call_fits(work_);
  }

  constexpr difficulty grade() {
    return subject_.failure ? difficulty::ungraded : work_out(task::grade, lay_out(subject_, text_)).grade;
  }

  constexpr explanation explain(task asked) {
    if (subject_.failure) {
      explanation unread;
      unread.error = subject_.failure;
      return unread;
    }
    proof_record& record = shared<proof_record>::make();
    auto told = maker::make<explanation>(static_cast<const proof_store&>(record));
    record.own_sheet = lay_out(subject_, text_);
    record.found = work_out(asked, record.own_sheet);
    record.described.describe(record.found, record.own_sheet, work_);
    insist_call_fits(work_);
    record.named.name_unknowns(text_, subject_, record.own_sheet);
    link(record, told);
    return told;
  }

 private:
  text_view text_;
  meter work_;
  owned_puzzle subject_;

  constexpr proof work_out(task asked, const worksheet& sheet) {
    journal log(allowance_under(subject_.rules));
    if (ALPHAMETIC_IS_COMPILE_TIME()) log.pause_after(work_.left);
    proof found = carry_out(asked, sheet, log);
    if (ALPHAMETIC_IS_COMPILE_TIME()) work_.left = log.steps_to_pause();
    insist_call_fits(work_);
    return found;
  }

  static constexpr void link(proof_record& record, explanation& told) {
    const proof& found = record.found;
    const int variables = record.own_sheet.variable_count;
    step_writer& described = record.described;
    link_steps(described.steps.items, described.steps.size, described.conclusions.items, described.terms.items);
    for (int i = 0; i < found.solution_count; ++i)
      record.solutions[i] = {found.solutions.items + i * variables, variables};
    record.names = {record.named.labels.items, record.named.chars.data()};
    record.refusal = record.own_sheet.refusal;
    record.sheet = &record.own_sheet;
    told.outcome = found.outcome;
    told.grade = found.grade;
    told.steps = {described.steps.items, described.steps.size};
    told.solutions = {record.solutions, found.solution_count};
    told.digits = {found.digits.items, found.digits.size};
    told.variable_count = variables;
  }
};

}  // namespace alphametic::detail::reasoning
