// Lets recursive work go on over many constant evaluations.
//
// No stack and no heap outlives an evaluation, so each one starts the work from the beginning. But it skips every
// job whose result is in the journal, and so it soon stands where the last one paused. A finished job's entry
// replaces those of the jobs inside it, which keeps the journal short.
#pragma once

#include "../../core/fixed_list.hpp"
#include "../rules/move.hpp"

namespace alphametic::detail::reasoning {

struct journal_entry {
  int level = 0;  // how many jobs it stands in
  int move_count = 0;
  int value = 0;
  int64 work_left = 0;
};

class journal {
 public:
  // It counts the same however often the work pauses, so the result does not depend on that.
  meter work;
  vector<journal_entry> entries;
  vector<move> moves;  // of each entry in turn
  bool is_kept = false;
  bool has_grown = false;

  constexpr explicit journal(int64 allowance) : work{allowance} {}

  constexpr void pause_after(int64 steps) { pause_at_ = work.left - steps; }
  [[nodiscard]] constexpr bool is_paused() const { return work.left < pause_at_; }
  [[nodiscard]] constexpr int64 steps_to_pause() const { return work.left - pause_at_; }

  // Every loop asks this. After a pause nothing that is returned has meaning.
  [[nodiscard]] constexpr bool must_stop() const { return work.left < 0 || work.left < pause_at_; }

  constexpr void give_up() {
    if (!must_stop()) skip_to(-1);
  }

  // Runs a job, unless an earlier evaluation finished it. All that a job may do is append to `made` and return an int.
  template <class Job>
  constexpr int once(vector<move>& made, Job job) {
    if (!is_kept) return job();
    if (is_paused()) return 0;
    pause_at_ += cost::journal_entry;
    if (next_entry_ < entries.size && entries.items[next_entry_].level == level_) return recall(made);
    const int first_entry = next_entry_;
    const int first_move = next_move_;
    const int start = made.size;
    ++level_;
    const int value = job();
    --level_;
    if (is_paused()) return value;
    entries.size = first_entry;
    moves.size = first_move;
    entries.push_back({level_, made.size - start, value, work.left});
    append(moves, made.items + start, made.size - start);
    pause_at_ += 2 * cost::journal_move * (made.size - start);
    next_entry_ = entries.size;
    next_move_ = moves.size;
    has_grown = true;
    return value;
  }

 private:
  int64 pause_at_ = -unlimited_steps;
  int level_ = 0;
  int next_entry_ = 0;
  int next_move_ = 0;

  // Work that is skipped counts against the allowance, but not against this evaluation.
  constexpr void skip_to(int64 work_left) {
    pause_at_ -= work.left - work_left;
    work.left = work_left;
  }

  constexpr int recall(vector<move>& made) {
    const journal_entry& entry = entries.items[next_entry_++];
    append(made, moves.items + next_move_, entry.move_count);
    next_move_ += entry.move_count;
    skip_to(entry.work_left);
    pause_at_ += cost::journal_move * entry.move_count;
    return entry.value;
  }
};

}  // namespace alphametic::detail::reasoning
