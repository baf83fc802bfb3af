// All that the full reader remembers, so that it can stop anywhere and go on in another constant evaluation.
#pragma once

#include "drawing/figure_reader.hpp"
#include "formula/expression.hpp"
#include "layout/scanner.hpp"
#include "layout/survey.hpp"
#include "sizes.hpp"

namespace alphametic::detail::reader {

enum class phase : unsigned char { start, scan, survey, figure, formulas, sizes, locate, done };

// What is needed only while reading.
template <on_demand Use>
struct scratch_arrays {
  cell<Use>* cells;
  line<Use>* lines;
  row<Use>* rows;             // as many as lines
  waiting<Use>* stack;        // most_waiting
  bounds<Use>* sizes;         // as many as nodes
  wildcard_entry* wildcards;  // most_wildcard_entries
};

inline constexpr int most_wildcard_entries = wildcard_list::capacity / 2 + 2;

// What has come of the readings so far.
struct trials {
  int count = 0;
  bool has_reading = false;  // one has counted
  bool is_settled = false;   // the current one is to be kept, whatever comes of it
  uint64 best = 0;           // the path of the one that counted, or else of the one that got furthest
  int furthest = nowhere;
};

template <on_demand Use>
struct reading_state {
  draft_state read{};
  error failure{};
  error_source source = error_source::puzzle;  // the text that is being read
  bool is_whole = false;
  bool done = false;  // as far as the wanted phases go

  reader::phase phase = phase::start;
  scan_state<Use> scan{};
  survey_state<Use> survey{};
  reader::figure<Use> found{};
  figure_state<Use> figure{};
  formula_state<Use> formulas{};
  reader::letters_seen<Use> letters_seen{};
  choice_path<Use> path{};
  reader::trials trials{};
  int next = 0;  // the node to bound, or the byte to count
};

}  // namespace alphametic::detail::reader
