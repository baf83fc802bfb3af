// Reads any bytes as a puzzle, searches for a short while, and prints the outcome.
#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <alphametic/print.hpp>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string_view>

namespace {

void require(bool holds, const char* claim) {
  if (holds) return;
  std::cerr << "not so: " << claim << '\n';
  std::abort();
}

// What follows the first zero byte chooses the rules, so a plain puzzle file is a seed.
alphametic::rules rules_from(std::string_view bytes) {
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
  alphametic::rules rules{.max_steps = 200'000};
  if (bytes.size() > 1) rules.base = byte(1) % 40;
  if (bytes.size() > 2) rules.zero = static_cast<alphametic::leading_zero>(byte(2) % 3);
  if (bytes.size() > 3) rules.exclusive = byte(3) % 2 == 1;
  if (bytes.size() > 4) rules.wildcard = byte(4);
  if (bytes.size() > 5) rules.digits = bytes.substr(5);
  return rules;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace detail = alphametic::detail;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::string_view text = bytes.substr(0, bytes.find('\0'));
  const alphametic::rules rules = rules_from(bytes.substr(text.size()));

  alphametic::solver search(text, rules);
  for (int found = 0; found < 2 && search.next() == alphametic::progress::found; ++found) {
    detail::meter work{10 * rules.max_steps};
    const detail::verdict verdict = detail::verify(detail::owned_puzzle(text, rules), search.digits(), work);
    require(verdict != detail::verdict::fails, "the verifier accepts what the search finds");
    const alphametic::solution answer = search.current();
    require(std::string_view(to_text(answer)).ends_with('\n'), "a page ends its last line");
    require(std::string_view(to_line(answer)).find('\n') == std::string_view::npos, "a line has no line break");
  }

  if (const alphametic::error& failure = search.error()) {
    require((failure.line == 0) == (failure.column == 0), "a position has both line and column");
    require(static_cast<std::size_t>(std::max(failure.line, failure.column)) <= text.size() + 1, "it is in the text");
    const alphametic::printed_text report = to_text(failure, text);
    require(std::string_view(report).find(failure.message) != std::string_view::npos, "a report names its cause");
  }
  return 0;
}
