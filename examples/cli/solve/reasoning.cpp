#include "reasoning.hpp"

#include <algorithm>
#include <alphametic/explain.hpp>
#include <alphametic/tree.hpp>
#include <future>
#include <thread>

#include "../common/console.hpp"
#include "formats.hpp"
#include "json_proof.hpp"
#include "search.hpp"

namespace cli {
namespace {

using alphametic::proof_outcome;

status status_of(proof_outcome outcome) {
  if (outcome == proof_outcome::impossible || outcome == proof_outcome::wrong_digit) return status::no_solution;
  if (outcome == proof_outcome::not_a_sum || outcome == proof_outcome::bad_puzzle) return status::bad_input;
  return outcome == proof_outcome::gave_up ? status::gave_up : status::solved;
}

answer explained(const std::string& typed, const settings& asked) {
  const std::string puzzle = with_where(typed, asked);
  const alphametic::explanation proof =
      asked.hint ? alphametic::hint(puzzle, asked.rules) : alphametic::explain(puzzle, asked.rules);
  if (proof.error) return {status::bad_input, proof.error, "", ""};
  std::string output = asked.json ? json_opening(typed) + json_members_of(proof, {puzzle, asked.rules}) + "}\n"
                                  : std::string(proof.text());
  return {status_of(proof.outcome), {}, std::move(output), ""};
}

}  // namespace

// A proof cannot pause, so it runs on a thread of its own, which ends with the program if the time runs out.
answer reasoning_for(const std::string& typed, const settings& asked) {
  stopwatch watch;
  watch.seconds();
  std::packaged_task<answer()> task([typed, asked] { return explained(typed, asked); });
  std::future<answer> proof = task.get_future();
  std::thread prover(std::move(task));
  while (proof.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
    console::show_progress([] { return "looking for a short proof"; });
    if (!asked.timeout || watch.seconds() < *asked.timeout) continue;
    prover.detach();
    return {status::gave_up, timed_out, "", ""};
  }
  prover.join();
  return proof.get();
}

answer tree_for(const std::string& typed, const settings& asked) {
  using alphametic::search_tree;
  const search_tree tree = alphametic::trace(with_where(typed, asked), asked.rules);
  if (tree.error) return {status::bad_input, tree.error, "", ""};
  const bool has_none = tree.is_complete && std::ranges::count(tree.branches, search_tree::ending::solution,
                                                               &search_tree::branch::end) == 0;
  return {has_none ? status::no_solution : status::solved, {}, to_dot(tree), ""};
}

}  // namespace cli
