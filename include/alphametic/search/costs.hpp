// What the engine and the searches in a fixed order cost, in the steps of core/meter.hpp.
#pragma once

#include "../puzzle/view.hpp"

namespace alphametic::detail::cost {

// Planning
inline constexpr int64 plan = 400;
inline constexpr int64 plan_per_node = 12;
inline constexpr int64 plan_per_place = 3;
inline constexpr int64 plan_per_variable = 80;
inline constexpr int64 plan_per_relation = 200;
inline constexpr int64 plan_per_relation_and_variable = 20;
inline constexpr int64 plan_per_pair_of_variables = 40;
inline constexpr int64 order_effort = 25;
inline constexpr int64 bookmark_number = 12;

// One look at each node and place.
constexpr int64 of_pass(const puzzle_view& subject) {
  return plan + plan_per_node * subject.node_count + plan_per_place * subject.place_count;
}

constexpr int64 of_sum_relation(const puzzle_view& subject) {
  return plan_per_relation + plan_per_relation_and_variable * subject.variable_count;
}

constexpr int64 of_product_plan(const puzzle_view& subject) {
  return 2 * of_pass(subject) + subject.node_count * (plan_per_relation + 12 * subject.variable_count) +
         plan_per_pair_of_variables * subject.variable_count * subject.variable_count;
}

// The frontier
inline constexpr int64 batch = 130;
inline constexpr int64 solution = 30;
inline constexpr int64 solution_per_level = 2;
inline constexpr int64 counted_solution = 5;
inline constexpr int64 dive_per_digit = 6;

// For each assignment that is tried, unless the name says otherwise
inline constexpr int64 sum_try = 13;
inline constexpr int64 sum_sifted_digit = 4;
inline constexpr int64 tail_entry = 6;
inline constexpr int64 tail_table = 800;
inline constexpr int64 quadratic_try = 22;
inline constexpr int64 quadratic_slope = 4;
inline constexpr int64 column_table_entry = 5;
inline constexpr int64 quadratic_residue = 3;
inline constexpr int64 product_try = 38;
inline constexpr int64 product_sifted_digit = 30;

}  // namespace alphametic::detail::cost
