#include "line.hpp"

#include <algorithm>
#include <alphametic/explain.hpp>

#include "../common/json.hpp"
#include "../common/json_solution.hpp"

namespace cli {

std::string line_for(std::string_view puzzle, const unsigned char* digits, const request& asked) {
  std::string grade_member;
  if (!asked.grades.empty()) {
    const alphametic::difficulty grade = alphametic::grade(puzzle, asked.rules);
    if (std::ranges::count(asked.grades, grade) == 0) return "";
    grade_member = ", \"grade\": " + json_string(name_of(grade));
  }
  if (!asked.json) return std::string(puzzle) + "\n";
  const std::string solution = json_solution({puzzle, asked.rules}).with(digits);
  return "{\"puzzle\": " + json_string(puzzle) + R"(, "count": 1, "complete": true, "solutions": [)" + solution + "]" +
         grade_member + "}\n";
}

}  // namespace cli
