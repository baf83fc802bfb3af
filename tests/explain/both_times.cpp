// What a compiler works out is what the program does, however often the work pauses.
#include <doctest/doctest.h>

#include <alphametic/explain.hpp>
#include <string>
#include <string_view>

static_assert(alphametic::grade<"URANUS + EARTH = SATURN">() == alphametic::difficulty::hard);
static_assert(alphametic::explain<"ABCD * 4 = DCBA">().steps.size <= 12);
static_assert(alphametic::hint<"SEND + MORE = MONEY; M = 1">().digits[0].value == 0);

// These fit one constant evaluation.
static_assert(alphametic::explain("SEND + MORE = MONEY").steps.size <= 20);
static_assert(alphametic::grade("SEND + MORE = MONEY") == alphametic::difficulty::easy);
static_assert(alphametic::hint("SEND + MORE = MONEY; M = 1").digits[0].value == 0);

// A compiler can put a proof into words too.
static_assert(alphametic::explain("TO + GO = OUT").in_digits(0) == "21 + 81 = 102");
static_assert(std::string_view(alphametic::hint<"ABCD * 4 = DCBA">().text()).starts_with("Next digit: A = 2.\n\n1. "));

namespace {

using namespace alphametic;

// A compiler tries these as constants. It can finish the first, and must leave the second to the program.
const difficulty tried_grade = grade("URANUS + EARTH = SATURN");
const int tried_length = explain("URANUS + EARTH = SATURN").steps.size;

// The moves of a proof, with a new journal after every `slice` steps.
std::string moves_of(const char* text, detail::reasoning::task asked, long long slice, int& turns) {
  using namespace detail::reasoning;
  const detail::owned_puzzle subject(text, {});
  const worksheet sheet = lay_out(subject, text);
  journal before(0);
  for (turns = 1;; ++turns) {
    journal log(default_proof_steps);
    log.is_kept = slice > 0;
    log.entries = before.entries;
    log.moves = before.moves;
    if (slice > 0) log.pause_after(slice);
    const proof found = carry_out(asked, sheet, log);
    if (log.is_paused()) {
      REQUIRE(log.has_grown);
      before = log;
      continue;
    }
    std::string all = std::string(name_of(found.outcome)) + name_of(found.grade) + std::to_string(log.work.left);
    for (const move& made : found.moves) {
      all += name_of(made.why) + std::to_string(made.unknown) + ":" + std::to_string(made.result.low);
    }
    return all;
  }
}

}  // namespace

TEST_CASE("an initialiser gives the same whether or not a compiler tried it") {
  CHECK(tried_grade == difficulty::hard);
  CHECK(tried_length == explain(std::string("URANUS + EARTH = SATURN")).steps.size);
}

TEST_CASE("a compiled proof reads as the program's does") {
  constexpr explanation compiled = explain<"FORTY + TEN + TEN = SIXTY">();
  CHECK(std::string(compiled.text()) == std::string(explain("FORTY + TEN + TEN = SIXTY").text()));
  constexpr explanation next = hint<"  ?7\nx 3?\n----\n ??2\n1?1\n----\n????">();
  CHECK(std::string(next.text()) == std::string(hint("  ?7\nx 3?\n----\n ??2\n1?1\n----\n????").text()));
  static_assert(grade<"A + B < C">() == difficulty::ungraded);
}

TEST_CASE("pauses change nothing") {
  using enum detail::reasoning::task;
  for (const char* const text : {"CROSS + ROADS = DANGER", "ABCD * E = DCBA", "ABC * DE = FGHI; A < D; C % 2 = 1",
                                 "URANUS + EARTH = SATURN; A != 9; A != 8; E = 2", "DEMON + FIEND + GNOME = ANGELS"}) {
    for (const auto asked : {grade, hint, explain}) {
      INFO(std::string(text));
      int turns = 0;
      const std::string unpaused = moves_of(text, asked, 0, turns);
      for (const long long slice : {90'000, 170'000}) CHECK(moves_of(text, asked, slice, turns) == unpaused);
    }
  }
  int turns = 0;
  moves_of("CROSS + ROADS = DANGER", explain, 90'000, turns);
  CHECK(turns > 20);
}
