// Walks over every choice of words that could be a puzzle: fewer addends first, then by total, then by addends.
// Under recipe::shuffle it goes over them in passes, as shuffle.hpp describes.
#pragma once

#include "addend_walk.hpp"

namespace alphametic::detail {

// A root is a number of addends and a total. The pool must outlive the walk, and hold no failure.
class word_walk {
 public:
  constexpr explicit word_walk(const word_pool& pool)
      : pool_(pool),
        addends_(pool),
        root_count_(int64{pool.total_count} * (pool.wanted.most_addends - pool.wanted.fewest_addends + 1)) {
    // Each root takes a look at the whole list, which for a huge one must give more than one candidate.
    if (pool.total_count > 1) addends_.width.now += pool.list.words.size / words_per_extra_child;
  }

  // Queues the candidates of the next `count` choices. It returns `found` if there were that many.
  constexpr progress next(int count, candidate_queue& queue, meter& work) {
    while (count > 0) {
      if (work.is_spent()) return progress::paused;
      if (!addends_.is_over()) {
        if (addends_.step(queue, work)) --count;
      } else if (!move_to_next_root(work)) {
        return progress::finished;
      }
    }
    return progress::found;
  }

  constexpr void save(bookmark& place) const {
    for (const int64 number : {roots_taken_, last_useful_root_}) place.write(number);
    for (const int number : {addends_.width.now, addends_.width.before}) place.write(number);
    for (const bool flag : {addends_.width.leaves_some_out, addends_.is_over()}) place.write(flag ? 1 : 0);
    if (!addends_.is_over()) addends_.save(place);
  }

  // On a fresh walk over the same words.
  constexpr void resume(bookmark_reader& place, meter& work) {
    roots_taken_ = place.read();
    last_useful_root_ = place.read();
    addends_.width = {.now = place.read_int(), .before = place.read_int(), .leaves_some_out = place.read() != 0};
    const bool is_between_roots = place.read() != 0;
    if (is_between_roots) return;
    start_root(roots_taken_ - 1, work);
    addends_.resume(place, work);
  }

 private:
  static constexpr int words_per_extra_child = 400'000;

  const word_pool& pool_;
  addend_walk addends_;
  int64 root_count_;
  int64 roots_taken_ = 0;
  int64 last_useful_root_ = -1;  // whose total might take more addends

  constexpr bool move_to_next_root(meter& work) {
    if (roots_taken_ >= root_count_) {
      if (!addends_.width.leaves_some_out) return false;
      addends_.width.widen();
      roots_taken_ = 0;
    }
    // Once each total in turn has been of no use, more addends will not help.
    if (!pool_.wanted.shuffle && roots_taken_ - last_useful_root_ > pool_.total_count) return false;
    if (start_root(roots_taken_, work)) last_useful_root_ = roots_taken_;
    ++roots_taken_;
    return true;
  }

  constexpr bool start_root(int64 turn, meter& work) {
    const recipe& wanted = pool_.wanted;
    const uint64 key = mixed(wanted.seed, static_cast<uint64>(addends_.width.now));
    const int64 root = wanted.shuffle ? permuted(turn, root_count_, key) : turn;
    const int total = pool_.first_total + static_cast<int>(root % pool_.total_count);
    return addends_.start(total, wanted.fewest_addends + static_cast<int>(root / pool_.total_count), work);
  }
};

}  // namespace alphametic::detail
