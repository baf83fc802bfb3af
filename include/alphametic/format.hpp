// Formats whatever << prints: with std::format where there is one, and with fmt if that was included first.
#pragma once

#include <sstream>
#include <string_view>
#include <type_traits>
#include <version>

#include "print.hpp"

ALPHAMETIC_BEGIN_INCLUDES
#include "core/owned_text.hpp"
ALPHAMETIC_END_INCLUDES

#if __has_include(<format>)
#include <format>
#endif

namespace alphametic {

class explanation;

namespace detail {

template <class T, class... Others>
inline constexpr bool is_one_of = (std::is_same_v<T, Others> || ...);

template <class T>
inline constexpr bool is_printed = is_one_of<T, solution, solutions, puzzle, error, number, item_range<number>,
                                             explanation, printed_text, owned_text, text_view>;
template <size_type Capacity>
inline constexpr bool is_printed<fixed_string<Capacity>> = true;
template <on_demand Use>
inline constexpr bool is_printed<basic_label<Use>> = true;
template <class Value>
inline constexpr bool is_printed<result<Value>> = is_printed<Value> || std::is_arithmetic_v<Value>;

template <class T>
concept printed = is_printed<T>;

// What it prints is formatted as a string, so it takes a width and an alignment.
template <class StringFormatter>
struct stream_formatter : StringFormatter {
  template <printed T, class Context>
  typename Context::iterator format(const T& value, Context& context) const {
    std::ostringstream out;
    out << value;
    return StringFormatter::format(std::string_view(out.str()), context);
  }
};

}  // namespace detail
}  // namespace alphametic

// libc++ has had std::format for longer than it has defined the macro.
#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)
template <alphametic::detail::printed T>
struct std::formatter<T, char> : alphametic::detail::stream_formatter<std::formatter<std::string_view>> {};
#endif

#ifdef __cpp_lib_format_ranges
template <alphametic::detail::printed T>
  requires std::ranges::input_range<T> && std::same_as<T, std::remove_cvref_t<T>>
inline constexpr std::range_format std::format_kind<T> = std::range_format::disabled;
#endif

#ifdef FMT_VERSION
template <alphametic::detail::printed T>
struct fmt::formatter<T, char> : alphametic::detail::stream_formatter<fmt::formatter<fmt::string_view>> {};

// fmt/ranges.h would take a list of solutions for a plain range.
FMT_BEGIN_NAMESPACE
template <typename T, typename Char>
struct is_range;
FMT_END_NAMESPACE
template <alphametic::detail::printed T>
struct fmt::is_range<T, char> : std::false_type {};
#endif
