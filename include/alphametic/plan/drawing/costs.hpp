// What the jobs of planning and searching a drawing cost, in the steps of core/meter.hpp.
#pragma once

namespace alphametic::detail::skeleton::cost {

inline constexpr int laying_out_figure = 1'000;
inline constexpr int laying_out_place = 40;
inline constexpr int laying_out_class = 25;
inline constexpr int scheduling_step = 50;
inline constexpr int scheduling_test = 30;
inline constexpr int scanning_item = 4;
inline constexpr int items_per_call = 7;

inline constexpr int moving = 38;
inline constexpr int opening_step = 20;
inline constexpr int trying_cell = 9;
inline constexpr int filling_cell = 90;
inline constexpr int filling_multiple = 5;
inline constexpr int quick_test = 2;
inline constexpr int slow_test = 20;
inline constexpr int adding_term = 5;
inline constexpr int completing_place = 25;

}  // namespace alphametic::detail::skeleton::cost
