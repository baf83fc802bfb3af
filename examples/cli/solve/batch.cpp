#include "batch.hpp"

#include <algorithm>
#include <alphametic/print/diagnostic.hpp>
#include <alphametic/read/owned_puzzle.hpp>
#include <limits>

#include "../common/console.hpp"
#include "../common/input.hpp"
#include "../common/ordered_pool.hpp"
#include "answer.hpp"
#include "formats.hpp"

namespace cli {
namespace {

using alphametic::detail::owned_puzzle;

constexpr unsigned long long lines_per_progress = 256;

struct numbered_line {
  std::string text;
  int number = 0;
};

// A file in UTF-16, or no text at all, gets one reason and not one a line. A stray zero byte spoils only its line.
void refuse_unless_text(input& source, const settings& asked) {
  const std::string_view start = source.peek();
  if (start.find('\0') == std::string_view::npos) return;
  for (std::size_t at = 0, end = 0; end != std::string_view::npos; at = end + 1) {
    end = start.find('\n', at);
    if (!owned_puzzle(start.substr(at, end - at), asked.rules).failure) return;
  }
  const alphametic::error failure = owned_puzzle(start, asked.rules).failure;
  const bool is_utf16 = failure.cause == alphametic::cause::utf16_text;
  const alphametic::error reason = is_utf16 ? failure : alphametic::detail::error_from(alphametic::cause::binary_text);
  throw refusal(source.name() + ": " + std::string(alphametic::to_line(reason)));
}

answer answer_line(const numbered_line& line, const settings& asked) {
  answer given = answer_to(line.text, asked);
  alphametic::error& failure = given.failure;
  // Blank lines, comments and titles are no puzzles, and get no line.
  if (!failure || failure.cause == alphametic::cause::empty_puzzle) return given;
  if (failure.line > 1) failure.column = 0;  // it is in a --where
  failure.line = line.number;
  given.output =
      asked.json ? json_error(line.text, failure) : "error: " + std::string(alphametic::to_line(failure)) + "\n";
  return given;
}

}  // namespace

status answer_batch(const std::string& path, const settings& asked) {
  input source(path);
  refuse_unless_text(source, asked);
  int lines = 0;
  unsigned long long answered = 0;
  status worst = status::solved;
  const auto fetch = [&](numbered_line& line) {
    line.number = lines += lines < std::numeric_limits<int>::max() ? 1 : 0;
    return source.read_line(line.text, alphametic::max_text_bytes + 1);
  };
  const auto deliver = [&](const answer& given) {
    if (given.output.empty()) return;
    console::write(given.output);
    if (!given.statistics.empty()) console::note(given.statistics);
    worst = std::max(worst, given.outcome);
    if (++answered % lines_per_progress == 0)
      console::show_progress([&] { return std::to_string(answered) + " puzzles answered"; });
  };
  ordered_pool<numbered_line, answer>(asked.jobs)
      .run(fetch, [&](const numbered_line& line) { return answer_line(line, asked); }, deliver);
  if (answered == 0) throw refusal(source.name() + " holds no puzzle: it is empty, or all comments");
  return worst;
}

}  // namespace cli
