#include <doctest/doctest.h>

#include "describe.hpp"

namespace reader_tests {
namespace {

constexpr const char* long_multiplication = R"(
   AB
x  CD
-----
  EF*
 #GH
-----
 IJ□?)";
constexpr const char* its_relations = "([AB]*[D])=[EF?]; ([AB]*[C])=[?GH]; (EF?+(?GH*[10]))=IJ??; (AB*CD)=IJ??";

constexpr const char* long_division = R"(
      A0B
    -----
 CD)EFGHI
    JAB
    ---
      CHI
    - DEF
      ---
        G)";

static_assert(owned_puzzle(long_multiplication, {}).variable_count == 14);
static_assert(owned_puzzle(long_division, {}).letter_count == 10);

TEST_CASE("a long multiplication states each row, their sum and the product") {
  CHECK(describe(long_multiplication) == its_relations);
  for (const char* sign : {"   CD", "X  CD", "*  CD", "×  CD", "  xCD", "  *CD", "   CD x"}) {
    CAPTURE(sign);
    CHECK(describe(replaced(long_multiplication, "x  CD", sign)) == its_relations);
  }
  CHECK(describe(replaced(long_multiplication, "\n", "\r\n\n\t")) == its_relations);
  CHECK(describe(std::string("#one\n# two\nTitle:") + long_multiplication + "\n#three\nA < B") ==
        its_relations + std::string("; A<B"));
  CHECK(describe("A B\n  x C D\n-------\n  E F *\n# G H\n-------\nI J □ ?") == its_relations);
  CHECK(describe("\t\tA\tB\nx\t\tC\tD\n--\n\tE\tF\t*\n#\tG\tH\n--\nI\tJ\t□\t?") == its_relations);
  CHECK(describe("　　ＡＢ\n×　ＣＤ\n――――\n　ＥＦ□\n□ＧＨ\n――――\nＩＪ□□") == its_relations);
}

TEST_CASE("a drawing may be cited, as in an e-mail") {
  CHECK(describe(replaced(long_multiplication, "\n", "\n> ")) == its_relations);
  CHECK(describe("Ann wrote:" + replaced(long_division, "\n", "\n> >") + "\n>\n> A > B") ==
        describe(long_division) + "; A>B");
  CHECK(describe(">  TO\n>+ GO\n>----\n> OUT\nT = 2") == "(TO+GO)=OUT; T=2");
  CHECK(describe("A + B\n> C") == "(A+B)>C");
}

TEST_CASE("alignment places the zeros of a multiplier") {
  CHECK(describe("   AB\n  CDE\n--\n   FG\n HI\n--\n JJJG") ==
        "([AB]*[E])=[FG]; [D]=[0]; ([AB]*[C])=[HI]; (FG+(HI*[100]))=JJJG; (AB*CDE)=JJJG");
  CHECK(describe(" AB\n CD\n--\nEF\n--\nGHD") == "([AB]*[C])=[EF]; [D]=[0]; (EF*[10])=GHD; (AB*CD)=GHD");
  CHECK(describe(" AB\n CD\n--\nEF\n GH\n--\nIJH") ==
        "([AB]*[C])=[EF]; ([AB]*[D])=[GH]; ((EF*[10])+GH)=IJH; (AB*CD)=IJH");
}

TEST_CASE("rows that line up are believed, though they allow no solution") {
  CHECK(describe("   AB\n  CDE\n--\n   FG\n HI\n--\n JJJE").starts_with("([AB]*[E])=[FG]; [D]=[0]"));
  CHECK(describe(" AB\n CD\n--\n EF\n--\nGHD") == "missing_row 2:2");
}

TEST_CASE("partial products may have their trailing zeros") {
  CHECK(describe(" AB\n CD\n--\n EF\nGHI\n--\nJJF") ==
        "([AB]*[D])=[EF]; ([AB]*[C])=[GH]; [I]=[0]; (EF+GHI)=JJF; (AB*CD)=JJF");
  CHECK(describe("  AB\n CID\n--\n  EF\nGHII\n--\nJJJF") ==
        "([AB]*[D])=[EF]; [I]=[0]; ([AB]*[C])=[GH]; [II]=[0]; (EF+GHII)=JJJF; (AB*CID)=JJJF");
  CHECK(describe(" AB\n CD\n--\nEFD\n--\nEFD") == "[D]=[0]; ([AB]*[C])=[EF]; [D]=[0]; EFD=EFD; (AB*CD)=EFD");
  CHECK(describe(" AB\n CD\n--\nEFI\n GH\n--\nJJH") ==
        "([AB]*[C])=[EF]; [I]=[0]; ([AB]*[D])=[GH]; (EFI+GH)=JJH; (AB*CD)=JJH");
  CHECK(describe("   85\n  ABC\n--\n 5950\n17000\n--\n22950").starts_with("[C]=[0]; ([85]*[B])=[595]"));
  // Only the zero of the digit that is passed over is written.
  CHECK(describe("   123\n   A0B\n--\n   615\n 4920\n--\n 49815").find("([123]*[A])=[492]") != std::string::npos);
}

TEST_CASE("trailing zeros that leave the digit of a row in doubt are refused") {
  CHECK(describe("   AB\n CDEF\n--\n   ??\n ????\n?????\n--\n?????") == "ambiguous_partial_product 5:2");
  CHECK(describe(" AB\n CD\n--\nABE\nCFE\n--\nFGE") == "ambiguous_row_order 4:1");
  CHECK(describe(" AB\n **\n--\n***\n--\n***") == "ambiguous_star 2:2");
}

TEST_CASE("where the indent is lost, the number of rows places them") {
  const std::string indented = describe("  AB\nx CD\n--\n E*F\nIGH\n--\nIJ□F");
  CHECK(describe("AB\nx CD\n--\nE*F\nIGH\n--\nIJ□F") == indented);
  CHECK(describe("  AB\nx CD\n--\n\tE*F\nIGH\n--\nIJ□F") == indented);
  CHECK(describe("HEC\n× CFA\n--\nJBJA\nHEC\n--\nBFEJA") == "ambiguous_partial_product 4:1");
  CHECK(describe("J E\nX B B\n--\nJ E\nJ E A\n--\nB A D E").find("[A]=[0]") != std::string::npos);
  CHECK(describe(replaced(long_division, " ", "")) == describe(long_division));
  CHECK(owned_puzzle(long_division, {}).drawing.line_count == 9);
  CHECK(owned_puzzle(replaced(long_division, " ", ""), {}).drawing.line_count == 0);
}

TEST_CASE("trailing zeros keep their meaning when the indent is lost") {
  CHECK(describe("???\nx ??\n---\n???\n???0\n---\n????") == describe(" ???\nx ??\n---\n ???\n???0\n---\n????"));
  CHECK(describe("???\nx ??\n---\n???\n???0\n---\n?????") == "ambiguous_last_zero 5:4");
  CHECK(describe("HK\nx BJ\n---\nCEJ\nHKG\n---\nBEGJ") == "ambiguous_last_zero 5:3");  // 87 x 15
  CHECK(describe("ECB\nx EHB\n---\nKABBB\nCCDBB\n---\nJJGDBB") == "ambiguous_row_order 4:1");
}

TEST_CASE("a shift may be filled with a cross or a dash") {
  const std::string plain = describe("  AB\nx CD\n----\n EFG\nHIB\n----\nHCAG");
  for (const std::string filler : {"x", "×", "-"}) {
    CHECK(describe("  AB\nx CD\n----\n EFG\nHIB" + filler + "\n----\nHCAG") == plain);
  }
}

TEST_CASE("a line of the American Cryptogram Association may have its heading, or commas") {
  const std::string plain = describe("HSALC/OAR=EA-HOKC=LRSC-LAHK=HAE");
  CHECK(describe("C-1. Division. (Two words, 0-9) HSALC / OAR = EA; - HOKC = LRSC; - LAHK = HAE") == plain);
  CHECK(describe("HSALC / OAR = EA, - HOKC = LRSC, - LAHK = HAE") == plain);
  CHECK(describe("100 * 100 = Z + ZZVK = KBBBB", {.base = 3, .zero = leading_zero::allowed, .repeats = true}) ==
        "(100*100)=(Z+ZZVK); (Z+ZZVK)=KBBBB");
}

TEST_CASE("a multiplication needs no rules, or one") {
  for (const std::string text : {"   AB\n   CD\n  EF*\n ?GH\n IJ□?", "   AB\nx  CD\n-----\n  EF*\n #GH\n IJ□?",
                                 "   AB\nx  CD\n  EF*\n+?GH\n-----\n IJ□?", "  AB\nx\n  CD\n--\n EF*\n?GH\n--\nIJ□?"}) {
    CAPTURE(text);
    CHECK(describe(text) == its_relations);
  }
}

TEST_CASE("a drawing may be written out like a formula") {
  const std::string division = describe("   AB\nC)DEF\n  GH\n   IF\n   JA\n    B");
  CHECK(describe("DEF/C=AB-GH=IF-JA=B") == division);
  CHECK(describe("1. DEF ÷ C = AB; - GH = IF;\n- JA = B.\nA < B") == division + "; A<B");
  CHECK(describe("AB*CD=EF+GH=IJF") == describe(" AB\n CD\n--\n EF\nGH\n--\nIJF"));
  CHECK(describe("AB * CD = EF; + GH = IJF") == describe("AB*CD=EF+GH=IJF"));
  const std::string root =
      "([E]*[E])=FG; ([AB]-[FG])=[H]; [H]<=([E]+[E]); [C]=[C]; [D]=[D]; ((([E]*[10])+[EI])*[I])=JJA; (HCD-[JJA])=[B]; "
      "[B]<=([EI]+[EI]); (([EI]*EI)+B)=ABCD";
  for (const char* text :
       {"AB'CD gives root EI; - FG = HCD; - JJA = B", "√ABCD=EI-FG=HCD-JJA=B", "sqrt(ABCD)=EI-FG=HCD-JJA=B",
        "   E  I\n  -----\n√ AB CD\n  FG\n  --\n   H CD\n   J JA\n   ----\n      B"}) {
    CAPTURE(text);
    CHECK(describe(text) == root);
  }
}

TEST_CASE("a chain of equations stays one") {
  CHECK(describe("AB / C = D - E = F") == "(AB/C)=(D-E); (D-E)=F");
  CHECK(describe("AB * CD = EFG + HIJ = KABC", {.base = 11}) == "(AB*CD)=(EFG+HIJ); (EFG+HIJ)=KABC");
  CHECK(describe("XS * XS = XS + BBS = ASS") == "(XS*XS)=(XS+BBS); (XS+BBS)=ASS");
  CHECK(describe("(AB * CD) = EF + GH = IJF") == "(AB*CD)=(EF+GH); (EF+GH)=IJF");
  CHECK(describe("A * B = C + D = E") == "(A*B)=(C+D); (C+D)=E");
}

TEST_CASE("a long division states each product, subtraction and digit brought down") {
  const std::string relations =
      "([CD]*[A])=JAB; ([EFG]-[JAB])=[C]; [C]<[CD]; [H]=[H]; [I]=[I]; [0]=[0]; ([CD]*[B])=DEF; "
      "(CHI-[DEF])=[G]; [G]<[CD]; ((CD*A0B)+G)=EFGHI";
  CHECK(describe(long_division) == relations);
  CHECK(describe(replaced(replaced(long_division, "-----", ""), "---", "")) == relations);
  CHECK(describe(replaced(replaced(long_division, "A0B", ""), "EFGHI", "EFGHI(A0B")) == relations);
  CHECK(describe(replaced(long_division, ")", "|") + std::string("\n        =\nA > B")) == relations + "; A>B");
}

TEST_CASE("a missing last remainder is 0, and so are digits that are not brought down") {
  const std::string rows = "  AB\nC)DEF\n  GH\n";
  CHECK(describe(rows) == "([C]*[A])=GH; ([DE]-[GH])=[0]; [0]<[C]; [F]=[0]; [B]=[0]; (C*AB)=DEF");
  CHECK(describe(rows + "  --\n   0").ends_with("[F]=[0]; [B]=[0]; ((C*AB)+0)=DEF"));
  CHECK(describe("7)DEF(AB\nwhere:\nA < B") == "(7*AB)=DEF; A<B");
  CHECK(describe("  AB\n7) DEF") == "(7*AB)=DEF");
}

TEST_CASE("a last remainder 0 is not a shown digit") {
  CHECK(owned_puzzle("   A\n7)BC\n  BC\n  --\n   0\nA > 1", {}).shown == 1 << 7);
  CHECK(owned_puzzle("   A\n7)BC\n  BD\n  --\n   1", {}).shown == (1 << 7 | 1 << 1));
}

TEST_CASE("an error points at the line that is at fault") {
  CHECK(describe(replaced(long_multiplication, " #GH", "GH\nGH")) == "misaligned_row 6:1");
  CHECK(describe(replaced(long_multiplication, "  EF*", " E F*")) == "ambiguous_spacing 5:2");
  CHECK(describe(replaced(long_multiplication, " #GH\n", "")) == "missing_row 3:4");
  CHECK(describe(replaced(long_multiplication, " #GH", " G§H")) == "unexpected_character 6:3");
  CHECK(describe(replaced(long_multiplication, " IJ", repeated("I", 300))) == "word_too_long 8:1");
  CHECK(describe(replaced(long_multiplication, " #GH", " G+H")) == "misplaced_line 6:2");
  CHECK(describe(replaced(long_division, "    -----", "   ╔-----")) == "unexpected_character 3:4");
  CHECK(describe(replaced(long_division, "      CHI\n", "")) == "misplaced_line 7:5");
}

}  // namespace
}  // namespace reader_tests
