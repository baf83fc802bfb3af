// Walks over the ways to choose a number of addends for one total. They are chosen largest first, one a level.
#pragma once

#include "candidate.hpp"
#include "lookahead.hpp"
#include "option_stack.hpp"
#include "shuffle.hpp"
#include "size_scale.hpp"

namespace alphametic::detail {

// One addend, and what those before it come to.
struct addend_level {
  option_range options{};  // for it and for the later addends
  letter_mask letters = 0;
  size_range size{};
  bool is_new = true;  // no earlier pass came here
  uint64 key = 0;      // of its shuffle
  int choices = 0;     // it may be this many of the first options
  int turns = 0, turn = 0;
  int chosen = 0;
};

// It leaves out the choices that have too many letters, and those whose sizes cannot come to the total.
class addend_walk {
 public:
  pass_width width;  // under recipe::shuffle

  constexpr explicit addend_walk(const word_pool& pool)
      : pool_(pool),
        words_(pool.list.words.items),
        levels_((std::max)(pool.wanted.most_addends, 0) + 1),
        options_(pool) {}

  [[nodiscard]] constexpr bool is_over() const { return depth_ < 0; }

  // False if the total takes neither this many addends nor more.
  constexpr bool start(int total, int addend_count, meter& work) {
    total_ = total;
    scale_ = size_scale(pool_, words_[total]);
    addend_level& top = levels_[0];
    top = {.letters = words_[total].letters, .size = scale_.nothing(), .is_new = width.before == 0};
    top.key = mixed(mixed(pool_.wanted.seed, static_cast<uint64>(total)), static_cast<uint64>(addend_count));
    if (!place_required_words(top, work) || !list_options(top, work)) return false;
    to_choose_ = addend_count - required_.size;
    if (to_choose_ > top.options.end && !(pool_.reuses_words() && top.options.end > 0)) return false;
    if (to_choose_ > 0) open_level(0, work);
    if (to_choose_ == 0 && top.is_new && !scale_.falls_short(top.size) && !scale_.overshoots(top.size)) depth_ = 0;
    return true;
  }

  // Takes one step. If that completes a choice, it queues the candidates and returns true.
  constexpr bool step(candidate_queue& queue, meter& work) {
    addend_level& now = levels_.items[depth_];
    if (to_choose_ == 0 || now.turn >= now.turns) {
      --depth_;
      return to_choose_ == 0 && queue_choice(queue, work);
    }
    work.spend(pool_.wanted.shuffle ? generator_cost::shuffled_turn : generator_cost::turn);
    if (!choose(now)) return false;
    if (depth_ + 1 < to_choose_) {
      descend(work);
      return false;
    }
    return !are_too_few(now.letters | options_.all.items[now.chosen].letters) && queue_choice(queue, work);
  }

  constexpr void save(bookmark& place) const {
    place.write(depth_);
    for (int at = 0; at <= depth_; ++at) place.write(levels_[at].turn);
  }

  // After start().
  constexpr void resume(bookmark_reader& place, meter& work) {
    const int depth = place.read_int();
    for (int at = 0; at < depth; ++at) {
      levels_[at].turn = place.read_int() - 1;
      choose(levels_[at]);
      descend(work);
    }
    levels_[depth].turn = place.read_int();
  }

 private:
  const word_pool& pool_;
  const listed_word* words_;
  int total_ = 0;
  size_scale scale_;
  vector<int> required_;  // the addends that the recipe names
  int to_choose_ = 0;     // the others
  vector<addend_level> levels_;
  int depth_ = -1;
  option_stack options_;
  vector<int> choice_;
  owner<lookahead> lookahead_;

  // Whether recipe::all_digits rules out every puzzle of these letters.
  [[nodiscard]] constexpr bool are_too_few(letter_mask letters) const {
    return pool_.wanted.all_digits && !pool_.wanted.long_form && pool_.are_plain(letters) &&
           ALPHAMETIC_BIT_COUNT(letters) < pool_.digit_count;
  }

  constexpr bool place_required_words(addend_level& top, meter& work) {
    work.spend(generator_cost::result + generator_cost::word_for_result * pool_.required.size);
    required_.size = 0;
    for (const int word : pool_.required) {
      if (word == total_) continue;
      if (pool_.copies_of(word, total_) == 0) return false;
      required_.push_back(word);
      top.letters |= words_[word].letters;
      top.size = scale_.with_chosen(top.size, words_[word]);
    }
    return options_.fit(top.letters) && scale_.has_room_for(top.size);
  }

  // A word that a phrase repeats is an option for each time.
  constexpr bool list_options(addend_level& top, meter& work) {
    work.spend(pool_.largest_first.size *
               (generator_cost::word_for_result + generator_cost::required_word * required_.size));
    letter_mask within_reach = top.letters;
    options_.all.size = 0;
    for (const auto [letters, word] : pool_.largest_first) {
      if (!options_.fit(top.letters | letters) || !scale_.has_room_for(scale_.with(top.size, words_[word]))) continue;
      int copies = pool_.copies_of(word, total_);
      if (!pool_.reuses_words() && std::find(required_.begin(), required_.end(), word) != required_.end()) --copies;
      for (; copies > 0; --copies) options_.all.push_back({letters, word});
      within_reach |= letters;
    }
    top.options.end = options_.all.size;
    return !are_too_few(within_reach);
  }

  // Narrows a level's options by size and by letters, and enters it.
  constexpr void open_level(int depth, meter& work) {
    addend_level& next = levels_.items[depth];
    const int later = to_choose_ - depth - 1;
    const int spare = pool_.reuses_words() ? 0 : later;
    work.spend(generator_cost::level);
    option_range& range = next.options;
    if (range.size() <= spare) return;

    // The later addends lie between this one and the smallest that is left.
    const int top = range.end;
    const size_range least = scale_.with(next.size, words_[options_.all.items[top - 1].word], later);
    const auto is_too_large = [&](const listed_word& word) { return scale_.overshoots(scale_.with(least, word)); };
    const auto is_large_enough = [&](const listed_word& word) {
      return !scale_.falls_short(scale_.with(next.size, word, later + 1));
    };
    range.begin = options_.first_to_fail(range, is_too_large, work);
    if (later == 0) range.end = options_.first_to_fail(range, is_large_enough, work);
    if (depth > 0 && next.letters != levels_.items[depth - 1].letters)
      range = options_.keep_those_that_fit(range, next.letters, top, work);
    const int stop = later == 0 ? range.end : options_.first_to_fail(range, is_large_enough, work);

    next.turns = next.choices = (std::min)(stop, range.end - spare) - range.begin;
    depth_ = depth;
    if (pool_.wanted.shuffle) limit_to_pass(next, later == 0);
    if (later == 0 && next.turns - next.turn >= lookahead::fewest_words && is_hopeless(next, work)) next.turns = 0;
  }

  constexpr bool is_hopeless(const addend_level& last, meter& work) {
    if (pool_.multiplies() || pool_.list.has_values) return false;
    if (!lookahead_) lookahead_.make(pool_);
    const int longest = words_[options_.all[last.options.begin].word].places;
    const int shortest = words_[options_.all[last.options.end - 1].word].places;
    return lookahead_->rules_out(words_of(depth_), shortest, longest, last.turns - last.turn, work);
  }

  constexpr void limit_to_pass(addend_level& next, bool is_last) {
    const bool is_whole = is_taken_whole(depth_);
    if (is_last && !next.is_new) next.turn = is_whole ? next.choices : width.before;
    if (is_whole || next.choices <= width.now) return;
    next.turns = width.now;
    width.leaves_some_out = true;
  }

  // With only one total, the first addend is all that can vary within a pass.
  [[nodiscard]] constexpr bool is_taken_whole(int depth) const { return depth == 0 && pool_.total_count == 1; }

  // Takes a level's next turn. False if its option is a copy of the one before, which leads to all the same choices.
  constexpr bool choose(addend_level& now) const {
    const int turn = now.turn++;
    now.chosen =
        now.options.begin + (pool_.wanted.shuffle ? static_cast<int>(permuted(turn, now.choices, now.key)) : turn);
    return now.chosen == now.options.begin ||
           options_.all.items[now.chosen].word != options_.all.items[now.chosen - 1].word;
  }

  constexpr void descend(meter& work) {
    const addend_level& now = levels_.items[depth_];
    const int word = options_.all.items[now.chosen].word;
    addend_level& next = levels_.items[depth_ + 1];
    next = {.options = {pool_.reuses_words() ? now.chosen : now.chosen + 1, now.options.end},
            .letters = now.letters | words_[word].letters,
            .size = scale_.with_chosen(now.size, words_[word]),
            .is_new = now.is_new || (now.turn > width.before && !is_taken_whole(depth_)),
            .key = mixed(now.key, static_cast<uint64>(word))};
    if (scale_.has_room_for(next.size)) open_level(depth_ + 1, work);
  }

  constexpr bool queue_choice(candidate_queue& queue, meter& work) {
    queue_arrangements(pool_, words_of(to_choose_), queue);
    work.spend(generator_cost::candidate + generator_cost::candidate_word * choice_.size);
    return true;
  }

  // The addends of the first levels, merged with the required ones, and then the total.
  constexpr std::span<int> words_of(int level_count) {
    choice_.size = 0;
    int named = 0;
    for (int at = 0; at < level_count; ++at) {
      const int word = options_.all.items[levels_.items[at].chosen].word;
      while (named < required_.size && pool_.precedes(required_[named], word)) choice_.push_back(required_[named++]);
      choice_.push_back(word);
    }
    while (named < required_.size) choice_.push_back(required_[named++]);
    choice_.push_back(total_);
    return {choice_.begin(), choice_.end()};
  }
};

}  // namespace alphametic::detail
