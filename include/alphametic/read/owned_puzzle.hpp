// A puzzle that is read all at once, onto the heap.
#pragma once

#include "../core/vector.hpp"
#include "plain.hpp"
#include "read.hpp"

namespace alphametic::detail {

// Room that is not cleared, since the reader writes each item before it reads it.
template <on_demand, storable T>
constexpr T* room_in(vector<T>& array, int count) {
  if (count > 0) array.reserve(count);
  return array.items;
}

template <on_demand Use>
struct heap_scratch {
  vector<reader::cell> cells;
  vector<reader::line> lines;
  vector<reader::row> rows;
  vector<reader::waiting> stack;
  vector<reader::bounds> sizes;
  vector<wildcard_entry> wildcards;

  constexpr reader::scratch_arrays arrays(const reader::capacities& needed, const rules& given) {
    return {.cells = room_in<Use>(cells, needed.cells),
            .lines = room_in<Use>(lines, needed.lines),
            .rows = room_in<Use>(rows, needed.lines),
            .stack = room_in<Use>(stack, reader::at_most(needed.cells, reader::most_waiting)),
            .sizes = room_in<Use>(sizes, needed.nodes),
            .wildcards = room_in<Use>(wildcards, given.wildcard.length / 2 + 2)};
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
    const reader::capacities needed = reader::full_capacities(text.length, asked.length);
    const reader::puzzle_arrays written = arrays(needed);
    heap_scratch<Use> scratch;
    reader::reading_state now{.read = {{.rules = given}}};
    reader::text_reader<Use>(text, asked, now, written, scratch.arrays(needed, given), work).run();
    show(now.read, written);
    failure = now.failure;
    return now.done;
  }

  // This also returns false for any text but a plain formula. A file that calls only this does not compile the rest.
  constexpr bool read_plain(text_view text, const alphametic::rules& given, meter& work) {
    reader::draft out{{{.rules = given}}, arrays(reader::plain_capacities(text.length))};
    reader::plain_state plain;
    if (reader::read_plain(text, plain, out, work) != reader::plain_outcome::read) return false;
    show(out, out);
    if (failure) failure = {};
    return true;
  }

  constexpr void narrow(int variable, digit_mask digits) { allowed_.items[variable] &= digits; }

 private:
  constexpr reader::puzzle_arrays arrays(const reader::capacities& needed) {
    return {.nodes = room_in<Use>(nodes_, needed.nodes),
            .places = room_in<Use>(places_, needed.places),
            .letters = room_in<Use>(letters_, needed.variables),
            .allowed = room_in<Use>(allowed_, needed.variables),
            .rows = room_in<Use>(rows_, needed.rows),
            .lines = room_in<Use>(lines_, needed.lines)};
  }

  constexpr void show(const puzzle_outline& outline, const reader::puzzle_arrays& written) {
    static_cast<puzzle_view&>(*this) = {outline,         written.nodes, written.places, written.letters,
                                        written.allowed, written.rows,  written.lines};
  }

  vector<node> nodes_;
  vector<symbol> places_;
  vector<letter> letters_;
  vector<digit_mask> allowed_;
  vector<drawn_row> rows_;
  vector<text_line> lines_;
};

using owned_puzzle = heap_puzzle<when_used>;

}  // namespace alphametic::detail
