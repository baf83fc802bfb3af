// Searches a candidate as it is written, with the reader and the engine that solve any other puzzle.
#pragma once

#include "../read/owned_puzzle.hpp"
#include "../search/engine.hpp"
#include "costs.hpp"

namespace alphametic::detail {

// Serves one text after another. It must stay where it is, as its engine refers to its puzzle.
class text_search {
 public:
  // Reading and planning cannot pause. Returns what went wrong, if anything did.
  constexpr cause open(text_view text, const rules& given, meter& work) {
    meter allowance;
    allowance.limit_during_compilation(generator_cost::most_for_opening);
    const int64 granted = allowance.left;
    close();
    if (puzzle_.read_from(text, given, allowance) && !puzzle_.failure) engine_.make(puzzle_, allowance);
    work.spend(generator_cost::opening + granted - allowance.left);
    return allowance.is_spent() ? cause::too_large_to_compile : puzzle_.failure.cause;
  }
  constexpr void close() { engine_ = {}; }

  [[nodiscard]] constexpr bool is_open() const { return static_cast<bool>(engine_); }
  [[nodiscard]] constexpr const puzzle_view& puzzle() const { return puzzle_; }
  // While it is open.
  constexpr engine* operator->() const { return engine_.get(); }

 private:
  owned_puzzle puzzle_;
  owner<engine> engine_;
};

}  // namespace alphametic::detail
