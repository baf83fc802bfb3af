#include "json_proof.hpp"

#include <algorithm>
#include <vector>

#include "../common/json.hpp"
#include "json_report.hpp"

namespace cli {
namespace {

using alphametic::explanation;
using alphametic::proof_outcome;

json values_left(const explanation& proof, const alphametic::conclusion& found) {
  if (proof.kind_of(found.unknown) == alphametic::unknown_kind::whole_number)
    return {{"from", found.after.low}, {"to", found.after.high}};
  json values = json::array();
  for (auto value = found.after.low; value <= found.after.high; ++value) {
    if (found.after.contains(value)) values.push_back(value);
  }
  return values;
}

json columns_used(const alphametic::column_choice& chosen) {
  json columns = json::array();
  for (int column = std::min(chosen.first, chosen.last); column <= std::max(chosen.first, chosen.last); ++column) {
    if (chosen.uses(column)) columns.push_back(column);
  }
  return columns;
}

json json_step(const explanation& proof, const alphametic::proof_step& step) {
  json values = json::object();
  for (const alphametic::conclusion& found : step.conclusions)
    values[std::string(proof.name_of(found.unknown))] = values_left(proof, found);
  return {{"reason", name_of(step.reason)},        {"depth", step.depth},
          {"columns", columns_used(step.columns)}, {"values", values},
          {"contradiction", step.contradiction},   {"text", std::string_view(proof.sentence(step))}};
}

json json_solutions(const alphametic::puzzle& posed, const explanation& proof) {
  json solutions = json::array();
  // A hint gives no more away.
  if (proof.outcome == proof_outcome::next_digit || proof.outcome == proof_outcome::narrowed) return solutions;
  const alphametic::solver solver(posed);
  for (const auto& found : proof.solutions) {
    const std::vector<unsigned char> digits(found.begin(), found.end());
    solutions.push_back(json_of(solver.solution_from(digits.data())));
  }
  return solutions;
}

}  // namespace

std::string json_proof(std::string_view typed, const alphametic::puzzle& posed, const explanation& proof) {
  json object = {{"puzzle", trimmed(typed)},
                 {"outcome", name_of(proof.outcome)},
                 {"summary", std::string_view(proof.headline())},
                 {"difficulty", name_of(proof.grade)},
                 {"digits", json::object()},
                 {"solutions", json_solutions(posed, proof)},
                 {"steps", json::array()}};
  for (const auto& [variable, value] : proof.digits) object["digits"][std::string(proof.name_of(variable))] = value;
  for (const alphametic::proof_step& step : proof.steps) object["steps"].push_back(json_step(proof, step));
  return json_line(object);
}

}  // namespace cli
