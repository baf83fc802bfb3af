// Runs the instructions of a tail: a plain depth-first search, with digits in rising order.
#pragma once

#include "../../plan/general/costs.hpp"
#include "../search.hpp"
#include "path.hpp"
#include "tail_plan.hpp"

namespace alphametic::detail::general {

struct tail_run {
  choice* path = nullptr;  // from the tail's first level
  int depth = 0;           // how many of those are in use
  int64 allowance = 0;
  uint64* tally = nullptr;
  int64 spent = 0;
  int64 spent_before_last = 0;  // before the last digit that was tried
  int64 tried = 0;
};

template <class T>
constexpr void copy_to(T* to, const vector<T>& from) {
  for (int i = 0; i < from.size; ++i) to[i] = from.items[i];
}

// Goes on until it has `found` a candidate, has `finished`, or has spent its allowance and so `paused`.
//
// Shaped for the constant evaluator, which spends most of a long search here. It reads a local array twice as fast as
// anything behind a pointer, and without garbage. So the plan is copied to locals, and the loop is not split up.
template <search_observer Observer, on_demand Use>
// NOLINTNEXTLINE(readability-function-size)
constexpr progress run_tail(const tail_plan<Use>& plan, tail_run& run, Observer& observer) {
  using job = instruction::job;
  constexpr digit_mask any_digit = ~digit_mask{0};
  instruction code[tail_plan<Use>::most_instructions];
  range values[tail_plan<Use>::most_instructions + tail_plan<Use>::most_constants];  // by slot
  spelled_place places[tail_plan<Use>::most_places];
  tail_level levels[tail_plan<Use>::most_levels];
  free_variable choices[tail_plan<Use>::most_levels];
  digit_mask untried[tail_plan<Use>::most_levels];
  digit_mask used[tail_plan<Use>::most_levels];  // by the letters above a level
  copy_to(code, plan.code);
  copy_to(values + tail_plan<Use>::most_instructions, plan.constants);
  copy_to(places, plan.places);
  copy_to(levels, plan.levels);
  copy_to(choices, plan.choices);

  // The digits on the path are the lowest of their levels, so trying them again leads back to where it stopped.
  int retracing = run.depth - 1;
  for (int i = 0; i < run.depth; ++i) {
    untried[i] = run.path[i].untried | (i < retracing ? digit_mask{1} << run.path[i].taken : 0);
  }
  const int last_level = plan.levels.size - 1;
  const int counted_level = run.tally != nullptr ? plan.first_free - 1 : last_level + 1;
  const int64 allowance = run.allowance;
  int64 spent = 0;
  int64 spent_before_last = 0;
  int64 tried = 0;
  int level = 0;
  progress state = progress::paused;
  used[0] = 0;

  while (level >= 0) {
    const digit_mask left = untried[level];
    if (left == 0) {
      --level;
      continue;
    }
    if (spent >= allowance && retracing == 0) break;
    untried[level] = left & (left - 1);
    const int first = levels[level].first;
    const int end = levels[level].end;
    values[first].low = values[first].high = ALPHAMETIC_LOWEST_BIT(left);
    const digit_mask taken = choices[level].is_letter ? used[level] | (left & -left) : used[level];
    digit_mask next_digits = any_digit;
    spent_before_last = spent;
    ++tried;

    int i = first;
    while (++i < end) {
      const int a = code[i].a;
      const int b = code[i].b;
      const job does = code[i].does;
      if (does == job::shift) {
        const int64 weight = code[i].number;
        const int64 by_low = weight * (values[b].low - values[code[i].c].low);
        const int64 by_high = weight * (values[b].high - values[code[i].c].high);
        values[i].low = values[a].low + (weight > 0 ? by_low : by_high);
        values[i].high = values[a].high + (weight > 0 ? by_high : by_low);
      } else if (does == job::check) {
        int64 rise = code[i].most - values[a].low;
        int64 fall = values[a].high - code[i].least;
        if (rise < 0 || fall < 0) {
          if (code[i].trend == (rise < 0 ? rising : falling)) untried[level] = 0;  // larger digits only miss by more
          break;
        }
        // Spells the sum's later variables, heaviest first, for as long as each has just one digit that balances it.
        digit_mask spelled = taken;
        digit_mask digits = any_digit;
        for (int at = b, last = code[i].c; at < last; ++at) {
          const int later = places[at].level;
          if (later <= level) continue;
          spent += cost::spelled_place;
          const int64 weight = places[at].weight;
          const int low = places[at].low;
          const int span = places[at].span;
          const int64 up = weight > 0 ? rise / weight : fall / -weight;
          const int64 down = weight > 0 ? fall / weight : rise / -weight;
          const bool is_letter = choices[later].is_letter;
          digits = choices[later].digits & (is_letter ? ~spelled : any_digit) &
                   (up < span ? ~(any_digit << (low + up + 1)) : any_digit) &
                   (down < span ? any_digit << (low + span - down) : any_digit);
          if (later == level + 1) next_digits &= digits;
          if (digits == 0 || (digits & (digits - 1)) != 0) break;
          const int above_low = ALPHAMETIC_LOWEST_BIT(digits) - low;
          rise -= weight * (weight > 0 ? above_low : above_low - span);
          fall -= weight * (weight > 0 ? span - above_low : -above_low);
          if (is_letter) spelled |= digits;
        }
        if (digits == 0) break;
      } else if (does == job::aim) {
        const int64 divisor = values[b].low;
        if (divisor <= code[i].number) break;
        const int64 width = values[a].high - values[a].low;
        const int64 to_first = (code[i].number - values[a].low) % divisor;
        const int64 from_last = (values[a].high - code[i].number) % divisor;
        values[i].low = (from_last < 0 ? from_last + divisor : from_last) - width;
        values[i].high = width - (to_first < 0 ? to_first + divisor : to_first);
      } else if (does == job::multiply) {
        values[i].low = values[a].low * values[b].low;
        values[i].high = values[a].high * values[b].high;
      } else if (does == job::divide) {
        values[i].low = values[a].low / values[b].high;
        values[i].high = values[a].high / values[b].low;
      } else {
        spent += code[i].steps;
        values[i] = range_of<Use>(code[i].kind, values[a], values[b], values[code[i].c], code[i].number);
      }
    }
    spent += cost::trial + cost::instruction * (i - first);

    if constexpr (Observer::is_watching) {
      if (retracing == 0) {
        const int parent = run.path[level - 1].branch;
        run.path[level].branch = observer.tried(parent, levels[level].variable, ALPHAMETIC_LOWEST_BIT(left));
        if (i < end) observer.cut(run.path[level].branch, "out of range", nowhere);
        if (i == end && level == last_level) observer.reached(run.path[level].branch);
      }
    }
    if (i < end) continue;
    if (retracing > 0) {
      --retracing;
      spent = tried = 0;
      used[++level] = taken;
      continue;
    }
    if (level >= counted_level) {
      spent += cost::counted_variable * (last_level - level);
      if (add_ways(*run.tally, ways_to_fill<Use>(choices + level + 1, last_level - level, taken))) continue;
    }
    if (level == last_level) {
      state = progress::found;
      break;
    }
    used[++level] = taken;
    untried[level] = choices[level].digits & next_digits & (choices[level].is_letter ? ~taken : any_digit);
    for (uint64 rivals = levels[level].rivals; rivals != 0; rivals &= rivals - 1) {
      spent += cost::visit;
      untried[level] &= ~(digit_mask{1} << values[levels[ALPHAMETIC_LOWEST_BIT(rivals)].first].low);
    }
  }

  for (int i = 0; i <= level; ++i) {
    run.path[i].variable = levels[i].variable;
    run.path[i].untried = untried[i];
    if (i < level || state == progress::found) run.path[i].taken = static_cast<int>(values[levels[i].first].low);
  }
  run.depth = level + 1;
  run.spent = spent;
  run.spent_before_last = spent_before_last;
  run.tried = tried;
  return level < 0 ? progress::finished : state;
}

}  // namespace alphametic::detail::general
