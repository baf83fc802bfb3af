// How a search tells what it does, to whoever draws its tree.
#pragma once

#include "../puzzle/view.hpp"

namespace alphametic::detail {

// A branch is one assignment. The observer numbers them; the root, which assigns nothing, is 0.
// A search asks `if constexpr (Observer::is_watching)` first, so that it pays nothing when nobody is.
// Those in a fixed order do not call it: they are made as `Observer::watched<Search>`, which does.
template <class Observer>
concept search_observer = !Observer::is_watching || requires(Observer& observer, int branch, int variable, int value,
                                                             digit_mask digits, const char* reason, int relation) {
  branch = observer.tried(branch, variable, value);      // a new branch below `branch`
  observer.forced(branch, variable, value);              // pruning left that variable one digit
  observer.ruled_out(branch, variable, digits, reason);  // these digits are not tried below `branch`
  observer.cut(branch, reason, relation);                // nothing is; `relation` is the node that fails, or `nowhere`
  observer.reached(branch);                              // every variable has its digit
};

struct unobserved {
  static constexpr bool is_watching = false;
};

}  // namespace alphametic::detail
