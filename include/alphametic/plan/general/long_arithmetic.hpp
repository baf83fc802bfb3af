// Whole numbers of any length, as expressions that each fit a machine word. A number that is too long for one is
// worked in limbs with carries, as on paper, so that it prunes from both ends and stays exact.
#pragma once

#include "network_builder.hpp"

namespace alphametic::detail::general {

// factor * the value of an expression * base^column
struct cell {
  int source;
  int column;
  int64 factor;
};

template <on_demand Use>
class long_arithmetic : public network_builder<Use> {
  using formula = late<general::formula, Use>;

 public:
  using below = network_builder<Use>;
  using below::net, below::work, below::constant, below::apply, below::absolute, below::add, below::finish_sum,
      below::weighted_sum;

  // A whole number: the sum of its cells. Adding two of them makes no expression, so equal letters can still cancel.
  using cells = list<cell, Use>;

  // Small enough that the weights of a whole puzzle add up within a word.
  static constexpr int64 most_factor = int64{1} << 18;

  int one = nowhere;     // the constant
  int longest_word = 0;  // in places; no number is worked in many more limbs than that takes

  constexpr long_arithmetic(network<Use>& into, meter& budget, int puzzle_size)
      : network_builder<Use>(into, budget, puzzle_size) {
    for (int64 place = 1; place < unbounded; place = times(place, net.base)) {
      if (place <= most_radix) width_ = place_count_;
      places_[place_count_++] = place;
    }
    radix_ = places_[width_];
  }

  static constexpr cells cells_of(int node) {
    cells made(1);
    made.items[0] = {node, 0, 1};
    return made;
  }

  // No value of it is further from 0.
  constexpr int64 size_of(const cells& x) {
    work.spend(cost::cell * x.size);
    extent<Use> total;
    for (const cell& each : x) total.add(weight_of(each, each.column), net[each.source]);
    return total.size();
  }
  constexpr bool fits(const cells& x) { return size_of(x) < unbounded; }

  constexpr bool is_finite(const cells& x) const {
    for (const cell& each : x) {
      if (!net.expressions.items[each.source].is_finite) return false;
    }
    return true;
  }

  // As one expression, which saturates if it must.
  constexpr int node_of(const cells& x) {
    if (x.size == 1 && x[0].column == 0 && x[0].factor == 1) return x[0].source;
    if (fits(x)) {
      for (int i = x.size; i-- > 0;) add(x.items[i].source, x.items[i].factor * places_[x.items[i].column]);
      return finish_sum();
    }
    const list<int, Use> parts = chunks_of(x);
    int total = parts[parts.size - 1];
    for (int i = parts.size - 1; i-- > 0;) total = weighted_sum(total, radix_, parts[i], 1);
    return total;
  }

  constexpr void add_to(cells& x, const cells& y, int64 sign) {
    work.spend(cost::cell * y.size);
    for (const cell& each : y) x.push_back({each.source, each.column, sign * each.factor});
  }

  // Lowest first. Each is from 0 to the radix less 1, but for the last, which has the number's sign.
  constexpr list<int, Use> limbs_of(const cells& x, bool must_end_short) {
    net.has_limbs = true;
    list<int, Use> limbs = chunks_of(x);
    for (int i = 0; !work.is_spent(); ++i) {
      const expression& last = net[limbs[limbs.size - 1]];
      const bool is_too_long = must_end_short && last.is_finite && larger(-last.low, last.high) > radix_;
      if (i + 1 == limbs.size && !is_too_long) break;
      if (i + 1 == limbs.size) limbs.push_back(constant(0));
      const division parts = split(limbs[i]);
      limbs[i] = parts.remainder;
      limbs[i + 1] = weighted_sum(limbs[i + 1], 1, parts.quotient, 1);
    }
    return limbs;
  }

  constexpr cells multiply(const cells& x, const cells& y) {
    cells result;
    if (scale(x, y, result) || scale(y, x, result)) return result;
    if (times(size_of(x), size_of(y)) < unbounded || !can_work_in_limbs(x, y)) {
      const int first = node_of(x);
      return cells_of(product(first, node_of(y)));
    }
    const list<int, Use> a = limbs_of(x, true);
    const list<int, Use> b = limbs_of(y, true);
    for (int i = 0; i < a.size && !work.is_spent(); ++i) {
      for (int j = 0; j < b.size; ++j) result.push_back({product(a[i], b[j]), (i + j) * width_, 1});
    }
    return result;
  }

  // The quotient rounded down. Needs a divisor that is not negative, as does the remainder.
  constexpr cells quotient(const cells& x, const cells& y) {
    const int divisor = node_of(y);
    return cells_of(divided(formula::quotient, node_of(x), divisor));
  }

  // Of a long number, it first takes the remainders of the places and powers, as far as it can.
  constexpr int remainder(const cells& x, int modulus) {
    if (fits(x) || net[modulus].high > half_word) return divided(formula::remainder, node_of(x), modulus);
    cells reduced;
    for (cell each : x) {
      if (!work.pays(cost::new_expression)) break;
      const expression at = net[each.source];
      if (at.kind == formula::power && !at.is_finite) {
        each.source = apply(formula::modular_power, at.a, at.b, modulus);
      } else if (at.high > half_word) {
        each.source = divided(formula::remainder, each.source, modulus);
      }
      const int base = constant(net.base);
      const int place = apply(formula::modular_power, base, constant(each.column), modulus);
      const bool is_constant = is_single(net[place]);
      reduced.push_back({is_constant ? each.source : product(each.source, place), 0,
                         is_constant ? each.factor * net[place].low : each.factor});
    }
    return divided(formula::remainder, node_of(fits(reduced) ? reduced : x), modulus);
  }

  // A power or a factorial. It is worked in limbs only where some word is long enough to spell it.
  constexpr cells grow(formula kind, int a, int b = nowhere) {
    const int whole = apply(kind, a, b);
    const bool has_long_word = longest_word >= place_count_ && is_worth_limbs(longest_word);
    if (net[whole].is_finite || !has_long_word || net[a].high >= half_word) return cells_of(whole);
    cells result;
    const formula limb = kind == formula::power ? formula::power_limb : formula::factorial_limb;
    const int count = longest_word / width_ + 2;
    for (int i = 0; i <= count && !work.is_spent(); ++i) {
      result.push_back({apply(limb, a, b == nowhere ? a : b, constant(radix_), count * most_limbs + i), i * width_, 1});
    }
    return result;
  }

  constexpr int places_in(int64 number) const {
    int places = 1;
    while (places < place_count_ && places_[places] <= number) ++places;
    return places;
  }

  // The most places that it can have, or 0 if it saturates.
  constexpr int places_of(const cells& x) {
    if (!is_finite(x)) return 0;
    if (fits(x)) return places_in(size_of(x));
    const list<int, Use> limbs = limbs_of(x, true);
    const range top = net[limbs[limbs.size - 1]];
    return (limbs.size - 1) * width_ + places_in(larger(-top.low, top.high));
  }

  // Whether a product of this many places is worth its expressions.
  constexpr bool is_worth_limbs(int64 places) const {
    constexpr int most_expressions = 3'000;
    return places <= 2 * larger(longest_word, place_count_) + 2 * width_ && net.expressions.size < most_expressions;
  }

 private:
  // Many products of two limbs add up within a word.
  static constexpr int64 most_radix = int64{1} << 26;
  static constexpr int64 heavy_cell = int64{1} << 54;

  struct division {
    int remainder;
    int quotient;
  };

  int64 places_[64]{};  // the powers of the base that fit
  int place_count_ = 0;
  int width_ = 0;    // places in a limb
  int64 radix_ = 0;  // base^width

  constexpr int64 weight_of(const cell& x, int column) const {
    return column >= place_count_ ? unbounded : x.factor == 1 ? places_[column] : times(x.factor, places_[column]);
  }

  constexpr int64 size_of_cell(const cell& x, int column) const {
    extent<Use> alone;
    alone.add(weight_of(x, column), net[x.source]);
    return alone.size();
  }

  constexpr bool can_work_in_limbs(const cells& x, const cells& y) {
    const int places = places_of(x);
    return places != 0 && is_finite(y) && is_worth_limbs(places + places_of(y));
  }

  constexpr int product(int a, int b) {
    if (a == one || b == one) return a == one ? b : a;
    if (a == b) a = b = absolute(a);
    return a < b ? apply(formula::product, a, b) : apply(formula::product, b, a);
  }

  // The quotient or the remainder.
  constexpr int divided(formula part, int dividend, int divisor) {
    const range value = net[dividend];
    if (value.low < 0 || value.high >= net[divisor].low) return apply(part, dividend, divisor);
    return part == formula::remainder ? dividend : constant(0);
  }

  // The remainder is made first, so that pruning, which works backwards, comes to it with what the quotient allows.
  constexpr division split(int node) {
    const int radix = constant(radix_);
    return {divided(formula::remainder, node, radix), divided(formula::quotient, node, radix)};
  }

  // If `factor` is a small constant, x times it stays a sum of the same cells.
  constexpr bool scale(const cells& x, const cells& factor, cells& result) {
    int64 value = 0;
    for (const cell& each : factor) {
      const range source = net[each.source];
      if (!is_single(source) || size_of_cell(each, each.column) > most_factor) return false;
      value += each.factor * places_[each.column] * source.low;
    }
    for (const cell& each : x) {
      if (magnitude_of(value * each.factor) > most_factor) return false;
    }
    add_to(result, x, value);
    return true;
  }

  // The sums of its cells by limb, lowest first, with no carrying.
  constexpr list<int, Use> chunks_of(const cells& x) {
    cells light;
    int count = 1;
    for (cell each : x) {
      if (size_of_cell(each, each.column % width_) > heavy_cell && net[each.source].is_finite) {
        const division parts = split(each.source);
        light.push_back({parts.remainder, each.column, each.factor});
        each = {parts.quotient, each.column + width_, each.factor};
      }
      light.push_back(each);
      if (each.column / width_ >= count) count = each.column / width_ + 1;
    }
    list<int, Use> chunks(count);
    for (int i = 0; i < count && work.pays(cost::visit * light.size + cost::cell * light.size / count); ++i) {
      for (const cell& each : light) {
        if (each.column / width_ == i) add(each.source, each.factor * places_[each.column % width_]);
      }
      chunks[i] = finish_sum();
    }
    return chunks;
  }
};

}  // namespace alphametic::detail::general
