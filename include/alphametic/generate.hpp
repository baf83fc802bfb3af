// Makes puzzles with exactly one solution: from a list of words, during compilation or at run time, or from arithmetic.
#pragma once

#include <vector>

#include "alphametic.hpp"

ALPHAMETIC_BEGIN_INCLUDES
#include "generate/compile_time.hpp"
#include "generate/generator.hpp"
#include "generate/setting/setting.hpp"

namespace alphametic {

// Every puzzle with its answer; there may be none. A generator streams them instead.
inline result<std::vector<solution>> generate(text_view words, const recipe& wanted = {}, const rules& given = {}) {
  generator source(words, wanted, given);
  std::vector<solution> puzzles;
  while (source.next() == progress::found) puzzles.push_back(source.current());
  if (source.error()) return source.error();
  return puzzles;
}

}  // namespace alphametic
ALPHAMETIC_END_INCLUDES
