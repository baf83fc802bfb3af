// An exact number as a value: whole or a fraction, of any sign and size, or undefined.
#pragma once

#include "../core/fatal.hpp"
#include "numeral.hpp"

namespace alphametic {
namespace detail {

template <on_demand Use>
class exact_number;
template <on_demand Use>
struct number_maker;

// A bool is left out, so that `if (number)` does not compile.
template <class T>
concept machine_integer = sizeof(T) <= sizeof(long long) && requires(T x) { x %= 2; } && T{1} != static_cast<T>(2);

template <class T>
inline constexpr bool is_exact_number = false;
template <on_demand Use>
inline constexpr bool is_exact_number<exact_number<Use>> = true;

template <class T>
concept number_or_integer = is_exact_number<T> || machine_integer<T>;

// Not constexpr, so a constant evaluation that reaches it fails with its name.
[[noreturn]] inline void the_number_is_not_whole_or_does_not_fit_the_type() {
  stop("the number is not whole, or does not fit the type");
}

// A fraction of machine integers is held in place. Any other is held as its decimal text, which unlike limbs on the
// heap can be borrowed from a constexpr variable.
template <on_demand Use>
class exact_number {
  using number = exact_number;
  using rational = exact::rational<Use>;
  using text_view = late<alphametic::text_view, Use>;

 public:
  // Undefined, as 1 / 0 is.
  constexpr exact_number() = default;

  template <machine_integer T>
  constexpr exact_number(T whole) {
    const bool is_negative = whole < T{1} && whole != T{0};
    const auto bits = static_cast<unsigned long long>(whole);
    const unsigned long long size = is_negative ? 0 - bits : bits;
    if (size < exact::machine_limit) {
      in_place_ = {static_cast<long long>(whole), 1};
      return;
    }
    if (is_negative) owned_.push_back('-');
    append_whole(owned_, size);
  }

  [[nodiscard]] constexpr bool is_defined() const { return in_place_.bottom != 0 || decimal().length != 0; }
  [[nodiscard]] constexpr bool is_whole() const {
    if (in_place_.bottom != 0) return in_place_.bottom == 1;
    const text_view text = decimal();
    for (size_type i = 0; i < text.length; ++i) {
      if (text.chars[i] == '/') return false;
    }
    return text.length != 0;
  }
  // -1, 0 or 1.
  [[nodiscard]] constexpr int sign() const {
    if (decimal().length == 0) return exact::sign_of(in_place_.top);
    return decimal().chars[0] == '-' ? -1 : 1;
  }

  // Whether it is whole, and in the range of T.
  template <machine_integer T>
  [[nodiscard]] constexpr bool fits() const {
    return is_whole() && *this == static_cast<T>(low_bits());
  }
  // Unless it fits, that is a compile error or ends the program with a message.
  template <machine_integer T>
  [[nodiscard]] constexpr T as() const {
    if (!fits<T>()) the_number_is_not_whole_or_does_not_fit_the_type();
    return static_cast<T>(low_bits());
  }
  template <machine_integer T>
  constexpr operator T() const {
    return as<T>();
  }

  // "12", "-7/2" or "undefined".
  template <growing_text Text>
  [[nodiscard]] constexpr Text text(int base = 10) const {
    Text out{};
    if (in_place_.bottom == 0 && (base == 10 || !is_defined())) {
      const text_view known = is_defined() ? decimal() : "undefined";
      for (size_type i = 0; i < known.length; ++i) out.push_back(known.chars[i]);
    } else {
      append_rational(out, as_rational(), base);
    }
    return out;
  }

  [[nodiscard]] constexpr unsigned long long hash() const {
    constexpr unsigned long long odd = 0x9E37'79B9'7F4A'7C15;
    auto mixed = static_cast<unsigned long long>(in_place_.top) * odd + exact::magnitude(in_place_.bottom);
    const text_view text = decimal();
    for (size_type i = 0; i < text.length; ++i) mixed = mixed * odd + static_cast<unsigned char>(text.chars[i]);
    return mixed;
  }

  // The undefined number equals itself, and comes before all others. These are templates so that an integer beside a
  // number becomes a number, and not the other way round.
  template <number_or_integer Other>
  constexpr bool operator==(const Other& other) const {
    return equals(other);
  }
  // An int serves to derive < and the rest, and needs no header.
  template <number_or_integer Other>
  constexpr int operator<=>(const Other& other) const {
    return compared_with(other);
  }
  template <number_or_integer A, number_or_integer B>
  friend constexpr number operator*(const A& a, const B& b) {
    return product_of(a, b);
  }

  template <class Stream>
    requires requires(Stream& out) { out.width(); }
  friend Stream& operator<<(Stream& out, const number& value) {
    auto chars = value.template text<vector<char>>();
    chars.push_back('\0');
    out << chars.items;
    return out;
  }

 private:
  friend struct number_maker<Use>;

  exact::fraction<Use> in_place_{};
  text_view borrowed_;
  vector<late<char, Use>> owned_;

  constexpr text_view decimal() const {
    return owned_.size == 0 ? borrowed_ : text_view(owned_.items, static_cast<size_type>(owned_.size));
  }

  constexpr rational as_rational() const {
    if (in_place_.bottom != 0) return rational::of(in_place_);
    return rational_in<Use>(decimal());
  }

  constexpr unsigned long long low_bits() const {
    if (in_place_.bottom != 0) return static_cast<unsigned long long>(in_place_.top);
    const unsigned long long size = two_limbs(as_rational().top, 0);
    return sign() < 0 ? 0 - size : size;
  }

  constexpr bool equals(const number& other) const {
    return in_place_.top == other.in_place_.top && in_place_.bottom == other.in_place_.bottom &&
           decimal() == other.decimal();
  }

  constexpr int compared_with(const number& other) const {
    if (in_place_.bottom == 1 && other.in_place_.bottom == 1)
      return exact::sign_of(in_place_.top - other.in_place_.top);
    if (!is_defined() || !other.is_defined()) return is_defined() - other.is_defined();
    return combined(operation::subtract, as_rational(), other.as_rational()).sign;
  }

  static constexpr number product_of(const number& a, const number& b) {
    if (!a.is_defined() || !b.is_defined()) return {};
    return number_maker<Use>::from(combined(operation::multiply, a.as_rational(), b.as_rational()));
  }
};

// How the library makes numbers.
template <on_demand Use>
struct number_maker {
  using number = exact_number<Use>;

  static constexpr number from(const exact::fraction<Use>& x) {
    number made;
    made.in_place_ = x;
    return made;
  }

  static constexpr number from(const exact::rational<Use>& given) {
    const exact::rational<Use> x = in_lowest_terms(given);
    number made = from(fraction_from(x));
    if (!made.is_defined()) append_rational(made.owned_, x, 10);
    return made;
  }

  static constexpr number from(late<text_view, Use> text) {
    constexpr size_type longest_in_place = 40;
    number made;
    if (text == "undefined") return made;
    if (text.length <= longest_in_place) made.in_place_ = fraction_from(rational_in<Use>(text));
    if (!made.is_defined()) made.borrowed_ = text;
    return made;
  }
};

// The number whose text() this is. It borrows the text and holds nothing on the heap, so it can be a constant.
template <on_demand Use = when_used>
constexpr exact_number<Use> number_in(text_view text) {
  return number_maker<Use>::from(text);
}

}  // namespace detail

using number = detail::exact_number<detail::when_used>;

}  // namespace alphametic

template <alphametic::detail::on_demand Use>
struct std::hash<alphametic::detail::exact_number<Use>> {  // NOLINT(cert-dcl58-cpp)
  constexpr alphametic::detail::size_type operator()(
      const alphametic::detail::exact_number<Use>& value) const noexcept {
    return static_cast<alphametic::detail::size_type>(value.hash());
  }
};
