// Drawings on which a poor order runs long. A bound is about twice the nodes that the search takes.
#include <doctest/doctest.h>

#include <alphametic/alphametic.hpp>
#include <memory>

namespace {

using namespace alphametic;

void check_count(const char* text, const rules& given, unsigned long long expected, long long most_nodes) {
  solver search(text, given);
  unsigned long long solutions = 0;
  CHECK(search.count(solutions, 200 * most_nodes) == progress::finished);
  CHECK(solutions == expected);
  CHECK(search.nodes() <= most_nodes);
}

constexpr char eight_by_two[] = R"(
  eight
x   two
-------
  *****
 *****
*****
-------
sixteen)";

constexpr char misjudged[] = R"(
                    **********
x                     ********
------------------------------
                    ******6*9*
                   ****916***
                  ****9*****
                 ***5412***
                *******9*6
              *****1*****
             **********2
            2*********2
------------------------------
            *2***6*461*3***77*)";

}  // namespace

TEST_CASE("rows that say little are worked out from the bare product") {
  check_count(eight_by_two, {.base = 14}, 1, 7'000);
  check_count(R"(
         DADP
-------------
GDIO)DDKHPDJG
     *****
      *****
      *****
       *****
       *****
        *****
        *****
            0)",
              {.base = 16}, 1, 4'000);
}

TEST_CASE("rows that show the same digit in the same columns take few nodes") {
  check_count(R"(
                ********
x                 ******
------------------------
               *4*9*****
              **99*9***
              ****9*9*
            2****9*9*
           ***9*****
          *****9*9*
------------------------
          ***80*2******5)",
              {}, 11, 11'000);
}

TEST_CASE("a dividend of letters prunes before a hidden remainder is chosen") {
  check_count(R"(
           GEHFI
----------------
HHECJ)DDADHBADGA
      ******
        ******
        ******
         ******
         ******
          ******
          ******
           *****)",
              {}, 5, 25'000);
}

TEST_CASE("letters are sought early if wildcards must avoid them") {
  check_count(R"(
             ****F*
x             F*I**
-------------------
             **I*I*
           *******
           ****I*
         *******
         ******
-------------------
        ***I*******)",
              {.exclusive = true}, 1, 5'000);
}

TEST_CASE("a route that runs long is left, and at the same node after pauses") {
  check_count(misjudged, {.base = 16}, 1, 12'000);
  const detail::owned_puzzle subject(misjudged, {.base = 16});
  detail::meter unlimited;
  detail::uint64 solutions = 0;
  detail::engine whole(subject, unlimited);
  whole.next(unlimited, &solutions);
  auto paused = std::make_unique<detail::engine>(subject, unlimited);
  for (detail::meter slice{150'000}; paused->next(slice, &solutions) == progress::paused; slice = {150'000}) {
    const detail::bookmark place = paused->mark();
    paused = std::make_unique<detail::engine>(subject, unlimited);
    paused->resume(place, unlimited);
  }
  CHECK(solutions == 2);  // one for each engine
  CHECK(paused->nodes() == whole.nodes());
}
