// The alphametic command: solves a puzzle given as arguments or in a file, or a batch of them.
#include <alphametic/print/diagnostic.hpp>

#include "../common/arguments.hpp"
#include "../common/console.hpp"
#include "../common/input.hpp"
#include "answer.hpp"
#include "batch.hpp"
#include "formats.hpp"
#include "reasoning.hpp"

namespace cli {
namespace {

constexpr const char* examples = R"(Examples:
  alphametic usa ussr peace                      the last word is the sum of the others
  alphametic 'PI * R^2 = AREA'                   quote a formula, or the shell takes its * < > ; ( )
  alphametic 'TWO + TWO = FOUR' --where 'O > 5'  add a relation
  alphametic --file division.txt --exclusive     a stacked sum or a drawn multiplication or division
  alphametic --count --batch puzzles.txt         one puzzle a line
  alphametic --explain send more money           the reasoning, step by step

Exit status: 0 solved, 1 no solution, 2 bad input, 3 gave up.)";

void declare(arguments& line, settings& asked) {
  line.list("PUZZLE", "", asked.words, "The puzzle; several arguments are joined with spaces");
  line.group("Input");
  line.text("--file", "FILE", asked.file, "Read one puzzle from a file; - is standard input");
  line.text("--batch", "FILE", asked.batch, "Read one puzzle a line, and print one line for each");
  line.list("--where", "RELATION", asked.where, "Add a relation; may be repeated");
  line.group("Output (without these, the first ten solutions and how many there are)");
  line.flag("--all", asked.all, "Every solution");
  line.flag("--any", asked.any, "The first solution found");
  line.flag("--count", asked.count, "Only the number of solutions");
  line.flag("--json", asked.json, "One JSON object on one line for each puzzle");
  line.flag("--explain", asked.explain, "Reason out a sum or a difference as a person would");
  line.flag("--hint", asked.hint, "Only the next digit and its reason; give known digits with --where");
  line.flag("--tree", asked.tree, "The search as Graphviz DOT, with why each branch was cut");
  line.rules(asked.rules);
  line.group("Search");
  line.flag("--stats", asked.stats, "On standard error: assignments possible and tried, and the time");
  line.seconds("--timeout", asked.timeout, "Give up on a puzzle after this long");
  line.jobs(asked.jobs, "Threads for a batch; the output stays in order");
  line.at_most_one_of({"PUZZLE", "--file", "--batch"});
  line.at_most_one_of({"--all", "--any", "--count", "--explain", "--hint", "--tree"});
  for (const char* other : {"--batch", "--stats"}) line.at_most_one_of({other, "--explain", "--hint", "--tree"});
  line.at_most_one_of({"--json", "--tree"});
}

std::string puzzle_from(const settings& asked) {
  if (asked.file) return input(*asked.file).read(alphametic::max_text_bytes + 1);
  if (asked.words.empty()) throw refusal("no puzzle is given: try 'SEND + MORE = MONEY', or see --help");
  std::string joined = asked.words.front();
  for (std::size_t i = 1; i < asked.words.size(); ++i) joined += ' ' + asked.words[i];
  return joined;
}

status answer_one(const std::string& typed, const settings& asked) {
  const answer given = asked.explain || asked.hint ? reasoning_for(typed, asked)
                       : asked.tree                ? tree_for(typed, asked)
                                                   : answer_to(typed, asked);
  console::write(given.output);
  if (given.failure && asked.json) {
    console::write(json_error(typed, given.failure));
  } else if (given.failure) {
    console::complain(alphametic::to_text(given.failure, with_where(typed, asked)));
  }
  console::note(given.statistics);
  return given.outcome;
}

status run(int count, const char* const* words) {
  settings asked;
  arguments line("alphametic", "Solves puzzles such as SEND + MORE = MONEY, where each letter stands for a digit.",
                 examples);
  declare(line, asked);
  if (!line.parse(count, words)) return status::solved;
  check_where(asked);
  return asked.batch ? answer_batch(*asked.batch, asked) : answer_one(puzzle_from(asked), asked);
}

}  // namespace
}  // namespace cli

int main(int count, char** words) {
  return cli::console::run("alphametic", [=] { return cli::run(count, words); });
}
