// The alphametic-generate command: makes puzzles with exactly one solution, from a list of words or from arithmetic.
#include <alphametic/print.hpp>
#include "../common/console.hpp"
#include "../common/input.hpp"
#include "../common/json.hpp"
#include "english.hpp"
#include "entry.hpp"
#include "stream.hpp"

namespace cli {
namespace {

using alphametic::cause;

// An error that is the list's fault says which list.
std::string reason_for(const alphametic::error& failure, const std::string& list_name) {
  const bool is_in_list = failure.line > 0 || failure.cause == cause::no_words || failure.cause == cause::list_too_long;
  const std::string place = failure.line > 0 ? list_name + ", " : list_name + ": ";
  return (is_in_list ? place : "") + std::string(to_line(failure));
}

void report_skipped(const alphametic::generator& source) {
  const int count = source.skipped();
  if (count == 0) return;
  constexpr std::size_t longest_example = 40;
  const std::string_view example = source.first_skipped();
  console::complain("skipped " + std::to_string(count) +
                    (count == 1 ? " entry that is not a word" : " entries that are not words") +
                    (source.is_doubly_true() ? " with a value" : "") + (count == 1 ? ": " : ", such as ") +
                    json_text(example.substr(0, longest_example)) + "\n");
}

status from_words(const request& asked) {
  std::optional<input> file;
  if (asked.file) file.emplace(*asked.file);
  alphametic::generator source(file ? file->read(alphametic::max_list_bytes + 1) : english_numbers, asked.recipe,
                               asked.rules);
  if (source.error()) throw refusal(reason_for(source.error(), file ? file->name() : "--english"));
  report_skipped(source);
  // A numbered list looks the same.
  if (file && source.is_doubly_true())
    console::complain("the words have values, so puzzles are doubly true; --ignore-values makes ordinary ones\n");
  return stream_puzzles(source, asked);
}

status from_arithmetic(const std::string& arithmetic, const request& asked) {
  const alphametic::result<alphametic::solution> made = asked.key
                                                            ? alphametic::apply_key(arithmetic, *asked.key, asked.rules)
                                                            : alphametic::hide_digits(arithmetic, asked.rules);
  const alphametic::error_kind fault = made.error().kind;
  std::string entry;
  if (made && append_entry(entry, made->text(), asked)) {
    console::write(entry);
    return status::solved;
  }
  console::complain((made ? "the puzzle has another grade" : std::string(to_line(made.error()))) + "\n");
  if (made || fault == alphametic::error_kind::several_solutions) return status::no_solution;
  return fault == alphametic::error_kind::gave_up ? status::gave_up : status::bad_input;
}

status run(int count, const char* const* words) {
  const std::optional<request> asked = request_from(count, words);
  if (!asked) return status::solved;
  return asked->arithmetic ? from_arithmetic(*asked->arithmetic, *asked) : from_words(*asked);
}

}  // namespace
}  // namespace cli

int main(int count, char** words) {
  return cli::console::run("alphametic-generate", [=] { return cli::run(count, words); });
}
