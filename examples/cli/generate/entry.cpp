#include "entry.hpp"

#include <algorithm>

#include "../common/json.hpp"

namespace cli {

bool append_entry(std::string& out, std::string_view puzzle, const request& asked) {
  if (puzzle.ends_with('\n')) puzzle.remove_suffix(1);
  std::optional<alphametic::difficulty> grade;
  if (!asked.grades.empty()) grade = alphametic::grade(puzzle, asked.rules);
  if (grade && std::ranges::count(asked.grades, *grade) == 0) return false;

  if (asked.json) {
    const json solutions = json::array({json_of(*alphametic::solve_any(puzzle, asked.rules))});
    json object{{"puzzle", puzzle}, {"solutions", solutions}, {"count", 1}, {"complete", true}};
    if (grade) object["grade"] = name_of(*grade);
    out += json_line(object);
  } else {
    const bool is_drawing = puzzle.find('\n') != std::string_view::npos;
    out.append(puzzle).append(is_drawing ? "\n\n" : "\n");
  }
  return true;
}

}  // namespace cli
