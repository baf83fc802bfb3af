// A puzzle that is read all at once, onto the heap.
#pragma once

#include "../core/buffer.hpp"
#include "plain.hpp"
#include "read.hpp"

namespace alphametic::detail {

template <on_demand Use>
struct heap_scratch {
  buffer<reader::cell<Use>> cells;
  buffer<reader::line<Use>> lines;
  buffer<reader::row<Use>> rows;
  buffer<reader::waiting<Use>> stack;
  buffer<reader::bounds<Use>> sizes;
  buffer<late<wildcard_entry, Use>> wildcards;

  constexpr reader::scratch_arrays<Use> arrays(const reader::capacities& needed, const rules& given) {
    return {.cells = cells.room_for(needed.cells),
            .lines = lines.room_for(needed.lines),
            .rows = rows.room_for(needed.lines),
            .stack = stack.room_for(reader::at_most(needed.cells, reader::most_waiting)),
            .sizes = sizes.room_for(needed.nodes),
            .wildcards = wildcards.room_for(given.wildcard.length / 2 + 2)};
  }
};

// Keeps no pointer to the text. If `failure` is set, nothing else has meaning.
template <on_demand Use>
class heap_puzzle : public puzzle_view {
 public:
  error failure;

  constexpr heap_puzzle() = default;
  constexpr heap_puzzle(text_view text, const alphametic::rules& given) {
    meter unlimited;
    read_from(text, given, unlimited);
  }
  constexpr heap_puzzle(heap_puzzle&&) noexcept = default;
  constexpr heap_puzzle& operator=(heap_puzzle&&) noexcept = default;

  // These take the place of the puzzle that it held, and return false if the meter is spent before the text ends.
  constexpr bool read_from(text_view text, const alphametic::rules& given, meter& work) {
    return read_from(text, {}, given, work);
  }

  // A question that is not empty takes the place of any that the text asks.
  constexpr bool read_from(text_view text, text_view asked, const alphametic::rules& given, meter& work) {
    if (asked.length == 0 && read_plain(text, given, work)) return true;
    const late<reader::capacities, Use> needed = reader::full_capacities(text.length, asked.length);
    const auto written = arrays(needed);
    heap_scratch<Use> scratch;
    reader::reading_state<Use> now{.read = {{.rules = given}}};
    reader::text_reader<Use>(text, asked, now, written, scratch.arrays(needed, given), work).run();
    show(now.read, written);
    failure = now.failure;
    return now.done;
  }

  constexpr void narrow(int variable, digit_mask digits) { allowed_.items[variable] &= digits; }

 private:
  // Returns false for any text but a plain formula.
  constexpr bool read_plain(text_view text, const alphametic::rules& given, meter& work) {
    reader::draft out{{{.rules = given}}, arrays(reader::plain_capacities(text.length))};
    reader::plain_state plain;
    if (reader::read_plain(text, plain, out, work) != reader::plain_outcome::read) return false;
    show(out, out);
    if (failure) failure = {};
    return true;
  }

  constexpr reader::puzzle_arrays arrays(const reader::capacities& needed) {
    return {.nodes = nodes_.room_for(needed.nodes),
            .places = places_.room_for(needed.places),
            .letters = letters_.room_for(needed.variables),
            .allowed = allowed_.room_for(needed.variables),
            .rows = rows_.room_for(needed.rows),
            .lines = lines_.room_for(needed.lines)};
  }

  constexpr void show(const puzzle_outline& outline, const reader::puzzle_arrays& written) {
    static_cast<puzzle_view&>(*this) = {outline,         written.nodes, written.places, written.letters,
                                        written.allowed, written.rows,  written.lines};
  }

  template <class T>
  using array = buffer<late<T, Use>>;

  array<node> nodes_;
  array<symbol> places_;
  array<letter> letters_;
  array<digit_mask> allowed_;
  array<drawn_row> rows_;
  array<text_line> lines_;
};

using owned_puzzle = heap_puzzle<when_used>;

}  // namespace alphametic::detail
