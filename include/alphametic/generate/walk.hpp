// Walks over every choice of words that could be a puzzle: fewer addends first, then by result, then by addends.
#pragma once

#include "../plan/domains.hpp"
#include "../search/progress.hpp"
#include "balance.hpp"

namespace alphametic::detail {

// All that another walk over the same words needs to go on from here.
struct walk_mark {
  int addends = 0, result = 0;
  int depth = -1;
  int cursors[max_addends]{};
};

// The pantry must outlive it, and hold no failure.
class walk {
 public:
  constexpr explicit walk(const pantry& from)
      : stock(from),
        words(from.list.words.items),
        repeats(from.list.has_values),
        addends(from.wanted.fewest_addends),
        result(from.first_result - 1),
        most_letters(ALPHAMETIC_BIT_COUNT(usable_digits(from.rules))),
        counted(from.rules.wildcard == 0 ? ~letter_mask{0} : ~(letter_mask{1} << slot_of(fold(from.rules.wildcard)))),
        levels(from.wanted.most_addends + 1) {}

  // `found` means that there is a candidate to take().
  constexpr progress next(meter& work) {
    while (addends <= stock.wanted.most_addends) {
      if (work.left < 0) return progress::paused;
      if (depth >= 0 ? try_next_addend(work) : try_next_result(work)) return progress::found;
    }
    return progress::finished;
  }

  // Appends the words of the candidate.
  constexpr void take(vector<int>& out) const {
    for (int i = 0, free = 0, fixed = 0; i < addends; ++i) {
      const bool is_fixed = free == to_choose || (fixed < given.size && stock.precedes(given[fixed], chosen(free)));
      out.push_back(is_fixed ? given[fixed++] : chosen(free++));
    }
    out.push_back(result);
  }

  [[nodiscard]] constexpr walk_mark mark() const {
    walk_mark place{addends, result, depth};
    for (int i = 0; i <= depth; ++i) place.cursors[i] = levels[i].cursor;
    return place;
  }

  // On a fresh walk.
  constexpr void resume(const walk_mark& place, meter& work) {
    addends = place.addends, result = place.result, may_grow = true;
    if (result >= stock.first_result) open_result(work);
    for (depth = -1; depth < place.depth; ++depth) {
      if (depth >= 0) open_level(work);
      levels[depth + 1].cursor = place.cursors[depth + 1];
    }
  }

 private:
  // One addend. The options from `cursor` to `end` are the words that it has yet to be.
  struct level {
    int cursor, end;
    letter_mask letters;  // of the words chosen before it
    tally total;          // of those that are addends
  };

  const pantry& stock;
  const listed_word* words;
  bool repeats;
  int addends, result;
  int most_letters;
  letter_mask counted;    // all but the wildcard
  bool may_grow = false;  // some result so far could take more addends than these
  balance scales;
  vector<int> given;  // the required words that are addends
  int to_choose = 0;  // the other addends
  vector<level> levels;
  int depth = -1;
  vector<int> options;  // a stack of lists, each the part of the one below that still fits

  [[nodiscard]] constexpr int chosen(int at) const { return options.items[levels.items[at].cursor - 1]; }

  [[nodiscard]] constexpr bool fit(letter_mask letters) const {
    return ALPHAMETIC_BIT_COUNT(letters & counted) <= most_letters;
  }

  // Whether recipe::all_digits rules out every puzzle of these letters.
  [[nodiscard]] constexpr bool too_few(letter_mask letters) const {
    return stock.wanted.all_digits && stock.rules.wildcard == 0 && stock.list.letters.tells_apart(letters) &&
           ALPHAMETIC_BIT_COUNT(letters) < most_letters;
  }

  constexpr bool try_next_result(meter& work) {
    if (result == stock.last_result) {
      addends = may_grow ? addends + 1 : max_addends + 1;
      result = stock.first_result - 1, may_grow = false;
      return false;
    }
    ++result;
    if (!open_result(work)) return false;
    may_grow = true;
    if (to_choose > 0) depth = 0;
    return to_choose == 0 && !scales.falls_short(levels[0].total) && !scales.overshoots(levels[0].total);
  }

  // Fills the first level. False if the result takes neither this many addends nor more.
  constexpr bool open_result(meter& work) {
    scales = balance(stock, words[result]);
    level& top = levels[0] = {0, 0, words[result].letters, scales.nothing()};
    given.size = options.size = 0, work.left -= 150 + 40 * stock.required.size;
    for (const int word : stock.required)
      if (word != result)
        given.push_back(word), top.letters |= words[word].letters, top.total = scales.with(top.total, words[word]);
    to_choose = addends - given.size;
    if (!fit(top.letters) || !scales.has_room_for(top.total)) return false;

    letter_mask within_reach = top.letters;
    for (const int word : stock.largest_first) {
      if (word == result || !fit(top.letters | words[word].letters)) continue;
      if (!repeats && std::find(given.begin(), given.end(), word) != given.end()) continue;
      if (!scales.has_room_for(scales.with(top.total, words[word]))) continue;
      options.push_back(word), within_reach |= words[word].letters;
    }
    work.left -= int64{stock.largest_first.size} * (90 + 10 * given.size);
    top.end = options.size;
    return !too_few(within_reach) && (to_choose <= top.end || (repeats && top.end > 0));
  }

  constexpr bool try_next_addend(meter& work) {
    level& now = levels.items[depth];
    const int later = to_choose - depth - 1;
    work.left -= stock.wanted.products && repeats ? 600 : 120;
    if (now.end - now.cursor <= (repeats ? 0 : later)) return --depth, false;
    const listed_word& word = words[options.items[now.cursor++]];
    const tally total = scales.with(now.total, word);
    // The later addends lie between this one and the smallest that is left.
    if (scales.falls_short(scales.with(total, word, later))) return --depth, false;
    if (!scales.has_room_for(total) || scales.overshoots(scales.with(total, words[options.items[now.end - 1]], later)))
      return false;
    if (later == 0) return !too_few(now.letters | word.letters);
    open_level(work), ++depth;
    return false;
  }

  // Fills the level after the current one. A word that brings no new letter leaves the list as it is.
  constexpr void open_level(meter& work) {
    const level& now = levels.items[depth];
    const listed_word& word = words[chosen(depth)];
    const int from = repeats ? now.cursor - 1 : now.cursor;
    level& next = levels.items[depth + 1] = {from, now.end, now.letters | word.letters, scales.with(now.total, word)};
    work.left -= 60;
    if (next.letters == now.letters) return;
    next.cursor = options.size = now.end;
    for (int at = from; at < now.end; ++at)
      if (fit(next.letters | words[options.items[at]].letters)) options.push_back(options.items[at]);
    next.end = options.size, work.left -= int64{20} * (now.end - from);
  }
};

}  // namespace alphametic::detail
