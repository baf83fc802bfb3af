#include "teaching.hpp"

#include <algorithm>
#include <alphametic/explain.hpp>
#include <alphametic/tree.hpp>
#include <future>
#include <thread>

#include "../common/console.hpp"
#include "json_proof.hpp"
#include "json_report.hpp"
#include "stopwatch.hpp"

namespace cli {
namespace {

using alphametic::explanation;
using alphametic::proof_outcome;
using alphametic::puzzle;

status status_of(proof_outcome outcome) {
  if (outcome == proof_outcome::impossible || outcome == proof_outcome::wrong_digit) return status::no_solution;
  if (outcome == proof_outcome::not_a_sum || outcome == proof_outcome::bad_puzzle) return status::bad_input;
  return outcome == proof_outcome::gave_up ? status::gave_up : status::solved;
}

answer graded(std::string_view typed, const puzzle& posed, const settings& asked) {
  const alphametic::difficulty grade = alphametic::grade(posed.text(), posed.rules());
  const std::string name = name_of(grade);
  if (grade != alphametic::difficulty::ungraded)
    return {.output = asked.json ? json_with(typed, "difficulty", name) : name + '\n'};
  const explanation proof = alphametic::explain(posed.text(), posed.rules());
  const std::string line = name + ": " + std::string(proof.headline()) + '\n';
  return {.outcome = status_of(proof.outcome), .output = asked.json ? json_with(typed, "difficulty", name) : line};
}

answer explained(std::string_view typed, const puzzle& posed, const settings& asked) {
  if (asked.grade) return graded(typed, posed, asked);
  const explanation proof =
      asked.hint ? alphametic::hint(posed.text(), posed.rules()) : alphametic::explain(posed.text(), posed.rules());
  if (proof.error) return failed_with(proof.error);
  if (asked.json) return {.outcome = status_of(proof.outcome), .output = json_proof(typed, posed, proof)};
  // Among many, a proof must show which puzzle it is for.
  const std::string heading = asked.batch ? std::string(alphametic::to_text(posed)) + '\n' : "";
  return {.outcome = status_of(proof.outcome), .output = heading + std::string(proof.text())};
}

}  // namespace

// A proof cannot pause. So one that is watched has a thread of its own, which is left behind if the time runs out.
answer reasoning_for(std::string_view typed, const puzzle& posed, const settings& asked) {
  if (asked.batch && !asked.timeout) return explained(typed, posed, asked);
  const stopwatch watch(asked);
  std::packaged_task<answer()> task(
      [text = std::string(typed), posed, asked] { return explained(text, posed, asked); });
  std::future<answer> proof = task.get_future();
  std::thread prover(std::move(task));
  while (proof.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
    console::show_progress([] { return "looking for a short proof"; });
    if (!watch.has_run_out()) continue;
    prover.detach();
    return failed_with(timed_out);
  }
  prover.join();
  return proof.get();
}

answer blank_for(std::string_view typed, const puzzle& posed, const settings& asked) {
  const std::string page(alphametic::to_text(posed));
  return {.output = asked.json ? json_with(typed, "blank", page) : page};
}

answer tree_for(const puzzle& posed) {
  using alphametic::search_tree;
  const search_tree tree = alphametic::trace(posed.text(), posed.rules());
  if (tree.error) return failed_with(tree.error);
  const bool has_none = tree.is_complete && std::ranges::count(tree.branches, search_tree::ending::solution,
                                                               &search_tree::branch::end) == 0;
  return {.outcome = has_none ? status::no_solution : status::solved, .output = to_dot(tree)};
}

}  // namespace cli
