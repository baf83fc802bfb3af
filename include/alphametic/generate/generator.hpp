// Streams the puzzles of a word list in a fixed order. It can pause, and can share its work between threads.
#pragma once

#include "../answer/run_time.hpp"
#include "../core/budget.hpp"
#include "generation.hpp"

namespace alphametic {

namespace detail {

// What a generator and a worker have in common: a budget, and the error that ends them.
struct stream_state {
  budget allowance;
  error failure;

  // Runs `job`, whose errors `finder` holds, for about `steps` of work.
  template <std::invocable<meter&> Job>
  constexpr progress advance(Job job, const puzzle_finder& finder, int64 steps) {
    if (failure) return progress::failed;
    meter work = meter_for_call();
    const progress state = allowance.run(work, job, (std::max)(steps, int64{1}));
    insist_call_fits(work, finder.failure());
    if (state != progress::failed && !allowance.is_spent()) return state;
    failure = error_from(allowance.is_spent() ? cause::gave_up : finder.failure());
    return progress::failed;
  }
};

// Most puzzles are proved from their weights, so one is read only if its answer is asked for.
constexpr solution answer_to(text_view puzzle, rules given) {
  given.max_steps = 0;
  return *solve_any(puzzle, given);
}

}  // namespace detail

class generator {
 public:
  // Reads the list, and keeps no pointer to it. If anything is bad, error() says why and next() gives `failed`.
  constexpr explicit generator(text_view words, const recipe& wanted = {}, const alphametic::rules& given = {}) {
    state_ = {detail::budget::for_call(given.max_steps), pool_.make(words, wanted, given).failure};
    if (!state_.failure) run_.make(*pool_);
  }

  // Goes on to the next puzzle, or pauses after about `steps` of work.
  constexpr progress next(long long steps = detail::unlimited_steps) {
    if (!run_) return progress::failed;
    return state_.advance([this](detail::meter& work) { return run_->next(work); }, run_->finder, steps);
  }

  // After `found`: the puzzle, until next() is called again.
  [[nodiscard]] constexpr text_view text() const { return run_ ? run_->finder.text() : text_view(); }
  // After `found`: the puzzle with its answer.
  [[nodiscard]] constexpr solution current() const { return detail::answer_to(text(), pool_->rules); }

  [[nodiscard]] constexpr const alphametic::error& error() const { return state_.failure; }
  // How many entries of the list are not words, and the first of them.
  [[nodiscard]] constexpr int skipped() const { return pool_->list.skipped; }
  [[nodiscard]] constexpr text_view first_skipped() const { return pool_->list.first_skipped; }
  // Whether the list gives its words values.
  [[nodiscard]] constexpr bool is_doubly_true() const { return pool_->list.has_values; }

 private:
  friend class generator_worker;

  detail::owner<detail::word_pool> pool_;
  detail::owner<detail::generation> run_;  // none if the list, the recipe or the rules are bad
  detail::stream_state state_;
};

// Does a share of a generator's work. Put in the order in which the shares were taken, their puzzles are those that
// the generator's own next() would give, except that recipe::limit is left to the caller.
class generator_worker {
 public:
  // The generator must outlive it.
  constexpr explicit generator_worker(generator& source)
      : pool_(source.pool_.get()), run_(source.run_.get()), state_(source.state_) {
    if (run_ != nullptr) finder_.make(*pool_);
  }

  // Takes up to `count` more choices of words, or as many as it finds in a few milliseconds. False if none were left.
  // Only one worker of a generator may be in this call at a time; all else may run on several threads at once.
  constexpr bool take(int count) {
    if (run_ == nullptr) return false;
    detail::meter work{steps_to_take};
    return run_->walk.next((std::max)(count, 1), finder_->queue, work) != progress::finished || !finder_->queue.empty();
  }

  // As for a generator. It has `finished` at the end of what it took.
  constexpr progress next(long long steps = detail::unlimited_steps) {
    if (run_ == nullptr) return progress::failed;
    return state_.advance([this](detail::meter& work) { return finder_->next(work); }, *finder_, steps);
  }
  [[nodiscard]] constexpr text_view text() const { return finder_ ? finder_->text() : text_view(); }
  [[nodiscard]] constexpr solution current() const { return detail::answer_to(text(), pool_->rules); }
  [[nodiscard]] constexpr const alphametic::error& error() const { return state_.failure; }

  // How many candidates it has tried so far.
  [[nodiscard]] constexpr long long tried() const { return finder_ ? finder_->tried() : 0; }

 private:
  static constexpr long long steps_to_take = 20'000'000;

  const detail::word_pool* pool_;
  detail::generation* run_;
  detail::owner<detail::puzzle_finder> finder_;
  detail::stream_state state_;
};

}  // namespace alphametic
