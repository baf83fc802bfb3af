// What a node of a puzzle does with its operands.
#pragma once

namespace alphametic::detail {

enum class operation : unsigned char {
  word,   // as the setter wrote it
  slice,  // places that the reader cut from a word or made up, to state what a drawing means
  negate,
  add,
  subtract,
  multiply,
  divide,
  modulo,
  power,

  equal,
  not_equal,
  less,
  less_equal,
  greater,
  greater_equal,

  prime,
  square,
  cube,
  triangular,
  even,
  odd,
  distinct,  // like a word it has places and no operands; they all hold different digits

  both,      // R and S
  either,    // R or S
  opposite,  // not(R)
  truth,     // the number 1 if a relation holds, otherwise 0; count(R, S) is truth(R) + truth(S)

  absolute,
  exact_root,
  floor_root,
  factorial,
  floor_divide,
  common_divisor,
};

constexpr bool is_word(operation op) { return op == operation::word || op == operation::slice; }

constexpr bool is_comparison(operation op) {
  return op == operation::equal || op == operation::not_equal || op == operation::less || op == operation::less_equal ||
         op == operation::greater || op == operation::greater_equal;
}

// A relation about one number.
constexpr bool is_test(operation op) {
  return op == operation::prime || op == operation::square || op == operation::cube || op == operation::triangular ||
         op == operation::even || op == operation::odd;
}

// A relation holds or does not. Every other node has a value, or is undefined.
constexpr bool is_relation(operation op) {
  return is_comparison(op) || is_test(op) || op == operation::distinct || op == operation::both ||
         op == operation::either || op == operation::opposite;
}

constexpr int operand_count(operation op) {
  if (is_word(op) || op == operation::distinct) return 0;
  const bool is_unary = is_test(op) || op == operation::negate || op == operation::opposite || op == operation::truth ||
                        op == operation::absolute || op == operation::exact_root || op == operation::floor_root ||
                        op == operation::factorial;
  return is_unary ? 1 : 2;
}

}  // namespace alphametic::detail
