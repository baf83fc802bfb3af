#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <alphametic/generate.hpp>
#include <string>
#include <vector>

using texts = std::vector<std::string>;

template <class Puzzles>
texts texts_of(const Puzzles& puzzles) {
  texts all;
  for (const auto& puzzle : puzzles) all.emplace_back(puzzle.text().data(), puzzle.text().size());
  return all;
}

inline texts generated(const std::string& list, const alphametic::recipe& wanted = {},
                       const alphametic::rules& given = {}) {
  const auto puzzles = alphametic::generate(list, wanted, given);
  REQUIRE_MESSAGE(puzzles.has_value(), std::string(puzzles.error().message));
  return texts_of(*puzzles);
}

inline texts sorted(texts all) {
  std::sort(all.begin(), all.end());
  return all;
}
