#include "request.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <sstream>

#include "../common/arguments.hpp"
#include "../common/status.hpp"

namespace cli {
namespace {

using alphametic::difficulty;

constexpr const char* examples = R"(Examples:
  alphametic-generate planets.txt --addends 2-4               sums of two to four different words
  alphametic-generate words.txt --result PUZZLE --limit 20    the first twenty that make PUZZLE
  alphametic-generate words.txt --with CAT --grade easy       easy ones that hold CAT
  alphametic-generate words.txt --shuffle 7 --limit 10        ten that have little in common
  alphametic-generate words.txt --quotients --long            long divisions of words
  alphametic-generate --from "10020316 / 124"                 that division, with as few digits shown as it can
  alphametic-generate --english --addends 5                   THREE + THREE + TWO + TWO + ONE = ELEVEN

A list whose words have values, as in the line 'three 3', gives doubly-true puzzles.
Exit status: 0 made some, 1 there are none, 2 bad input, 3 gave up.)";

constexpr int largest_int = std::numeric_limits<int>::max();

// The options that are not yet in the form that a request holds.
struct typed_options {
  std::optional<std::string> addends, result, seed;
  std::vector<std::string> required, grades;
  bool english = false;
  int limit = 0;
};

void declare(arguments& line, request& asked, typed_options& typed) {
  line.text("WORDS_FILE", "", asked.file, "The words, one a line or separated; - is standard input");
  line.group("Words");
  line.flag("--english", typed.english, "Use the English number words, for doubly-true puzzles");
  line.flag("--ignore-values", asked.recipe.ignore_values, "Make ordinary puzzles from a list that has values");
  line.group("Puzzles");
  line.text("--addends", "N[-M]", typed.addends, "How many words are added, as in 3, 2-8 or 2- (default 2)");
  line.text("--result", "WORD", typed.result, "The word after the equals sign");
  line.list("--with", "WORD", typed.required, "A word that must appear; may be repeated");
  line.flag("--products", asked.recipe.products, "Multiply the words instead of adding them");
  line.flag("--quotients", asked.recipe.quotients, "Divide one word by another");
  line.flag("--long", asked.recipe.long_form, "Draw products and quotients in full, with their working hidden");
  line.flag("--reuse", asked.recipe.reuse, "A word may be added more than once");
  line.flag("--in-order", asked.recipe.in_order, "Words keep the order of the list, as in a phrase");
  line.flag("--all-digits", asked.recipe.all_digits, "Only puzzles whose solution uses every digit");
  line.list("--grade", "GRADE", typed.grades, "Only easy, medium, hard or fiendish ones, or any; may be repeated");
  line.group("From arithmetic");
  line.text("--from", "ARITHMETIC", asked.arithmetic, "Hide the digits of this multiplication or division");
  line.text("--key", "WORD", asked.key, "Put its letters for the digits from 0 up instead; sums too");
  line.group("Output");
  line.text("--shuffle", "SEED", typed.seed, "A varied order, which is the same for the same number");
  line.number("--limit", typed.limit, 1, largest_int, "Stop after this many puzzles");
  line.flag("--json", asked.json, "One JSON object a line, with the solution and, after --grade, the grade");
  line.jobs(asked.jobs, "Threads; the output stays in order");
  line.rules(asked.rules);
  line.at_most_one_of({"WORDS_FILE", "--english", "--from"});
  line.at_most_one_of({"--products", "--quotients"});
  for (const char* const for_words : {"--ignore-values", "--addends", "--result", "--with", "--products", "--quotients",
                                      "--reuse", "--in-order", "--all-digits", "--shuffle"})
    line.at_most_one_of({"--from", for_words});
}

int addends_in(std::string_view text) {
  int count = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), count);
  if (fault == std::errc::result_out_of_range) count = largest_int;
  if (end != text.data() + text.size() || count < 2)
    throw refusal("--addends takes a number from 2 up, or a range such as 2-8");
  return count;
}

void set_addends(alphametic::recipe& wanted, std::string_view range) {
  const std::size_t dash = range.find('-');
  wanted.fewest_addends = addends_in(range.substr(0, dash));
  if (dash == std::string_view::npos) return;
  wanted.most_addends = dash + 1 == range.size() ? alphametic::max_addends : addends_in(range.substr(dash + 1));
}

void set_seed(alphametic::recipe& wanted, std::string_view text) {
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), wanted.seed);
  if (fault != std::errc() || end != text.data() + text.size())
    throw refusal("--shuffle takes a whole number from 0 to 2^64 - 1, such as 7");
  wanted.shuffle = true;
}

void add_grades(std::vector<difficulty>& grades, const std::string& names) {
  std::istringstream parts(names + ",");
  for (std::string name; std::getline(parts, name, ',');) {
    const std::size_t before = grades.size();
    for (const difficulty grade : {difficulty::easy, difficulty::medium, difficulty::hard, difficulty::fiendish})
      if (name == name_of(grade) || name == "any") grades.push_back(grade);
    if (name == "any") grades.push_back(difficulty::ungraded);
    if (grades.size() == before) throw refusal("--grade takes easy, medium, hard, fiendish or any");
  }
}

// Otherwise the command would search on and on for a grade that no puzzle can have.
void insist_on_gradable(const request& asked) {
  const alphametic::recipe& wanted = asked.recipe;
  if ((wanted.products || wanted.quotients) && !wanted.long_form)
    throw refusal(std::string("--grade and ") + (wanted.products ? "--products" : "--quotients") +
                  " go together only with --long");
}

}  // namespace

std::optional<request> request_from(int count, const char* const* words) {
  request asked;
  typed_options typed;
  arguments line("alphametic-generate", "Makes puzzles with exactly one solution from a list of words.", examples);
  declare(line, asked, typed);
  if (!line.parse(count, words)) return std::nullopt;
  if (asked.key && !asked.arithmetic) throw refusal("--key needs --from, with the arithmetic to put it in");
  if (!asked.file && !typed.english && !asked.arithmetic)
    throw refusal("no word list is given: name a file, or see --help");

  if (typed.addends) set_addends(asked.recipe, *typed.addends);
  if (typed.seed) set_seed(asked.recipe, *typed.seed);
  // The line break makes an empty argument a list without words, which is refused.
  if (typed.result) asked.recipe.result = *typed.result + "\n";
  std::string required;
  for (const std::string& word : typed.required) required += word + "\n";
  asked.recipe.required = required;
  asked.recipe.limit = typed.limit;
  for (const std::string& names : typed.grades) add_grades(asked.grades, names);
  if (!asked.grades.empty()) insist_on_gradable(asked);
  return asked;
}

}  // namespace cli
