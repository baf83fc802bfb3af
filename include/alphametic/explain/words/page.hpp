// Lays a proof out as a page: what its notation means, then its numbered steps, or their outline.
#pragma once

#include "picture.hpp"
#include "sentence.hpp"

namespace alphametic::detail::reasoning {

struct page_writer : notation {
  proof_list<proof_step> steps;
  solution_list solutions;

  constexpr void write(int most_steps) const {
    const bool is_outline = steps.size > most_steps;
    vector<int> shown;
    for (int i = 0; i < steps.size; ++i) {
      if (!is_outline || steps[i].depth == (steps[i].reason == reason::suppose ? 1 : 0)) shown.push_back(i);
    }
    const int last_shown = shown.size > 0 ? shown[shown.size - 1] : 0;
    const bool is_cut = shown.size > most_steps;
    if (is_cut) shown.size = most_steps > 1 ? most_steps - 1 : 0;

    if (sheet.variable_count > sheet.letter_count) write_wildcards();
    const size_type before_notes = sheet.has_product ? out.text.size() : 0;
    write_notes(shown);
    if (is_outline) out << "The proof has " << steps.size << " steps, too many to read. This is its outline.\n";
    if (out.text.size() > before_notes) out << "\n";
    for (const int index : shown) write_step(index, is_outline);
    if (!is_cut) return;
    out << "...\n";
    write_step(last_shown, is_outline);
  }

  constexpr void write_step(int index, bool is_outline) const {
    const proof_step& told = steps[index];
    for (int unit = 10; unit <= steps.size; unit *= 10) out << (index + 1 < unit ? " " : "");
    out << index + 1 << ". ";
    out.text.repeat(' ', 2 * (told.depth - (told.reason == reason::suppose ? 1 : 0)));
    sentence_writer(*this, told, board_before(sheet, steps, told)).write(solutions);
    if (is_outline && told.reason == reason::suppose) {
      int end = index + 1;
      while (steps[end].depth > 1 || !steps[end].contradiction) ++end;
      out << " That proves impossible in " << end - index << (end - index == 1 ? " step." : " steps.");
    }
    out << "\n";
  }

  constexpr void write_notes(const vector<int>& shown) const {
    bool uses_columns = false;
    bool names_carries = false;
    for (const int index : shown) {
      const proof_step& told = steps[index];
      for (const conclusion& drawn : told.conclusions) {
        uses_columns = uses_columns || sheet.unknowns[drawn.unknown].kind == unknown_kind::carry;
      }
      uses_columns = uses_columns || uses_equation(told.reason);
      names_carries = names_carries || (uses_equation(told.reason) && told.columns.first != told.columns.last);
    }
    if (sheet.base != 10) {
      out << "The puzzle is in base " << sheet.base << ". Digits and the totals of columns are written in decimal"
          << (sheet.has_product ? "; other numbers are in that base, with brackets around a digit past 9.\n" : ".\n");
    }
    if (sheet.form == text_form::division) out << "Each subtraction is checked by adding back.\n";
    if (!uses_columns) return;
    for (const statement& sum : sheet.statements) write_rearranged(sum);
    out << "Columns count from the right" << (names_carries ? ", and c1 is the carry out of column 1." : ".");
    write_carry_range();
    out << "\n";
  }

  constexpr void write_wildcards() const {
    if (!sheet.has_product) {
      out << "The wildcards are ?1, ?2 and so on, in reading order.\n";
      return;
    }
    out << "Each empty place gets a letter. Two of those letters may stand for the same digit.\n\n";
    if (sheet.picture.size > 0) picture_writer(*this).write();
    for (const statement& said : sheet.statements) {
      if (said.is_in_drawing || (said.shape != shape::product && said.shape != shape::sum)) continue;
      out << "  ";
      said.shape == shape::product ? write_product(said, nullptr) : write_addition(said, nullptr);
      out << "\n";
    }
    out << "\n";
  }

  constexpr void write_rearranged(const statement& sum) const {
    bool subtracts = false;
    for (const operand& word : sum.operands) subtracts = subtracts || word.factor < 0;
    if (!subtracts) return;
    write_sum(sum, false, [&](const operand& word) { write_number(word); });
    out << " says the same as ";
    write_addition(sum, nullptr);
    out << ".\n";
  }

  constexpr void write_carry_range() const {
    value_set any{0, 0};
    for (const unknown_facts& each : sheet.unknowns) {
      if (each.kind != unknown_kind::carry) continue;
      if (each.start.low < any.low) any.low = each.start.low;
      if (each.start.high > any.high) any.high = each.start.high;
    }
    if (any.size() > 1) (out << " A carry is ").list(any) << ".";
  }
};

}  // namespace alphametic::detail::reasoning
