// Every kind of constant text can be a template argument.
#include <alphametic/alphametic.hpp>
#include <array>
#include <string_view>

#include "both_times.hpp"

namespace {

constexpr char array[] = "TWO + TWO = FOUR";
constexpr char padded_array[100] = "TWO + TWO = FOUR";
constexpr char unterminated_array[] = {'A', '+', 'B', '=', 'A'};
constexpr const char* pointer = "TWO + TWO = FOUR";
constexpr std::string_view view = "[TWO + TWO = FOUR]";

constexpr std::array<char, 64> doubled(std::string_view word, std::string_view total) {
  std::array<char, 64> text{};
  std::size_t length = 0;
  for (const std::string_view part : {word, {" + "}, word, {" = "}, total}) {
    for (const char character : part) text.at(length++) = character;
  }
  return text;
}

template <alphametic::fixed_string Puzzle>
constexpr bool is_unique = alphametic::count<Puzzle>() == 1;

}  // namespace

TEST_CASE("arrays") {
  BOTH_TIMES(alphametic::count<array>() == 7);
  BOTH_TIMES(alphametic::count<padded_array>() == 7);
  BOTH_TIMES(alphametic::count<unterminated_array>() == 9);
  BOTH_TIMES(alphametic::count<u8"TWÖ + TWÖ = FÖUR">() == 7);
  BOTH_TIMES(alphametic::count<doubled("TWO", "FOUR")>() == 7);
}

TEST_CASE("views and pointers") {
  static constexpr std::string_view inner = view.substr(1, 16);
  BOTH_TIMES(alphametic::count<inner>() == 7);
  BOTH_TIMES(alphametic::solve_any<view.substr(1, 16)>().text() == "TWO + TWO = FOUR");
  BOTH_TIMES(alphametic::count<std::u8string_view(u8"A + B = A")>() == 9);
  BOTH_TIMES(alphametic::count<pointer>() == 7);
}

TEST_CASE("a user's own template can pass a puzzle on") {
  BOTH_TIMES(is_unique<"I + BB = ILL"> && !is_unique<"A + B = A">);
}
