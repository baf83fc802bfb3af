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

TEST_CASE("alignment places the zeros of a multiplier") {
  CHECK(describe("   AB\n  CDE\n--\n   FG\n HI\n--\n JJJJ") ==
        "([AB]*[E])=[FG]; [D]=[0]; ([AB]*[C])=[HI]; (FG+(HI*[100]))=JJJJ; (AB*CDE)=JJJJ");
  CHECK(describe(" AB\n CD\n--\nEF\n--\nGHI") == "([AB]*[C])=[EF]; [D]=[0]; (EF*[10])=GHI; (AB*CD)=GHI");
  CHECK(describe(" AB\n CD\n--\nEF\n GH\n--\nIJJ") ==
        "([AB]*[C])=[EF]; ([AB]*[D])=[GH]; ((EF*[10])+GH)=IJJ; (AB*CD)=IJJ");
}

TEST_CASE("a later partial product at the right edge has its trailing zeros") {
  CHECK(describe(" AB\n CD\n--\n EF\nGHI\n--\nJJJ") ==
        "([AB]*[D])=[EF]; ([AB]*[C])=[GH]; [I]=[0]; (EF+GHI)=JJJ; (AB*CD)=JJJ");
  CHECK(describe("  AB\n CID\n--\n  EF\nGHII\n--\nJJJJ") ==
        "([AB]*[D])=[EF]; [I]=[0]; ([AB]*[C])=[GH]; [II]=[0]; (EF+GHII)=JJJJ; (AB*CID)=JJJJ");
  CHECK(describe("   AB\n CDEF\n--\n   ??\n ????\n?????\n--\n?????") == "ambiguous_partial_product 5:2");
  CHECK(describe("   AB\n CD0F\n--\n   ??\n ????\n?????\n--\n?????")
            .starts_with("([AB]*[F])=[??]; [0]=[0]; ([AB]*[D])=[??]"));
}

TEST_CASE("rows with trailing zeros may pass over a last digit 0, or start from the first digit") {
  CHECK(describe(" AB\n CD\n--\nEFD\n--\nEFD") == "[D]=[0]; ([AB]*[C])=[EF]; [D]=[0]; EFD=EFD; (AB*CD)=EFD");
  CHECK(describe(" AB\n CD\n--\n EF\n--\nGHI") == "missing_row 2:2");
  CHECK(describe(" AB\n CD\n--\n???\n ??\n--\n???") == "ambiguous_partial_product 4:1");
  CHECK(describe(" AB\n **\n--\n***\n--\n***") == "ambiguous_star 2:2");
  CHECK(describe("  AB\n CC?\n--\n ???\n????\n--\n????").starts_with("[?]=[0]; ([AB]*[C])=[??]; [?]=[0]"));
  CHECK(describe("  AB\n ?2?\n--\n ???\n????\n--\n????").starts_with("[?]=[0]; ([AB]*[2])=[??]; [?]=[0]"));
  CHECK(describe("  AB\n CDI\n--\n EFI\nGHII\n--\nJJJI").starts_with("[I]=[0]; ([AB]*[D])=[EF]; [I]=[0]"));
  CHECK(describe("   AB\n CIDE\n--\n   ??\n  ??I\n??III\n--\n?????").find("[I]=[0]; ([AB]*[C])") != std::string::npos);
  CHECK(describe(" AB\n CD\n--\nEFI\n GH\n--\nJJH") ==
        "([AB]*[C])=[EF]; [I]=[0]; ([AB]*[D])=[GH]; (EFI+GH)=JJH; (AB*CD)=JJH");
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
  CHECK(describe("  AB\n7) DEF") == "(7*AB)=DEF");
}

TEST_CASE("a last remainder 0 is not a shown digit") {
  CHECK(owned_puzzle("   A\n7)BC\n  BC\n  --\n   0\nA > 1", {}).shown == 1 << 7);
  CHECK(owned_puzzle("   A\n7)BC\n  BD\n  --\n   1", {}).shown == (1 << 7 | 1 << 1));
}

TEST_CASE("a drawing that does not line up is refused") {
  CHECK(describe(replaced(long_multiplication, "  EF*", "   EF*")) == "misaligned_row 5:4");
  CHECK(describe(replaced(long_multiplication, " #GH", "GH")) == "misaligned_row 6:1");
  CHECK(describe(replaced(long_multiplication, "  EF*", " E F*")) == "misaligned_row 5:2");
  CHECK(describe(replaced(long_multiplication, " #GH\n", "")) == "missing_row 3:4");
  CHECK(describe(replaced(long_multiplication, " #GH", "# GH")) == "ambiguous_hash 6:1");
  CHECK(describe(replaced(long_multiplication, "  EF*", "\tEF*")) == "ambiguous_tabs 5:2");
  CHECK(describe(replaced(long_division, "        G", "\tG")) == "ambiguous_tabs 10:2");
  CHECK(describe(replaced(long_division, "      CHI", "     CHI")) == "misaligned_row 8:7");
  CHECK(describe(replaced(long_division, "      CHI\n", "")) == "misplaced_line 7:5");
}

}  // namespace
}  // namespace reader_tests
