#include <doctest/doctest.h>

#include "describe.hpp"

namespace reader_tests {
namespace {

constexpr const char* ways_to_type[] = {
    "to go out",
    "To+Go==Out",
    "ＴＯ＋ＧＯ＝ＯＵＴ",
    "\uFEFFT\u00ADO\t+\u00A0G\u200BO\u3000= OUT\r\n",
    "T'O + G’O = OUT!",
    "# a comment: with a colon\n#tag\n\nTO + GO = OUT\n  # another",
    "A title, from 1924 (or so):\nTO + GO = OUT.",
    "12. TO + GO = OUT",
    "3) to go out",
    "3) “TO + GO = OUT”.",
    "\"TO + GO = OUT.\"",
    "'to go out'",
    "\"Title:\nTO + GO = OUT\"",
    "\"\nTO + GO = OUT\n\"",
    "```\n  TO\n+ GO\n----\n OUT\n```",
    "TO + GO = OUT?",
    "TO + GO = OUT ?",
    "T O + G O = O U T",
    "- TO + GO = OUT",
    "* TO + GO = OUT",
    "• `TO + GO = OUT`",
    "> TO + GO = OUT",
    "1. **TO + GO = OUT**",
    "$TO + GO = OUT$",
    "(ii) TO + GO = OUT",
    "Q1. TO + GO = OUT",
    "Q1: TO + GO = OUT",
    "Solve TO + GO = OUT",
    "Q. TO + GO = OUT",
    "Q.1 TO + GO = OUT",
    "Example 2. TO + GO = OUT",
    "Example: TO + GO = OUT",
    "Puzzle 1\nTO + GO = OUT",
    "A. TO + GO = OUT",
    "iv. TO + GO = OUT",
    "TO + GO = OUT // classified",
    "TO + GO = OUT // easy",
    "TO + GO = OUT // A note",
    "TO + GO = OUT <-- easy",
    "  TO  # first\n+ GO  // second\n~~~~\n OUT => total",
    "  TO\n  GO\n-=-=-\n OUT",
    "  TO\n  GO\n·····\n OUT",
    "If TO + GO = OUT.",
    "Find the digits: TO + GO = OUT",
    "TO + GO = OUT  # an old one",
    "TO + GO = OUT ← this",
    "```text\n TO\n GO\n---\nOUT\n```",
    "  TO\n+\n  GO\n----\n OUT",
    "TO\nGO\n+\n----\nOUT",
    "TO\nGO\n———–\nOUT",
    "TO\nGO\n--+--\nOUT",
    " TO\n GO\n....\nOUT",
    " TO\n GO\n-.-.-\nOUT",
    "TO\nGO\nOUT?",
    "  TO  <-- first\n+ GO  (second)\n----\n OUT   the total",
    "TO +\nGO =\nOUT",
    "TO + GO\n= OUT",
    "TO\n+\nGO\n=\nOUT",
    "TO +\r# why\rGO = OUT\r",
    "TO\nGO\nOUT",
    "TO\nGO\n= OUT",
    "TO\n+ GO\nOUT",
    "T O\n+ G O\n= O U T",
    "  T O\n  G O\nO U T",
    "  TO\n+ GO\n----\n OUT",
    "TO\n+GO\n___\nOUT\n===",
    "   TO\n+) GO\n-----\n  OUT",
    "TO +\nGO\n———\nOUT.",
    "TO\nGO +\n- - -\nOUT",
    "TO\nGO\n――― +\nOUT",
    "　ＴＯ\n＋ＧＯ\nーーー\nＯＵＴ",
    "The \uFB01rst, where A = 1:\nTO + GO = OUT",
    "```TO\nGO\nOUT```",
    "TO\nGO\n+ ---\n= OUT",
    "\"  TO\n+ GO\n----\n OUT\"",
    "1.  TO\n  + GO\n  ----\n   OUT",
    "2)  TO\n  + GO\n  ----\n   OUT",
    "Sum:\n#first\n\t T O\n# then\n\t G O\n\n\t----\n\tO U T\n#last line",
};

constexpr bool has_three_words(const char* text) { return owned_puzzle(text, {}).node_count == 5; }

static_assert([] {
  bool all_read = true;
  for (const char* text : ways_to_type) all_read = all_read && has_three_words(text);
  return all_read;
}());

TEST_CASE("every way to type a sum reads the same, and takes relations after it") {
  for (const std::string text : ways_to_type) {
    CAPTURE(text);
    CHECK(describe(text) == "(TO+GO)=OUT");
    CHECK(describe(text + "\n-T < G\nprime(TO)") == "(TO+GO)=OUT; (-T)<G; prime TO");
    CHECK(describe(text + "\nwhere:\nT =\n2") == "(TO+GO)=OUT; T=2");
  }
}

TEST_CASE("operators have other spellings") {
  CHECK(describe("A × B · C ÷ D − E – F = G") == "(((((A*B)*C)/D)-E)-F)=G");
  CHECK(describe("A ≠ B ≤ C ≥ D =\u0338 E") == "A!=B; B<=C; C>=D; D!=E");
  CHECK(describe("A**2 + B² = C¹⁰") == "((A^2)+(B^2))=(C^10)");
  CHECK(describe("（Ａ－１）＊＊２＜＝Ｂ？；Ａ！＝０") == "((A-1)^2)<=B?; A!=0");
}

TEST_CASE("a lone x is a times sign only where an operator must stand") {
  CHECK(describe("AB x C = D X (E)x(F)") == "(AB*C)=((D*E)*F)");
  CHECK(describe("A * x ** 2 = B*x*C") == "(A*(X^2))=((B*X)*C)");
  CHECK(describe("x x x = X") == "(X*X)=X");
  CHECK(describe("AxB + C = DEFG") == "(AXB+C)=DEFG");
  CHECK(describe("ABCDx4 = DCBA") == "(ABCD*4)=DCBA");
  CHECK(describe("ABCDX4=DCBA") == "(ABCD*4)=DCBA");
  CHECK(describe("THREE=TWOxTWO") == "THREE=(TWO*TWO)");
  CHECK(describe("4x(ABCD) = DCBA") == "(4*ABCD)=DCBA");
  CHECK(describe("AB xCD = (E)x4 х F") == "(AB*CD)=((E*4)*F)");
  CHECK(describe("SIXTY + A = BC") == "(SIXTY+A)=BC");
  CHECK(describe("AxB = ???") == "AXB=???");
  CHECK(describe("A x B =\nC") == "(A*B)=C");
  CHECK(describe("A * B\n= C") == "(A*B)=C");
  CHECK(describe("A x\nB = C") == "(A*B)=C");
  CHECK(describe("x y z") == "(X+Y)=Z");
}

TEST_CASE("bare words add up to the last") {
  CHECK(describe("a b c de; a < b") == "((A+B)+C)=DE; A<B");
  CHECK(describe("send more") == "missing_operator 1:6");
  CHECK(describe("to go out\ngo to out") == "sentence_text 2:1");
}

TEST_CASE("stacks subtract, multiply and run on") {
  CHECK(describe(" AB\n- C\n---\n  D") == "(AB-C)=D");
  CHECK(describe("AB\n C -\n--\n D") == "(AB-C)=D");
  CHECK(describe("AB\n C (-)\n--\n D") == "(AB-C)=D");
  CHECK(describe("  AB\n(x) C\n--\n DE") == "(AB*C)=DE");
  CHECK(describe("ABCD\nX\n4\n--\nDCBA") == "(ABCD*4)=DCBA");
  CHECK(describe(" TO\n+GO\n***\nOUT") == "misplaced_line 3:1");
  CHECK(describe("AB\n C\n--- -\n D") == "(AB-C)=D");
  CHECK(describe("AB\n C\n- ___\n D") == "(AB-C)=D");
  CHECK(describe("A\nB\n+ C\n--\nD") == "((A+B)+C)=D");
  CHECK(describe("A\n+ B\n- C\n--\n-D") == "((A+B)-C)=(-D)");
  CHECK(describe("A\n+ B\n--\nC\n- D\n--\nE") == "(A+B)=C; ([C]-D)=E");
  for (const std::string second :
       {"x CD\n--", "X CD\n--", "* CD\n--", "×CD\n--", "*CD\n--", "CD x\n--", "CD\n-- x", "CD\nx --"}) {
    CAPTURE(second);
    CHECK(describe("  AB\n" + second + "\n EFG") == "(AB*CD)=EFG");
  }
  CHECK(describe("    A B\nx   C D\n-------\n  E F G") == "(AB*CD)=EFG");
  CHECK(describe("  A B\nx C D\n-----\n  E F") == "(AB*CD)=EF");
  CHECK(describe(" ##\nx #\n---\n##7") == "(??*?)=??7");
  CHECK(describe(" *3\n+2*\n---\n**1") == "(?3+2?)=??1");
  CHECK(describe("  X I\n  X V\n-----\nX X V I") == "(XI+XV)=XXVI");
}

TEST_CASE("text that can be read two ways is refused") {
  CHECK(describe("TO + GO = UP?") == "ambiguous_question_mark 1:13");
  CHECK(describe("\"to go up?\" \nT = 2") == "ambiguous_question_mark 1:10");
  CHECK(describe("TO\nGO\n--\nUP?") == "ambiguous_question_mark 4:3");
  CHECK(describe("C + O + O = L!") == "ambiguous_bang 1:14");
  CHECK(describe("A!+B!=CD") == "ambiguous_not_equal 1:5");
  CHECK(describe("- A + B = C") == "ambiguous_bullet 1:1");
  CHECK(describe("1 + 2 + ... + N = AB") == "ambiguous_dot 1:9");
  CHECK(describe("1 A\nX A\n9 A") == "ambiguous_x 2:1");
  CHECK(describe("1*3 + ** = 1**") == "ambiguous_star 1:2");
  CHECK(describe(" ABC\nDEF\n----\nGHIJ") == "staggered_rows 2:1");
  CHECK(describe("two x two four") == "ambiguous_x 1:5");
  CHECK(describe("a x b") == "ambiguous_x 1:3");
  CHECK(describe("  A B\nX C D\n-----\nE F G") == "ambiguous_x 2:1");
  CHECK(describe(" AB\nxCD\n---\nEFG") == "ambiguous_x 2:1");
  CHECK(describe("ABxC = EFG + EFG") == "ambiguous_x 1:3");
  CHECK(describe("\uFB01ve + five = ten") == "ambiguous_ligature 1:1");
  CHECK(describe("  A\n o\uFB00\n---\n BC") == "ambiguous_ligature 2:3");
  CHECK(describe("```tot\n TO\n GO\n---\nOUT\n```") == "ambiguous_fence 1:4");
  CHECK(describe("# one\nTO + GO ≤ OUT:") == "ambiguous_title 2:1");
  CHECK(describe("*1\n*2\n--\n*3") == "ambiguous_star 2:1");
  CHECK(describe("#AB\n CD\n EF\n---\nGHI") == "ambiguous_hash 1:1");
  CHECK(describe("AN OLD ONE\n TO\n GO\n---\nOUT") == "ambiguous_spacing 1:1");
  CHECK(describe("*SEND + MORE = MONEY*") == "ambiguous_emphasis 1:1");
  CHECK(describe("*A + B* = C*") == "(?A+B?)=C?");
  CHECK(describe("AB + C = DEF // ok") == "ambiguous_slashes 1:14");
  CHECK(describe("AB * CD = EF + GH = IJF") == "ambiguous_chain 1:1");
  CHECK(describe("..TO\n+.GO\n----\n.OUT") == "ambiguous_dot 1:1");
  CHECK(describe("A\nB\n- C\n--\nD") == "ambiguous_sign 3:1");
  CHECK(describe("A\nB +\nC -\n--\nD") == "ambiguous_sign 3:1");
  CHECK(describe("A\n+ B\n× C\n--\nD") == "ambiguous_order 3:1");
  CHECK(describe("A\n+ B\n--\nC\n\nD\n+ E\n--\nF") == "ambiguous_second_stack 6:1");
}

TEST_CASE("a comparison and a minus make no arrow") {
  CHECK(describe("A > B <= -cd") == describe("A > B <= -CD"));
  CHECK(describe("A > B <=-cd") == describe("A > B <= -CD"));
  CHECK(describe("A > B < - cd") == describe("A > B < -CD"));
  CHECK(describe("A > B <== so") == describe("A > B"));
}

TEST_CASE("an X that is a letter elsewhere in a comparison is no times sign") { CHECK(describe("?X2 < X") == "?X2<X"); }

TEST_CASE("a spaced line that fits no reading is a chain with no solution") {
  CHECK(describe("AAA * A = AA + AA = AAM", {.base = 2}) == describe("(AAA * A) = AA + AA = AAM", {.base = 2}));
}

TEST_CASE("// divides, unless prose follows it in a puzzle of capitals") {
  CHECK(describe("C = A // abs(B)") == "C=(A//(abs B))");
  CHECK(describe("C = E // A or EE < 2") == "(C=(E//A) or EE<2)");
  CHECK(describe("C = E // A and EE < 2") == "C=(E//A); EE<2");
  CHECK(describe("C = E // A where E < 2") == "C=(E//A); E<2");
  CHECK(describe("C = EEE // MiiE") == "C=(EEE//MIIE)");
  CHECK(describe("i < 5\nC = EEEE // Mii") == "I<5; C=(EEEE//MII)");
  CHECK(describe("ab = cdef // gh") == "AB=(CDEF//GH)");
  CHECK(describe("odd(D); AB + B = CD // easy") == "odd D; (AB+B)=CD");
}

TEST_CASE("a first row in small letters is no heading if it lines up in either width") {
  CHECK(describe("   Ib\n+   I\n-----\n中中□") == "(IB+I)=@2@2?");
  CHECK(describe("    Ib\n+    I\n------\n中中□") == "(IB+I)=@2@2?");
}

TEST_CASE("a final ? is a wildcard where it can be nothing else") {
  CHECK(describe("TO + GO = OUT?.") == "(TO+GO)=OUT?");
  CHECK(describe("T? + GO = OUT?") == "(T?+GO)=OUT?");
  CHECK(describe("TO + GO = 1?") == "(TO+GO)=1?");
  CHECK(describe("TO + GO = ?") == "(TO+GO)=?");
}

TEST_CASE("a condition may stand beside the total") {
  CHECK(describe("  TO\n+ GO\n----\n OUT   where T = 2") == "(TO+GO)=OUT; T=2");
  CHECK(describe("  TO\n+ GO\n----\n OUT   (T = 2)") == "(TO+GO)=OUT; T=2");
  CHECK(describe("  TO\n+ GO\n----\n OUT = T + 2") == "misplaced_line 4:2");
}

TEST_CASE("prose is named, and never added up") {
  CHECK(describe("Add\n  TO\n+ GO\n----\n OUT") == "sentence_text 1:1");
  CHECK(describe("An old one\n TO\n GO\n---\nOUT") == "sentence_text 1:1");
  CHECK(describe("TO + GO = OUT where TO is odd") == "sentence_text 1:24");
}

TEST_CASE("nothing that may matter is dropped") {
  CHECK(describe("A + B = C'") == "unmatched_quote 1:10");
  CHECK(describe("\"A + B = C") == "unmatched_quote 1:1");
  CHECK(describe("A + B!\n= C") == "(A+(!B))=C");
  CHECK(describe("A + B = C...") == "unexpected_character 1:10");
  CHECK(describe("A < B\nC = D:") == "unexpected_character 2:6");
  CHECK(describe("(A +\n3) * B = C") == "((A+3)*B)=C");
  CHECK(describe("A + B\n-----\nC = D") == "misplaced_line 2:1");
  CHECK(describe("A\n---\nB") == "misplaced_line 3:1");
  CHECK(describe("A\n+ B\n---\nC\nD") == "missing_relation 5:2");
  CHECK(describe("A\n+ B\n---") == "misplaced_line 3:1");
  CHECK(describe("A\n+ B\n---\n12.") == "(A+B)=12");
}

}  // namespace
}  // namespace reader_tests
