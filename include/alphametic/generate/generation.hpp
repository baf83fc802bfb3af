// One run over a word list: the walk chooses candidates, and the finder picks out the puzzles.
#pragma once

#include "puzzle_finder.hpp"
#include "walk.hpp"

namespace alphametic::detail {

// All that a run in the next constant evaluation needs to go on.
struct generation_bookmark {
  bookmark walk{};
  bookmark finder{};
  bookmark search{};
};

// The pool must outlive it, and hold no failure.
class generation {
 public:
  word_walk walk;
  puzzle_finder finder;

  constexpr explicit generation(const word_pool& pool) : walk(pool), finder(pool), limit_(pool.wanted.limit) {}

  constexpr progress next(meter& work) {
    while (limit_ <= 0 || made_ < limit_) {
      const progress state = finder.next(work);
      if (state == progress::found) ++made_;
      if (state != progress::finished) return state;
      if (const progress walked = walk.next(1, finder.queue, work); walked != progress::found) return walked;
    }
    return progress::finished;
  }

  [[nodiscard]] constexpr int64 made() const { return made_; }

  // After `found` or `paused`. False if the bookmark has no room.
  constexpr bool save(generation_bookmark& place) const {
    place.walk.write(made_);
    walk.save(place.walk);
    return finder.save(place.finder, place.search);
  }

  // On a fresh run over the same words.
  constexpr void resume(const generation_bookmark& place, meter& work) {
    bookmark_reader walk_place(place.walk);
    made_ = walk_place.read();
    walk.resume(walk_place, work);
    bookmark_reader finder_place(place.finder);
    if (!work.is_spent()) finder.resume(finder_place, place.search, work);
  }

 private:
  int64 limit_;
  int64 made_ = 0;
};

}  // namespace alphametic::detail
