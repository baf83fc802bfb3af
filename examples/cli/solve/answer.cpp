#include "answer.hpp"

#include <alphametic/print/diagnostic.hpp>
#include <alphametic/read/owned_puzzle.hpp>

#include "../common/console.hpp"
#include "formats.hpp"
#include "shortlist.hpp"

namespace cli {
namespace {

namespace detail = alphametic::detail;

constexpr std::size_t usually_shown = 10;
// --all sorts this much at a time, and searches again for the rest.
constexpr std::size_t bytes_per_pass = std::size_t{48} << 20;

std::size_t solutions_to_keep(const settings& asked, int variables) {
  if (asked.all) return bytes_per_pass / (static_cast<std::size_t>(variables) + sizeof(unsigned));
  return asked.batch && !asked.json ? 1 : usually_shown;
}

answer answer_from(search_outcome& found) {
  const status failed = found.failure.kind == alphametic::error_kind::gave_up ? status::gave_up : status::bad_input;
  const status outcome = found.failure ? failed : found.count > 0 ? status::solved : status::no_solution;
  return {outcome, found.failure, "", std::move(found.statistics)};
}

answer count_of(std::string_view puzzle, const settings& asked) {
  stopwatch watch;
  search_outcome found = search(puzzle, asked, nullptr, watch);
  answer counted = answer_from(found);
  if (!found.failure) counted.output = std::to_string(found.count) + '\n';
  return counted;
}

answer list_of(std::string_view typed, std::string_view puzzle, const settings& asked) {
  const detail::print_source source(puzzle, asked.rules);
  if (source.read_as.failure) return {status::bad_input, source.read_as.failure, "", ""};
  stopwatch watch;
  shortlist first(source.read_as.outline, solutions_to_keep(asked, source.read_as.outline.variable_count));
  search_outcome found = search(puzzle, asked, asked.count ? nullptr : &first, watch);
  answer listed = answer_from(found);
  if (found.failure) return listed;

  answer_format format(asked, source, found);
  listed.output = format.open(typed);
  unsigned long long shown = 0;
  const auto show = [&](const detail::digit* digits) {
    listed.output += format.add(digits), ++shown;
    if (!asked.batch) console::write(listed.output), listed.output.clear();
  };
  first.drain(show);
  while (asked.all && shown < found.count) {
    search_outcome again = search(puzzle, asked, &first, watch);
    if (again.failure) {
      listed.outcome = answer_from(again).outcome, listed.output += format.break_off(again.failure);
      return listed;
    }
    first.drain(show);
  }
  listed.output += format.close();
  return listed;
}

}  // namespace

void check_where(const settings& asked) {
  // After a first relation, as that is where it will stand: bare words and stacks are no relations there.
  const std::string opening = "0=0\n";
  for (const std::string& relation : asked.where) {
    const detail::owned_puzzle read(opening + relation, asked.rules);
    alphametic::error failure = read.failure;
    if (failure.line > 0) --failure.line;
    if (!failure && read.node_count == 3) throw refusal("--where takes a relation, such as 'M = 1'");
    if (!failure) continue;
    std::string message(alphametic::to_text(failure, relation));
    message.pop_back();
    throw refusal("--where: " + message);
  }
}

std::string with_where(std::string_view typed, const settings& asked) {
  std::string whole(typed);
  if (asked.where.empty() || detail::owned_puzzle(typed, asked.rules).failure) return whole;
  for (const std::string& relation : asked.where) whole += '\n' + relation;
  return whole;
}

answer answer_to(std::string_view typed, const settings& asked) {
  const std::string extended = asked.where.empty() ? "" : with_where(typed, asked);
  const std::string_view puzzle = asked.where.empty() ? typed : extended;
  return asked.count && !asked.json ? count_of(puzzle, asked) : list_of(typed, puzzle, asked);
}

}  // namespace cli
