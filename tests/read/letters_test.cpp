#include <doctest/doctest.h>

#include <alphametic/read/key.hpp>

#include "describe.hpp"

namespace reader_tests {
namespace {

constexpr int letters_in(const char* text) { return owned_puzzle(text, {.base = 36}).letter_count; }

static_assert(letters_in("É + e\u0301 = e") == 2);

TEST_CASE("case is ignored") {
  CHECK(letters_in("Send = SEND") == 4);
  CHECK(letters_in("СЛОВО = слово") == 4);
  CHECK(letters_in("Σ = σ + ς") == 1);
  CHECK(letters_in("ẞ = ß") == 1);
  CHECK(letters_in("\u212A = k + Ｋ") == 1);
  CHECK(letters_in("I = i + ı + İ") == 3);
}

TEST_CASE("an accented letter is one letter in every spelling, and not its base") {
  CHECK(letters_in("É = é + E\u0301 + e") == 2);
  CHECK(letters_in("Й = и\u0306") == 1);
  CHECK(letters_in("ά = Α\u0301 + \u1F71") == 1);
  CHECK(letters_in("İ = I\u0307") == 1);
  CHECK(letters_in("Å = \u212B + a\u030A") == 1);
  CHECK(letters_in("バ = ハ\u3099 + ﾊﾞ") == 1);
  CHECK(letters_in("ệ = e\u0323\u0302 + e\u0302\u0323 + ê\u0323 + Ẹ\u0302") == 1);
  CHECK(letters_in("ᾅ = α\u0314\u0301\u0345") == 1);
  CHECK(describe("CAFE\u0301 = FACE") == "CAF@3=FACE");
}

TEST_CASE("accents that Unicode does not compose still make one letter") {
  CHECK(describe("q\u0303 + Q\u0303 = q + q\u0301") == "(@0+@0)=(Q+@2)");
  CHECK(letters_in("ẹ\u0301 = é\u0323") == 1);
  CHECK(describe("q\u0301\u0302\u0303 = A") == "unexpected_character 1:2");
}

TEST_CASE("in other scripts each code point is a letter") {
  CHECK(describe("तीन = नौ") == "@0@1@2=@2@3");
  CHECK(describe("ラーメン = 𠮷") == "@0@1@2@3=@4");
}

TEST_CASE("text that is not UTF-8 is refused with the cause") {
  using namespace std::string_view_literals;
  CHECK(describe("CAF\xC9 = A") == "not_utf8 1:4");
  CHECK(describe("# caf\xE9\nA = B") == "not_utf8 1:6");
  for (const std::string bad : {"\xC0\x81", "\xE0\x81\x81", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\x80", "\xE2\x82"}) {
    CHECK(describe("A = " + bad) == "not_utf8 1:5");
  }
  CHECK(describe("\xFF\xFE"
                 "A\0=\0B\0"sv) == "utf16_text 0:0");
  CHECK(describe("\0A\0=\0B"sv) == "utf16_text 0:0");
  CHECK(describe("\x89PNG\r\n\x1A\n\0\0"sv) == "binary_text 0:0");
  CHECK(describe(std::string(100'000, '\0')) == "binary_text 0:0");
}

TEST_CASE("a key is split into the codes of the puzzle's letters") {
  const owned_puzzle read("Й = 1", {});
  const text_view key = "и\u0306\u200B'7";
  int at = 0;
  CHECK(next_in_key(key, at).code == read.letters[0].folded);
  CHECK(next_in_key(key, at).code == U'7');
  CHECK(next_in_key(key, at).kind == mark::none);
}

}  // namespace
}  // namespace reader_tests
