// Cuts a file into puzzles: one a line, except that a drawing runs to the next blank line.
#pragma once

#include <deque>
#include <string>

#include "../common/input.hpp"
#include "settings.hpp"

namespace cli {

// It may hold no puzzle, as a comment does.
struct entry {
  std::string text;
  int line = 0;  // where it starts
};

class batch_file {
 public:
  // Throws a refusal if the file cannot be read, or is not text.
  batch_file(const std::string& path, const alphametic::rules& rules);

  [[nodiscard]] const std::string& name() const { return source_.name(); }

  // False at the end.
  bool read(entry& next);
  // Whether the next entry has begun to arrive.
  [[nodiscard]] bool is_ready() const { return !held_.empty() || source_.has_line(); }

 private:
  void refuse_unless_text();
  bool read_line(entry& line);
  void read_rest_of_drawing(entry& first);

  [[nodiscard]] alphametic::error fault_in(std::string_view text) const;
  [[nodiscard]] bool may_start_drawing(std::string_view line) const;
  [[nodiscard]] bool is_rule(std::string_view line) const;
  [[nodiscard]] bool stands_alone(std::string_view line) const;

  input source_;
  alphametic::rules rules_;
  int lines_ = 0;
  std::deque<entry> held_;  // lines that were read ahead, and turned out to be no drawing
};

}  // namespace cli
