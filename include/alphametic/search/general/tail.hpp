// Runs the instructions of a tail: a plain depth-first search, with digits in rising order.
#pragma once

#include "../../plan/general/costs.hpp"
#include "../search.hpp"
#include "path.hpp"
#include "tail_plan.hpp"

namespace alphametic::detail::general {

template <on_demand Use>
struct tail_run {
  choice<Use>* path = nullptr;  // from the tail's first level
  int depth = 0;                // how many of those are in use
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
// Shaped for the constant evaluator, which spends most of a long search here. GCC reads a local array twice as fast as
// anything behind a pointer, and without garbage. So the plan is copied to locals, and the loop is not split up. Clang
// slows down with each declaration that it has run in a function, so the loop has none.
template <search_observer Observer, on_demand Use, class Job = late<job, Use>>
// NOLINTNEXTLINE(readability-function-size)
constexpr progress run_tail(const tail_plan<Use>& plan, tail_run<Use>& run, Observer& observer) {
  constexpr digit_mask any_digit = ~digit_mask{0};
  instruction code[most_instructions];
  range values[most_instructions + most_constants];  // by slot
  spelled_place places[most_places];
  tail_level levels[most_levels];
  free_variable choices[most_levels];
  digit_mask untried[most_levels];
  digit_mask used[most_levels];  // by the letters above a level
  uint64 doubted[most_levels];   // the constraints that the levels above it leave in doubt
  copy_to(code, plan.code);
  copy_to(values + most_instructions, plan.constants);
  copy_to(places, plan.places);
  copy_to(levels, plan.levels);
  copy_to(choices, plan.choices);

  // The digits on the path are the lowest of their levels, so trying them again leads back to where it stopped.
  int retracing = run.depth - 1;
  for (int i = 0; i < run.depth; ++i) {
    untried[i] = run.path[i].untried | (i < retracing ? digit_mask{1} << run.path[i].taken : 0);
  }
  const int last_level = plan.levels.size - 1;
  const int64 allowance = run.allowance;
  int64 spent = 0;
  int64 tried = 0;
  int level = 0;
  progress state = progress::paused;
  used[0] = 0;
  doubted[0] = plan.doubts;
  // Counts the ways to fill the levels `from` one on. What lies below a digit that is being retraced has been searched
  // in part, and cannot be counted whole.
  const auto count_from = [&](int from, digit_mask letters) {
    if (run.tally == nullptr || level < plan.last_rival || retracing > 0) return false;
    spent += cost::counted_variable * (last_level + 2 - from);
    return add_ways_to_fill<Use>(*run.tally, choices + from, last_level + 1 - from, letters);
  };

  // Of the digit in hand.
  digit_mask left, taken, next_digits;
  uint64 doubts, rivals;
  int i, end;
  // Of the instruction in hand: its operands and its result, and how far a checked result may still rise and fall.
  Job does;
  int a, b;
  int64 weight, by_low, by_high, divisor, quotient, low, high, rise, fall;
  // Of spelling. Its levels count from the next one.
  digit_mask spelled, digits;
  uint64 spelled_levels;
  int at, later;
  int64 least, most;

  while (level >= 0) {
    left = untried[level];
    if (left == 0) {
      --level;
      continue;
    }
    if (spent >= allowance && retracing == 0) break;
    untried[level] = left & (left - 1);
    taken = choices[level].is_letter ? used[level] | (left & -left) : used[level];
    next_digits = any_digit;
    doubts = doubted[level];
    i = levels[level].first;
    end = levels[level].end;
    values[i].low = values[i].high = ALPHAMETIC_LOWEST_BIT(left);
    ++tried;

    while (++i < end) {
      does = code[i].does;
      a = code[i].a;
      b = code[i].b;
      if (does == Job::shift) {
        weight = code[i].number;
        by_low = weight * (values[b].low - values[code[i].c].low);
        by_high = weight * (values[b].high - values[code[i].c].high);
        low = values[a].low + (weight > 0 ? by_low : by_high);
        high = values[a].high + (weight > 0 ? by_high : by_low);
      } else if (does == Job::multiply) {
        low = values[a].low * values[b].low;
        high = values[a].high * values[b].high;
      } else if (does == Job::divide) {
        low = values[a].low / values[b].high;
        high = values[a].high / values[b].low;
      } else if (does == Job::reduce) {
        quotient = values[a].low / values[b].high;
        high = values[a].high - quotient * values[b].low;
        low = high < values[b].low ? values[a].low - quotient * values[b].high : 0;
        if (high >= values[b].high) high = values[b].high - 1;
      } else if (does == Job::aim) {
        divisor = values[b].low;
        if (divisor <= code[i].number) break;
        by_low = (code[i].number - values[a].low) % divisor;
        by_high = (values[a].high - code[i].number) % divisor;
        low = values[a].low - values[a].high + (by_high < 0 ? by_high + divisor : by_high);
        high = values[a].high - values[a].low - (by_low < 0 ? by_low + divisor : by_low);
      } else {
        values[i] = range_of<Use>(code[i].kind, values[a], values[b], values[code[i].c], code[i].number);
        low = values[i].low;
        high = values[i].high;
      }
      values[i].low = low;
      values[i].high = high;
      if (code[i].doubt == 0) continue;

      rise = code[i].most - low;
      fall = high - code[i].least;
      if (rise < 0 || fall < 0) {
        if (code[i].trend == (rise < 0 ? rising : falling)) untried[level] = 0;  // larger digits only miss by more
        break;
      }
      // Spells the sum's later variables, heaviest first, for as long as each has just one digit that balances it.
      spelled = taken;
      digits = any_digit;
      spelled_levels = 0;
      for (at = code[i].first_place; at < code[i].end_place; ++at) {
        later = places[at].level - level - 1;
        if (later < 0) continue;
        spent += cost::spelled_place;
        weight = places[at].weight;
        least = places[at].high - (weight > 0 ? fall : -rise) / weight;
        most = places[at].low + (weight > 0 ? rise : -fall) / weight;
        digits = places[at].digits & ~(spelled & places[at].avoids) & (least > 0 ? any_digit << least : any_digit) &
                 (most < max_base ? (digit_mask{2} << most) - 1 : any_digit);
        if (later == 0) next_digits &= digits;
        if (digits == 0 || (digits & (digits - 1)) != 0) break;
        by_low = weight * (ALPHAMETIC_LOWEST_BIT(digits) - places[at].low);
        by_high = weight * (ALPHAMETIC_LOWEST_BIT(digits) - places[at].high);
        rise -= weight > 0 ? by_low : by_high;
        fall += weight > 0 ? by_high : by_low;
        spelled |= digits & places[at].avoids;
        spelled_levels |= uint64{1} << later;
      }
      if (digits == 0) break;
      if ((rise > fall ? rise : fall) > code[i].most - code[i].least) continue;
      // The constraint holds, whatever the variables that are not spelled take.
      if (spelled_levels == 0) {
        doubts &= ~code[i].doubt;
      } else if (doubts == code[i].doubt && (spelled_levels & (spelled_levels + 1)) == 0) {
        if (count_from(level + 1 + ALPHAMETIC_BIT_COUNT(spelled_levels), spelled)) break;
      }
    }

    if constexpr (Observer::is_watching) {
      if (retracing == 0) {
        run.path[level].branch =
            observer.tried(run.path[level - 1].branch, levels[level].variable, ALPHAMETIC_LOWEST_BIT(left));
        if (i < end) observer.cut(run.path[level].branch, "out of range", nowhere);
        if (i == end && level == last_level) observer.reached(run.path[level].branch);
      }
    }
    if (i < end) {
      spent += code[i].steps;
      continue;
    }
    spent += code[i - 1].steps + cost::descent;
    if (doubts == 0 && count_from(level + 1, taken)) continue;
    if (level == last_level) {
      run.spent_before_last = spent - code[i - 1].steps - cost::descent;
      state = progress::found;
      break;
    }
    used[++level] = taken;
    doubted[level] = doubts;
    if (retracing > 0) {
      --retracing;
      spent = tried = 0;
      continue;
    }
    untried[level] = choices[level].digits & next_digits & (choices[level].is_letter ? ~taken : any_digit);
    for (rivals = levels[level].rivals; rivals != 0; rivals &= rivals - 1) {
      spent += cost::visit;
      untried[level] &= ~(digit_mask{1} << values[levels[ALPHAMETIC_LOWEST_BIT(rivals)].first].low);
    }
  }

  for (i = 0; i <= level; ++i) {
    run.path[i].variable = levels[i].variable;
    run.path[i].untried = untried[i];
    if (i < level || state == progress::found) run.path[i].taken = static_cast<int>(values[levels[i].first].low);
  }
  run.depth = level + 1;
  run.spent = spent;
  run.tried = tried;
  return level < 0 ? progress::finished : state;
}

}  // namespace alphametic::detail::general
