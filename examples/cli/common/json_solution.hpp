// One solution as a JSON object. A puzzle is laid out once, for all of its solutions.
#pragma once

#include <alphametic/answer/listing_order.hpp>
#include <alphametic/print/relation.hpp>
#include <string>
#include <utility>
#include <vector>

#include "json.hpp"

namespace cli {

class json_solution {
 public:
  explicit json_solution(const alphametic::detail::print_source& source) : text_(one_line_of(source)) {
    const alphametic::detail::vector<int> order = listing_order(source.read_as.outline);
    for (int i = 0; i < source.read_as.outline.letter_count; ++i) {
      const alphametic::text_view letter = source.spellings[order[i]].chars;
      keys_.emplace_back((i == 0 ? "" : ", ") + json_string({letter.data(), letter.size()}) + ": ", order[i]);
    }
  }

  [[nodiscard]] std::string with(const unsigned char* digits) const {
    std::string object = "{\"letters\": {";
    for (const auto& [key, variable] : keys_) object += key + std::to_string(digits[variable]);
    return object + "}, \"text\": " + json_string(text_.filled(digits)) + "}";
  }

 private:
  alphametic::detail::stencil text_;
  // A digit's value takes two characters in a large base, so the letters are no stencil.
  std::vector<std::pair<std::string, int>> keys_;
};

}  // namespace cli
