// The alphametic command: solves a puzzle given as arguments or in a file, or a batch of them.
#include <alphametic/print.hpp>

#include "../common/console.hpp"
#include "../common/input.hpp"
#include "answer.hpp"
#include "batch.hpp"
#include "json_report.hpp"

namespace cli {
namespace {

std::string puzzle_from(const settings& asked) {
  if (asked.file) return input(*asked.file).read(alphametic::max_text_bytes + 1);
  if (asked.words.empty()) throw refusal("no puzzle is given: try 'SEND + MORE = MONEY', or see --help");
  std::string joined = asked.words.front();
  for (std::size_t i = 1; i < asked.words.size(); ++i) joined += ' ' + asked.words[i];
  return joined;
}

status answer_one(const std::string& typed, const settings& asked) {
  const answer given = answer_to(typed, asked);
  console::write(given.output);
  if (given.failure && asked.json) {
    console::write(json_error(typed, given.failure));
  } else if (given.failure) {
    console::complain(given.complaint(typed));
  }
  console::note(given.statistics);
  return given.outcome;
}

status run(int count, const char* const* words) {
  const std::optional<settings> asked = settings_from(count, words);
  if (!asked) return status::solved;
  check_options(*asked);
  return asked->batch ? answer_batch(*asked->batch, *asked) : answer_one(puzzle_from(*asked), *asked);
}

}  // namespace
}  // namespace cli

int main(int count, char** words) {
  return cli::console::run("alphametic", [=] { return cli::run(count, words); });
}
