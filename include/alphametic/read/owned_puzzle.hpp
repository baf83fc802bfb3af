// A puzzle that is read all at once, onto the heap.
#pragma once

#include "../core/vector.hpp"
#include "plain.hpp"
#include "read.hpp"

namespace alphametic::detail {

// An array that is not cleared, since the reader writes each item before it reads it.
template <storable T>
class uncleared_array {
 public:
  constexpr uncleared_array() = default;
  constexpr uncleared_array(uncleared_array&& other) noexcept { *this = static_cast<uncleared_array&&>(other); }
  constexpr uncleared_array& operator=(uncleared_array&& other) noexcept {
    T* const old = items_;
    items_ = other.items_;
    capacity_ = other.capacity_;
    other.items_ = old;
    other.capacity_ = 0;
    return *this;
  }
  constexpr ~uncleared_array() { delete[] items_; }

  constexpr T* at_least(int count) {
    if (count <= capacity_) return items_;
    T* const larger = new T[static_cast<unsigned>(count)];
    delete[] items_;
    capacity_ = count;
    return items_ = larger;
  }

  constexpr const T* copy_of(const T* items, int count) {
    at_least(count);
    for (int i = 0; i < count; ++i) items_[i] = items[i];
    return items_;
  }

 private:
  T* items_ = nullptr;
  int capacity_ = 0;
};

// Keeps no pointer to the text. If `failure` is set, nothing else has meaning.
struct owned_puzzle : puzzle_view {
  error failure;

  constexpr owned_puzzle() = default;
  template <on_demand = when_used>
  constexpr owned_puzzle(text_view text, const alphametic::rules& given) {
    meter unlimited;
    read_from(text, given, unlimited);
  }

  constexpr owned_puzzle(owned_puzzle&&) noexcept = default;
  constexpr owned_puzzle& operator=(owned_puzzle&&) noexcept = default;
  constexpr owned_puzzle(const owned_puzzle& other) : puzzle_view(other), failure(other.failure) {
    nodes = nodes_.copy_of(other.nodes, node_count);
    places = places_.copy_of(other.places, place_count);
    letters = letters_.copy_of(other.letters, letter_count);
    allowed = allowed_.copy_of(other.allowed, variable_count);
    rows = rows_.copy_of(other.rows, drawing.row_count);
    lines = lines_.copy_of(other.lines, drawing.line_count + statement_count);
  }
  constexpr owned_puzzle& operator=(const owned_puzzle& other) { return *this = owned_puzzle(other); }

  // These take the place of the puzzle that it held, and return false if the meter is spent before the text ends.
  template <on_demand = when_used>
  constexpr bool read_from(text_view text, const alphametic::rules& given, meter& work) {
    return read_plain(text, given, work) || read_fully(text, {}, given, work);
  }

  // A question that is not empty takes the place of any that the text asks.
  template <on_demand = when_used>
  constexpr bool read_from(text_view text, text_view asked, const alphametic::rules& given, meter& work) {
    return (asked.length == 0 && read_plain(text, given, work)) || read_fully(text, asked, given, work);
  }

  // This also returns false for any text but a plain formula. A file that calls only this does not compile the rest.
  constexpr bool read_plain(text_view text, const alphametic::rules& given, meter& work) {
    reader::draft out{{{.rules = given}}, arrays(reader::plain_capacities(text.length))};
    reader::plain_state plain;
    if (reader::read_plain(text, plain, out, work) != reader::plain_outcome::read) return false;
    static_cast<puzzle_view&>(*this) = view_of(out, out);
    if (failure) failure = {};
    return true;
  }

  constexpr void narrow(int variable, digit_mask digits) { allowed_.at_least(0)[variable] &= digits; }

 private:
  constexpr reader::puzzle_arrays arrays(const reader::capacities& needed) {
    return {nodes_.at_least(needed.nodes),       places_.at_least(needed.places), letters_.at_least(needed.variables),
            allowed_.at_least(needed.variables), rows_.at_least(needed.rows),     lines_.at_least(needed.lines)};
  }

  template <on_demand = when_used>
  constexpr bool read_fully(text_view text, text_view asked, const alphametic::rules& given, meter& work) {
    const reader::capacities needed = reader::full_capacities(text.length, asked.length);
    uncleared_array<reader::cell> cells;
    uncleared_array<reader::line> text_lines;
    uncleared_array<reader::row> figure_rows;
    uncleared_array<reader::waiting> stack;
    uncleared_array<reader::bounds> sizes;
    uncleared_array<wildcard_entry> wildcards;
    const reader::scratch_arrays scratch{
        cells.at_least(needed.cells),       text_lines.at_least(needed.lines),
        figure_rows.at_least(needed.lines), stack.at_least(reader::at_most(needed.cells, reader::most_waiting)),
        sizes.at_least(needed.nodes),       wildcards.at_least(given.wildcard.length / 2 + 2)};
    const reader::puzzle_arrays written = arrays(needed);
    reader::reading_state now{.read = {{.rules = given}}};
    reader::text_reader<>(text, asked, now, written, scratch, work).run();
    static_cast<puzzle_view&>(*this) = view_of(now.read, written);
    failure = now.failure;
    return now.done;
  }

  static constexpr puzzle_view view_of(const puzzle_outline& outline, const reader::puzzle_arrays& written) {
    return {outline, written.nodes, written.places, written.letters, written.allowed, written.rows, written.lines};
  }

  uncleared_array<node> nodes_;
  uncleared_array<symbol> places_;
  uncleared_array<letter> letters_;
  uncleared_array<digit_mask> allowed_;
  uncleared_array<drawn_row> rows_;
  uncleared_array<text_line> lines_;
};

}  // namespace alphametic::detail
