#include <doctest/doctest.h>

#include <alphametic/alphametic.hpp>
#include <alphametic/print.hpp>
#include <sstream>
#include <string>

namespace {

using namespace alphametic;

// Expected texts start on a line of their own, so that their columns can be seen.
std::string page(text_view puzzle, const rules& given = {}) {
  return "\n" + std::string(to_text(*solve(puzzle, given)));
}
std::string line(text_view puzzle, const rules& given = {}) { return std::string(to_line(*solve(puzzle, given))); }
std::string blank(text_view puzzle, const rules& given = {}) {
  return "\n" + std::string(to_text(*read_puzzle(puzzle, given)));
}
std::string complaint(text_view puzzle) { return "\n" + std::string(to_text(count(puzzle).error(), puzzle)); }

template <class Printable>
std::string streamed(const Printable& value) {
  std::ostringstream out;
  out << value;
  return out.str();
}

constexpr auto answer = solve<"SEND + MORE = MONEY">();
constexpr auto printed = to_text(answer).fixed();
static_assert(to_line(answer) == "9567 + 1085 = 10652");
static_assert(printed == R"(  SEND      9567
+ MORE    + 1085
------    ------
 MONEY     10652

D E M N O R S Y
7 5 1 6 0 8 9 2
)");
static_assert(to_line(solve<"  12\nx ?3\n--\n  ??\n 24\n--\n ???">()) == "12 * 23 = 276");

TEST_CASE("a puzzle of two thousand characters prints during compilation") {
  constexpr auto text = [] {
    fixed_string<2100> sum = "SEND + MORE = MONEY";
    while (sum.size() < 2000) sum.append("; SEND < MONEY", 14);
    return sum;
  }();
  static_assert(to_text(solve<text>()).size() > 3000);
}

TEST_CASE("every kind of answer goes to a stream") {
  const std::string expected = printed.c_str();
  CHECK(streamed(answer) == expected);
  CHECK(streamed(solve("SEND + MORE = MONEY")) == expected);
  CHECK(streamed(solve_all("SEND + MORE = MONEY")) == expected);
  CHECK(streamed(solve_all<"A < 2">()) == "A < 2    0 < 2\n\nA\n0\n\nA < 2    1 < 2\n\nA\n1\n");
  CHECK(streamed(solve_all("A < 0")) == "No solution\n");
  CHECK(streamed(solve("A +")) == "line 1, column 4: a word is missing (put a word on each side of every operator)\n");
}

TEST_CASE("a letter is shown as it was first typed, and other relations follow the columns") {
  CHECK(page("Out = tO + go; G > t") == R"(
  tO      21
+ gO    + 81
----    ----
 Out     102

g > t    8 > 2

g O t u
8 1 2 0
)");
}

TEST_CASE("columns line up for wide and combining characters") {
  CHECK(page("い + ばば = いろろ") == R"(
    い       1
+ ばば    + 99
------    ----
いろろ     100

い ば ろ
 1  9  0
)");
  CHECK(page("I + E\u0301É = ILL") ==
        "\n   I       1\n+ E\u0301E\u0301    + 99\n----    ----\n ILL     100\n\nI L E\u0301\n1 0 9\n");
  CHECK(page("क\n+ तत\n--\nकुु") == "\n   क       1\n+ तत    + 99\n----    ----\n   कुु     100\n\nक त ◌ु\n1 9 0\n");
}

TEST_CASE("a stack or a drawing keeps its shape, without comments, quotes or indent") {
  CHECK(page("Title:\n\"     T O\n# no\n      G O\n    ----- +\n    O U T.\"") == R"(
  T O        2 1
  G O        8 1
----- +    ----- +
O U T      1 0 2

G O T U
8 1 2 0
)");
  CHECK(page("   ##\n7)9#\n  #\n  -\n  #1\n  ##\n  ==") == R"(
   ##       13
7)9#     7)91
  #        7
  -        -
  #1       21
  ##       21
  ==       ==
)");
}

TEST_CASE("one line has the numbers alone, with the parentheses that they need") {
  CHECK(line("((A)) = (1 - (2 - 3)) * (2^3)^1 / (2 * 2)") == "4 = (1 - (2 - 3)) * (2^3)^1 / (2 * 2)");
  CHECK(line("(-2)² = A = -(-2^2); 2^-(1+1) < 1; prime(A+1)") == "(-2)^2 = 4 = -(-2^2); 2^-(1 + 1) < 1; prime(4 + 1)");
  CHECK(line("A = 9 + 6", {.base = 16}) == "f = 9 + 6");
  CHECK(line("  12\nx ?3\n--\n  ??\n 24\n--\n ???") == "12 * 23 = 276");
  CHECK(line("  ?\n7)59\n  ??\n   ?") == "59 / 7 = 8 rem 3");
  CHECK(line("  ?\n7)56\n  ??\n   0") == "56 / 7 = 8");
}

TEST_CASE("the whole language is written back") {
  CHECK(line("A=3&&(A<2||not(A=4)); 1<A<4 or is_odd(A)") == "3 = 3; 3 < 2 or not(3 = 4); 1 < 3 < 4 or odd(3)");
  CHECK(line("(A=1 or A=2) and even(A) or 1=2") == "(2 = 1 or 2 = 2) and even(2) or 1 = 2");
  CHECK(line("2*count(A=1,A<2)=4; distinct(A2,3)") == "2 * count(1 = 1, 1 < 2) = 4; distinct(12, 3)");
  CHECK(line("A!^2 = gcd(36,72)//abs(-√1); (A+1)! = 4(6)") == "3!^2 = gcd(36, 72) // abs(-sqrt(1)); (3 + 1)! = 4 * 6");
  CHECK(line("24 = (A)!") == "24 = (4)!");
}

TEST_CASE("a blank puzzle is written so that it has one reading") {
  CHECK(blank("A = BCD // (ef)") == "\nA = BCD // (ef)\n");
  CHECK(blank("A != 2A□ where B > A and even(2?)", {.zero = leading_zero::never}).starts_with("\nA != 2A□\nwhere"));
  CHECK(blank("a = bcd // (ef)") == "\na = bcd // ef\n");
  CHECK(blank("(AB * CD) = EF + GH = IJF") == "\n(AB * CD) = EF + GH = IJF\n");
  CHECK(blank("  AB\n× CD\n----\n  E?\n GH\n----\n IJD").find("E?") != std::string::npos);
}

TEST_CASE("a blank puzzle is laid out without its answer") {
  CHECK(blank("send more money") == "\n  send\n+ more\n------\n money\n");
  CHECK(blank("AB*4=CA, A<C find A+B") == "\n AB\n× 4\n---\n CA\nA < C\nfind A + B\n");
  CHECK(blank("AB > BC where C < BA", {.zero = leading_zero::never}) == "\nAB > BC\nwhere C < BA\n");
  CHECK(blank("O<E<?<9", {.wildcard = "O=13 E=24"}) == "\nO < E < □ < 9\n");
}

TEST_CASE("one layout serves every solution") {
  const puzzle subject = *read_puzzle("A + A = B");
  const layout numbers = line_layout(subject);
  std::string all;
  for (const solution& each : *solve_all("A + A = B")) {
    numbers.append_to(all, each.digits());
    all += '\n';
  }
  CHECK(all == "1 + 1 = 2\n2 + 2 = 4\n3 + 3 = 6\n4 + 4 = 8\n");
  const solution one = *solve_any("A + A = B");
  CHECK(page_layout(subject).filled(one.digits()) == to_text(one));
}

TEST_CASE("a text can be added to itself") {
  printed_text text("ab");
  for (int i = 0; i < 8; ++i) text += text;
  CHECK(text.size() == 512);
  CHECK(std::string_view(text).find("aa") == std::string_view::npos);
}

TEST_CASE("nothing printable steers a terminal") {
  CHECK(printable("é\n\x1b[2J\r\x7f\xff\u009B") == "é\n\uFFFD[2J\uFFFD\uFFFD\uFFFD\uFFFD");
  CHECK(printable("\u202Ea\u202C") == "\uFFFDa\uFFFD");
}

TEST_CASE("a formula too wide for two columns goes over its numbers") {
  std::string ones;
  for (int i = 0; i < 20; ++i) ones += " * 1";
  CHECK(page("A" + ones + " = 1 + 2") == "\nA" + ones + " = 1 + 2\n3" + ones + " = 1 + 2\n\nA\n3\n");
}

TEST_CASE("an error shows its line, with a caret under the place") {
  CHECK(complaint("A = B\r\nバ\t+ e\u0301\u200B + + C = D\r\n") ==
        "\nline 2, column 9: a word is missing\n  バ + e\u0301 + + C = D\n           ^\n"
        "  hint: put a word on each side of every operator\n");
  CHECK(complaint("A = \x1b[2J").find("\n  A = \uFFFD[2J\n      ^\n") != std::string::npos);
  CHECK(complaint("") == "\nthe puzzle is empty (write one such as SEND + MORE = MONEY)\n");
}

TEST_CASE("an error says which text its place is in") {
  CHECK(streamed(check("A +", "1 + 1 = 2").error()).starts_with("line 1, column 4: "));
  CHECK(streamed(check("A + A = B", "1 +").error()).starts_with("line 1, column 4 of the answer: "));
  CHECK(streamed(values("A + A = B", "A + Z").error()).starts_with("line 1, column 5 of the question: "));
}

TEST_CASE("printed texts compare") {
  CHECK(to_line(answer) == to_line(answer));
  CHECK(to_line(answer) != to_text(answer));
}

TEST_CASE("a long line is cut down to the place of the error") {
  const std::string many(200, 'A');
  const std::string few(36, 'A');
  CHECK(complaint(many + "@" + many)
            .find("\n  ..." + few + "@" + few.substr(1) + "...\n" + std::string(41, ' ') + "^\n") != std::string::npos);
}

}  // namespace
