// Makes moves until no rule applies, then splits into cases.
#pragma once

#include "move_finder.hpp"
#include "trim.hpp"

namespace alphametic::detail::reasoning {

// No choice of splits makes a first proof of more moves than this readable, so none is compared.
inline constexpr int most_moves_to_shorten = 400;

struct proof {
  proof_outcome outcome = proof_outcome::gave_up;
  vector<move> moves;
  vector<board> solutions;  // two at most
  bool is_long = false;     // it had more than most_moves_to_shorten at some time
};

class prover {
 public:
  static constexpr int deepest_case = 64;

  // While `comparing` has steps left, it tries every split and takes the one whose proof is shortest.
  constexpr prover(const column_sum& of, meter& work, int move_limit, meter* comparing = nullptr)
      : sum(of), rules(of, work), spare(comparing), most_moves(move_limit) {}

  // A solution that is already known spares the search of the cases that hold it. It is no part of the proof.
  constexpr proof prove(const board* solution = nullptr) {
    if (solution != nullptr) found.solutions.push_back(*solution);
    board known(sum);
    found.outcome = state_premises(known) ? reason_from(known, 0) : proof_outcome::impossible;
    return static_cast<proof&&>(found);
  }

 private:
  const column_sum& sum;
  mover rules;
  meter* spare;
  int most_moves;
  proof found;

  // False after a contradiction.
  constexpr bool make(move made, board& known, int depth) {
    rules.work.left -= 80;
    made.depth = depth;
    found.moves.push_back(made);
    if (!made.result.empty() && made.unknown != no_unknown) known.state(made.unknown, made.result);
    return !made.result.empty();
  }

  constexpr bool state_premises(board& known) {
    const auto premise = [&](reason why, int variable, digit_mask digits) {
      move made{.why = why, .unknown = variable, .about = value_set::of(digits)};
      made.result = rules.result_of(made, known);
      const bool is_news = why == reason::known_digit ? made.result != known.stated[variable]
                                                      : made.result.empty() || made.result != known.open(variable);
      return !is_news || make(made, known, 0);
    };
    bool possible = true;
    for (const known_digit& given : sum.known) {
      possible = possible && premise(reason::known_digit, given.variable, 1ULL << given.value);
    }
    const int count = sum.variable_count;
    for (int i = 0; i < count && possible; ++i) possible = premise(reason::allowed_digits, i, sum.allowed);
    for (int i = 0; i < count && possible && sum.shown != 0; ++i)
      possible = premise(reason::shown_digits, i, sum.shown);
    for (int i = 0; i < count && possible; ++i) possible = !sum.never_zero[i] || premise(reason::leading_zero, i, 1);
    return possible;
  }

  // Having listed the fits of an equation, a reader has them for all its terms.
  constexpr void finish_fits(const move& first, board& known, int depth) {
    const proof_equation said = rules.writer.write(known, first.columns, rules.work);
    for (const proof_term& next : said.terms) {
      move made{.why = reason::few_fits, .unknown = next.unknown, .columns = first.columns};
      made.result = rules.result_of(made, known);
      if (made.result != next.values) make(made, known, depth);
    }
  }

  // Inside a case, `solved` only means that the case has a solution: it stops at the first.
  constexpr proof_outcome reason_from(board& known, int depth, int first_split = no_unknown) {
    for (int splitting = first_split;; splitting = no_unknown) {
      if (splitting == no_unknown) {
        move_finder finder(known, rules);
        const bool applies = finder.search();
        if (found.moves.size > most_moves_to_shorten) found.is_long = true;
        if (rules.work.left < 0 || found.moves.size > most_moves || depth > deepest_case) return proof_outcome::gave_up;
        if (applies) {
          if (!make(finder.best, known, depth)) return proof_outcome::impossible;
          if (finder.best.why == reason::few_fits) finish_fits(finder.best, known, depth);
          continue;
        }
        if (known.knows_every_digit()) return record_solution(known, depth);
        splitting = spare != nullptr && spare->left > 0 ? shortest_split(known, depth) : likely_split(known);
      }
      proof_outcome outcome{};
      if (!rule_out_cases(known, splitting, depth, outcome)) return outcome;
    }
  }

  constexpr proof_outcome record_solution(board& known, int depth) {
    if (depth > 0 || found.solutions.size == 0) found.solutions.push_back(known);
    make({.why = reason::solved, .result = {0, 0}}, known, depth);
    return proof_outcome::solved;
  }

  // Refutes every value but one, and states that one. False if the proof ends here instead, as `outcome` says.
  constexpr bool rule_out_cases(board& known, int unknown, int depth, proof_outcome& outcome) {
    const value_set cases = known.open(unknown);
    const int start = found.moves.size;
    const auto survivor = [&] {
      return depth == 0 && found.solutions.size > 0 ? found.solutions[0].stated[unknown].low : cases.high;
    };
    for (int value = cases.low; value <= cases.high; ++value) {
      if (!cases.contains(value) || value == survivor()) continue;
      const int case_start = found.moves.size;
      rules.work.left -= 60 + 12 * known.stated.size;
      board supposed = known;
      make({.why = reason::suppose, .unknown = unknown, .about = cases, .result = {value, value}}, supposed, depth + 1);
      outcome = reason_from(supposed, depth + 1);
      if (outcome == proof_outcome::impossible) continue;
      if (outcome == proof_outcome::gave_up || depth > 0) return false;
      found.moves.size = case_start;
      if (found.solutions.size == 1) continue;
      found.moves.size = start;
      make({.why = reason::fork, .unknown = unknown, .result = cases}, known, depth);
      outcome = proof_outcome::ambiguous;
      return false;
    }
    const int value = survivor();
    return make({.why = reason::last_case, .unknown = unknown, .about = cases, .result = {value, value}}, known, depth);
  }

  // An unknown with few values that stands in nearly finished columns.
  constexpr int likely_split(const board& known) {
    vector<int64> promise(known.stated.size);
    for (int number = 1; number <= sum.columns.size; ++number) {
      const vector<proof_term>& terms = rules.writer.write(known, {joining::span, number, number}, rules.work).terms;
      for (const proof_term& next : terms)
        promise[next.unknown] += (1 << 24) / terms.size / terms.size / next.values.size();
    }
    rules.work.left -= 50 * known.stated.size;
    int best = 0;
    while (known.knows(best)) ++best;
    for (int unknown = best + 1; unknown < promise.size; ++unknown) {
      if (promise[unknown] > promise[best]) best = unknown;
    }
    return best;
  }

  // Each split is judged by the trimmed proof that it leads to when all later splits are the likely ones.
  constexpr int shortest_split(const board& known, int depth) {
    int best = likely_split(known);
    int shortest = length_after_split(known, best, depth, most_moves);
    for (int unknown = 0, likely = best; unknown < known.stated.size && spare->left >= 0; ++unknown) {
      // A case takes two moves at least.
      if (unknown == likely || known.knows(unknown) || 2 * known.open(unknown).size() - 1 >= shortest) continue;
      const int length = length_after_split(known, unknown, depth, 2 * shortest + 10);
      if (length < shortest) shortest = length, best = unknown;
    }
    return best;
  }

  constexpr int length_after_split(const board& known, int unknown, int depth, int move_limit) {
    prover trial(sum, *spare, move_limit);
    if (depth == 0) trial.found.solutions = found.solutions;
    spare->left -= 200 + 40 * known.stated.size;
    board copy = known;
    const proof_outcome outcome = trial.reason_from(copy, depth, unknown);
    if (outcome == proof_outcome::gave_up || (depth > 0 && outcome == proof_outcome::solved)) return most_moves;
    trimmer(trial.found.moves, trial.rules, outcome).trim(known);
    return trial.found.moves.size;
  }
};

}  // namespace alphametic::detail::reasoning
