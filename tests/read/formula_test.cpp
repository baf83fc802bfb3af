#include <doctest/doctest.h>

#include <vector>

#include "describe.hpp"

namespace reader_tests {

TEST_CASE("operators bind and group as usual") {
  CHECK(describe("A + B * C - D = E") == "((A+(B*C))-D)=E");
  CHECK(describe("A / B % C * D = E") == "(((A/B)%C)*D)=E");
  CHECK(describe("(911) ** 3 = (2) -A") == "(911^3)=(2-A)");
  CHECK(describe("A ^ B ^ C = D") == "(A^(B^C))=D");
  CHECK(describe("-A ^ B = C") == "(-(A^B))=C");
  CHECK(describe("A ^ -B * C = D") == "((A^(-B))*C)=D");
  CHECK(describe("-A % B = --C") == "((-A)%B)=(-(-C))");
  CHECK(describe("(A + B) * (C - (D)) = E") == "((A+B)*(C-D))=E");
}

TEST_CASE("relations chain, and are joined") {
  CHECK(describe("A < B <= C + 1 != D") == "A<B; B<=(C+1); (C+1)!=D");
  CHECK(describe("A > B; B >= C, C = 1 && D = 2;") == "A>B; B>=C; C=1; D=2");
  CHECK(describe("A=1,B=2") == "A=1; B=2");
}

TEST_CASE("prime and square are keywords only before a parenthesis") {
  CHECK(describe("prime(AB + 2); SQUARE (BA)") == "prime (AB+2); square BA");
  CHECK(describe("PRIME + PRIM = SQUARE", {.base = 16}) == "(PRIME+PRIM)=SQUARE");
  CHECK(describe("ABCDE + FGHIJ = A; square(A)") == "(ABCDE+FGHIJ)=A; square A");
  CHECK(describe("prime(A) = 1") == "relation_as_number 1:10");
  CHECK(describe("prime(A) + B = 1") == "relation_as_number 1:10");
  CHECK(describe("A = prime(B)") == "relation_as_number 1:3");
  CHECK(describe("(A < B) = C") == "relation_as_number 1:9");
}

TEST_CASE("an exponent that could be a fraction is refused") {
  CHECK(describe("A ^ (B / C) = D") == "fractional_exponent 1:8");
  CHECK(describe("A ^ B ^ -C = D") == "fractional_exponent 1:9");
  CHECK(describe("A ^ (2 * B ^ (C - 1)) = D") == "fractional_exponent 1:17");
  CHECK(describe("A ^ (B ^ C - 1) / 2 = D") == "((A^((B^C)-1))/2)=D");
  CHECK(describe("(A / B) ^ -C ^ D = E") == "((A/B)^(-(C^D)))=E");
}

TEST_CASE("each wildcard is a variable of its own") {
  const owned_puzzle read("A? + □A = xAX", {.wildcard = 'X'});
  CHECK(read.letter_count == 1);
  CHECK(read.variable_count == 5);
  CHECK(describe("A? + □A = xAX", {.wildcard = 'X'}) == "(A?+?A)=?A?");
  CHECK(describe("Жж + A = B", {.wildcard = U'Ж'}) == "(??+A)=B");
}

TEST_CASE("only digits of the first relation count as shown, and no exponent") {
  CHECK(owned_puzzle("A1 + B^(2 + 3) * 4 = C² < 5; A = 6", {}).shown == 0b110010);
}

TEST_CASE("a syntax error has its cause and its place") {
  CHECK(describe("") == "empty_puzzle 0:0");
  CHECK(describe(" \n# nothing\n") == "empty_puzzle 0:0");
  CHECK(describe("A + + B = C") == "missing_word 1:5");
  CHECK(describe("A + B =") == "missing_word 1:8");
  CHECK(describe("A + () = B") == "missing_word 1:6");
  CHECK(describe("A = B &&") == "missing_word 1:9");
  CHECK(describe("A + B") == "missing_relation 1:6");
  CHECK(describe("A = B; C") == "missing_relation 1:9");
  CHECK(describe("SEND MORE = MONEY") == "missing_operator 1:6");
  CHECK(describe("A + * B = C") == "missing_word 1:5");
  CHECK(describe("2 (A + B) = C") == "missing_operator 1:3");
  CHECK(describe("(A + B = C") == "unclosed_parenthesis 1:1");
  CHECK(describe("A = (B + C") == "unclosed_parenthesis 1:5");
  CHECK(describe("A + B) = C") == "unopened_parenthesis 1:6");
  CHECK(describe("A = 1.5") == "separator_in_number 1:6");
  CHECK(describe("A < 1,000") == "separator_in_number 1:6");
  CHECK(describe("A²^B = C") == "ambiguous_power 1:3");
  CHECK(describe("A = B\n\n  C @ D") == "unexpected_character 3:5");
  CHECK(owned_puzzle("A = B€", {}).failure.character == U'€');
}

TEST_CASE("punctuation and symbols are never letters") {
  for (const std::string mark : {"[", "~", "&", "_", "…", "¿", "§", "★", "٣", "ⁿ", "\u0301", "\x1b"}) {
    CAPTURE(mark);
    CHECK(describe("A + 1" + mark + "B = C") == "unexpected_character 1:6");
  }
}

TEST_CASE("letters and digits must fit the base") {
  CHECK(describe("ABCDE + FGHIJ = K") == "too_many_letters 1:17");
  CHECK(describe("ABCDE + FGHIJ = Ж") == "too_many_letters 1:17");
  CHECK(describe("ABCDE + FGHIJ = K", {.base = 11}) == "(ABCDE+FGHIJ)=K");
  CHECK(describe("A + 18 = B", {.base = 8}) == "digit_outside_base 1:6");
  CHECK(describe("A² = B", {.base = 2}) == "digit_outside_base 1:2");
}

TEST_CASE("bad rules are refused") {
  CHECK(describe("A = 1", {.base = 1}) == "bad_base 0:0");
  CHECK(describe("A = 1", {.base = 37}) == "bad_base 0:0");
  CHECK(describe("A = 1", {.digits = "1a"}) == "bad_digit_set 0:0");
  CHECK(describe("A = 1", {.digits = ""}) == "bad_digit_set 0:0");
  CHECK(describe("A = 1", {.base = 36, .digits = "1-9"}) == "bad_digit_set 0:0");
  CHECK(describe("A = 1", {.wildcard = '+'}) == "bad_wildcard 0:0");
  for (const std::string& list :
       std::vector<std::string>{"xy", "O=", "3", "O=1a", "O=1 o=2", " O", repeated("O ", 50)}) {
    CAPTURE(list);
    CHECK(describe("A = 1", {.wildcard = list}) == "bad_wildcard 0:0");
  }
}

TEST_CASE("each limit admits its last value and refuses the next") {
  const auto cause_of = [](const std::string& text) { return owned_puzzle(text, {}).failure.cause; };
  const std::string wild(256, '?');
  const std::string all_wild = wild + "+" + wild + "+" + wild + "=" + wild;
  CHECK(cause_of("A=B" + repeated(" ", 65533)) == cause::none);
  CHECK(cause_of("A=B" + repeated(" ", 65534)) == cause::text_too_long);
  CHECK(cause_of(all_wild) == cause::none);
  CHECK(cause_of(all_wild + "+?") == cause::too_many_wildcards);
  for (const char* place : {"A", "1", "é"}) {
    CHECK(cause_of("B=" + repeated(place, 256)) == cause::none);
    CHECK(cause_of("B=" + repeated(place, 257)) == cause::word_too_long);
  }
  CHECK(cause_of("B=A" + repeated("²", 257)) == cause::word_too_long);
  CHECK(cause_of("B=" + repeated("1+2*-(", 64) + "A" + repeated(")", 64)) == cause::none);
  CHECK(cause_of("B=" + repeated("(", 65) + "A" + repeated(")", 65)) == cause::nested_too_deeply);
  CHECK(cause_of("B=A" + repeated("^A", 64)) == cause::none);
  CHECK(cause_of("B=A" + repeated("^A", 65)) == cause::nested_too_deeply);
  CHECK(cause_of("B=" + repeated("-", 65) + "A") == cause::nested_too_deeply);
}

}  // namespace reader_tests
