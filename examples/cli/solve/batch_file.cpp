#include "batch_file.hpp"

#include <algorithm>
#include <alphametic/print.hpp>
#include <limits>

#include "../common/status.hpp"

namespace cli {
namespace {

using alphametic::cause;

bool has(std::string_view line, char wanted) { return line.find(wanted) != std::string_view::npos; }
bool has_comparison(std::string_view line) { return has(line, '=') || has(line, '<') || has(line, '>'); }
bool is_blank(std::string_view line) { return line.find_first_not_of(" \t") == std::string_view::npos; }
bool is_indented(std::string_view line) { return line.starts_with(' ') || line.starts_with('\t'); }

}  // namespace

batch_file::batch_file(const std::string& path, const alphametic::rules& rules) : source_(path), rules_(rules) {
  refuse_unless_text();
}

alphametic::error batch_file::fault_in(std::string_view text) const {
  return alphametic::read_puzzle(text, rules_).error();
}

// A file in UTF-16, or no text at all, gets one reason and not one a line. A stray zero byte spoils only its line.
void batch_file::refuse_unless_text() {
  const std::string_view start = source_.peek();
  if (!has(start, '\0')) return;
  for (std::size_t at = 0, end = 0; end != std::string_view::npos; at = end + 1) {
    end = start.find('\n', at);
    if (!fault_in(start.substr(at, end - at))) return;
  }
  alphametic::error failure = fault_in(start);
  if (failure.cause != cause::utf16_text) throw refusal(name() + " is a binary file, not text");
  throw refusal(name() + ": " + std::string(to_line(failure)));
}

bool batch_file::read_line(entry& line) {
  if (lines_ < std::numeric_limits<int>::max()) ++lines_;
  line.line = lines_;
  return source_.read_line(line.text, alphametic::max_text_bytes + 1);
}

bool batch_file::read(entry& next) {
  if (!held_.empty()) {
    next = std::move(held_.front());
    held_.pop_front();
    return true;
  }
  if (!read_line(next)) return false;
  if (may_start_drawing(next.text)) read_rest_of_drawing(next);
  return true;
}

// Alone, a row of spaced-out places is a sum of bare words, and a row of # is a comment. So the indent has to tell.
bool batch_file::may_start_drawing(std::string_view line) const {
  if (has_comparison(line) || is_blank(line)) return false;
  if (is_indented(line)) return true;
  const alphametic::error fault = fault_in(line);
  return fault && fault.cause != cause::empty_puzzle;
}

// Comments and titles are the other lines that hold no puzzle.
bool batch_file::is_rule(std::string_view line) const {
  return !has(line, '#') && !has(line, ':') && fault_in(line).cause == cause::empty_puzzle;
}

bool batch_file::stands_alone(std::string_view line) const { return !is_indented(line) && !fault_in(line); }

void batch_file::read_rest_of_drawing(entry& first) {
  std::string whole = first.text;
  bool has_rule = false;
  bool has_row_under_rule = false;
  for (entry line; whole.size() <= alphametic::max_text_bytes && read_line(line) && !is_blank(line.text);) {
    whole += '\n' + line.text;
    held_.push_back(line);
    if (is_rule(line.text)) {
      has_rule = true;
    } else if (has_comparison(line.text)) {
      if (!has_row_under_rule) return;  // otherwise it is a side condition
    } else {
      has_row_under_rule = has_rule;
    }
  }
  if (!has_row_under_rule) return;
  // A faulty drawing gets one error, but an underlined heading must not swallow the puzzles below it.
  const auto is_puzzle = [this](const entry& line) { return stands_alone(line.text); };
  if (fault_in(whole) && std::ranges::any_of(held_, is_puzzle)) return;
  first.text = std::move(whole);
  held_.clear();
}

}  // namespace cli
