#include <doctest/doctest.h>

#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <alphametic/tree.hpp>

using alphametic::search_tree;
using alphametic::trace;

namespace {

bool holds(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

}  // namespace

TEST_CASE("the tree is the engine's own: the same nodes and solutions, and a reason on every cut") {
  for (const char* puzzle :
       {"SEND + MORE = MONEY", "TO + GO = OUT", "A * BC * D = EFG", "A / B + C / D = E", "GO * ON = TROT",
        "ATOM = (A + TO + M)^2", "2? + ?5 = 69", "I + I = ME; prime(I)", "A + B = CDE", "11 + 33 = 44"}) {
    CAPTURE(std::string(puzzle));
    alphametic::solver search(puzzle);
    long long solutions = 0;
    while (search.next() == alphametic::progress::found) ++solutions;

    const search_tree tree = trace(puzzle, {}, 100'000);
    CHECK(tree.is_complete);
    CHECK(std::ranges::count(tree.branches, search_tree::ending::solution, &search_tree::branch::end) == solutions);
    // The root is no assignment.
    CHECK(static_cast<long long>(tree.branches.size()) == search.nodes() + 1);
    CHECK(std::ranges::none_of(tree.branches, [](const search_tree::branch& at) {
      return at.end == search_tree::ending::unexplored || (at.end == search_tree::ending::cut && at.reasons.empty());
    }));
  }
}

TEST_CASE("reasons name the digits and the cause") {
  const std::string dot = to_dot(trace("SEND + MORE = MONEY"));
  CHECK(holds(dot, "M ≠ 0: it starts a word"));
  CHECK(holds(dot, "S ≠ 2 3 4 5 6 7 8: the sum could not balance"));
  CHECK(holds(to_dot(trace("AB^C = DEFA + 1")), ": AB^C = DEFA + 1"));
}

TEST_CASE("a large tree is capped, and says so") {
  const search_tree tree = trace("PI * RHO * TAU = IOTA * NU * PSI", {}, 50);
  CHECK(tree.branches.size() == 50);
  CHECK(holds(to_dot(tree), "only the first 50 nodes"));
}

TEST_CASE("the puzzle's text stays text in the graph") {
  CHECK(holds(to_dot(trace("# \"]; x -> y \\N &lt;\nI + BB = ILL")), R"(# \"]; x -> y \\N &amp;lt;\lI + BB = ILL\l)"));
}

TEST_CASE("a bad puzzle gives its error") { CHECK(trace("A + = B").error.kind == alphametic::error_kind::syntax); }
