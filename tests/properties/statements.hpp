// Random true statements in plain digits. Hiding their digits makes a puzzle with a known solution.
#pragma once

#include "dice.hpp"
#include "model.hpp"

namespace model {

enum class family { language, sum, product, sum_with_conditions, system };

inline constexpr family families[] = {family::language, family::sum, family::product, family::sum_with_conditions,
                                      family::system};

// Throws beyond_limits when chance leads nowhere.
std::vector<relation> random_statement(family kind, int base, bool leading_zeros, dice& chance);

}  // namespace model
