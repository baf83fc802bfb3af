// The one engine for compile time and run time: picks the search that fits a puzzle, and hands out its solutions.
#pragma once

#include "../core/error.hpp"
#include "network_search.hpp"
#include "product_search.hpp"
#include "sum_search.hpp"
#include "../verify/verify.hpp"

namespace alphametic::detail {

enum class strategy : unsigned char { sum, product, network };

// The puzzle must outlive it. Solutions come in no particular order.
class engine {
 public:
  constexpr engine(const puzzle_view& subject, meter& work) : source(subject) {
    const digit_mask usable = usable_digits(source);
    if (source.letter_count > ALPHAMETIC_BIT_COUNT(usable)) return;
    // Every plan starts with a pass over the puzzle that cannot pause.
    const int64 pass = 400 + int64{7} * source.node_count + int64{8} * source.place_count;
    if (work.pays(pass) && !start_with_letters(usable, work)) {
      kind = strategy::network;
      general = new network_search;
      if (work.pays(pass)) general->start(source, work);
      is_exact = general->net.is_exact;
    }
    if (work.left < 0) reason = cause::too_large_to_compile;
  }
  engine(const engine&) = delete;
  engine& operator=(const engine&) = delete;
  constexpr ~engine() { delete general; }

  // On a fresh engine for the same puzzle: goes on where the one that made `place` paused.
  constexpr void resume(const bookmark& place, meter& work) {
    tried = resumed_at = place.nodes;
    work.left -= 8 * place.depth;
    if (kind == strategy::sum) sums.resume(place);
    if (kind == strategy::product) products.resume(place);
    if (kind == strategy::network) copy_path(place, general->path);
  }

  // Only after `paused`.
  [[nodiscard]] constexpr bookmark mark() const {
    bookmark place{tried, 0, {}, {}};
    if (kind == strategy::sum) sums.save(place);
    if (kind == strategy::product) products.save(place);
    if (kind == strategy::network) copy_path(general->path, place);
    return place;
  }

  // May overshoot the meter by up to 100,000 steps. Given a `tally`, it adds each solution to that and goes on.
  constexpr progress next(meter& work, uint64* tally = nullptr) {
    frontier& letters = batches();
    while (reason == cause::none) {
      if (!(kind == strategy::network ? general->has_work() : letters.has_work())) return progress::finished;
      if (work.left < 0) return progress::paused;
      progress state = progress::paused;
      if (kind == strategy::network) {
        state = general->step(tried, work);
      } else if (!letters.has_solution()) {
        kind == strategy::sum ? sums.grow(tried, work) : products.grow(tried, work);
      } else if (tally != nullptr && is_exact) {
        const int count = letters.take_count();
        *tally += static_cast<uint64>(count);
        tried += count;
        work.left -= 20 + 5 * count;
      } else {
        letters.take_solution(letter_digits);
        state = progress::found;
        ++tried;
        work.left -= 30 + 2 * letters.size;
      }

      if (state == progress::failed) reason = cause::too_large_to_compile;
      if (state != progress::found || !(is_exact || passes_verifier(letters, work))) continue;
      if (tally == nullptr) return progress::found;
      ++*tally;
    }
    return progress::failed;
  }

  // After `found`, by variable.
  [[nodiscard]] constexpr const digit* digits() const {
    return kind == strategy::network ? general->path.digits : letter_digits;
  }
  [[nodiscard]] constexpr cause failure() const { return reason; }
  // Assignments tried.
  [[nodiscard]] constexpr int64 nodes() const { return tried; }

 private:
  friend class tree_recorder;

  const puzzle_view& source;
  strategy kind = strategy::sum;
  bool is_exact = true;  // otherwise the search finds candidates, and the verifier picks the solutions
  cause reason = cause::none;
  int64 tried = 0, resumed_at = 0;
  sum_search sums;
  product_search products;
  digit letter_digits[max_base];
  network_search* general = nullptr;  // large, and seldom needed

  constexpr frontier& batches() { return kind == strategy::sum ? static_cast<frontier&>(sums) : products; }

  // The two fast searches take puzzles of letters alone.
  constexpr bool start_with_letters(digit_mask usable, meter& work) {
    if (source.letter_count == 0 || source.letter_count != source.variable_count) return false;
    digit_mask domains[max_base];
    find_domains(source, domains);
    const folded_puzzle folded(source, work);
    if (folded.is_worth_searching(source.letter_count, ALPHAMETIC_BIT_COUNT(usable))) {
      sums.start(folded.sum, source.letter_count, domains, usable);
      is_exact = folded.is_whole_puzzle;
      return true;
    }

    for (int index = 0; index < source.node_count && work.left >= 0; ++index) {
      product_equation product;
      if (source.nodes[index].op != operation::equal || !work.pays(400) ||
          !product.read(source, source.nodes[index], domains) || !work.pays(8'000) ||
          !products.start(source, product, domains, usable))
        continue;
      kind = strategy::product;
      is_exact = folded.relation_count == 1;
      return true;
    }
    return false;
  }

  // A verdict cut short by the end of a constant evaluation is asked for again in the next.
  constexpr bool passes_verifier(frontier& letters, meter& work) {
    constexpr int64 overshoot = 40'000;
    meter own;
    own.limit_during_compilation(work.left + overshoot);
    const int64 granted = own.left;
    const verdict outcome = verify(source, digits(), own);
    work.left -= granted - own.left;
    if (outcome == verdict::number_too_large) reason = cause::number_too_large;
    if (outcome == verdict::prime_too_large) reason = cause::prime_too_large;
    if (outcome == verdict::out_of_steps) {
      kind == strategy::network ? general->put_back_solution() : letters.put_back_solution();
      if (tried == resumed_at + 1) reason = cause::too_large_to_compile;
    }
    return outcome == verdict::holds;
  }
};

}  // namespace alphametic::detail
