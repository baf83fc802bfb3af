// The one engine for compile time and run time: picks the search that fits a puzzle, and hands out its solutions.
#pragma once

#include "../core/error.hpp"
#include "../search/network_search.hpp"
#include "../search/product_search.hpp"
#include "../search/sum_search.hpp"
#include "../verify/verify.hpp"

namespace alphametic::detail {

enum class strategy : unsigned char { sum, product, network };

// The puzzle must outlive it. Solutions come in no particular order.
class engine {
 public:
  constexpr engine(const puzzle& subject, meter& work) : source(subject) {
    path.nodes = 0, path.depth = 0;
    const int digit_count = ALPHAMETIC_BIT_COUNT(usable_digits(source));
    if (source.letter_count > digit_count) return;
    // Every plan starts with a pass over the puzzle that cannot pause.
    const int64 pass = 400 + int64{7} * source.node_count + int64{8} * source.place_count;
    if ((work.left -= pass) >= 0 && !start_with_letters(digit_count, work)) {
      kind = strategy::network;
      if ((work.left -= pass) >= 0) general.start(source, path, work);
      is_exact = general.net.is_exact;
    }
    if (work.left < 0) reason = cause::too_large_to_compile;
  }
  engine(const engine&) = delete;
  engine& operator=(const engine&) = delete;

  // On a fresh engine for the same puzzle: goes on where the one that made `place` paused.
  constexpr void resume(const bookmark& place, meter& work) {
    copy(place, path), resumed_at = place.nodes, work.left -= 3 * place.depth;
  }

  // Only after `paused`.
  [[nodiscard]] constexpr bookmark mark() const {
    bookmark place{};
    copy(path, place);
    return place;
  }

  // May overshoot the meter by up to 100,000 steps.
  constexpr progress next(meter& work) {
    while (reason == cause::none) {
      while (path.depth > 0 && path.choices[path.depth - 1].untried == 0) --path.depth;
      if (path.depth == 0) return progress::finished;
      if (work.left < 0) return progress::paused;
      const progress step = kind == strategy::sum       ? sums.go_on(path, work)
                            : kind == strategy::product ? products.go_on(path, work)
                                                        : general.go_on(path, work);
      if (step == progress::failed) reason = cause::too_large_to_compile;
      if (step == progress::found && (is_exact || passes_verifier(work))) return progress::found;
    }
    return progress::failed;
  }

  // After `found`, by variable.
  [[nodiscard]] constexpr const digit* digits() const { return path.digits; }
  [[nodiscard]] constexpr cause failure() const { return reason; }
  // Assignments tried.
  [[nodiscard]] constexpr int64 nodes() const { return path.nodes; }

 private:
  friend class tree_recorder;

  const puzzle& source;
  strategy kind = strategy::sum;
  bool is_exact = true;  // otherwise the search finds candidates, and the verifier picks the solutions
  int64 resumed_at = 0;
  cause reason = cause::none;
  bookmark path;
  sum_search sums;
  product_search products;
  network_search general;

  // The two fast searches take puzzles of letters alone.
  constexpr bool start_with_letters(int digit_count, meter& work) {
    if (source.letter_count == 0 || source.letter_count != source.variable_count) return false;
    digit_mask domains[max_base];
    find_domains(source, domains);
    const folded_puzzle folded(source, work);
    if (folded.is_worth_searching(source.letter_count, digit_count)) {
      sums.plan.make(folded.sum, source.letter_count, domains, usable_digits(source));
      sums.start(path), is_exact = folded.is_whole_puzzle;
      return true;
    }

    product_equation product;
    for (int index = 0; index < source.node_count && work.left >= 0; ++index) {
      if (source.nodes[index].op != operation::equal) continue;
      work.left -= 400;
      if (!product.read(source, source.nodes[index], domains) || product.count <= 2) continue;
      work.left -= 300 * (product.count + source.letter_count);
      if (!products.make(source, product, domains)) continue;
      products.start(path), kind = strategy::product, is_exact = products.is_exact && folded.relation_count == 1;
      return true;
    }
    return false;
  }

  // A verdict cut short by the end of a constant evaluation is asked for again in the next.
  constexpr bool passes_verifier(meter& work) {
    constexpr int64 overshoot = 40'000;
    meter own{ALPHAMETIC_IS_COMPILE_TIME() ? work.left + overshoot : unlimited_steps};
    const int64 granted = own.left;
    const verdict outcome = verify(source, path.digits, own);
    work.left -= granted - own.left;
    if (outcome == verdict::number_too_large) reason = cause::number_too_large;
    if (outcome == verdict::prime_too_large) reason = cause::prime_too_large;
    if (outcome == verdict::out_of_steps) {
      choice& last = path.choices[path.depth - 1];
      last.untried |= digit_mask{1} << path.digits[last.variable];
      if (path.nodes == resumed_at + 1) reason = cause::too_large_to_compile;
    }
    return outcome == verdict::holds;
  }

  static constexpr void copy(const bookmark& from, bookmark& to) {
    to.nodes = from.nodes, to.depth = from.depth;
    for (int level = 0; level < from.depth; ++level) to.choices[level] = from.choices[level];
    for (int level = 0; level + 1 < from.depth; ++level)
      to.digits[from.choices[level].variable] = from.digits[from.choices[level].variable];
  }
};

}  // namespace alphametic::detail
