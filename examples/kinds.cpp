// One puzzle of each kind, all solved by the compiler.
#include <alphametic/alphametic.hpp>

using alphametic::count;
using alphametic::rules;
using alphametic::solve;

// Sums and differences.
static_assert(solve<"USA + USSR = PEACE">()["PEACE"] == 10270);
static_assert(solve<"COUNT - COIN = SNUB">()["COUNT"] == 10652);

// Products, fractions and remainders.
static_assert(solve<"ABCDE * 4 = EDCBA">()["ABCDE"] == 21978);
static_assert(solve<"A/BC + D/EF + G/HI = 1; A < D < G", rules{.digits = "123456789"}>()["BC"] == 34);
static_assert(solve<"AB % 7 = 3; AB % 11 = 5">()["AB"] == 38);

// Powers, even those too large to compute.
static_assert(solve<"PI * R^2 = AREA">()["AREA"] == 4704);
static_assert(solve<"O^O^P = OMG">()["OMG"] == 256);

// Comparisons, primes and squares.
static_assert(solve<"A^2 + B^2 = C^2; A < B < C">()["ABC"] == 345);
static_assert(count<"prime(AB); prime(BA)">() == 8);
static_assert(solve<"square(AABB)">()["AABB"] == 7744);

// Several relations: a magic square.
constexpr char grid[] = R"(
  A + B + C = D + E + F = G + H + I = 15
  A + D + G = B + E + H = C + F + I = 15
  A + E + I = C + E + G = 15
  A < C < G
)";
static_assert(solve<grid, rules{.digits = "123456789"}>()["ABCDEFGHI"] == 294753618);

// Shown digits and wildcards.
static_assert(solve<"?A * ?A = 62A">()['A'] == 5);

// Other bases and other scripts.
static_assert(solve<"I + BB = ILL", rules{.base = 16}>().digits_of("BB") == "ff");
static_assert(solve<"УДАР + УДАР = ДРАКА">()["драка"] == 16252);

// A drawn long multiplication.
constexpr char drawing[] = R"(
    ? ? ?
  x   A ?
  -------
  ? ? ? ?
? ? ? ?
---------
? ? ? ? ?
)";
static_assert(solve<drawing, rules{.digits = "2357"}>()['A'] == 3);

int main() {}
