// The alphametic-generate command: makes puzzles with exactly one solution from a list of words.
#include "../common/console.hpp"
#include "../common/input.hpp"
#include "../common/json.hpp"
#include "english.hpp"
#include "stream.hpp"

namespace cli {
namespace {

using alphametic::detail::pantry;

std::string reason_for(const pantry& stock, const std::string& source) {
  const alphametic::error& failure = stock.failure;
  std::string place;
  if (failure.cause == stock.list.failure.cause)
    place = source + (failure.line > 0 ? ", line " + std::to_string(failure.line) : "") + ": ";
  return place + failure.message + " (" + failure.hint + ")";
}

void report_skipped(const alphametic::detail::vocabulary& list) {
  if (list.skipped == 0) return;
  constexpr std::size_t longest_example = 40;
  const std::string example = json_string(std::string_view(list.skipped_example).substr(0, longest_example));
  console::complain("skipped " + std::to_string(list.skipped) +
                    (list.skipped == 1 ? " entry that is not a word" : " entries that are not words") +
                    (list.has_values ? " with a value" : "") + (list.skipped == 1 ? ": " : ", such as ") + example +
                    "\n");
}

status run(int count, const char* const* words) {
  const std::optional<request> asked = request_from(count, words);
  if (!asked) return status::solved;
  std::optional<input> file;
  if (asked->file) file.emplace(*asked->file);
  const pantry stock(file ? file->read(alphametic::max_list_bytes + 1) : english_numbers, asked->recipe, asked->rules);
  if (stock.failure) throw refusal(reason_for(stock, file ? file->name() : "--english"));
  report_skipped(stock.list);
  // A numbered list looks the same.
  if (file && stock.list.has_values)
    console::complain("the words have values, so puzzles are doubly true; --ignore-values makes ordinary ones\n");
  return stream_puzzles(stock, *asked);
}

}  // namespace
}  // namespace cli

int main(int count, char** words) {
  return cli::console::run("alphametic-generate", [=] { return cli::run(count, words); });
}
