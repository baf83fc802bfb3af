// An exact number as a value: whole or a fraction, of any sign and size, or undefined.
#pragma once

#include "../core/text_view.hpp"
#include "numeral.hpp"
#include "rational.hpp"

namespace alphametic {

template <class T>
concept machine_integer = requires(T x) { static_cast<T>(x % 2); } && requires(const char* text, T x) { text + x; } &&
                          sizeof(T) <= sizeof(long long);

namespace detail {
struct number_parts;
}

// A fraction of machine integers is held in place. Any other is held as its decimal text, which unlike limbs on the
// heap can be borrowed from a constexpr variable.
class number {
 public:
  // Undefined, as 1 / 0 is.
  constexpr number() = default;

  template <machine_integer T>
  constexpr number(T whole) {
    const bool is_negative = whole < T{1} && whole != T{0};
    const auto bits = static_cast<unsigned long long>(whole);
    const unsigned long long size = is_negative ? 0 - bits : bits;
    if (size < detail::exact::machine_limit) {
      in_place_ = {static_cast<long long>(whole), 1};
      return;
    }
    if (is_negative) owned_.push_back('-');
    detail::append_whole(owned_, size);
  }

  [[nodiscard]] constexpr bool is_defined() const { return in_place_.bottom != 0 || decimal().length != 0; }
  [[nodiscard]] constexpr bool is_whole() const {
    if (in_place_.bottom != 0) return in_place_.bottom == 1;
    const text_view text = decimal();
    for (detail::size_type i = 0; i < text.length; ++i) {
      if (text.chars[i] == '/') return false;
    }
    return text.length != 0;
  }
  // -1, 0 or 1.
  [[nodiscard]] constexpr int sign() const {
    if (decimal().length == 0) return detail::exact::sign_of(in_place_.top);
    return decimal().chars[0] == '-' ? -1 : 1;
  }

  // Whether it is whole, and in the range of T.
  template <machine_integer T>
  [[nodiscard]] constexpr bool fits() const {
    return is_whole() && *this == number(as<T>());
  }
  // Needs fits<T>().
  template <machine_integer T>
  [[nodiscard]] constexpr T as() const {
    if (in_place_.bottom != 0) return static_cast<T>(in_place_.top);
    const unsigned long long size = detail::exact::two_limbs(as_rational().top, 0);
    return static_cast<T>(sign() < 0 ? 0 - size : size);
  }

  // "12", "-7/2" or "undefined".
  template <growing_text Text>
  [[nodiscard]] constexpr Text text(int base = 10) const {
    Text out{};
    if (in_place_.bottom == 0 && (base == 10 || !is_defined())) {
      const text_view known = is_defined() ? decimal() : "undefined";
      for (detail::size_type i = 0; i < known.length; ++i) out.push_back(known.chars[i]);
    } else {
      append(out, as_rational(), base);
    }
    return out;
  }

  [[nodiscard]] constexpr unsigned long long hash() const {
    constexpr unsigned long long odd = 0x9E37'79B9'7F4A'7C15;
    auto mixed = static_cast<unsigned long long>(in_place_.top) * odd + detail::exact::magnitude(in_place_.bottom);
    const text_view text = decimal();
    for (detail::size_type i = 0; i < text.length; ++i) mixed = mixed * odd + static_cast<unsigned char>(text.chars[i]);
    return mixed;
  }

  // The undefined number equals itself, and comes before all others.
  friend constexpr bool operator==(const number& a, const number& b) {
    return a.in_place_.top == b.in_place_.top && a.in_place_.bottom == b.in_place_.bottom && a.decimal() == b.decimal();
  }
  friend constexpr bool operator<(const number& a, const number& b) {
    if (a.in_place_.bottom == 1 && b.in_place_.bottom == 1) return a.in_place_.top < b.in_place_.top;
    if (!a.is_defined() || !b.is_defined()) return b.is_defined();
    return sum(a.as_rational(), b.as_rational(), -b.sign()).sign < 0;
  }
  friend constexpr bool operator>(const number& a, const number& b) { return b < a; }
  friend constexpr bool operator<=(const number& a, const number& b) { return !(b < a); }
  friend constexpr bool operator>=(const number& a, const number& b) { return !(a < b); }

  friend constexpr number operator*(const number& a, const number& b) {
    if (!a.is_defined() || !b.is_defined()) return {};
    return from(product(a.as_rational(), b.as_rational()));
  }

 private:
  friend detail::number_parts;

  detail::exact::fraction in_place_ = detail::exact::overflow;
  text_view borrowed_;
  detail::vector<char> owned_;

  [[nodiscard]] constexpr text_view decimal() const {
    return owned_.size == 0 ? borrowed_ : text_view(owned_.items, static_cast<detail::size_type>(owned_.size));
  }

  [[nodiscard]] constexpr detail::exact::rational as_rational() const {
    if (in_place_.bottom != 0) return rational_from(in_place_);
    return parsed(decimal());
  }

  static constexpr detail::exact::rational parsed(text_view text) {
    detail::exact::rational x{1, {}, {}};
    detail::exact::natural* part = &x.top;
    for (const char* at = text.chars; at != text.chars + text.length; ++at) {
      if (*at == '-') x.sign = -1;
      if (*at == '/') part = &x.bottom;
      if (*at >= '0') detail::exact::scale_and_add(*part, 10, detail::exact::magnitude(*at - '0'));
    }
    if (part == &x.top) x.bottom.push_back(1);
    return x;
  }

  template <growing_text Text>
  static constexpr void append(Text& out, const detail::exact::rational& x, int base) {
    if (x.sign < 0) out.push_back('-');
    detail::append_whole(out, x.top, base);
    if (detail::exact::is_one(x.bottom)) return;
    out.push_back('/');
    detail::append_whole(out, x.bottom, base);
  }

  static constexpr number from(const detail::exact::rational& given) {
    const detail::exact::rational x = in_lowest_terms(given);
    number made;
    made.in_place_ = fraction_from(x);
    if (made.in_place_.bottom == 0) append(made.owned_, x, 10);
    return made;
  }
};

template <class Stream>
  requires requires(Stream& out) { out.width(); }
Stream& operator<<(Stream& out, const number& value) {
  detail::vector<char> text = value.text<detail::vector<char>>();
  text.push_back('\0');
  out << text.items;
  return out;
}

namespace detail {

// How the library makes numbers.
struct number_parts {
  static constexpr number from(const exact::rational& x) { return number::from(x); }

  static constexpr number from(const exact::fraction& x) {
    number made;
    made.in_place_ = x;
    return made;
  }

  static constexpr number from(text_view text) {
    constexpr size_type longest_in_place = 40;
    number made;
    if (text == "undefined") return made;
    if (text.length <= longest_in_place) made.in_place_ = fraction_from(number::parsed(text));
    if (made.in_place_.bottom == 0) made.borrowed_ = text;
    return made;
  }
};

// The number whose text() this is. It borrows the text and holds nothing on the heap, so it can be a constant.
constexpr number number_in(text_view text) { return number_parts::from(text); }

}  // namespace detail
}  // namespace alphametic
