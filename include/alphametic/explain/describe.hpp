// Turns the moves of a proof into its steps. Moves that read as one become one step.
#pragma once

#include "../core/fixed_list.hpp"
#include "../core/shared.hpp"
#include "proof/task.hpp"
#include "words/names.hpp"

namespace alphametic::detail::reasoning {

// What an explanation needs besides its public members.
struct proof_store : shareable {
  name_table names;
  const char* refusal = nullptr;
  // A constant can hold no worksheet, so it has the means to make one.
  const worksheet* sheet = nullptr;
  worksheet (*make_sheet)() = nullptr;
};

// Each step knows how many conclusions and terms it has. This tells it where they are.
constexpr void link_steps(proof_step* steps, int count, const conclusion* conclusions, const proof_term* terms) {
  for (int i = 0; i < count; ++i) {
    steps[i].conclusions.items = conclusions;
    steps[i].equation.terms.items = terms;
    conclusions += steps[i].conclusions.size;
    terms += steps[i].equation.terms.size;
  }
}

class step_writer {
 public:
  vector<proof_step> steps;
  vector<conclusion> conclusions;
  vector<proof_term> terms;

  constexpr void describe(const proof& found, const worksheet& sheet, meter& work) {
    equation_writer writer(sheet);
    steps.reserve(found.moves.size);
    conclusions.reserve(found.moves.size);
    vector<open_case> cases;  // by depth
    cases.push_back({board(sheet)});
    for (int i = 0; i < found.moves.size && work.pays(cost::describing(sheet.unknowns.size)); ++i) {
      const move& made = found.moves[i];
      const bool supposes = made.why == reason::suppose;
      const bool opens_split = supposes && cases.size == made.depth;
      cases.size = supposes ? made.depth : made.depth + 1;
      if (supposes) cases.push_back(cases[made.depth - 1]);
      open_case& now = cases[made.depth];
      if (i == 0 || !continues(found.moves[i - 1], made)) {
        start_step(made, now.latest_step, opens_split);
        if (uses_equation(made.why)) {
          take_equation(writer.write(now.known, sheet.statements[made.statement], made.columns, work));
        }
        now.latest_step = steps.size - 1;
      }
      if (made.why == reason::fork) take_fork(found, now.known);
      if (made.unknown == nowhere) continue;
      take_conclusion({made.unknown, now.known.open[made.unknown], made.result});
      if (!made.result.empty()) now.known.state(made.unknown, made.result);
    }
  }

 private:
  struct open_case {
    board known;
    int latest_step = nowhere;
  };

  static constexpr bool continues(const move& earlier, const move& later) {
    if (earlier.why != later.why || earlier.group != later.group || earlier.depth != later.depth) return false;
    return !later.result.empty() && (later.why == reason::known_digit || earlier.about == later.about);
  }

  constexpr void start_step(const move& made, int follows, bool opens_split) {
    steps.push_back({.reason = made.why,
                     .depth = made.depth,
                     .follows = follows,
                     .contradiction = made.result.empty(),
                     .opens_split = opens_split,
                     .statement = made.statement,
                     .operand = made.operand,
                     .columns = made.columns,
                     .about = made.about});
  }

  constexpr void take_equation(const equation& said) {
    steps[steps.size - 1].equation = {{nullptr, said.terms.size}, said.constant};
    append(terms, said.terms.items, said.terms.size);
  }

  constexpr void take_conclusion(const conclusion& drawn) {
    ++steps[steps.size - 1].conclusions.size;
    conclusions.push_back(drawn);
  }

  constexpr void take_fork(const proof& found, const board& known) {
    int variable = 0;
    while (found.solutions[variable] == found.solutions[known.sheet->variable_count + variable]) ++variable;
    take_conclusion({variable, known.open[variable], known.open[variable]});
  }
};

}  // namespace alphametic::detail::reasoning
