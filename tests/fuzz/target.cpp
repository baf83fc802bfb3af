// Takes any bytes as a puzzle, as an answer to check, and as a list of words, and works on each for a short while.
#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <alphametic/explain.hpp>
#include <alphametic/generate.hpp>
#include <alphametic/print.hpp>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string_view>

namespace {

void insist(bool holds, const char* claim) {
  if (holds) return;
  std::cerr << "not so: " << claim << '\n';
  std::abort();
}

// What follows the first zero byte chooses the rules, so a plain puzzle file is a seed.
alphametic::rules rules_from(std::string_view bytes) {
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
  alphametic::rules rules{.max_steps = 200'000};
  if (bytes.size() > 1) rules.base = byte(1) % 40;
  if (bytes.size() > 2) rules.zero = static_cast<alphametic::leading_zero>(byte(2) % 3);
  if (bytes.size() > 3) rules.exclusive = byte(3) % 2 == 1;
  if (bytes.size() > 3) rules.repeats = byte(3) % 4 >= 2;
  if (bytes.size() > 4) rules.wildcard = bytes.substr(4, 1);
  if (bytes.size() > 5) rules.digits = bytes.substr(5);
  return rules;
}

void look_at(const alphametic::error& failure, std::string_view text) {
  if (!failure) return;
  insist(static_cast<std::size_t>(std::max(failure.line, failure.column)) <= text.size() + 1, "a place is in the text");
  const alphametic::printed_text report = to_text(failure, text);
  insist(std::string_view(report).find(failure.message) != std::string_view::npos, "a report names its cause");
}

// Nothing if the search did not finish or come to two solutions.
std::optional<int> solutions_of(std::string_view text, const alphametic::rules& rules) {
  namespace detail = alphametic::detail;
  alphametic::solver search(text, rules);
  int found = 0;
  for (; found < 2 && search.next() == alphametic::progress::found; ++found) {
    detail::meter work{10 * rules.max_steps};
    const detail::verdict verdict = detail::verdict_on(detail::owned_puzzle(text, rules), search.digits(), work);
    insist(verdict != detail::verdict::fails, "the verifier accepts what the search finds");
    const alphametic::solution answer = search.current();
    insist(std::string_view(to_text(answer)).ends_with('\n'), "a page ends its last line");
    insist(std::string_view(to_line(answer)).find('\n') == std::string_view::npos, "a line has no line break");
  }
  const alphametic::error& failure = search.error();
  insist((failure.line == 0) == (failure.column == 0), "a place has both line and column");
  look_at(failure, text);
  return failure ? std::nullopt : std::optional(found);
}

void try_explaining(std::string_view text, const alphametic::rules& rules, int solutions) {
  using alphametic::proof_outcome;
  const alphametic::explanation proof = alphametic::explain(text, rules);
  insist(std::string_view(proof.text()).ends_with('\n'), "a proof ends its last line");
  insist(proof.outcome != proof_outcome::impossible || solutions == 0, "a proof loses no solution");
  insist(proof.outcome != proof_outcome::solved || solutions == 1, "a proof ends in the only solution");
  insist(proof.outcome != proof_outcome::ambiguous || solutions == 2, "a proof forks between real solutions");
  insist(std::string_view(alphametic::hint(text, rules).text()).ends_with('\n'), "a hint ends its last line");
}

// The answer follows the puzzle after an empty line.
void check_answer(std::string_view text, const alphametic::rules& rules) {
  const std::size_t gap = text.find("\n\n");
  const std::string_view puzzle = text.substr(0, gap);
  const std::string_view answer = gap == std::string_view::npos ? text : text.substr(gap + 2);
  const alphametic::result<bool> verdict = alphametic::check(puzzle, answer, rules);
  if (verdict) insist(solutions_of(puzzle, rules) != 0, "only a puzzle with a solution has a right answer");
}

void try_generating(std::string_view words, const alphametic::rules& rules) {
  alphametic::generator puzzles(words, {.most_addends = 3}, rules);
  if (puzzles.next(rules.max_steps) != alphametic::progress::found) return;
  insist(solutions_of(puzzles.text(), rules).value_or(1) == 1, "a generated puzzle has one solution");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::string_view text = bytes.substr(0, bytes.find('\0'));
  const alphametic::rules rules = rules_from(bytes.substr(text.size()));

  if (const std::optional<int> solutions = solutions_of(text, rules)) try_explaining(text, rules, *solutions);
  check_answer(text, rules);
  try_generating(text, rules);
  return 0;
}
