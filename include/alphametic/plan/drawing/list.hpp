// A vector that the compiler leaves alone until a drawing is searched.
#pragma once

#include "../../core/on_demand.hpp"
#include "../../core/vector.hpp"

namespace alphametic::detail::skeleton {

template <class T, on_demand Use>
struct list_for {
  using type = vector<T>;
};

template <class T, on_demand Use>
using list = typename list_for<T, Use>::type;

}  // namespace alphametic::detail::skeleton
