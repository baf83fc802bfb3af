// Word lists as people save them, and what a recipe may ask of one.
#include "texts.hpp"

namespace {

using alphametic::cause;
namespace detail = alphametic::detail;

// The words as the generator holds them, then how many entries were skipped.
std::string held(const std::string& list) {
  const detail::vocabulary read(list);
  std::string all;
  for (const detail::listed_word& word : read.words)
    all += std::string(read.spelling(word)) + (read.has_values ? "=" + std::to_string(word.value) : "") + " ";
  return all + std::to_string(read.skipped);
}

cause fault(const std::string& list, const alphametic::recipe& wanted = {}, const alphametic::rules& given = {}) {
  return alphametic::generate(list, wanted, given).error().cause;
}

}  // namespace

TEST_CASE("nothing is left of how a list was typed") {
  for (const char* list : {"send more money", "Money\r\nSEND\r\n\r\nmore\r\nsend\r\n",
                           "\xEF\xBB\xBFsend,more;\tmoney,,", "send\rmore\rmoney", "# cash\nsend # now\nmore\nmoney",
                           R"(["send", 'more', "money"])", "My words:,,\n1. send\n2) more\n3. money.",
                           "se\u00ADnd\u00A0\uFF4Dore\u3001\u201Cmoney\u201D", "sep=;\r\nsend;more;money"}) {
    INFO(std::string(list));
    CHECK(held(list) == "MONEY MORE SEND 0");
  }
  CHECK(held("caf\u00E9 CAFE\u0301 cafe") == "CAFE CAF\u00C9 0");
  CHECK(held("\u03BC\u03C2 \u039C\u03A3 \u0436 \u30A2 \uFF71") == "\u039C\u03A3 \u0416 \u30A2 0");
  CHECK(held("q\u0301\u0323 Q\u0323\u0301") == "Q\u0323\u0301 0");
}

TEST_CASE("Cherokee, which folds to its capitals, is printed in them") {
  CHECK(held("\uAB70\u13F8 \u13A0\u13F0") == "\u13A0\u13F0 0");
}

TEST_CASE("entries that cannot be words are skipped and counted") {
  CHECK(held("don't dogs' x-ray r2d2 a.m. what? c# cat dog 12 " + std::string(257, 'a')) == "CAT DOG 9");
}

TEST_CASE("values") {
  for (const char* list : {"one 1\ntwo 2\nten 10", "1,one\n2,two\n10,ten", "one=1, two=2, ten=10, ONE=1",
                           R"({"one": 1, "two": 2.0, "ten": 10})", "1. one (1)\n2. two (2)\n3. ten (10)"}) {
    INFO(std::string(list));
    CHECK(held(list) == "ONE=1 TEN=10 TWO=2 0");
  }
  CHECK(held("word,value\none,1\ntwo,2\nten,10") == "ONE=1 TEN=10 TWO=2 2");
  CHECK(held("one 1\ntwo 2\nten 10\nsix 6\nhalf 0.5\ngrand 1.000") == "ONE=1 SIX=6 TEN=10 TWO=2 4");
  CHECK(held("word,value,french\none,1,un\ntwo,2,deux\nten,10,dix") == "ONE=1 TEN=10 TWO=2 6");
  CHECK(held("send more 42 money now") == "MONEY MORE NOW SEND 1");
  CHECK(fault("one 1\nthousand 1,000") == cause::ambiguous_value);
  CHECK(alphametic::generate("one 1\ntwo 2\nONE 3").error().line == 3);
  CHECK(generated("ten 10\nforty 40\nsixty 60", {.most_addends = 9}) == texts{"FORTY + TEN + TEN = SIXTY"});
  CHECK(generated("1 send\n2 more\n4 money", {.ignore_values = true}) == texts{"MORE + SEND = MONEY"});
}

TEST_CASE("the words that a recipe names need not be in the list") {
  CHECK(generated("send more", {.result = "Money"}) == texts{"MORE + SEND = MONEY"});
  CHECK(generated("money", {.required = "send, more"}) == texts{"MORE + SEND = MONEY"});
}

TEST_CASE("a word may be used again if the recipe says so, or as often as a phrase has it") {
  CHECK(generated("no gun hunt", {.fewest_addends = 3}).empty());
  CHECK(generated("no gun hunt", {.fewest_addends = 3, .result = "hunt", .reuse = true}) ==
        texts{"GUN + NO + NO = HUNT"});
  CHECK(generated("No gun, no hunt.", {.fewest_addends = 3, .in_order = true}) == texts{"NO + GUN + NO = HUNT"});
}

TEST_CASE("words that a phrase lacks stand at its end, with the result last") {
  CHECK(generated("send", {.result = "money", .required = "more", .in_order = true}) == texts{"SEND + MORE = MONEY"});
  CHECK(generated("money send more", {.in_order = true}).empty());
}

TEST_CASE("a limit keeps the first puzzles") {
  CHECK(generated("saturn uranus jupiter earth", {.limit = 1}) == texts{"SATURN + URANUS = JUPITER"});
}

TEST_CASE("words too long for machine integers") {
  const std::string a(40, 'A'), b(40, 'B');
  CHECK(generated(a + "B " + a + " " + b + "A", {}, {.base = 3}) == texts{});
  CHECK(generated("A " + b + " A" + std::string(40, 'C')) == texts{b + " + A = A" + std::string(40, 'C')});
}

TEST_CASE("a list that can give nothing ends within a few steps") {
  std::string list;
  for (const char first : std::string("abcdefgh"))
    for (const char second : std::string("abcdefgh")) list += {first, second, ' '};
  const alphametic::rules brief{.max_steps = 2'000'000};
  CHECK(generated(list, {.fewest_addends = 64, .most_addends = 2'000'000'000}, brief).empty());
  CHECK(generated(list, {.most_addends = 60, .required = "ijklmnopqrs"}, brief).empty());
  CHECK(generated(list, {.most_addends = 60, .all_digits = true}, brief).empty());
  CHECK(generated(list, {.most_addends = 60, .result = "a"}, brief).empty());
  CHECK(generated(list, {.most_addends = 60, .result = "abcde"}, brief).empty());
  CHECK(generated(list, {.most_addends = 60, .result = "a", .products = true}, brief).empty());
  CHECK(fault(list, {.most_addends = 60}, brief) == cause::gave_up);
}

TEST_CASE("each fault has its cause") {
  CHECK(fault("# nothing\n") == cause::no_words);
  CHECK(fault("tea\ncaf\xE9") == cause::not_utf8);
  CHECK(fault({"\xFF\xFEt\0e\0a\0", 8}) == cause::utf16_text);
  CHECK(fault({"PK\3\4\0\0", 6}) == cause::binary_text);
  CHECK(fault(std::string(alphametic::max_list_bytes + 1, 'a')) == cause::list_too_long);
  CHECK(fault("a b", {.fewest_addends = 1}) == cause::bad_addends);
  CHECK(fault("a b", {.fewest_addends = 3, .most_addends = 2}) == cause::bad_addends);
  CHECK(fault("a 1 b 2", {.most_addends = 1001}) == cause::bad_addends);
  CHECK(fault("a b", {.result = "c d"}) == cause::bad_result_word);
  CHECK(fault("a b", {.required = "c don't"}) == cause::bad_required_word);
  CHECK(fault("a 1 b 2", {.result = "c"}) == cause::word_without_value);
  CHECK(fault("a b", {.products = true, .quotients = true}) == cause::products_and_quotients);
  CHECK(fault("a b", {.long_form = true}) == cause::long_form_of_sum);
  CHECK(fault("a b", {.most_addends = 3, .quotients = true}) == cause::needs_two_operands);
  CHECK(fault("a b", {.fewest_addends = 3, .products = true, .long_form = true}) == cause::needs_two_operands);
  CHECK(fault("a b", {.most_addends = 1001, .reuse = true}) == cause::bad_addends);
  CHECK(fault("a b", {}, {.base = 99}) == cause::bad_base);
}
