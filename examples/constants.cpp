// Verified constants: the compiler solves the puzzle, and the program holds only the numbers.
#include <alphametic/alphametic.hpp>

constexpr auto answer = alphametic::solve<"SEND + MORE = MONEY">();
static_assert(answer['M'] == 1 && answer["MONEY"] == 10652);

static_assert(alphametic::count<"TWO + TWO = FOUR">() == 7);
static_assert(alphametic::solve_any<"TWO + TWO = FOUR">()['F'] == 1);

constexpr alphametic::rules zeros{.zero = alphametic::leading_zero::allowed};
constexpr auto all = alphametic::solve_all<"BASE + BALL = GAMES", zeros>();
static_assert(all.size() == 3 && all[0]["GAMES"] == 4916 && all[0].digits_of("GAMES") == "04916");

static_assert(alphametic::check<"SEND + MORE = MONEY", "9567 + 1085 = 10652">());
static_assert(!alphametic::check<"SEND + MORE = MONEY", "9567 + 1085 = 10653">());

int main() { return answer["SEND"] + answer["MORE"] == answer["MONEY"] ? 0 : 1; }
