// The verifier's costs cover what the compilers spend. The build lowers their limits to a tenth, as this does the
// meter.
#include <alphametic/compile/stored_puzzle.hpp>
#include <alphametic/verify/plain_sum.hpp>
#include <alphametic/verify/question.hpp>

namespace {

using namespace alphametic::detail;

template <alphametic::fixed_string Text, verifier Verifier = verdict_on<>>
constexpr bool runs_out_before_the_compiler() {
  const puzzle_view& subject = stored_puzzle<Text, alphametic::rules{}>;
  const digit digits[] = {9, 5, 6, 7, 1, 0, 8, 2};
  meter work{steps_per_evaluation / 10};
  verdict found = verdict::holds;
  int rounds = -1;
  for (; found == verdict::holds; ++rounds) {
    found = subject.question == nowhere ? Verifier(subject, digits, work)
                                        : value_of_question(subject, digits, work).outcome;
  }
  return found == verdict::out_of_steps && rounds > 0;
}

static_assert(runs_out_before_the_compiler<"SEND + MORE = MONEY", verdict_on_plain_sum>());
static_assert(runs_out_before_the_compiler<"1*2 = 2*1 = 1*2 = 2*1 = 1*2 = 2*1 = 1*2 = 2*1", verdict_on_plain_sum>());
static_assert(runs_out_before_the_compiler<"1 = 1 = 1 = 1 = 1 = 1 = 1 = 1 = 1 = 1 = 1", verdict_on_plain_sum>());
static_assert(runs_out_before_the_compiler<"12345678901234567890 = 12345678901234567890", verdict_on_plain_sum>());
static_assert(runs_out_before_the_compiler<"SEND + MORE = MONEY">());
static_assert(runs_out_before_the_compiler<"1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1-1=31">());
static_assert(runs_out_before_the_compiler<"123456789012345678 + 123456789012345678 > 123456789012345678">());
static_assert(runs_out_before_the_compiler<"1<2<3<4<5<6<7<8<9; distinct(12345, 67890)">());
static_assert(runs_out_before_the_compiler<"12 * 34 * 56 * 78 * -90 < 1">());
static_assert(runs_out_before_the_compiler<"832040/514229 + 5/34 % (7/68) > 7 // 9">());
static_assert(runs_out_before_the_compiler<"3^37 > 2^-50 * 1^999999">());
static_assert(runs_out_before_the_compiler<"count(1 = 2 or not(2 = 3), even(4), odd(5), even(1/0)) = 3">());
static_assert(runs_out_before_the_compiler<"square(10^18); cube(-27); triangular(55); sqrt(49) = isqrt(abs(-50))">());
static_assert(runs_out_before_the_compiler<"(20)! > (19)! + gcd(832040, 514229)">());
static_assert(runs_out_before_the_compiler<"prime(9973); prime(2147483647)">());
static_assert(runs_out_before_the_compiler<"9^387420489 % 100000000003 > 0; (100)! % 101 = 100">());
static_assert(runs_out_before_the_compiler<"123456789012345678901234567890 * 98765432109876543210 + 1 > 1">());
static_assert(runs_out_before_the_compiler<"3^90 / 7^30 % (5^30 / 11) > 3^90 // 7^60">());
static_assert(runs_out_before_the_compiler<"3^1200 + 1 > 3^1200">());
static_assert(runs_out_before_the_compiler<"9^9^9 * 3 + 5 > 8^9^9 // 7">());
static_assert(runs_out_before_the_compiler<"(99999)! > (50)!">());
static_assert(runs_out_before_the_compiler<"square(7^80); cube(7^60)">());
static_assert(runs_out_before_the_compiler<"gcd(3^40, 7^23 + 1) > 0">());
static_assert(runs_out_before_the_compiler<"1 = 1; find 3^1500">());
static_assert(runs_out_before_the_compiler<"1 = 1; find (300)!">());
static_assert(runs_out_before_the_compiler<"1 = 1; find 3^41 / 7^20">());

}  // namespace
