#include "random_drawing.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace drawings {

namespace {

int below(std::mt19937& dice, int end) { return static_cast<int>(dice() % static_cast<unsigned>(end)); }
int length(const std::string& word) { return static_cast<int>(word.size()); }

std::int64_t power(int base, int exponent) { return exponent == 0 ? 1 : base * power(base, exponent - 1); }

// Hides the digits of true numbers, and now and then tells a lie.
struct scribe {
  std::mt19937& dice;
  const drawing& puzzle;
  int shown = below(dice, 35);
  int lettered = below(dice, 3) == 0 ? 0 : below(dice, 110);
  int limited = below(dice, 4) == 0 && puzzle.base <= 10 ? 40 : 0;
  int special = below(dice, puzzle.base);

  char place(int value) {
    if (below(dice, 200) == 0) value = below(dice, puzzle.base);
    // Under this rule a digit is written in one way throughout.
    if (puzzle.exclusive && value == special && value < 10) return static_cast<char>('0' + value);
    const int luck = puzzle.exclusive ? value * 37 % 100 + 35 : below(dice, 100);
    if (luck < shown && value < 10) return static_cast<char>('0' + value);
    if (luck < shown + lettered && value < 10)
      return "ABCDFGHJKLMNPQRSTUVW"[value + (puzzle.repeats ? 10 * below(dice, 2) : 0)];
    return below(dice, 100) < limited ? "eo"[value % 2] : '*';
  }

  std::string write(std::int64_t number) {
    std::string word = number >= puzzle.base ? write(number / puzzle.base) : "";
    return word += place(static_cast<int>(number % puzzle.base));
  }
};

// Matches numbers against words, in the order of the text.
class matcher {
 public:
  digit_list digits;

  explicit matcher(const drawing& puzzle) : puzzle_(puzzle) {}

  bool match(const std::string& word, std::int64_t number) {
    if (number >= power(puzzle_.base, length(word))) return false;
    for (int index = 0; index < length(word); ++index) {
      const auto value = static_cast<int>(number / power(puzzle_.base, length(word) - 1 - index) % puzzle_.base);
      const char place = word[static_cast<std::size_t>(index)];
      const bool leads = index == 0 && word.size() > 1 && !puzzle_.allows_leading_zeros;
      if (!match_place(place, value) || (leads && value == 0 && place != '0')) return false;
    }
    return true;
  }

  bool match_place(char place, int value) {
    const std::uint64_t bit = std::uint64_t{1} << value;
    if (place >= '0' && place <= '9') {
      shown_ |= bit;
      return place - '0' == value;
    }
    if (place >= 'A' && place <= 'Z') {
      if (knows(place)) return digit_of(place) == value;
      if ((lettered_ & bit) != 0 && !puzzle_.repeats) return false;
      letters_[place - 'A'] = value + 1;
      lettered_ |= bit;
    } else {
      if (place != '*' && place != "eo"[value % 2]) return false;
      hidden_ |= bit;
    }
    digits.push_back(static_cast<unsigned char>(value));
    return true;
  }

  [[nodiscard]] bool knows(char letter) const { return letters_[letter - 'A'] != 0; }
  [[nodiscard]] int digit_of(char letter) const { return letters_[letter - 'A'] - 1; }
  [[nodiscard]] bool keeps_apart() const {
    return !puzzle_.exclusive || ((shown_ & (lettered_ | hidden_)) == 0 && (lettered_ & hidden_) == 0);
  }

 private:
  const drawing& puzzle_;
  int letters_[26]{};
  std::uint64_t shown_ = 0;
  std::uint64_t lettered_ = 0;
  std::uint64_t hidden_ = 0;
};

struct enumeration {
  const drawing& puzzle;
  std::vector<digit_list> found{};
  std::int64_t factor = 0;

  void choose_rows(std::size_t index, std::int64_t multiplier) {
    if (index == puzzle.rows.size()) {
      const std::string& last = puzzle.rows.back().difference;
      const std::int64_t end = !puzzle.is_division ? 1 : std::min(factor, power(puzzle.base, length(last)));
      for (std::int64_t remainder = 0; remainder < end; ++remainder) judge(multiplier, remainder);
      return;
    }
    for (int value = 0; value < puzzle.base; ++value) {
      if (matcher(puzzle).match(puzzle.rows[index].product, factor * value))
        choose_rows(index + 1, multiplier + value * power(puzzle.base, puzzle.rows[index].shift));
    }
  }

  void judge(std::int64_t multiplier, std::int64_t remainder) {
    matcher all(puzzle);
    const std::int64_t total = factor * multiplier + remainder;
    if (puzzle.is_division ? !all.match(puzzle.multiplier, multiplier) || !all.match(puzzle.factor, factor) ||
                                 !all.match(puzzle.total, total)
                           : !all.match(puzzle.factor, factor) || !all.match(puzzle.multiplier, multiplier))
      return;
    std::int64_t left = total;
    for (std::size_t index = 0; index < puzzle.rows.size(); ++index) {
      const row& line = puzzle.rows[index];
      const std::int64_t product = factor * (multiplier / power(puzzle.base, line.shift) % puzzle.base);
      left -= product * power(puzzle.base, line.shift);
      const int next_shift = index + 1 < puzzle.rows.size() ? puzzle.rows[index + 1].shift : 0;
      if (!all.match(line.product, product)) return;
      if (puzzle.is_division && !all.match(line.difference, left / power(puzzle.base, next_shift))) return;
    }
    if (puzzle.is_division || all.match(puzzle.total, total)) meet_condition(all, 0);
  }

  void meet_condition(const matcher& all, std::size_t index) {
    if (index == puzzle.less.size()) {
      const bool holds = index == 0 || all.digit_of(puzzle.less[0]) < all.digit_of(puzzle.less[1]);
      if (holds && all.keeps_apart()) found.push_back(all.digits);
      return;
    }
    for (int value = 0; value < puzzle.base; ++value) {
      matcher more = all;
      if (more.match_place(puzzle.less[index], value)) meet_condition(more, index + 1);
    }
  }
};

}  // namespace

std::string drawing::text() const {
  const int width = length(factor) + length(total) + 6;
  const auto line = [&](const std::string& word, int shift) {
    return std::string(static_cast<std::size_t>(width - shift - length(word)), ' ') + word + "\n";
  };
  const std::string rule = std::string(static_cast<std::size_t>(width), '-') + "\n";
  std::string lines = is_division ? line(multiplier, 0) + rule + line(factor + ")" + total, 0)
                                  : line(factor, 0) + "×" + line(multiplier, 0).substr(1) + rule;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    lines += line(rows[index].product, rows[index].shift);
    const int next_shift = index + 1 < rows.size() ? rows[index + 1].shift : 0;
    if (!rows[index].difference.empty()) lines += rule + line(rows[index].difference, next_shift);
  }
  if (!is_division) lines += rule + line(total, 0);
  return less.empty() ? lines : lines + less[0] + " < " + less[1];
}

drawing random_drawing(std::mt19937& dice) {
  drawing made;
  const int bases[] = {2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10, 12, 16, 36};
  made.base = bases[below(dice, 16)];
  made.is_division = below(dice, 2) == 0;
  made.repeats = below(dice, 5) == 0;
  made.exclusive = below(dice, 6) == 0;
  made.allows_leading_zeros = below(dice, 8) == 0;
  const bool has_remainder = made.is_division && below(dice, 2) == 0;
  int places = 0;
  int turns = 0;
  do {
    places = 1 + below(dice, 6);
    turns = (made.is_division ? 1 : 2) + below(dice, 5);
  } while (power(made.base, std::min(places * (has_remainder ? 2 : 1) + turns, 12)) >
           std::max(12'000, made.base * made.base * made.base));
  const auto number = [&](int count) {
    const auto least = static_cast<int>(power(made.base, count - 1));
    return least + below(dice, least * (made.base - 1));
  };
  const int factor = number(places);
  const int multiplier = number(turns);
  const std::int64_t total = std::int64_t{factor} * multiplier + (has_remainder ? below(dice, factor) : 0);
  scribe pen{dice, made};
  // Some spell out all but their rows.
  const int lettered = pen.lettered;
  if (below(dice, 6) == 0) pen.lettered = 200;
  made.factor = pen.write(factor);
  made.multiplier = pen.write(multiplier);
  made.total = pen.write(total);
  pen.lettered = lettered;
  std::int64_t left = total;
  for (int shift = turns - 1; shift >= 0; --shift) {
    const std::int64_t product = factor * (multiplier / power(made.base, shift) % made.base);
    if (product == 0) continue;
    if (made.is_division && !made.rows.empty()) made.rows.back().difference = pen.write(left / power(made.base, shift));
    made.rows.push_back({pen.write(product), shift, ""});
    left -= product * power(made.base, shift);
  }
  if (left != 0) made.rows.back().difference = pen.write(left);
  if (made.rows.back().difference == "0") made.rows.back().difference = "";  // it would not count as a shown digit
  if (!made.is_division && below(dice, 4) != 0) std::ranges::reverse(made.rows);
  if (below(dice, 6) == 0 && made.base <= 12) made.less = {"AB"[below(dice, 2)], "CZ"[below(dice, 2)]};
  return made;
}

std::vector<digit_list> brute_force(const drawing& puzzle) {
  enumeration all{puzzle};
  for (; all.factor < power(puzzle.base, length(puzzle.factor)); ++all.factor) {
    if (matcher(puzzle).match(puzzle.factor, all.factor)) all.choose_rows(0, 0);
  }
  std::ranges::sort(all.found);
  return std::move(all.found);
}

}  // namespace drawings
