// What the jobs of planning and searching a drawing cost, in the steps of core/meter.hpp.
#pragma once

namespace alphametic::detail::skeleton::cost {

constexpr int of_figure(int place_count) { return 2'000 + 50 * place_count; }
inline constexpr int laying_out_class = 25;
inline constexpr int listing_route = 20;
inline constexpr int scheduling_step = 62;
inline constexpr int scheduling_test = 36;
inline constexpr int scanning_item = 4;
inline constexpr int items_per_call = 7;

inline constexpr int making_fan = 200;
inline constexpr int making_cell = 56;
inline constexpr int making_multiple = 5;

inline constexpr int going_back = 7;
inline constexpr int choosing = 20;
inline constexpr int giving = 24;
inline constexpr int sifting = 3;
inline constexpr int opening_digits = 10;
inline constexpr int opening_fan = 22;
inline constexpr int opening_row = 9;  // and a step for each multiplier
inline constexpr int slow_test = 18;
inline constexpr int testing_sum = 32;
inline constexpr int adding_column = 18;
inline constexpr int adding_term = 2;
inline constexpr int sifting_by_sum = 36;
inline constexpr int trying_term = 8;
inline constexpr int reaching_bottom = 48;
inline constexpr int completing_place = 30;

// For estimates.
inline constexpr int bare_node = 35;
inline constexpr int average_node = 80;  // with its tests

}  // namespace alphametic::detail::skeleton::cost
