#include "settings.hpp"

#include "../common/arguments.hpp"

namespace cli {
namespace {

constexpr const char* examples = R"(Examples:
  alphametic usa ussr peace                      the last word is the sum of the others
  alphametic 'PI * R^2 = AREA'                   quote a formula, or the shell takes its * < > ; ( )
  alphametic 'TWO + TWO = FOUR' --where 'O > 5'  add a relation
  alphametic send most money --max money         the solutions with the most money
  alphametic --file division.txt --exclusive     a stacked sum or a drawn multiplication or division
  alphametic --count --batch puzzles.txt         one puzzle a line
  alphametic --explain send more money           the reasoning, step by step

Exit status: 0 solved, 1 no solution, 2 bad input, 3 gave up.)";

void declare_options(arguments& line, settings& asked) {
  line.list("PUZZLE", "", asked.words, "The puzzle; several arguments are joined with spaces");
  line.group("Input");
  line.text("--file", "FILE", asked.file, "Read one puzzle from a file; - is standard input");
  line.text("--batch", "FILE", asked.batch, "Read many: one a line, or drawings with a blank line after each");
  line.list("--where", "RELATION", asked.where, "Add a relation; may be repeated");
  line.group("Output (without these, the first ten solutions and how many there are)");
  line.flag("--all", asked.all, "Every solution");
  line.flag("--any", asked.any, "The first solution found");
  line.flag("--count", asked.count, "Only the number of solutions");
  line.flag("--json", asked.json, "One JSON object on one line for each puzzle");
  line.group("Questions");
  line.text("--ask", "EXPR", asked.ask, "Each value that this takes, and in how many solutions");
  line.text("--max", "EXPR", asked.maximum, "Its greatest value, and the solutions that reach it");
  line.text("--min", "EXPR", asked.minimum, "Its least value, and the solutions that reach it");
  line.text("--decode", "TEXT", asked.decode, "This text with each digit replaced by its letter");
  line.group("Teaching");
  line.flag("--explain", asked.explain, "Reason it out as a person would");
  line.flag("--hint", asked.hint, "Only the next thing worth knowing; give known digits with --where");
  line.flag("--grade", asked.grade, "Only how hard it is: easy, medium, hard or fiendish");
  line.flag("--blank", asked.blank, "The puzzle laid out, without its answer");
  line.flag("--tree", asked.tree, "The search as Graphviz DOT, with why each branch was cut");
  line.rules(asked.rules);
  line.group("Search");
  line.flag("--stats", asked.stats, "On standard error: assignments possible and tried, and the time");
  line.seconds("--timeout", asked.timeout, "Give up on a puzzle after this long");
  line.jobs(asked.jobs, "Threads for a batch or a long search; the output stays the same");
}

void declare_rivals(arguments& line) {
  line.at_most_one_of({"PUZZLE", "--file", "--batch"});
  line.at_most_one_of({"--all", "--any", "--count"});
  line.at_most_one_of({"--ask", "--max", "--min"});
  line.at_most_one_of({"--any", "--max", "--min"});
  line.at_most_one_of({"--count", "--decode"});
  for (const char* solving : {"--all", "--any", "--count", "--ask", "--max", "--min", "--decode", "--stats"})
    line.at_most_one_of({solving, "--explain", "--hint", "--grade", "--blank", "--tree"});
  for (const char* other : {"--batch", "--json"}) line.at_most_one_of({other, "--tree"});
}

}  // namespace

std::optional<settings> settings_from(int count, const char* const* words) {
  settings asked;
  arguments line("alphametic", "Solves puzzles such as SEND + MORE = MONEY, where each letter stands for a digit.",
                 examples);
  declare_options(line, asked);
  declare_rivals(line);
  if (!line.parse(count, words)) return std::nullopt;
  return asked;
}

}  // namespace cli
