// The full reader. Text is scanned into cells, and the layout finds any figure in them. Then the figure and the
// formulas are read, once for each way to read them, and last the question.
#pragma once

#include "../core/meter.hpp"
#include "formula/statements.hpp"
#include "layout/one_line.hpp"
#include "locate.hpp"
#include "room.hpp"
#include "state.hpp"

namespace alphametic::detail::reader {

// Each part does a bounded piece of work in step(), and returns its cost.
template <class Part>
concept stepwise = requires(Part part, int steps) {
  steps = part.step();
  part.is_done();
};

// A line of formulas seldom needs more than the common phases. A file that runs only those compiles half the reader.
enum class phases : bool { common, all };

template <on_demand Use>
class text_reader {
  using text_view = late<alphametic::text_view, Use>;

 public:
  constexpr text_reader(text_view text, text_view question, reading_state<Use>& now, const puzzle_arrays& arrays,
                        const scratch_arrays<Use>& scratch, meter& work)
      : text_(text), question_(question), now_(now), out_{now.read, arrays}, scratch_(scratch), work_(work) {}

  // Returns when the reading is whole, needs a phase that is not wanted, or has spent the meter. It may then be run
  // again with the same text and arrays.
  template <phases Wanted = phases::all>
  constexpr void run() {
    bool is_stuck = false;
    while (now_.phase != phase::done && !is_stuck && !work_.is_spent()) {
      if (takes_common_phase()) continue;
      if constexpr (Wanted == phases::all) take_other_phase();
      is_stuck = Wanted != phases::all;
    }
    now_.read = out_;
    now_.is_whole = now_.phase == phase::done;
    now_.done = now_.is_whole || is_stuck;
  }

 private:
  // Whether the part came to its end or to a fault.
  template <stepwise Part>
  constexpr bool finishes(Part part) {
    const bool may_fail = now_.phase != phase::locate;
    while (!part.is_done() && !(may_fail && out_.has_failed())) {
      if (work_.is_spent()) return false;
      const int nodes = out_.node_count;
      const int places = out_.place_count;
      work_.spend(part.step());
      work_.spend(cost::node * (out_.node_count - nodes) +
                  (cost::place + cost::letter_lookup * out_.letter_count) * (out_.place_count - places));
    }
    return true;
  }

  constexpr text_view source() const { return now_.source == error_source::question ? question_ : text_; }
  constexpr scanned_text<Use> scanned() const {
    return {scratch_.cells, scratch_.lines, now_.scan.line_count, now_.scan.facts};
  }
  constexpr context<Use> shared() { return {scanned(), out_, now_.path, now_.letters_seen, scratch_.wildcards}; }

  constexpr bool takes_common_phase() {
    if (now_.phase == phase::start) {
      start();
    } else if (now_.phase == phase::scan) {
      if (finishes(scanner<Use>{source(), scratch_.cells, scratch_.lines, now_.scan, out_})) end_scan();
    } else if (now_.phase == phase::formulas) {
      if (finishes(formula_reader<Use>{{{{shared(), now_.formulas, scratch_.stack}}}})) end_formulas();
    } else {
      return false;
    }
    return true;
  }

  constexpr void take_other_phase() {
    if (now_.phase == phase::survey) {
      if (finishes(surveyor<Use>{scanned(), scratch_.rows, now_.found, now_.survey, out_})) end_survey();
    } else if (now_.phase == phase::figure) {
      if (finishes(figure_reader<Use>{{shared(), now_.figure.shape, scratch_.rows}, now_.figure})) start_formulas();
    } else if (now_.phase == phase::sizes) {
      const int count = now_.formulas.puzzle_nodes == nowhere ? out_.node_count : now_.formulas.puzzle_nodes;
      if (finishes(size_checker<Use>{out_, scratch_.sizes, now_.next, count})) judge_reading();
    } else {
      if (finishes(locator<Use>{source(), out_.fault.position, now_.next, now_.failure})) now_.phase = phase::done;
    }
  }

  constexpr void go_on_to(phase next) {
    now_.phase = out_.has_failed() ? phase::locate : next;
    now_.failure = error_from(out_.fault.reason);
    if (out_.has_failed()) now_.failure.source = now_.source;
    now_.next = 0;
  }

  constexpr void start() {
    const bool is_too_long = text_.length > max_text_bytes || question_.length > max_text_bytes;
    out_.fail(is_too_long ? encoding_fault<Use>(text_, cause::text_too_long) : fault_in<Use>(out_.rules), nowhere);
    wildcard_entry* entry = scratch_.wildcards;
    for (int at = 0; !out_.has_failed() && at < out_.rules.wildcard.length; at = entry++->end) {
      *entry = wildcard_entry_at<Use>(out_.rules, at);
    }
    *entry = {0, 0, 0};
    go_on_to(phase::scan);
  }

  constexpr void end_scan() {
    if (now_.source == error_source::question) return end_question_scan();
    const bool declares_dots = shared().declared_digits('.') != 0;
    now_.scan.facts.rows_have_dots |= declares_dots;
    now_.scan.facts.formulas.hides_with_dots |= declares_dots;
    // One line is a figure only if it ends in a quotient, as in 7)DEF(AB, or is written like a formula.
    const bool is_formula = now_.scan.line_count == 1 && scratch_.lines[0].unclosed == 0;
    go_on_to(phase::survey);
    if (is_formula && !out_.has_failed()) end_survey();
  }

  constexpr void end_survey() {
    figure<Use>& found = now_.found;
    if (found.form == text_form::formulas) found = one_line_parser<Use>(scanned(), scratch_.rows).parse();
    work_.spend(cost::row_cell * at_most(now_.scan.cell_count, one_line_parser<Use>::most_cells));
    go_on_to(phase::figure);
    if (!out_.has_failed()) start_reading();
  }

  constexpr void start_reading() {
    static_cast<draft_state&>(out_) = {{.rules = out_.rules}};
    now_.figure = {.shape = now_.found};
    now_.letters_seen = {};
    now_.path.count = now_.next = 0;
    now_.phase = phase::figure;
    work_.spend(cost::reading);
    if (now_.found.form == text_form::formulas) start_formulas();
  }

  constexpr void start_formulas() {
    const figure<Use>& shape = now_.figure.shape;
    const clause first = shape.form == text_form::formulas ? clause::first : clause::later;
    // The last cell is a line break. A figure may have taken it, or there may be no line at all.
    const int stop = now_.scan.cell_count - 1;
    now_.formulas = {.at = out_.has_failed() ? 0 : at_most(shape.next_cell, stop),
                     .line = shape.next_line,
                     .stop = stop,
                     .clause = first};
    now_.phase = phase::formulas;
  }

  // Sizes matter only where there was a choice. Conditions have no say in how the puzzle before them is read.
  constexpr void end_formulas() {
    if (now_.formulas.clause == clause::question) return go_on_to(phase::done);
    if (now_.trials.is_settled || (now_.path.count == 0 && now_.trials.count == 0)) return start_question();
    // Stars that could all be operators are places only for want of other unknowns.
    out_.is_impossible |= now_.formulas.stars == star_habit::places && out_.letter_count > 0;
    now_.phase = phase::sizes;
  }

  // Notes what came of a reading, and starts the next. After the last it reads the best one again.
  constexpr void judge_reading() {
    auto& tried = now_.trials;
    choice_path<Use>& path = now_.path;
    const uint64 taken = path.second_ways;
    path.has_lined_up |= now_.figure.working.is_as_drawn && out_.fault.reason != cause::misaligned_row &&
                         out_.fault.reason != cause::ambiguous_tabs;
    if (!out_.has_failed() && !out_.is_impossible) {
      if (tried.has_reading) return refuse(path.doubts[ALPHAMETIC_LOWEST_BIT(tried.best ^ taken)]);
      tried.has_reading = true;
      tried.best = taken;
    }
    // If no reading counts the first is kept, unless it has a fault that another gets past.
    int reached = out_.has_failed() ? now_.formulas.at : 0;
    if (tried.count == 0 && !out_.has_failed()) reached = now_.scan.cell_count + 1;
    if (!tried.has_reading && reached > tried.furthest) {
      tried.furthest = reached;
      tried.best = taken;
    }
    if (reader::advance(path, tried.has_reading)) {
      ++tried.count;
      const bool has_tried_enough =
          tried.count == most_readings || tried.count * now_.scan.cell_count > most_cells_read;
      return has_tried_enough ? refuse(path.doubts[path.count]) : start_reading();
    }
    if (tried.best == taken) return start_question();
    tried.is_settled = true;
    path.second_ways = tried.best;
    start_reading();
  }

  constexpr void refuse(late<fault, Use> doubt) {
    out_.fault = doubt.reason == cause::none ? fault{cause::too_many_readings, nowhere} : doubt;
    go_on_to(phase::done);
  }

  constexpr void start_question() {
    const formula_state<Use>& read = now_.formulas;
    // Too many letters in a list of words with a puzzle after it: that is a sentence.
    const bool has_puzzle = now_.scan.facts.compares || now_.scan.facts.last_rule != nowhere;
    if (out_.fault.reason == cause::too_many_letters && read.is_bare_list && has_puzzle) {
      out_.fault = {cause::sentence_text, read.begin};
    }
    out_.question_start = out_.node_count;
    out_.is_impossible = true;  // so that a question is read the first way wherever there is a choice
    if (out_.has_failed() || question_.length == 0) {
      return read.question.first == 0 ? go_on_to(phase::done) : read_question(read.question, read.question_line);
    }
    now_.formulas.question = {now_.scan.cell_count, 0};
    now_.formulas.question_line = now_.scan.line_count;
    now_.scan = {.cell_count = now_.scan.cell_count, .line_count = now_.scan.line_count};
    now_.source = error_source::question;
    go_on_to(phase::scan);
  }

  constexpr void end_question_scan() {
    const int first = now_.formulas.question.first;
    if (now_.scan.cell_count == first) out_.fail(cause::missing_word, 0);
    read_question({first, now_.scan.cell_count - 1 - first}, now_.formulas.question_line);
  }

  constexpr void read_question(span cells, int first_line) {
    now_.formulas = {.at = cells.first,
                     .line = first_line,
                     .stop = cells.first + cells.count,
                     .clause = clause::question,
                     .has_small_letters = now_.formulas.has_small_letters};
    go_on_to(phase::formulas);
  }

  static constexpr int most_readings = 512;
  static constexpr int most_cells_read = 8 * max_text_bytes;

  text_view text_;
  text_view question_;
  reading_state<Use>& now_;
  late<draft, Use> out_;
  scratch_arrays<Use> scratch_;
  late<meter, Use>& work_;
};

}  // namespace alphametic::detail::reader
