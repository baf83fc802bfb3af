// From arithmetic to a puzzle.
#include <doctest/doctest.h>

#include <alphametic/alphametic.hpp>
#include <alphametic/generate/setting/setting.hpp>
#include <string>

using namespace alphametic;

namespace {

int shown_in(const solution& puzzle) {
  return static_cast<int>(std::ranges::count_if(puzzle.text(), [](char each) { return each >= '0' && each <= '9'; }));
}

// The puzzle with its answer written in.
std::string filled(const solution& puzzle) {
  std::string text(puzzle.text().begin(), puzzle.text().end());
  for (const unsigned char value : puzzle.digits()) text[text.find('*')] = detail::name_of_digit(value);
  return text;
}

}  // namespace

TEST_CASE("two famous puzzles are made from their arithmetic") {
  const result<solution> skeleton = hide_digits("10020316 / 124");
  const result<solution> sum = apply_key("9567 + 1085", "OMYABENDRS");
  CHECK(sum->text() == "SEND + MORE = MONEY");
  CHECK(shown_in(*skeleton) == 1);
  CHECK(count(skeleton->text()) == 1ULL);
  CHECK(filled(*skeleton).find("124)10020316") != std::string::npos);
}

TEST_CASE("hide_digits keeps the arithmetic, and repeats itself") {
  const result<solution> made = hide_digits("96 = 12x8");
  REQUIRE(made.has_value());
  CHECK(filled(*made).starts_with("  12\n×  8\n"));
  CHECK(made->text() == hide_digits("012 × 8")->text());
  CHECK(filled(*hide_digits("100 / 9")).ends_with(" 1\n"));
  CHECK(filled(*hide_digits("1f * 9", {.base = 16})).ends_with("117\n"));
  CHECK(shown_in(*hide_digits("775 * 33", {.digits = "2357"})) == 0);
}

TEST_CASE("hide_digits shows what is over the limit on wildcards") {
  const std::string factor = "3141592653589793238462643383279512884197";
  CHECK(hide_digits(factor + " * " + factor)->variable_count() == max_wildcards);
}

TEST_CASE("apply_key writes letters for all digits") {
  CHECK(apply_key("10652 - 1085 = 9567", "OMY ABE NDRS")->text() == "MONEY - MORE = SEND");
  for (const char* const key : {"BLACKHORSE", "абвгдежзик", "一二三四五六七八九十"}) {
    const result<solution> made = apply_key("10020316 / 124", key);
    REQUIRE(made.has_value());
    CHECK(shown_in(*made) == 0);
    CHECK(std::string_view(made->spell("0123")) ==
          std::string_view(key).substr(0, std::string_view(key).size() / 10 * 4));
  }
}

TEST_CASE("what cannot be set is refused by name") {
  for (const char* const text :
       {"", "12", "AB * C", "2 * 3 * 4", "2 ^ 3", "1.5 * 2", "2 * 3 < 7", "2 * ? = 6", "2 * 3 = 6; 1 < 2"})
    CHECK(hide_digits(text).error().cause == cause::not_arithmetic);
  for (const char* const text : {"12 * 34 = 409", "100 / 7 = 14", "1 + 1 = 3"})
    CHECK(hide_digits(text).error().cause == cause::false_arithmetic);
  for (const char* const text : {"0 * 5", "5 * 0", "5 / 0", "3 / 7", "1 - 2"})
    CHECK(hide_digits(text).error().cause == cause::undrawable_arithmetic);
  CHECK(hide_digits("1 + 2").error().cause == cause::skeleton_of_sum);
  CHECK(hide_digits("12 * 34", {.exclusive = true}).error().cause == cause::skeleton_rules);
  CHECK(hide_digits("d * 1", {.base = 16}).error().cause == cause::skeleton_rules);
  CHECK(hide_digits("19 * 2", {.base = 8}).error().kind == error_kind::digit_outside_base);
  CHECK(hide_digits(std::string(200, '7') + " * " + std::string(200, '3')).error().kind == error_kind::limit_exceeded);

  CHECK(apply_key("12 * 34", "BLACKHORS").error().cause == cause::key_length);
  CHECK(apply_key("12 * 34", "BLACKHORSES").error().cause == cause::key_length);
  CHECK(apply_key("12 * 34", "BLACKHORSb").error().cause == cause::key_repeats_letter);
  for (const char* const key : {"", "BLACKHORS1", "BLACK+HORSE", "BLACKHORS?"})
    CHECK(apply_key("12 * 34", key).error().cause == cause::bad_key);
  CHECK(apply_key("1 + 2", "BLACKHORSE").error().cause == cause::key_not_unique);
}
