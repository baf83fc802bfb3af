// What a search, or a part of one, has found.
#pragma once

#include <alphametic/alphametic.hpp>
#include <map>
#include <span>
#include <vector>

namespace cli {

// One solution: a digit for each letter and wildcard.
using assignment = std::span<const unsigned char>;

struct findings {
  alphametic::error failure;
  bool is_complete = true;
  unsigned long long count = 0;
  long long nodes = 0;
  // Of the question, with the solutions that give each. A search for the best value keeps only that.
  std::map<alphametic::number, unsigned long long> values;
  // The solutions, one after another in no order; none if they are more than the search had room for.
  std::vector<unsigned char> kept;

  // Says whether a solution with this value counts. A better value than any before drops all that was found.
  bool admits(const alphametic::number& value, alphametic::aim wanted);

  // Adds what another part of the same search found.
  void merge(const findings& other, alphametic::aim wanted, unsigned long long room);

  // The first `most` that are kept, sorted. `order` has the variables, the most significant first.
  [[nodiscard]] std::vector<assignment> first(std::size_t most, std::span<const int> order) const;
};

}  // namespace cli
