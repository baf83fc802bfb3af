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
  switch (op) {
    case operation::equal:
    case operation::not_equal:
    case operation::less:
    case operation::less_equal:
    case operation::greater:
    case operation::greater_equal:
      return true;
    default:
      return false;
  }
}

// A relation about one number.
constexpr bool is_test(operation op) {
  switch (op) {
    case operation::prime:
    case operation::square:
    case operation::cube:
    case operation::triangular:
    case operation::even:
    case operation::odd:
      return true;
    default:
      return false;
  }
}

// A relation holds or does not. Every other node has a value, or is undefined.
constexpr bool is_relation(operation op) {
  switch (op) {
    case operation::distinct:
    case operation::both:
    case operation::either:
    case operation::opposite:
      return true;
    default:
      return is_comparison(op) || is_test(op);
  }
}

constexpr int operand_count(operation op) {
  switch (op) {
    case operation::word:
    case operation::slice:
    case operation::distinct:
      return 0;
    case operation::negate:
    case operation::opposite:
    case operation::truth:
    case operation::absolute:
    case operation::exact_root:
    case operation::floor_root:
    case operation::factorial:
      return 1;
    default:
      return is_test(op) ? 1 : 2;
  }
}

}  // namespace alphametic::detail
