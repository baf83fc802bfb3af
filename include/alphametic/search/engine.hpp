// The one engine for compile time and run time: runs the search that fits a puzzle, and hands out its solutions.
#pragma once

#include "choose.hpp"
#include "verified_search.hpp"

namespace alphametic::detail {

// Asks for an engine with one kind of search, and so spares the compiler the others. If it takes the puzzle, and no
// earlier kind does, it is the same as the full engine. Without `CanVerify` it takes only what it solves exactly.
template <search_kind Kind, bool CanVerify>
struct only_search {};

enum class fit : unsigned char { taken, needs_verifier, declined };

// The puzzle must outlive it. The constructors are templates, so that a file compiles only the searches that it uses.
class engine {
 public:
  template <search_observer Observer = unobserved, on_demand Use = when_used>
  constexpr engine(const puzzle_view& subject, meter& work, aim wanted = aim::every, Observer observer = {}) {
    if (!offer<search_kind::sum>(search_, subject, wanted, observer, work) &&
        !offer<search_kind::drawing>(search_, subject, wanted, observer, work) &&
        !offer<search_kind::product_first>(search_, subject, wanted, observer, work) &&
        !offer<search_kind::quadratic>(search_, subject, wanted, observer, work) &&
        !offer<search_kind::product>(search_, subject, wanted, observer, work))
      offer<search_kind::general>(search_, subject, wanted, observer, work);
    make_exact<Use>(search_, subject);
    if (work.is_spent()) failure_ = cause::too_large_to_compile;
  }

  template <search_kind Kind, bool CanVerify, on_demand Use = when_used>
  constexpr engine(only_search<Kind, CanVerify> /*tag*/, const puzzle_view& subject, meter& work, aim wanted) {
    if (!offer<Kind>(search_, subject, wanted, unobserved{}, work)) fit_ = fit::declined;
    if constexpr (CanVerify) make_exact<Use>(search_, subject);
    if (search_ && !search_->is_exact) fit_ = fit::needs_verifier;
    if (work.is_spent()) failure_ = cause::too_large_to_compile;
  }

  constexpr fit fit_of_puzzle() const { return fit_; }

  // May overshoot the meter a little. Given a `tally`, it adds each solution to that and goes on.
  constexpr progress next(meter& work, uint64* tally = nullptr) {
    if (failure_ != cause::none) return progress::failed;
    if (!search_) return progress::finished;
    const progress state = search_->advance(work, tally);
    if (state == progress::found) search_->accept();
    if (state == progress::failed) failure_ = search_->failure;
    return state;
  }

  // After `found`, by variable.
  constexpr const digit* digits() const { return search_->digits(); }
  constexpr cause failure() const { return failure_; }
  // Assignments tried.
  constexpr int64 nodes() const { return search_ ? search_->nodes : 0; }
  // Before the first next(): the variable that the search branches on first, or `nowhere`.
  constexpr int first_choice() { return search_ ? search_->first_choice() : nowhere; }

  // After `paused`.
  constexpr bookmark mark() const {
    bookmark place;
    place.write(search_->nodes);
    search_->save(place);
    return place;
  }

  // On a fresh engine for the same puzzle and aim: goes on where the one that made `place` paused.
  constexpr void resume(const bookmark& place, meter& work) {
    work.spend(cost::bookmark_number * place.size);
    bookmark_reader reader(place);
    search_->nodes = reader.read();
    search_->resume(reader, work);
  }

 private:
  owner<search> search_;  // none if the plan alone shows that there is no solution
  fit fit_ = fit::taken;
  cause failure_ = cause::none;
};

}  // namespace alphametic::detail
