// Drawings that are too large for a brute force.
#include <doctest/doctest.h>

#include <alphametic/alphametic.hpp>
#include <alphametic/generate/setting/setting.hpp>
#include <memory>
#include <random>
#include <string>

namespace {

using namespace alphametic;

constexpr char lonely_eight[] = R"(
       **8**
    --------
***)********
     ***
      ****
       ***
        ****
        ****)";

static_assert(solve<lonely_eight>().digits()[4] == 1);  // the divisor is 124

std::string random_number(std::mt19937& dice, int places, int base) {
  std::string word;
  for (int place = 0; place < places; ++place)
    word += detail::name_of_digit(1 + static_cast<int>(dice() % static_cast<unsigned>(base - 1)));
  return word;
}

// The digits of a true drawing are hidden at random, but for `percent` of them.
struct random_skeleton {
  std::string text;
  std::string hidden;

  random_skeleton(detail::text_form form, int places, int rows, unsigned percent) {
    std::mt19937 dice(1);
    const std::string factor = random_number(dice, places, 10);
    const std::string multiplier = random_number(dice, rows, 10);
    text = detail::setting::drawing_of(detail::work_out(form, factor, multiplier, 10));
    for (char& place : text) {
      if (place < '0' || place > '9' || dice() % 100 < percent) continue;
      hidden += static_cast<char>(place - '0');
      place = '*';
    }
  }
};

void check_is_found_soon(const random_skeleton& puzzle, long long most_nodes) {
  solver search(puzzle.text);
  bool is_found = false;
  while (search.nodes() <= most_nodes && search.next(1'000'000) != progress::finished) {
    REQUIRE(!search.error());
    if (search.digits() == nullptr) continue;
    is_found = is_found || std::string(search.digits(), search.digits() + search.variable_count()) == puzzle.hidden;
  }
  CHECK(is_found);
  CHECK(search.nodes() <= most_nodes);
}

}  // namespace

TEST_CASE("large skeletons take few nodes") {
  check_is_found_soon({detail::text_form::multiplication, 24, 20, 15}, 5'000);
  check_is_found_soon({detail::text_form::division, 20, 18, 13}, 5'000);
  check_is_found_soon({detail::text_form::multiplication, 100, 100, 92}, 2'000);
}

TEST_CASE("long drawings of letters take few nodes, in any base") {
  const std::string alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::mt19937 dice(2);
  for (const int base : {3, 10, 16, 26}) {
    const std::string key = alphabet.substr(0, static_cast<std::size_t>(base));
    for (const char* const sign : {" * ", " / "}) {
      const std::string left = random_number(dice, 60, base);
      const result<solution> made = apply_key(left + sign + random_number(dice, 30, base), key, {.base = base});
      REQUIRE(made.has_value());
      solver search(made->text(), {.base = base});
      unsigned long long total = 0;
      CHECK(search.count(total) == progress::finished);
      CHECK(search.nodes() < 5'000);
    }
  }
}

TEST_CASE("one of plentiful solutions comes soon, and the same one after pauses") {
  for (const auto form : {detail::text_form::multiplication, detail::text_form::division}) {
    for (const int places : {8, 12, 16}) {
      const detail::owned_puzzle subject(random_skeleton(form, places, places, 0).text, {});
      detail::meter work{20'000'000};
      detail::engine whole(subject, work, aim::any);
      REQUIRE(whole.next(work) == progress::found);
      detail::meter unlimited;
      auto paused = std::make_unique<detail::engine>(subject, unlimited, aim::any);
      for (detail::meter slice{40'000}; paused->next(slice) == progress::paused; slice = {40'000}) {
        const detail::bookmark place = paused->mark();
        paused = std::make_unique<detail::engine>(subject, unlimited, aim::any);
        paused->resume(place, unlimited);
      }
      CHECK(std::equal(whole.digits(), whole.digits() + subject.variable_count, paused->digits()));
      CHECK(paused->nodes() == whole.nodes());
    }
  }
}

TEST_CASE("the first choice splits the solutions") {
  const char* const text = "  ***\n×  **\n-----\n *3**\n****\n-----\n***7*";
  const unsigned long long all = *count(text);
  solver whole(text);
  const int variable = whole.first_choice();
  REQUIRE(variable >= 0);
  unsigned long long total = 0;
  for (int value = 0; value < 10; ++value) {
    solver part(text);
    part.pin(variable, value);
    part.count(total);
  }
  CHECK(all > 10);
  CHECK(total == all);
}

TEST_CASE("both times hand out the same first solution") {
  constexpr auto compiled = solve_any<"  ***\n×  **\n-----\n *3**\n****\n-----\n***7*">();
  CHECK(std::ranges::equal(compiled.digits(), solve_any(compiled.text())->digits()));
}
