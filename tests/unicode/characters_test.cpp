// Characters, their capitals, and canonical equivalence by Unicode's own test file.
#include <doctest/doctest.h>

#include <alphametic/unicode/capitals.hpp>
#include <alphametic/unicode/character.hpp>
#include <alphametic/unicode/encode.hpp>
#include <cstdlib>
#include <fstream>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace {

using namespace alphametic::detail;

std::vector<character> characters_in(const std::string& text) {
  std::vector<character> found;
  const int size = static_cast<int>(text.size());
  for (int at = 0; at < size; at = found.back().end) found.push_back(character_at(text.data(), at, size));
  return found;
}

// One character for each: l for a letter, m for a stray mark, and . for anything else.
std::string classes_in(const std::string& text) {
  std::string classes;
  for (const character& one : characters_in(text)) {
    classes += one.type == character_class::letter ? 'l' : one.type == character_class::stray_mark ? 'm' : '.';
  }
  return classes;
}

// Nothing if the text would be refused for a stray mark.
std::optional<std::u32string> codes_in(const std::string& text) {
  std::u32string codes;
  for (const character& one : characters_in(text)) {
    if (one.type == character_class::stray_mark) return std::nullopt;
    codes += one.code;
  }
  return codes;
}

std::string capitals_of(const std::string& text) {
  std::string capitals;
  for (const character& one : characters_in(text)) append_capital(capitals, one.code);
  return capitals;
}

std::string from_hexadecimal(const std::string& codes) {
  std::istringstream in(codes);
  std::string text;
  for (unsigned code = 0; in >> std::hex >> code;) append_utf8(text, code);
  return text;
}

static_assert(character_at("\u1112\u1161\u11AB", 0, 9).code == U'한');

TEST_CASE("equivalent spellings are the same characters") {
  const std::string pairs[][2] = {
      {"한글", "\u1112\u1161\u11AB\u1100\u1173\u11AF"},
      {"한", "하\u11AB"},
      {"\u095B", "\u091C\u093C"},
      {"\u0995\u09CB", "\u0995\u09C7\u09BE"},
      {"\u0623", "\u0627\u0654"},
      {"\uFB2C", "\u05E9\u05BC\u05C1"},
      {"\uF900", "\u8C48"},
      {"≠", "=\u0338"},
      {";", "\u037E"},
      {"ệ", "E\u0302\u0323"},
  };
  for (const auto& pair : pairs) {
    INFO(pair[0]);
    REQUIRE(codes_in(pair[0]).has_value());
    CHECK(codes_in(pair[0]) == codes_in(pair[1]));
  }
  CHECK(characters_in("\u1112\u1161\u11AB")[0].width == 2);
}

TEST_CASE("unassigned code points and stray marks are not letters") {
  CHECK(classes_in("\u0378\u0530\u2FE0\U0002FA1E\uE000") == ".....");
  CHECK(classes_in("\u0301a \u0301") == "ml.m");
  CHECK(classes_in("तीन") == "lll");
  CHECK(classes_in("\u0940 \u0940A\u0940") == "m.mlm");
  CHECK(classes_in("A\u20D7\uFE20") == "lmm");
  CHECK(classes_in("\u0628\u064E\u0651") == "lll");
  CHECK(classes_in("\u0628\u0651\u064E") == "llm");
}

TEST_CASE("capitals") {
  CHECK(capitals_of("aé\u0323q\u0303ςжßǆµıか\u3099한\uF900") == "AẸ\u0301Q\u0303ΣЖẞǄΜıが한\u8C48");
  CHECK(capitals_of("ꮳꮃꭹᏣᎳᎩ") == "ᏣᎳᎩᏣᎳᎩ");
  for (char32_t code = 0; code < 0x1F000; ++code) {
    if (fold(mapped(capital_runs, fold(code))) != fold(code)) FAIL("the capital of ", static_cast<unsigned>(code));
  }
}

// The build passes NormalizationTest.txt, if it is installed.
TEST_CASE("Unicode's cases of canonical equivalence" * doctest::skip(std::getenv("NORMALIZATION_TEST") == nullptr)) {
  std::ifstream file(std::getenv("NORMALIZATION_TEST"));
  int agreeing = 0;
  for (std::string line; std::getline(file, line);) {
    if (line[0] == '#' || line[0] == '@') continue;
    std::istringstream fields(line);
    std::set<std::u32string> readings;
    int accepted = 0;
    // The source, then its composed and decomposed forms. Each follows a letter, so that signs are not stray.
    for (int form = 0; form < 3; ++form) {
      std::string field;
      std::getline(fields, field, ';');
      const std::optional<std::u32string> codes = codes_in("क" + from_hexadecimal(field));
      if (!codes) continue;
      readings.insert(*codes);
      ++accepted;
    }
    if (readings.size() > 1) FAIL_CHECK(line);
    if (accepted == 3) ++agreeing;
  }
  CHECK(agreeing > 17'000);
}

}  // namespace
