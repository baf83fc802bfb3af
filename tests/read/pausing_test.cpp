// The longest texts of each kind, read during compilation within the compiler's default limits.
#include <doctest/doctest.h>

#include <algorithm>
#include <alphametic/compile/stored_puzzle.hpp>
#include <cstdlib>
#include <random>
#include <vector>

#include "describe.hpp"

namespace reader_tests {
namespace {

constexpr auto long_text(const char* head, const char* unit, int count, const char* tail) {
  fixed_string<max_text_bytes> text;
  char* const chars = text.chars;
  size_type length = 0;
  while (*head != '\0') chars[length++] = *head++;
  for (int i = 0; i < count; ++i) {
    for (const char* next = unit; *next != '\0';) chars[length++] = *next++;
  }
  while (*tail != '\0') chars[length++] = *tail++;
  text.length = length;
  return text;
}

template <fixed_string Text>
constexpr const auto& read_as_constant = stored<Text, rules{}>;

static_assert(read_as_constant<long_text("", "A+", 16'000, "A=B")>.read.node_count == 32'003);
static_assert(read_as_constant<long_text("", "+AB\n", 600, "--\nC")>.read.node_count == 1'201);
static_assert(read_as_constant<long_text("A=", " ", 12'000, "@")>.failure.column == 12'003);
static_assert(read_as_constant<long_text("", "e\u0323\u0302+", 400, "A=B")>.read.letter_count == 3);

template <fixed_string Text>
constexpr bool needs_only_common_phases =
    final_state<full_reading_of<Text, rules{}, "", reader::phases::common>>.is_whole;

static_assert(needs_only_common_phases<"(A + B)^2 = CD; prime(A) find A">);
static_assert(!needs_only_common_phases<"7)DEF(AB"> &&
              read_as_constant<"7)DEF(AB">.read.drawing.form == text_form::division);

// The full reader alone, with arrays of exactly the stated capacity.
struct full_reading {
  std::vector<node> nodes;
  std::vector<symbol> places;
  std::vector<letter> letters;
  std::vector<digit_mask> allowed;
  std::vector<drawn_row> rows;
  std::vector<text_line> lines;
  reader::reading_state<when_used> now;
  int64 steps = 0;

  full_reading(const std::string& text, int64 steps_at_a_time) {
    const reader::capacities needed = reader::full_capacities(text.size(), 0);
    const reader::puzzle_arrays arrays{sized(nodes, needed.nodes),       sized(places, needed.places),
                                       sized(letters, needed.variables), sized(allowed, needed.variables),
                                       sized(rows, needed.rows),         sized(lines, needed.lines)};
    heap_scratch<when_used> scratch;
    while (!now.done) {
      meter work{steps_at_a_time};
      reader::text_reader<when_used>(text, "", now, arrays, scratch.arrays(needed, {}), work).run();
      steps += steps_at_a_time - work.left;
    }
  }

  template <class T>
  static T* sized(std::vector<T>& array, int count) {
    array.resize(static_cast<std::size_t>(count));
    return array.data();
  }

  [[nodiscard]] puzzle_view view() const {
    return {now.read, nodes.data(), places.data(), letters.data(), allowed.data(), rows.data(), lines.data()};
  }
};

TEST_CASE("the work of reading is in proportion to the text") {
  for (const char* unit : {"A+", "A ", "A=B;", "+A\n", "(", "ж", "* ", "1*", "A=B!\n", "# a\n", "A=B or ", "A<"}) {
    CAPTURE(unit);
    const auto steps = [&](int count) { return full_reading(repeated(unit, count) + "A=**", unlimited_steps).steps; };
    CHECK(steps(4'000) < 5 * steps(1'000));
  }
  CHECK(describe("\"" + repeated("A+", 600) + "A=B\" .").ends_with("+A)=B"));
  CHECK(describe("@" + repeated("A+", 32'000) + "\xFF") == "not_utf8 1:64002");
  CHECK(describe("@" + repeated("A+", 32'000) + ":\u2028A=B") == "A=B");
}

// What the later stages rely on: operands come first, and only the sides of comparisons are shared.
bool is_well_formed(const puzzle_view& read) {
  std::vector<int> as_operand(static_cast<std::size_t>(read.node_count));
  std::vector<int> as_side = as_operand;
  bool holds = true;
  for (int i = 0; i < read.node_count; ++i) {
    const node& at = read.nodes[i];
    const auto use = [&](int index) {
      holds = holds && index >= 0 && index < i && !read.nodes[index].must_hold;
      if (holds) ++(is_comparison(at.op) ? as_side : as_operand)[static_cast<std::size_t>(index)];
    };
    if (operand_count(at.op) == 0) {
      holds = holds && at.left >= 0 && at.right > 0 && at.left + at.right <= read.place_count;
    } else {
      use(at.left);
    }
    if (operand_count(at.op) == 2) use(at.right);
  }
  for (int i = 0; i < read.node_count; ++i) {
    const auto index = static_cast<std::size_t>(i);
    const bool is_root = read.nodes[i].must_hold || i == read.question;
    holds = holds && as_operand[index] + (as_side[index] > 0 ? 1 : 0) == (is_root ? 0 : 1);
  }
  return holds;
}

bool are_same(const puzzle_view& a, const puzzle_view& b) {
  const auto same_node = [](const node& x, const node& y) {
    return x.op == y.op && x.left == y.left && x.right == y.right && x.position == y.position && x.end == y.end;
  };
  return a.shown == b.shown &&
         std::equal(a.nodes, a.nodes + a.node_count, b.nodes, b.nodes + b.node_count, same_node) &&
         std::equal(a.allowed, a.allowed + a.variable_count, b.allowed, b.allowed + b.variable_count);
}

TEST_CASE("damaged texts read the same with pauses and without the short cut, to an error or a well-formed puzzle") {
  const std::vector<std::string> seeds = {"1. \"AB + -C^2 * (D - É) < 1?; prime(A)\".\nA = B",
                                          "to go out",
                                          "T:\n A B\n+ C\n--\n D\n- E\n--\n F\nA<B",
                                          "  AB\nx CDE\n---\n  ***\n****\n#*\n---\n*****",
                                          "   ABC\n  ---\nD)EFGH\n  AB\n  --\n   CGH\n    AB\n     C",
                                          "AB * CD + E - Fx = G*H",
                                          "1x*2=3A4",
                                          "AB/C+1=DX; A%2!=0\nwhere B<=C",
                                          "- A<B<C or not(A=1) and count(A=B, odd(C))=gcd(A,B)! find √AB",
                                          "1*3 + *. = A B *",
                                          "√ABCD=EI-FG=HCD-JJA=B",
                                          "DEF/C=AB; -GH=IF-JA=B",
                                          "AB*CD=EF+GH=IJF",
                                          "   E  I\n√ AB CD\n  FG\n   H CD\n   J JA"};
  const std::vector<std::string> pieces = {" ", "\n", "\t", "x", "*", "#",      "-",    "=",      ")",
                                           "(", "0",  "A",  "?", "²", "\u0301", "Ａ",   "\"",     ".",
                                           "+", "",   "!",  ",", ":", "|",      " or ", " where "};
  std::mt19937 random(1924);
  const char* const asked = std::getenv("ALPHAMETIC_TEXTS");
  const int rounds = asked != nullptr ? std::stoi(asked) : 10'000;
  int puzzles = 0;
  for (int round = 0; round < rounds; ++round) {
    std::string text = seeds[random() % seeds.size()];
    for (auto edits = 1 + random() % 3; edits > 0; --edits) {
      const std::size_t at = random() % text.size();
      const std::size_t length = random() % 2;
      text.replace(at, length, pieces[random() % pieces.size()]);
    }
    CAPTURE(text);
    const full_reading halting(text, 0);
    const owned_puzzle read(text, {});
    REQUIRE(halting.now.failure == read.failure);
    if (read.failure) continue;
    REQUIRE(are_same(halting.view(), read));
    REQUIRE(is_well_formed(read));
    ++puzzles;
  }
  CHECK(puzzles > rounds / 10);
}

}  // namespace
}  // namespace reader_tests
