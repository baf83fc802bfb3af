// Logic, functions, questions, and the rules that change what a letter is.
#include <doctest/doctest.h>

#include <alphametic/compile/stored_puzzle.hpp>
#include <alphametic/read/puzzle.hpp>

#include "describe.hpp"

namespace reader_tests {
namespace {

TEST_CASE("and binds tighter than or, and a semicolon loosest") {
  CHECK(describe("A = 1 and B = 2 && C = 3") == "A=1; B=2; C=3");
  CHECK(describe("A = 1 and B = 2 or C = 3 and D = 4; A < B") == "((A=1 and B=2) or (C=3 and D=4)); A<B");
  CHECK(describe("A < B < C || D = 1 OR A < D < B") == "(((A<B and B<C) or D=1) or (A<D and D<B))");
  CHECK(describe("(A = 1 or B = 2) and not(C = 3)") == "(A=1 or B=2); (not C=3)");
  CHECK(describe("A < B\nA = 1\nor A = 2,\nand B = 5") == "A<B; (A=1 or A=2); B=5");
  CHECK(describe("A = 1 or B") == "missing_relation 1:7");
  CHECK(describe("A = 1 or") == "missing_word 1:9");
  CHECK(describe("not(A)") == "missing_relation 1:1");
}

TEST_CASE("keywords are words until a relation is whole") {
  CHECK(describe("OR + NOT = AND") == "(OR+NOT)=AND");
  CHECK(describe("cats and dogs") == "(CATS+AND)=DOGS");
  CHECK(describe("let it be") == "(LET+IT)=BE");
  CHECK(describe("A < D; OR + AND = FIND; IF x A = D") == "A<D; (OR+AND)=FIND; (IF*A)=D");
}

TEST_CASE("functions take their arguments") {
  CHECK(describe("is_cube(A); triangular(B); IS_EVEN(C); odd (D)") == "cube A; triangular B; even C; odd D");
  CHECK(describe("count(A = 1, B < 2 < C) = 1") == "((truth A=1)+(truth (B<2 and 2<C)))=1");
  CHECK(describe("abs(A - B) = gcd(12,18) // isqrt(C)") == "(abs (A-B))=((12 gcd 18)//(isqrt C))");
  CHECK(describe("√AB * C = sqrt(D)") == "((sqrt AB)*C)=(sqrt D)");
  CHECK(describe("distinct(AB6, ?C)") == "distinct AB6?C");
  CHECK(describe("4(AB) = (A)(B)") == "(4*AB)=(A*B)");
  CHECK(describe("triangle(DREI)") == "unknown_function 1:1");
  CHECK(describe("A = max(B, C)") == "unknown_function 1:5");
  CHECK(describe("is_abs(A)") == "unknown_function 1:1");
  CHECK(describe("gcd(A) = 1") == "wrong_argument_count 1:1");
  CHECK(describe("prime(A, B)") == "wrong_argument_count 1:1");
  CHECK(describe("prime()") == "wrong_argument_count 1:7");
  CHECK(describe("distinct(A + B)") == "distinct_of_no_word 1:15");
}

TEST_CASE("a last ! is a factorial where the lengths need one") {
  CHECK(describe("ABC = A! + B! + C!") == "ABC=(((!A)+(!B))+(!C))");
  CHECK(describe("-A^B! = (C)!") == "(-(A^(!B)))=(!C)");
  CHECK(describe("ABC = D!") == "ABC=(!D)");
  CHECK(describe("A^2 + B^2 = CDC!") == "((A^2)+(B^2))=CDC");
  CHECK(describe(repeated("A", 18) + " + B = " + repeated("C", 18) + "!").ends_with("CC"));
  CHECK(describe("A!=B") == "A!=B");
  CHECK(describe("A!! = B") == "unexpected_character 1:3");
}

TEST_CASE("marks are places where no operator can stand") {
  CHECK(describe("7** - *** = 397") == R"((7??-???)=397)");
  CHECK(describe("7** - 303 = 397") == R"((7??-303)=397)");
  CHECK(describe("*2* х 3 = 9*5") == "(?2?*3)=9?5");
  CHECK(describe("*2* * 3 = 9*5") == "(?2?*3)=9?5");
  CHECK(describe("12*3*9=1***7") == "(12?3*9)=1???7");
  CHECK(describe("3 2 * x 3 = 9 * 5") == "(32?*3)=9?5");
  CHECK(describe("#H = A x B\n# a comment: A = 1\nGH x B = #E") == "?H=(A*B); (GH*B)=?E");
  CHECK(describe("7.. - ... = 3.7.") == R"((7??-???)=3?7)");
  CHECK(describe("5* × * = 4*8") == "(5?*?)=4?8");
  CHECK(describe("1** : 5 = 2*") == R"((1??/5)=2?)");
  CHECK(describe("A**2 + A*B = C") == "((A^2)+(A*B))=C");
  CHECK(describe("1.5 + 2 = 1.7", {.wildcard = '.'}) == "(1?5+2)=1?7");
}

TEST_CASE("words around a puzzle lead into conditions and a question") {
  CHECK(describe("tee+let=All where E=5") == "(TEE+LET)=ALL; E=5");
  CHECK(describe("A + B = C, such that A < B.\nAssume that x = 1") == "(A+B)=C; A<B; X=1");
  CHECK(describe("If A + B = C, then find the value of A * B.") == "(A+B)=C; find (A*B)");
  CHECK(describe("If A + B = C, then A * B = ?") == "(A+B)=C; find (A*B)");
  CHECK(describe("A + B = C, what is the value of AB?") == "(A+B)=C; find AB");
  CHECK(describe("A + B = C (assume A = 1)") == "(A+B)=C; A=1");
  CHECK(describe("A < B find count(A < 1 or B > 1)") == "A<B; find (truth (A<1 or B>1))");
  CHECK(describe("Find C - A, given that A + B = C") == "(A+B)=C; find (C-A)");
  CHECK(describe("A + B = C FIND CD?\nwhere D = 1") == "(A+B)=C; D=1; find CD");
  CHECK(describe("TO + GO = OUT?\nwhere ? = 1") == "(TO+GO)=OUT; ?=1");
  CHECK(describe("A + B = C\nwhere = C") == "missing_word 2:7");
  CHECK(describe("A + B = C\nwhere ") == "missing_word 2:7");
  CHECK(describe("A + B = C find A, B") == "bad_question 1:17");
  CHECK(describe("A + B = C find A < B") == "bad_question 1:16");
  CHECK(describe("A + B = C find AZ") == "letter_not_in_puzzle 1:17");
  CHECK(describe("ABCDE + FGHIJ = A find AZ") == "letter_not_in_puzzle 1:25");
}

TEST_CASE("stars hide digits for want of other unknowns, whatever words are around") {
  CHECK(describe("Solve 1*3 + 45 = 168") == "(1?3+45)=168");
  CHECK(describe("Solve 1*3 + 45 = 48") == "((1*3)+45)=48");
  CHECK(describe("BC + 4X5 = DE.") == describe("BC + 4X5 = DE"));
  CHECK(describe("2*AB = CDEF") == "(2*AB)=CDEF");
  CHECK(describe("2*O = 200", {.wildcard = 'O'}) == "(2*?)=200");
}

TEST_CASE("a lone ? after the puzzle asks for a value") {
  CHECK(describe("TO + GO = OUT\nT + O = ?") == "(TO+GO)=OUT; find (T+O)");
  CHECK(describe("TO + GO = OUT, then T + O = ? Assume (G = 8)") == "(TO+GO)=OUT; G=8; find (T+O)");
  CHECK(describe("TO + GO = OUT; T + O = ?") == "(TO+GO)=OUT; (T+O)=?");
  CHECK(describe("TO + GO = OU?\nT + O = ?") == "(TO+GO)=OU?; (T+O)=?");
}

TEST_CASE("parentheses that only group change no relation") {
  CHECK(describe("(A < B < C) and odd(A)") == "A<B; B<C; odd A");
  CHECK(describe("A < 9 and (A < B and B < C or C < 2)") == "A<9; ((A<B and B<C) or C<2)");
  CHECK(describe("(A < B < C) + 1 = 2") == "relation_as_number 1:13");
  CHECK(describe("√(A)^2 <> B") == "((sqrt A)^2)!=B");
}

TEST_CASE("forms that are not read are named") {
  CHECK(describe("$A \\times B = C$") == "latex_text 1:2");
  CHECK(describe("| T | O |\n|---|---|\n| G | O |") == "table_text 1:1");
  CHECK(describe("Each letter stands for a digit.\nTO + GO = OUT") == "sentence_text 1:1");
  CHECK(describe("TO + GO = OUT where each letter is a digit") == "sentence_text 1:21");
}

// Whether the first letter may be 0.
bool allows_zero(const char* text) { return (owned_puzzle(text, {.zero = leading_zero::never}).allowed[0] & 1) != 0; }

TEST_CASE("a lone letter that speaks of a digit is not a word") {
  for (const char* text : {"O = 0", "O + O < 5", "O = 0 and E = 5", "count(O = 0, E = 0) = 1",
                           "1O + E = 15 where O < E", "1O = 10 find O1", " O\n+O\n--\n O"}) {
    CAPTURE(text);
    CHECK(allows_zero(text));
  }
  for (const char* text : {"O < E", "O + 1 = 2E", "O1 = 11", "1O = 10 where OE > 1", " O\n+O\n--\n E"}) {
    CAPTURE(text);
    CHECK(!allows_zero(text));
  }
}

TEST_CASE("wildcards may be limited, and letters may outnumber the digits") {
  const owned_puzzle read("Oe + É = ?", {.wildcard = "O=13579 E=02468 é ?=12"});
  REQUIRE(read.variable_count == 4);
  CHECK(read.letter_count == 0);
  CHECK(read.allowed[0] == 0b1010101010);
  CHECK(read.allowed[1] == 0b0101010101);
  CHECK(read.allowed[2] == 0b1111111111);
  CHECK(read.allowed[3] == 0b110);
  CHECK(rules{.wildcard = U'É'} == rules{.wildcard = "É"});
  CHECK(rules{.wildcard = 'X'} != rules{});

  std::string letters;
  for (int i = 0; i < max_letters; ++i)
    letters += {'\xE4', static_cast<char>(0xB8 + i / 64), static_cast<char>(0x80 + i % 64)};
  CHECK(owned_puzzle(letters + " = 1", {.repeats = true}).letter_count == max_letters);
  CHECK(describe(letters + " = A", {.repeats = true}) == "too_many_repeating_letters 1:260");
}

std::string joined(const excerpts& list) {
  std::string text;
  for (const excerpt& each : list) text += std::string(each.text.data(), each.text.size()) + "|";
  return text;
}

TEST_CASE("a puzzle lists its parts, and takes a condition and a question") {
  const puzzle plain = *read_puzzle("To + GO = OUT");
  CHECK(joined(plain.letters()) == "T|o|G|U|");
  CHECK(joined(plain.words()) == "To|GO|OUT|");
  CHECK(joined(plain.relations()) == "To + GO = OUT|");
  CHECK(plain.words()[1].offset == 5);

  const puzzle stack = *read_puzzle("  T O\n+ G O\n-----\nO U T\nprime(G) or T = 2; find GO");
  puzzle more;
  more = *with_question(*with_condition(puzzle(stack), "U < T"), "OUT");
  CHECK(joined(more.words()) == "T O|G O|O U T|G|T|2|U|T|");
  CHECK(joined(more.relations()) == "T O\n+ G O\n-----\nO U T|prime(G) or T = 2|U < T|");
  CHECK(describe(view_of(more), {}).ends_with("U<T; find OUT"));
  CHECK(describe({}, with_condition(stack, "U < @").error()) == "unexpected_character 1:5");
  CHECK(describe({}, with_question(stack, "O + Z").error()) == "letter_not_in_puzzle 1:5");
  CHECK(with_question(stack, " ").error().source == error_source::question);
}

static_assert(stored_puzzle<"A + B = C", rules{}, "A * B">.question == 7);
static_assert(stored<"A + B = C", rules{}, "AZ">.failure.column == 2);

}  // namespace
}  // namespace reader_tests
