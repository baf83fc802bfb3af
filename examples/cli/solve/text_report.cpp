#include "text_report.hpp"

#include <alphametic/print.hpp>

namespace cli {
namespace {

std::string counted(unsigned long long count) {
  return std::to_string(count) + (count == 1 ? " solution" : " solutions");
}

class text_list final : public report {
 public:
  text_list(const alphametic::puzzle& posed, const settings& asked) : posed_(posed), asked_(asked) {}

  void close(const findings& found) override {
    if (found.failure) {
      add_item("error: " + std::string(found.failure.message));
    } else if (asked_.count) {
      add_item(std::to_string(found.count));
    } else if (found.count == 0) {
      add_item("No solution");
    } else {
      add_summary(found);
    }
    if (asked_.batch) text += '\n';
  }

 private:
  void write(assignment solution) override {
    if (asked_.decode) {
      if (!speller_) speller_.emplace(posed_);
      return add_item(alphametic::printable(speller_->solution_from(solution.data()).spell(*asked_.decode)));
    }
    if (!layout_) layout_ = asked_.batch ? alphametic::line_layout(posed_) : alphametic::page_layout(posed_);
    item_.clear();
    layout_->append_to(item_, solution.data());
    add_item(item_);
  }

  // A line, or a part of a batch's one line.
  void add_item(std::string_view item) {
    if (asked_.batch && has_item_) text += " | ";
    text += item;
    if (!asked_.batch) text += '\n';
    has_item_ = true;
  }

  [[nodiscard]] std::string written(const alphametic::number& value) const {
    const auto digits = value.text<std::string>(asked_.rules.base);
    const auto decimal = value.text<std::string>();
    return digits == decimal ? digits : digits + " = " + decimal + " in decimal";
  }

  void add_summary(const findings& found) {
    if (asked_.seeks_best()) {
      add_item((asked_.maximum ? "Maximum: " : "Minimum: ") + written(found.values.begin()->first));
    } else {
      for (const auto& [value, count] : found.values)
        add_item(found.is_complete ? written(value) + " (" + counted(count) + ")" : written(value));
    }
    if (shown() == 0) return;
    if (asked_.batch) {
      const bool is_told = !found.values.empty() && !asked_.seeks_best();
      if (found.count > 1 && !is_told) text += " (" + counted(found.count) + ")";
    } else if (!found.is_complete) {
      add_item("The first solution found; there may be more");
    } else if (shown() < found.count) {
      add_item(counted(found.count) + ", of which these are the first " + std::to_string(shown()));
    } else if (found.count > 1 || !asked_.decode) {
      add_item(counted(found.count));
    }
  }

  const alphametic::puzzle& posed_;
  const settings& asked_;
  // Each is made when the first solution needs it.
  std::optional<alphametic::layout> layout_;
  std::optional<alphametic::solver> speller_;
  std::string item_;  // kept for its memory
  bool has_item_ = false;
};

}  // namespace

std::unique_ptr<report> text_report(const alphametic::puzzle& posed, const settings& asked) {
  return std::make_unique<text_list>(posed, asked);
}

}  // namespace cli
