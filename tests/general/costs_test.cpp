// The named costs cover what the compilers spend. This file is compiled under a quarter of their limits, and each
// assertion works until a quarter of an evaluation's steps is charged.
#include <alphametic/compile/stored_puzzle.hpp>
#include <alphametic/search/general/choose.hpp>

namespace {

namespace detail = alphametic::detail;

// Solves the puzzle over and over; or only plans it.
template <alphametic::fixed_string Text>
constexpr bool stays_within_its_costs(bool searches, long long steps = detail::steps_per_evaluation / 4) {
  detail::meter work{steps};
  while (!work.is_spent()) {
    detail::owner<detail::search> search;
    choose_general_search(search, detail::stored_puzzle<Text, alphametic::rules{}>, alphametic::aim::every,
                          detail::unobserved{}, work);
    while (searches && !work.is_spent() && search->advance(work, nullptr) == alphametic::progress::found) continue;
  }
  return work.left > -detail::search::most_overshoot;
}

// A search spends its first steps on careful choices, so here the tail is made to take the whole puzzle.
template <alphametic::fixed_string Text>
constexpr bool tail_stays_within_its_costs(long long steps = detail::steps_per_evaluation / 4) {
  detail::meter work{steps};
  detail::general::position<detail::when_used> root;
  root.set_up(detail::stored_puzzle<Text, alphametic::rules{}>, 0, work);
  root.enter({}, 0, work);
  const auto order = root.open_variables(true);
  detail::general::tail_plan<detail::when_used> plan;
  const bool is_planned = detail::general::tail_planner<detail::when_used>(root, plan).make(order);
  root.pay(work);
  detail::general::choice<detail::when_used> path[detail::general::most_levels];
  path[0].untried = plan.choices[0].digits;
  detail::uint64 tally = 0;
  detail::general::tail_run<detail::when_used> run{.path = path, .depth = 1, .allowance = work.left, .tally = &tally};
  detail::unobserved nobody;
  return is_planned && run_tail(plan, run, nobody) == alphametic::progress::paused;
}

static_assert(tail_stays_within_its_costs<"A / BC + D / EF + G / HI = 1">());
static_assert(tail_stays_within_its_costs<"square(ABCDEFGHIJ)">());
static_assert(tail_stays_within_its_costs<"ABCDEFGHI % 11 = 0">());
static_assert(tail_stays_within_its_costs<"(ABI - CDE) // (EF - GJ) = H">());
static_assert(tail_stays_within_its_costs<"prime(ABCDEF) or ABCDEF % GH = gcd(AB, CD)">());

static_assert(stays_within_its_costs<"A / BC + D / EF + G / HI = 1">(false));
static_assert(stays_within_its_costs<"ABCDEFGHIJAB * BCDEFGHIJA = ??????????????????????">(false));
static_assert(stays_within_its_costs<"A / BC + D / EF + G / HI = 1">(true));
static_assert(stays_within_its_costs<"ABCDEFGH > 0">(true));
static_assert(stays_within_its_costs<"prime(ABCD) or ABCD % EF = gcd(AB, CD)">(true));
static_assert(stays_within_its_costs<"AB^CD % EF = GH">(true));

}  // namespace
