#include "answer.hpp"

#include <alphametic/print.hpp>

#include "listing.hpp"
#include "teaching.hpp"

namespace cli {
namespace {

using alphametic::puzzle;
using alphametic::result;

std::string_view name_of_question(const settings& asked) {
  return asked.maximum ? "--max" : asked.minimum ? "--min" : "--ask";
}

answer answer_to_puzzle(std::string_view typed, const puzzle& posed, const settings& asked) {
  if (asked.explain || asked.hint || asked.grade) return reasoning_for(typed, posed, asked);
  if (asked.blank) return blank_for(typed, posed, asked);
  if (asked.tree) return tree_for(posed);
  return solutions_of(typed, posed, asked);
}

}  // namespace

std::string answer::complaint(std::string_view typed) const {
  if (at_fault.option.empty()) return std::string(alphametic::to_text(failure, typed));
  return std::string(at_fault.option) + ": " + std::string(alphametic::to_text(failure, at_fault.text));
}

answer failed_with(const alphametic::error& failure, addition at_fault) {
  const bool gave_up = failure.kind == alphametic::error_kind::gave_up;
  return {.outcome = gave_up ? status::gave_up : status::bad_input, .failure = failure, .at_fault = at_fault};
}

void check_options(const settings& asked) {
  const auto is_blank = [](const std::string& text) { return text.find_first_not_of(" \t\r\n") == std::string::npos; };
  if (is_blank(asked.question().value_or("0")))
    throw refusal(std::string(name_of_question(asked)) + " takes an expression, such as 'A + B'");
  for (const std::string& relation : asked.where) {
    if (is_blank(relation)) throw refusal("--where takes a relation, such as 'M = 1'");
    const result<puzzle> tried = with_condition(*alphametic::read_puzzle("0 = 0", asked.rules), relation);
    if (tried) continue;
    std::string message = failed_with(tried.error(), {"--where", relation}).complaint("");
    message.pop_back();
    throw refusal(message);
  }
}

answer answer_to(std::string_view typed, const settings& asked) {
  // Reading takes as long as solving a sum, so a plain count leaves it to the solver.
  if (asked.count && !asked.json && asked.where.empty() && !asked.question()) return count_of(typed, asked);

  result<puzzle> posed = alphametic::read_puzzle(typed, asked.rules);
  if (!posed) return failed_with(posed.error());
  for (const std::string& relation : asked.where) {
    posed = with_condition(*posed, relation);
    if (!posed) return failed_with(posed.error(), {"--where", relation});
  }
  if (const std::optional<std::string>& question = asked.question()) {
    posed = with_question(*posed, *question);
    if (!posed) return failed_with(posed.error(), {name_of_question(asked), *question});
  }
  return answer_to_puzzle(typed, *posed, asked);
}

}  // namespace cli
