// Makes an exact search of one that finds candidates: the verifier picks the solutions among them.
#pragma once

#include "../core/on_demand.hpp"
#include "../core/owner.hpp"
#include "../verify/verify.hpp"
#include "search.hpp"

namespace alphametic::detail {

template <on_demand Use>
class verified_search : public search {
  using verdict = late<detail::verdict, Use>;

 public:
  constexpr verified_search(const puzzle_view& subject, late<owner<search>, Use> candidates)
      : subject_(subject), candidates_(moved(candidates)) {}
  constexpr ~verified_search() override {}  // NOLINT(modernize-use-equals-default): see search

  constexpr progress advance(meter& work, uint64* tally) override {
    while (true) {
      const progress state = candidates_->advance(work, candidates_->counts_when_sure ? tally : nullptr);
      nodes = candidates_->nodes;
      if (state != progress::found) return state;
      const verdict outcome = verdict_on_candidate(work);
      if (outcome == verdict::out_of_steps) {
        if (!put_off_verdict()) return progress::failed;
      } else if (outcome == verdict::holds) {
        if (tally == nullptr) return progress::found;
        ++*tally;
      } else if (outcome != verdict::fails) {
        failure = cause_of(outcome);
        return progress::failed;
      }
    }
  }

  constexpr const digit* digits() const override { return candidates_->digits(); }
  constexpr void put_back() override { candidates_->put_back(); }
  constexpr void accept() override { candidates_->accept(); }
  constexpr void save(bookmark& place) const override { candidates_->save(place); }
  constexpr int first_choice() override { return candidates_->first_choice(); }

  constexpr void resume(bookmark_reader& place, meter& work) override {
    candidates_->nodes = nodes;
    candidates_->resume(place, work);
  }

 private:
  const puzzle_view& subject_;
  late<owner<search>, Use> candidates_;
  int64 patience_ = most_overshoot;  // how far a verdict may overshoot the meter
  int64 verdicts_ = 0;
  int64 granted_ = 0;  // to the latest verdict

  constexpr verdict verdict_on_candidate(meter& work) {
    granted_ = work.left + patience_;
    meter allowance{granted_};
    const verdict outcome = verdict_on(subject_, digits(), allowance);
    work.spend(granted_ - allowance.left);
    ++verdicts_;
    return outcome;
  }

  // A verdict that the meter has cut short is asked for again after the pause. A program then allows it twice as long.
  // A compiler cannot, so this returns false if the verdict had most of a constant evaluation to itself.
  constexpr bool put_off_verdict() {
    put_back();
    if (!ALPHAMETIC_IS_COMPILE_TIME()) patience_ *= 2;
    return !ALPHAMETIC_IS_COMPILE_TIME() || verdicts_ > 1 || granted_ < steps_per_evaluation / 2;
  }
};

template <on_demand Use>
constexpr void make_exact(late<owner<search>, Use>& chosen, const puzzle_view& subject) {
  if (chosen && !chosen->is_exact) chosen.template make<verified_search<Use>>(subject, moved(chosen));
}

}  // namespace alphametic::detail
