// The text that lists the solutions of one puzzle. It is made a piece at a time, as they may be millions.
#pragma once

#include <string>
#include <utility>

#include "findings.hpp"

namespace cli {

class report {
 public:
  report() = default;
  report(const report&) = delete;
  report& operator=(const report&) = delete;
  virtual ~report() = default;

  void add(assignment solution) {
    write(solution);
    ++shown_;
  }
  // Ends the list with what the whole search found, or with why it broke off.
  virtual void close(const findings& found) = 0;

  [[nodiscard]] unsigned long long shown() const { return shown_; }
  // The text that is ready.
  [[nodiscard]] std::size_t size() const { return text.size(); }
  std::string take() { return std::exchange(text, ""); }

 protected:
  virtual void write(assignment solution) = 0;

  std::string text;

 private:
  unsigned long long shown_ = 0;
};

}  // namespace cli
