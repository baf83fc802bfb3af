// Types that the compiler leaves alone until a drawing is searched.
#pragma once

#include "../../core/on_demand.hpp"
#include "../../core/vector.hpp"

namespace alphametic::detail::skeleton {

template <class T, on_demand Use>
using list = late<vector<T>, Use>;

}  // namespace alphametic::detail::skeleton
