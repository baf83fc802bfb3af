// Plans an equation between two products of words: the order of its letters, and what each level knows of each word.
#pragma once

#include "domains.hpp"
#include "linear_form.hpp"

namespace alphametic::detail {

inline constexpr int max_factors = 12;

// The words of an equation, with divisors moved across and constant powers written out.
struct product_equation {
  int count = 0;
  int words[max_factors];
  bool on_right[max_factors];

  // Returns false if the relation has another shape. Takes 0 from the domains of one-letter divisors.
  constexpr bool read(const puzzle& source, const node& relation, digit_mask* domains) {
    count = 0;
    return relation.op == operation::equal && collect(source, relation.left, false, false, domains, 0) &&
           collect(source, relation.right, true, false, domains, 0);
  }

 private:
  constexpr bool collect(const puzzle& source, int index, bool right, bool divides, digit_mask* domains, int depth) {
    const node& at = source.nodes[index];
    if (count == max_factors || depth == max_factors) return false;
    if (at.op == operation::multiply || at.op == operation::divide) {
      const bool crosses = at.op == operation::divide;
      return collect(source, at.left, right, divides, domains, depth + 1) &&
             collect(source, at.right, right != crosses, divides || crosses, domains, depth + 1);
    }
    if (at.op == operation::power) {
      int64 exponent = small_numeral(source, at.right);
      if (exponent <= 0) return false;
      while (exponent > 0 && collect(source, at.left, right, divides, domains, depth + 1)) --exponent;
      return exponent == 0;
    }
    if (at.op > operation::slice) return false;
    if (divides) {
      const int lead = source.places[at.left] - first_variable;
      if (lead >= 0 && at.right == 1) domains[lead] &= ~digit_mask{1};
      if (lead >= 0 ? (domains[lead] & 1) != 0 : lead == -first_variable) return false;
    }
    words[count] = index, on_right[count++] = right;
    return true;
  }
};

// One word at one level. It is values[slot] + weight * the level's digit + what the later letters bring, which is
// between floor + open_low * the least free digit and open * the greatest.
struct factor {
  bool on_right;
  int slot;
  double weight;
  double floor, open_low, open;
};

// A level's factors stand in three runs: words already whole, words without its letter, words with it.
struct product_level {
  int variable;
  digit_mask allowed;
  int first_whole, first_other, first_own, end;
  int64 modulus;  // base^k if this letter completes the k lowest columns, otherwise 1
};

// A factor that holds its level's letter has a slot of its own, at its own index, so nothing is ever undone.
struct product_plan {
  static constexpr int max_slots = (max_base + 1) * max_factors;

  int size = 0;
  digit_mask usable = 0;
  bool is_exact = false;  // no product is too large for a double
  double shown[2];        // the product of each side's numerals
  product_level levels[max_base];
  factor factors[max_slots];
  double values[max_slots];

  // Returns false if a letter of the puzzle is not in the equation, or a word is too long for a double.
  constexpr bool make(const puzzle& source, const product_equation& product, const digit_mask* domains) {
    size = source.letter_count, usable = usable_digits(source);
    double weights[max_factors][max_base]{};
    double influence[max_base]{};
    double largest[2] = {1, 1};
    for (int word = 0; word < product.count; ++word) {
      const node& span = source.nodes[product.words[word]];
      double place = 1, share = 1;
      values[word] = 0;
      for (int column = 0; column < span.right; ++column, place *= source.rules.base, share /= source.rules.base) {
        if (place * source.rules.base > exact_limit) return false;
        const symbol from_right = source.places[span.left + span.right - 1 - column];
        const symbol from_left = source.places[span.left + column];
        if (from_right < first_variable)
          values[word] += place * from_right;
        else
          weights[word][from_right - first_variable] += place;
        if (from_left >= first_variable) influence[from_left - first_variable] += share;
      }
      largest[product.on_right[word]] *= place;
    }
    is_exact = largest[0] <= exact_limit && largest[1] <= exact_limit;

    // A product moves by the share of a word that a letter stands for, so leading letters go first.
    for (int letter = 0; letter < size; ++letter) {
      if (influence[letter] == 0) return false;
      int at = letter;
      for (; at > 0 && influence[levels[at - 1].variable] < influence[letter]; --at) levels[at] = levels[at - 1];
      levels[at] = {letter, domains[letter], 0, 0, 0, 0, 1};
    }
    lay_out_factors(product, weights);
    find_moduli(source, product);
    return true;
  }

 private:
  constexpr void lay_out_factors(const product_equation& product, const double (*weights)[max_base]) {
    factor later[max_factors];
    shown[0] = shown[1] = 1;
    for (int word = 0; word < product.count; ++word) {
      later[word] = {product.on_right[word], word, 0, 0, 0, 0};
      for (int level = 0; level < size; ++level) count_open(later[word], level, weights[word][levels[level].variable]);
      if (later[word].open == 0) shown[product.on_right[word]] *= values[word];
    }
    int used = product.count;
    for (int level = 0; level < size; ++level) {
      product_level& at = levels[level];
      at.first_whole = used;
      for (int word = 0; word < product.count; ++word)
        if (later[word].open == 0) factors[used++] = later[word];
      at.first_other = used;
      for (int word = 0; word < product.count; ++word)
        if (later[word].open != 0 && weights[word][at.variable] == 0) factors[used++] = later[word];
      at.first_own = used;
      for (int word = 0; word < product.count; ++word) {
        const double weight = weights[word][at.variable];
        if (weight == 0) continue;
        count_open(later[word], level, -weight);
        factors[used] = later[word], factors[used].weight = weight, later[word].slot = used++;
      }
      at.end = used;
    }
  }

  constexpr void count_open(factor& word, int level, double weight) const {
    word.open += weight;
    ((levels[level].allowed & 1) != 0 ? word.open_low : word.floor) += weight;
  }

  constexpr void find_moduli(const puzzle& source, const product_equation& product) {
    constexpr int64 largest_modulus = int64{1} << 31;  // so that two residues multiply within 64 bits
    int level_of[max_base];
    for (int level = 0; level < size; ++level) level_of[levels[level].variable] = level;
    int complete = 0, column = 0;
    for (int64 modulus = source.rules.base; modulus < largest_modulus; modulus *= source.rules.base, ++column) {
      for (int word = 0; word < product.count; ++word) {
        const node& span = source.nodes[product.words[word]];
        const int letter =
            column < span.right ? source.places[span.left + span.right - 1 - column] - first_variable : -1;
        if (letter >= 0 && level_of[letter] > complete) complete = level_of[letter];
      }
      if (complete == size - 1) return;
      levels[complete].modulus = modulus;
    }
  }
};

}  // namespace alphametic::detail
