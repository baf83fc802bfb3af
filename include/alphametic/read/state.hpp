// All that the full reader remembers, so that it can stop anywhere and go on in another constant evaluation.
#pragma once

#include "drawing/figure_reader.hpp"
#include "formula/state.hpp"
#include "layout/scanner.hpp"
#include "layout/survey.hpp"

namespace alphametic::detail::reader {

enum class phase : unsigned char {
  start,
  scan,
  survey,
  figure,
  formulas,
  sizes,
  scan_question,
  question,
  locate,
  done
};

// What has come of the readings so far.
struct trials {
  int count = 0;
  bool has_reading = false;  // one has counted
  bool is_settled = false;   // the current one is to be kept, whatever comes of it
  uint64 best = 0;           // the path of the one that counted, or else of the one that got furthest
  int furthest = nowhere;
};

struct reading_state {
  draft_state read{};
  error failure{};
  error_source source = error_source::puzzle;  // the text that is being read
  bool done = false;

  reader::phase phase = phase::start;
  scan_state scan{};
  survey_state survey{};
  reader::figure found{};
  figure_state figure{};
  formula_state formulas{};
  reader::letters_seen letters_seen{};
  choice_path path{};
  reader::trials trials{};
  int next = 0;  // the node to bound, or the byte to count
};

}  // namespace alphametic::detail::reader
