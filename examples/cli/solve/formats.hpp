// The three forms of an answer: pages for a person, one line for a batch, and JSON.
#pragma once

#include <alphametic/print/page.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "../common/json_solution.hpp"
#include "search.hpp"

namespace cli {

// Call open() once, add() for each solution to show, then close(). Each returns the text to print.
class answer_format {
 public:
  answer_format(const settings& asked, const alphametic::detail::print_source& source, const search_outcome& outcome);

  // `typed` is the puzzle as it was given.
  [[nodiscard]] std::string open(std::string_view typed) const;
  [[nodiscard]] std::string add(const alphametic::detail::digit* digits);
  [[nodiscard]] std::string close() const;
  // In place of close(), if the list cannot be finished.
  [[nodiscard]] std::string break_off(const alphametic::error& failure) const;

 private:
  const settings& asked_;
  const search_outcome& outcome_;
  alphametic::detail::stencil solution_;
  std::optional<json_solution> object_;  // in place of `solution_`, for JSON
  unsigned long long shown_ = 0;
};

// An object up to the end of its first member, the puzzle.
std::string json_opening(std::string_view typed);

std::string json_error(std::string_view typed, const alphametic::error& failure);

}  // namespace cli
