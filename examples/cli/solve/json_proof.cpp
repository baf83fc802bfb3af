#include "json_proof.hpp"

#include <vector>

#include "../common/json_solution.hpp"

namespace cli {
namespace {

using alphametic::explanation;

std::string json_name(const explanation& proof, int unknown) {
  const alphametic::text_view name = proof.name_of(unknown);
  return json_string({name.data(), name.size()});
}

void add_item(std::string& list, const std::string& item) { (list += list.empty() ? "" : ", ") += item; }

template <std::predicate<int> Test>
std::string json_numbers(int first, int last, Test is_listed) {
  std::string numbers;
  for (int number = first; number <= last; ++number) {
    if (is_listed(number)) add_item(numbers, std::to_string(number));
  }
  return "[" + numbers + "]";
}

std::string json_step(const explanation& proof, const alphametic::proof_step& step) {
  std::string narrowed;
  for (const alphametic::conclusion& found : step.conclusions) {
    const auto is_left = [&](int value) { return found.after.contains(value); };
    add_item(narrowed,
             json_name(proof, found.unknown) + ": " + json_numbers(found.after.low, found.after.high, is_left));
  }
  const auto is_used = [&](int column) { return step.columns.uses(column); };
  return "{\"reason\": " + json_string(name_of(step.reason)) + ", \"depth\": " + std::to_string(step.depth) +
         ", \"columns\": " + json_numbers(1, proof.puzzle.sum.columns.size, is_used) + ", \"values\": {" + narrowed +
         "}, \"contradiction\": " + (step.contradiction ? "true" : "false") +
         ", \"text\": " + json_string(proof.sentence(step)) + "}";
}

}  // namespace

std::string json_members_of(const explanation& proof, const alphametic::detail::print_source& source) {
  std::string digits;
  for (const auto& [variable, value] : proof.digits) {
    add_item(digits, json_name(proof, variable) + ": " + std::to_string(value));
  }
  std::string solutions;
  for (const auto& found : proof.solutions) {
    if (proof.outcome == alphametic::proof_outcome::next_digit) break;  // a hint gives no more away
    add_item(solutions, json_solution(source).with(std::vector<unsigned char>(found.begin(), found.end()).data()));
  }
  std::string steps;
  for (const alphametic::proof_step& step : proof.steps) add_item(steps, json_step(proof, step));
  return ", \"outcome\": " + json_string(name_of(proof.outcome)) + ", \"summary\": " + json_string(proof.headline()) +
         ", \"difficulty\": " + json_string(name_of(proof.grade)) + ", \"digits\": {" + digits + "}, \"solutions\": [" +
         solutions + "], \"steps\": [" + steps + "]";
}

}  // namespace cli
