// Looks for the fewest digits of a drawing that leave it one solution.
//
// From a skeleton that has one solution it hides a few more digits, lists the rivals that this lets in, and shows the
// fewest digits that rule them out again. An even exchange is kept too, as it may open the way to a better one.
#pragma once

#include <map>
#include <random>
#include <string>

#include "../../answer/solver.hpp"
#include "rivals.hpp"

namespace alphametic::detail::setting {

class hider {
 public:
  // `full` is the drawing with every digit shown.
  hider(std::string full, const rules& given) : full_(std::move(full)), given_(given) {
    for (std::size_t at = 0; at < full_.size(); ++at) {
      const int value = digit_named(static_cast<unsigned char>(full_[at]));
      if (value < 0) continue;
      offsets_.push_back(at);
      truth_.push_back(static_cast<digit>(value));
    }
    // No more than the limit can be hidden, and no digit that the rules bar from a wildcard.
    std::size_t excess = offsets_.size() - std::min<std::size_t>(offsets_.size(), max_wildcards);
    for (std::size_t place = 0; place < offsets_.size(); ++place) {
      if (truth_[place] > 9) continue;  // it would be read as a letter
      const bool must_show = excess > 0 || (given.digits.mask >> truth_[place] & 1) == 0;
      if (excess > 0) --excess;
      (must_show ? always_shown_ : showable_).push_back(place);
    }
  }

  // Starts from the first `enough` places. Empty if even all the digits that can be shown leave rivals.
  std::string fewest_shown(std::size_t enough) {
    shown_.assign(showable_.begin(), std::ranges::lower_bound(showable_, enough));
    if (!is_unique(shown_)) shown_ = showable_;
    if (!is_unique(shown_)) return "";
    std::size_t reach = 1;  // how many digits can be hidden at once, with few enough rivals to list
    for (int idle = 0; idle < most_idle && effort_ < most_effort && !shown_.empty(); ++idle) {
      const std::size_t before = shown_.size();
      const std::size_t count = std::min<std::size_t>(before, reach - dice_() % std::min<std::size_t>(reach, 3));
      const bool was_listed = exchange(count);
      if (shown_.size() < before) idle = 0;
      // With every digit hidden, each way to show one has been tried.
      if (was_listed && count == before && shown_.size() <= 2) break;
      reach = was_listed ? std::max<std::size_t>(reach, count + 1) : std::max<std::size_t>(count - 1, 1);
    }
    return text_showing(shown_);
  }

 private:
  // Work is counted in the steps of a search and not timed, so that the result is the same on every machine.
  static constexpr long long most_effort = 1'500'000'000;
  static constexpr long long most_for_one_search = 8'000'000;
  static constexpr long long steps_per_byte = 400;
  static constexpr long long steps_per_hidden_place = 20;
  static constexpr long long steps_per_word = 8;
  static constexpr std::size_t most_rivals = 3'000;
  static constexpr int most_idle = 400;

  std::string full_;
  rules given_;
  std::vector<std::size_t> offsets_;  // by place
  std::vector<digit> truth_;          // by place
  place_list always_shown_;
  place_list showable_;
  place_list shown_;
  std::map<place_list, std::optional<rivals>> listed_;  // by the places shown: with few of those, rounds often repeat
  long long effort_ = 0;
  std::minstd_rand dice_;

  // std::shuffle differs between libraries.
  void shuffle(place_list& places) {
    for (std::size_t end = places.size(); end > 1; --end) std::swap(places[end - 1], places[dice_() % end]);
  }

  [[nodiscard]] std::string text_showing(const place_list& shown) const {
    std::string text = full_;
    for (const std::size_t at : offsets_) text[at] = '*';
    for (const std::size_t place : always_shown_) text[offsets_[place]] = full_[offsets_[place]];
    for (const std::size_t place : shown) text[offsets_[place]] = full_[offsets_[place]];
    return text;
  }

  // None if there are more than `most`, if they take too long to list, or if the true solution is not among them. It
  // solves the text itself, so whatever is accepted has been read back.
  std::optional<rivals> rivals_of(const place_list& shown, std::size_t most) {
    const std::string text = text_showing(shown);
    place_list hidden;
    for (std::size_t place = 0; place < offsets_.size(); ++place) {
      if (text[offsets_[place]] == '*') hidden.push_back(place);
    }
    effort_ += steps_per_byte * static_cast<long long>(text.size());
    solver search(text, given_);
    if (static_cast<std::size_t>(search.variable_count()) != hidden.size()) return std::nullopt;
    rivals found(offsets_.size());
    bool has_truth = false;
    constexpr long long slice = 20'000;
    for (const long long end = effort_ + most_for_one_search; effort_ < end && found.size() <= most;) {
      const progress state = search.next(slice);
      if (state == progress::failed) break;
      if (state == progress::finished) return has_truth ? std::optional(std::move(found)) : std::nullopt;
      effort_ += state == progress::paused ? slice : steps_per_hidden_place * static_cast<long long>(hidden.size());
      if (state == progress::found && !add_if_rival(search.digits(), hidden, found)) has_truth = true;
    }
    return std::nullopt;
  }

  bool add_if_rival(const digit* digits, const place_list& hidden, rivals& found) const {
    if (std::equal(hidden.begin(), hidden.end(), digits,
                   [&](std::size_t place, digit value) { return truth_[place] == value; }))
      return false;
    found.add();
    for (std::size_t index = 0; index < hidden.size(); ++index)
      found.compare_last(hidden[index], digits[index] == truth_[hidden[index]]);
    return true;
  }

  bool is_unique(const place_list& shown) { return rivals_of(shown, 0).has_value(); }

  // Hides `count` digits and shows at most as many. Returns false if the rivals could not be listed.
  bool exchange(std::size_t count) {
    shuffle(shown_);
    place_list kept(shown_.begin() + static_cast<std::ptrdiff_t>(count), shown_.end());
    std::ranges::sort(kept);
    const auto [entry, is_new] = listed_.try_emplace(kept);
    std::optional<rivals>& found = entry->second;
    if (is_new) found = rivals_of(kept, most_rivals);
    if (!found) return false;
    place_list hidden = showable_;
    std::erase_if(hidden, [&](std::size_t place) { return std::ranges::find(kept, place) != kept.end(); });
    shuffle(hidden);
    const std::optional<place_list> added = found->ruled_out_by(hidden, count);
    effort_ += steps_per_word * found->words_compared();
    if (!added) return true;
    kept.insert(kept.end(), added->begin(), added->end());
    if (is_unique(kept)) shown_ = kept;
    return true;
  }
};

}  // namespace alphametic::detail::setting
