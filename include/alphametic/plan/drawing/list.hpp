// Types that the compiler leaves alone until a drawing is searched.
#pragma once

#include "../../core/on_demand.hpp"
#include "../../core/vector.hpp"

namespace alphametic::detail::skeleton {

// T, but dependent on `Use`, so that what is done with one is only skimmed.
template <class T, on_demand Use>
using late = deferred<T, demand<Use>>;

template <class T, on_demand Use>
using list = late<vector<T>, Use>;

}  // namespace alphametic::detail::skeleton
