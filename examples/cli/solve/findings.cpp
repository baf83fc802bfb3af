#include "findings.hpp"

#include <algorithm>

namespace cli {

using alphametic::aim;

bool findings::admits(const alphametic::number& value, aim wanted) {
  if (wanted != aim::greatest && wanted != aim::least) return true;
  if (!value.is_defined()) return false;
  if (values.empty() || value == values.begin()->first) return true;
  if ((value > values.begin()->first) != (wanted == aim::greatest)) return false;
  values.clear();
  kept.clear();
  count = 0;
  return true;
}

void findings::merge(const findings& other, aim wanted, unsigned long long room) {
  if (!failure) failure = other.failure;
  is_complete = is_complete && other.is_complete;
  nodes += other.nodes;
  if (!other.values.empty() && !admits(other.values.begin()->first, wanted)) return;
  for (const auto& [value, solutions] : other.values) values[value] += solutions;
  count += other.count;
  kept.insert(kept.end(), other.kept.begin(), other.kept.end());
  if (count > room) kept.clear();
}

std::vector<assignment> findings::first(std::size_t most, std::span<const int> order) const {
  std::vector<assignment> sorted;
  sorted.reserve(count);
  for (std::size_t i = 0; i < count; ++i) sorted.push_back(assignment(kept).subspan(i * order.size(), order.size()));
  const auto precedes = [order](assignment a, assignment b) {
    for (const int variable : order) {
      const auto at = static_cast<std::size_t>(variable);
      if (a[at] != b[at]) return a[at] < b[at];
    }
    return false;
  };
  if (most < sorted.size()) {
    std::ranges::nth_element(sorted, sorted.begin() + static_cast<std::ptrdiff_t>(most), precedes);
    sorted.resize(most);
  }
  std::ranges::sort(sorted, precedes);
  return sorted;
}

}  // namespace cli
