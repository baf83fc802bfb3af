// The ways in which a product of words may look when it is worked out in full, with the digits of the working hidden.
#pragma once

#include "../print/draw.hpp"
#include "candidate.hpp"
#include "costs.hpp"
#include "setting/work_out.hpp"

namespace alphametic::detail {

// Different solutions give rows of different lengths. Each such shape is a drawing of its own, which has only some of
// the product's solutions, and so may have one where the product has many.
class workings {
 public:
  constexpr explicit workings(const word_pool& pool)
      : pool_(pool), form_(pool.wanted.quotients ? text_form::division : text_form::multiplication) {}

  [[nodiscard]] constexpr text_form form() const { return form_; }
  [[nodiscard]] constexpr bool empty() const { return shapes_.size == 0; }

  // Adds the shape of one solution of `product`, whose first two words are the factors, unless it has that already.
  constexpr void add(const puzzle_view& product, const digit* digits, meter& work) {
    work.spend(generator_cost::drawn_place * product.place_count);
    const printed_text factor = in_digits(product, product.nodes[0], digits);
    const printed_text multiplier = in_digits(product, product.nodes[1], digits);
    if (factor.empty() || multiplier.empty()) return;
    shape made;
    for (const sketch_row& row : work_out(form_, factor, multiplier, pool_.rules.base).rows) {
      made.push_back(static_cast<int>(row.product.size()));
      made.push_back(row.shift);
      made.push_back(static_cast<int>(row.difference.size()));
    }
    const shape* const place = std::lower_bound(shapes_.begin(), shapes_.end(), made, is_drawn_later);
    if (place == shapes_.end() || is_drawn_later(made, *place)) insert_at(shapes_, place, made);
  }

  // The first shape that is left, with these words in it.
  [[nodiscard]] constexpr printed_text draw_first(candidate words) const {
    sketch drawing{};
    drawing.form = form_;
    drawing.factor += pool_.list.spelling(pool_.list.words[words[0]]);
    drawing.multiplier += pool_.list.spelling(pool_.list.words[words[1]]);
    drawing.total += pool_.list.spelling(pool_.list.words[words[2]]);
    const shape& first = shapes_[shapes_.size - 1];
    for (int at = 0; at < first.size; at += numbers_per_row) {
      sketch_row row{};
      row.product.repeat('*', first[at]);
      row.shift = first[at + 1];
      row.difference.repeat('*', first[at + 2]);
      drawing.rows.push_back(moved(row));
    }
    return drawn(drawing);
  }
  constexpr void drop_first() { --shapes_.size; }

  // False if the bookmark has no room for them.
  constexpr bool save(bookmark& place) const {
    place.write(shapes_.size);
    for (const shape& each : shapes_) {
      if (place.size + 1 + each.size > bookmark::capacity) return false;
      write_list(place, {each.begin(), each.end()});
    }
    return true;
  }
  constexpr void resume(bookmark_reader& place) {
    for (int left = place.read_int(); left > 0; --left) shapes_.push_back(read_list(place));
  }

 private:
  // For each row from the top: the length of its product, its shift, and the length of the difference under it.
  using shape = vector<int>;
  static constexpr int numbers_per_row = 3;

  const word_pool& pool_;
  text_form form_;
  vector<shape> shapes_;  // the first to be drawn stands last

  static constexpr bool is_drawn_later(const shape& a, const shape& b) {
    return std::lexicographical_compare(b.begin(), b.end(), a.begin(), a.end());
  }

  // Without leading zeros, and so empty for 0.
  static constexpr printed_text in_digits(const puzzle_view& product, const node& word, const digit* digits) {
    printed_text names;
    for (int place = word.left; place < word.left + word.right; ++place) {
      const digit value = digits[product.places[place] - first_variable];
      if (value != 0 || !names.empty()) names += name_of_digit(value);
    }
    return names;
  }
};

}  // namespace alphametic::detail
