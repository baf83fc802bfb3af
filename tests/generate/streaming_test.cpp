// However a run is paused, resumed or shared out, it gives the same puzzles. A shuffled one gives varied puzzles.
#include <map>
#include <memory>
#include <sstream>

#include "trial.hpp"

namespace {

using alphametic::progress;
namespace detail = alphametic::detail;

const char* const planets = "mercury venus earth mars jupiter saturn uranus neptune pluto";

// As a compiler runs it: each turn starts afresh from the bookmark of the one before.
texts generated_in_turns(const trial& asked, long long steps_per_turn) {
  const detail::word_pool pool(asked.list, asked.wanted, asked.given);
  texts found;
  std::unique_ptr<detail::generation_bookmark> place;
  for (int turn = 0; turn < 20'000; ++turn) {
    detail::generation run(pool);
    detail::meter work;
    if (place) run.resume(*place, work);
    // A search that is resumed needs room for one whole step.
    work.left = place && place->search.size > 0 ? 20'000 : steps_per_turn;
    const progress state = run.next(work);
    if (state == progress::finished || state == progress::failed) return found;
    if (state == progress::found) found.emplace_back(std::string_view(run.finder.text()));
    place = std::make_unique<detail::generation_bookmark>();
    if (!run.save(*place)) break;
  }
  return {"it did not come to an end"};
}

// Two workers take shares in turn, and work on them only once both have one.
texts generated_by_workers(const trial& asked, int share) {
  alphametic::generator source(asked.list, asked.wanted, asked.given);
  alphametic::generator_worker workers[] = {alphametic::generator_worker(source), alphametic::generator_worker(source)};
  texts found;
  for (bool has_more = true; has_more;) {
    for (alphametic::generator_worker& worker : workers) has_more = worker.take(share);
    for (alphametic::generator_worker& worker : workers)
      while (worker.next() == progress::found) found.emplace_back(std::string_view(worker.text()));
  }
  return found;
}

// Nearly two thousand words of four letters.
std::string long_list() {
  std::string list;
  for (unsigned code = 0; code < 20736; code += 11) {
    for (unsigned rest = code, place = 0; place < 4; ++place, rest /= 12) list += static_cast<char>('A' + rest % 12);
    list += ' ';
  }
  return list;
}

// Of the words but `except`.
int most_uses_of_a_word(const texts& puzzles, const std::string& except = "") {
  std::map<std::string, int> uses;
  int most = 0;
  for (const std::string& puzzle : puzzles) {
    std::istringstream parts(puzzle);
    for (std::string part; parts >> part;)
      if (part.size() > 1 && part != except) most = std::max(most, ++uses[part]);
  }
  return most;
}

}  // namespace

TEST_CASE("a run goes on from any bookmark as it would have, and workers share it out") {
  for (unsigned seed = 0; seed < trial_count / 4; ++seed) {
    trial asked = random_trial(seed);
    asked.wanted.shuffle = seed % 2 == 0;
    asked.wanted.long_form = asked.wanted.quotients;
    INFO("seed ", seed, "\n", asked.list);
    const texts expected = generated(asked.list, asked.wanted, asked.given);
    CHECK(generated_in_turns(asked, 40 * seed % 3000) == expected);
    CHECK(generated_by_workers(asked, 1 + static_cast<int>(seed % 9)) == expected);
  }
}

TEST_CASE("a generator that pauses often gives the same puzzles, each with its answer") {
  alphametic::generator source(planets, {.most_addends = 4});
  std::vector<alphametic::solution> found;
  int pauses = 0;
  for (auto state = source.next(1); state != progress::finished; state = source.next(1)) {
    REQUIRE(state != progress::failed);
    if (state == progress::paused) ++pauses;
    if (state == progress::found) found.push_back(source.current());
  }
  CHECK(pauses > 100);
  CHECK(texts_of(found) == generated(planets, {.most_addends = 4}));
  for (const alphametic::solution& answer : found) CHECK(answer == *alphametic::solve(answer.text()));
}

TEST_CASE("a worker for a bad list has no work, and the list's error") {
  alphametic::generator source("# nothing");
  alphametic::generator_worker worker(source);
  CHECK_FALSE(worker.take(10));
  CHECK(worker.next() == progress::failed);
  CHECK(worker.error().cause == alphametic::cause::no_words);
}

TEST_CASE("a shuffle is varied from its first puzzles on") {
  const std::string list = long_list();
  CHECK(most_uses_of_a_word(generated(list, {.limit = 20})) == 20);
  CHECK(most_uses_of_a_word(generated(list, {.limit = 20, .shuffle = true})) <= 3);
  CHECK(most_uses_of_a_word(generated(list, {.result = "abcba", .limit = 20, .shuffle = true}), "ABCBA") <= 3);
}

TEST_CASE("a seed gives one order on every platform, and another seed another") {
  const texts expected{"SATURN + URANUS + MARS = MERCURY", "SATURN + URANUS + VENUS + MARS = NEPTUNE",
                       "URANUS + EARTH + VENUS = SATURN", "URANUS + EARTH = SATURN", "SATURN + URANUS = JUPITER"};
  CHECK(generated(planets, {.most_addends = 8, .shuffle = true, .seed = 2}) == expected);
  CHECK(generated(planets, {.most_addends = 8, .shuffle = true, .seed = 8}) != expected);
}

TEST_CASE("a generator says what it made of its list") {
  const alphametic::generator plain("one\ndon't\ntwo\nx-ray\nsix\n");
  CHECK(plain.skipped() == 2);
  CHECK(plain.first_skipped() == "don't");
  CHECK_FALSE(plain.is_doubly_true());
  const alphametic::generator valued("one 1\ntwo 2\nsix 6\n");
  CHECK(valued.skipped() == 0);
  CHECK(valued.is_doubly_true());
}
