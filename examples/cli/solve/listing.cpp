#include "listing.hpp"

#include <algorithm>
#include <limits>

#include "../common/console.hpp"
#include "json_report.hpp"
#include "search.hpp"
#include "text_report.hpp"

namespace cli {
namespace {

constexpr unsigned long long usually_shown = 10;
constexpr unsigned long long every_one = std::numeric_limits<unsigned long long>::max();
// So much is sorted at a time.
constexpr std::size_t most_solutions_kept = 200'000;
constexpr std::size_t most_digits_kept = 8'000'000;
constexpr std::size_t bytes_per_write = 1 << 15;

unsigned long long solutions_to_show(const alphametic::puzzle& posed, const settings& asked) {
  if (asked.count) return 0;
  if (asked.all) return every_one;
  if (asked.json) return usually_shown;
  const bool values_are_enough = posed.has_question() && !asked.seeks_best() && !asked.any && !asked.decode;
  return values_are_enough ? 0 : asked.batch ? 1 : usually_shown;
}

answer answer_from(const findings& found, const search& whole) {
  answer given = found.failure ? failed_with(found.failure) : answer{};
  if (!found.failure && found.count == 0) given.outcome = status::no_solution;
  given.statistics = whole.statistics(found);
  return given;
}

// Solutions that are too many to sort at once are split by the digit that decides their order first, and then by the
// next. A part is searched only until it proves too large, so the time follows the number that are shown.
class lister {
 public:
  lister(const alphametic::puzzle& posed, const settings& asked, const search& whole, report& out)
      : asked_(asked), search_(whole), report_(out), most_(solutions_to_show(posed, asked)) {
    alphametic::solver solver = whole.solver_for({});
    for (const int variable : solver.listing_order()) order_.push_back(variable);
    keeps_.room = most_ == 0 ? 0 : std::min(most_solutions_kept, most_digits_kept / (order_.size() + 1));
    keeps_.needs_values = posed.has_question();
  }

  findings run() {
    // Showing all of them counts them, so the first can be shown before the last is found.
    keeps_.stops_when_full = asked_.all && !keeps_.needs_values;
    findings whole;
    search_.run({}, keeps_, whole);
    if (whole.failure || most_ == 0) return whole;

    keeps_.stops_when_full = true;
    keeps_.needs_values = asked_.seeks_best();
    if (asked_.seeks_best() && whole.count > 0) best_known_.values[whole.values.begin()->first] = 0;
    whole.failure = show({}, whole);
    whole.nodes += nodes_in_parts_;
    if (asked_.all) {
      whole.count = report_.shown();
      whole.is_complete = true;
    }
    return whole;
  }

 private:
  alphametic::error show(const part& pinned, const findings& found) {
    if (found.failure) return found.failure;
    if (found.count <= keeps_.room) {
      for (const assignment solution : found.first(std::min(found.count, most_ - report_.shown()), order_))
        add(solution);
      return {};
    }
    part smaller = pinned;
    pin& next = smaller.emplace_back(pin{.variable = order_[pinned.size()], .digit = 0});
    for (; next.digit < asked_.rules.base && report_.shown() < most_; ++next.digit) {
      findings own = best_known_;
      search_.run(smaller, keeps_, own);
      nodes_in_parts_ += own.nodes;
      if (own.count > keeps_.room) own.kept.shrink_to_fit();
      if (const alphametic::error failure = show(smaller, own)) return failure;
    }
    return {};
  }

  void add(assignment solution) {
    report_.add(solution);
    // Other threads of a batch may hold lines that come first.
    const bool may_write = !asked_.batch || asked_.jobs == 1;
    if (may_write && report_.size() >= bytes_per_write) console::write(report_.take());
  }

  const settings& asked_;
  const search& search_;
  report& report_;
  unsigned long long most_;
  std::vector<int> order_;
  keeping keeps_;
  findings best_known_;
  long long nodes_in_parts_ = 0;
};

}  // namespace

answer count_of(std::string_view typed, const settings& asked) {
  const search whole(typed, "", asked);
  findings found;
  whole.run({}, {}, found);
  answer counted = answer_from(found, whole);
  if (!found.failure) counted.output = std::to_string(found.count) + '\n';
  return counted;
}

answer solutions_of(std::string_view typed, const alphametic::puzzle& posed, const settings& asked) {
  const search whole(posed.text(), posed.question(), asked);
  const std::unique_ptr<report> out = asked.json ? json_report(typed, posed, asked) : text_report(posed, asked);
  const findings found = lister(posed, asked, whole, *out).run();
  answer listed = answer_from(found, whole);
  if (found.failure && out->shown() == 0) return listed;
  out->close(found);
  listed.output = out->take();
  listed.failure = {};  // the report has it
  return listed;
}

}  // namespace cli
