// The longest texts of each kind, read during compilation within the compiler's default limits.
#include <doctest/doctest.h>

#include <alphametic/compile/stored_puzzle.hpp>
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
constexpr const reading_state& reading_at_compile_time = stored<Text, rules{}>;

static_assert(reading_at_compile_time<long_text("", "A+", 16'000, "A=B")>.outline.node_count == 32'003);
static_assert(reading_at_compile_time<long_text("", "+AB\n", 2'000, "--\nC")>.outline.node_count == 4'001);
static_assert(reading_at_compile_time<long_text("A=", " ", 30'000, "@")>.failure.column == 30'003);
static_assert(reading_at_compile_time<long_text("", "e\u0323\u0302+", 1'000, "A=B")>.outline.letter_count == 3);

int64 steps_to_read(const std::string& text) {
  puzzle_room room;
  const puzzle_arrays arrays = room.make(text.size());
  reading in;
  meter work;
  read(text, in, arrays, work);
  return unlimited_steps - work.left;
}

TEST_CASE("a long bad line costs little more than a good one") {
  const std::string sum = repeated("A+", 32'000);
  const int64 good = steps_to_read(sum + "A=B");
  for (const std::string& bad : {sum + "A=@", "@" + sum, repeated("A", 64'000), repeated("(", 64'000),
                                 "e" + repeated("\u0301", 32'000), repeated("ж", 32'000)}) {
    CAPTURE(bad.substr(0, 3));
    CHECK(steps_to_read(bad) < good * 3 / 2);
  }
  CHECK(describe("\"" + repeated("A+", 600) + "A=B\" .").ends_with("+A)=B"));
  CHECK(describe("@" + sum + "\xFF") == "not_utf8 1:64002");
  CHECK(describe("@" + sum + ":\u2028A=B") == "A=B");
}

// Reads with as few steps at a time as can be, into arrays of exactly the stated capacity.
std::string read_haltingly(const std::string& text) {
  puzzle_room room;
  const puzzle_arrays arrays = room.make(text.size());
  reading in;
  while (!in.done) {
    meter work{0};
    read(text, in, arrays, work);
  }
  return describe({in.outline, arrays.nodes, arrays.places, arrays.allowed, arrays.rows}, in.failure);
}

// What the later stages rely on: operands come first, and only the sides of relations are shared.
bool is_well_formed(const puzzle_view& read) {
  std::vector<int> as_operand(static_cast<std::size_t>(read.node_count));
  std::vector<int> as_side = as_operand;
  bool holds = true;
  for (int i = 0; i < read.node_count; ++i) {
    const node& at = read.nodes[i];
    const auto use = [&](int index) {
      holds = holds && index >= 0 && index < i && read.nodes[index].op < operation::equal;
      if (holds) ++(at.op >= operation::equal ? as_side : as_operand)[static_cast<std::size_t>(index)];
    };
    if (at.op <= operation::slice) {
      holds = holds && at.left >= 0 && at.right > 0 && at.right <= max_word_places &&
              at.left + at.right <= read.place_count;
      continue;
    }
    use(at.left);
    if (at.op != operation::negate && at.op < operation::prime) use(at.right);
  }
  for (std::size_t i = 0; i < as_side.size(); ++i) {
    holds = holds && (read.nodes[i].op >= operation::equal || as_operand[i] + (as_side[i] > 0 ? 1 : 0) == 1);
  }
  return holds;
}

TEST_CASE("damaged texts read the same with pauses as without, to an error or a well-formed puzzle") {
  const std::vector<std::string> seeds = {
      "1. \"AB + -C^2 * (D - É) < 1?; prime(A)\".\nA = B", "to go out", "T:\n A B\n+ C\n--\n D\n- E\n--\n F\nA<B",
      "  AB\nx CDE\n---\n  ***\n****\n#*\n---\n*****", "   ABC\n  ---\nD)EFGH\n  AB\n  --\n   CGH\n    AB\n     C"};
  const std::vector<std::string> pieces = {" ", "\n", "\t", "x", "*",      "#",  "-",  "=", ")", "(",
                                           "0", "A",  "?",  "²", "\u0301", "Ａ", "\"", ".", "+", ""};
  std::mt19937 random(1924);
  int puzzles = 0;
  for (int round = 0; round < 20'000; ++round) {
    std::string text = seeds[random() % seeds.size()];
    for (auto edits = 1 + random() % 3; edits > 0; --edits) {
      const std::size_t at = random() % text.size();
      const std::size_t length = random() % 2;
      text.replace(at, length, pieces[random() % pieces.size()]);
    }
    CAPTURE(text);
    REQUIRE(read_haltingly(text) == describe(text));
    const owned_puzzle read(text, {});
    if (read.failure) continue;
    REQUIRE(is_well_formed(read));
    ++puzzles;
  }
  CHECK(puzzles > 2'000);
}

}  // namespace
}  // namespace reader_tests
