// Lays a proof out as a page: the columns that it uses, then its numbered steps, or their outline.
#pragma once

#include "sentence.hpp"

namespace alphametic::detail::reasoning {

struct page_writer {
  printed_text& out;
  const named_sum& puzzle;
  const vector<proof_step>& steps;
  const vector<vector<int>>& solutions;

  constexpr void write(int most_steps) const {
    const bool is_outline = steps.size > most_steps;
    vector<int> shown;
    for (int i = 0; i < steps.size; ++i) {
      const proof_step& next = steps.items[i];
      if (!is_outline || next.depth == (next.reason == reason::suppose ? 1 : 0)) shown.push_back(i);
    }
    const int last_shown = shown.size > 0 ? shown[shown.size - 1] : 0;
    const bool is_cut = shown.size > most_steps;
    if (is_cut) shown.size = most_steps > 1 ? most_steps - 1 : 0;

    write_notation(shown);
    if (is_outline) out << "The proof has " << steps.size << " steps, too many to read. This is its outline.\n";
    for (const int index : shown) write_step(index, is_outline);
    if (is_cut) out << "...\n", write_step(last_shown, is_outline);
  }

  constexpr void write_step(int index, bool is_outline) const {
    const proof_step& told = steps[index];
    for (int number = index + 1, widest = steps.size; widest > 0; number /= 10, widest /= 10) {
      if (number == 0) out << " ";
    }
    out << index + 1 << ". ";
    for (int depth = told.reason == reason::suppose ? 1 : 0; depth < told.depth; ++depth) out << "  ";
    sentence_writer(out, puzzle, told).write(solutions);
    if (is_outline && told.reason == reason::suppose) {
      int end = index + 1;
      while (steps[end].depth > 1 || !steps[end].contradiction) ++end;
      out << " That proves impossible in " << end - index << (end - index == 1 ? " step." : " steps.");
    }
    out << "\n";
  }

  constexpr void write_notation(const vector<int>& shown) const {
    const column_sum& sum = puzzle.sum;
    bool subtracts = false;
    for (const sum_word& word : sum.words) subtracts = subtracts || word.subtracted;
    if (subtracts) {
      puzzle.write_sum(out, false);
      puzzle.write_sum(out << " says the same as ", true);
      out << ".\n";
    }
    if (sum.variable_count > sum.letter_count) out << "The wildcards are ?1, ?2 and so on, in reading order.\n";
    if (sum.base != 10) out << "The sum is in base " << sum.base << "; the steps write their numbers in decimal.\n";

    vector<bool> used(sum.columns.size + 1);
    bool uses_any = false;
    for (const int index : shown) {
      for (int number = 1; number <= sum.columns.size; ++number) {
        if (steps[index].columns.uses(number)) uses_any = used[number] = true;
      }
    }
    if (!uses_any) return;
    out << "Columns count from the right"
        << (sum.columns.size > 1 ? ", and c1 is the carry out of column 1.\n" : ".\n");
    const board start(sum);
    for (int number = 1; number <= sum.columns.size; ++number) {
      if (!used[number]) continue;
      puzzle.write_column(out << "  Column " << number << ": ", number);
      if (number > 1 && !used[number - 1]) write_carry(start, number - 1);
      if (number < sum.columns.size) write_carry(start, number);
      out << "\n";
    }
    out << "\n";
  }

  constexpr void write_carry(const board& start, int column_number) const {
    const int carry = puzzle.sum.carry(column_number);
    puzzle.write_fact(out << ";  ", carry, start.stated[carry]);
  }
};

}  // namespace alphametic::detail::reasoning
