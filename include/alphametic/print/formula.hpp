// Writes relations as formulas, with the parentheses that they need and no others.
#pragma once

#include "notation.hpp"
#include "spelling.hpp"

namespace alphametic::detail::printing {

// Whether the relation `next` makes a chain with `before`, as B < C does after A < B.
constexpr bool continues(const spelt_puzzle& source, int before, int next) {
  return is_comparison(source[before].op) && is_comparison(source[next].op) &&
         source[next].left == source[before].right;
}

constexpr int next_stated(const spelt_puzzle& source, int index) {
  while (index < source.view.node_count && !source[index].must_hold) ++index;
  return index < source.view.node_count ? index : nowhere;
}

class formula_writer {
 public:
  constexpr formula_writer(twin_line& line, const spelt_puzzle& source) : line_(line), source_(source) {}

  // In parentheses if it binds less tightly than `least`.
  constexpr void write(int index, int least = 0) {
    // A long sum leans to the left, so that side is a loop. Recursion on the other is bounded by the limit on nesting.
    struct link {
      int index;
      bool is_enclosed;
    };
    vector<link> spine;
    for (; tightness_of(index) < notation::atom; index = source_[index].left) {
      const operation op = source_[index].op;
      spine.push_back({index, tightness_of(index) < least});
      if (tightness_of(index) < least) line_.add("(");
      if (op == operation::negate || op == operation::both) break;
      least = op == operation::power || op == operation::factorial ? tightness_of(index) + 1 : tightness_of(index);
    }
    if (tightness_of(index) == notation::atom) write_atom(index, least == notation::atom);
    for (int i = spine.size - 1; i >= 0; --i) {
      write_after_left(spine[i].index);
      if (spine[i].is_enclosed) line_.add(")");
    }
  }

  // The sign of an operator, and what stands after it.
  constexpr void write_after_left(int index) {
    const node& at = source_[index];
    if (at.op == operation::both) return write_all_of(index);
    const notation written = notation_of(at.op);
    line_.add(written.sign);
    if (at.op == operation::negate) return write(at.left, notation::power);
    if (at.op == operation::factorial) return;
    if (at.op == operation::floor_divide && looks_like_prose(at.right)) return write_enclosed(at.right);
    write(at.right, at.op == operation::power ? notation::negation : written.tightness + 1);
  }

  constexpr void write_enclosed(int index) {
    line_.add("(");
    write(index);
    line_.add(")");
  }

 private:
  twin_line& line_;
  const spelt_puzzle& source_;

  // Among capitals, // and such a word could start a comment.
  [[nodiscard]] constexpr bool looks_like_prose(int index) const {
    while (source_[index].op == operation::power || source_[index].op == operation::factorial)
      index = source_[index].left;
    return is_word(source_[index].op) && source_[index].right > 1 &&
           spelt_puzzle::is_small(source_.shown(source_.place_of(index, 1))) && source_.mixes_cases();
  }

  // The relations that `and` joins, however they are grouped. Some are the links of a chain.
  constexpr void write_all_of(int index) {
    vector<int> waiting;
    waiting.push_back(index);
    for (int before = nowhere; waiting.size > 0;) {
      int next = waiting[--waiting.size];
      for (; source_[next].op == operation::both; next = source_[next].left) waiting.push_back(source_[next].right);
      if (before != nowhere && continues(source_, before, next)) {
        write_after_left(next);
      } else {
        if (before != nowhere) line_.add(notation_of(operation::both).sign);
        write(next, notation::both);
      }
      before = next;
    }
  }

  // count(R, S) is the sum of two truths.
  [[nodiscard]] constexpr bool is_count(int index) const {
    while (source_[index].op == operation::add && source_[source_[index].right].op == operation::truth) {
      index = source_[index].left;
    }
    return source_[index].op == operation::truth;
  }

  [[nodiscard]] constexpr int tightness_of(int index) const {
    const node& at = source_[index];
    return at.op == operation::add && is_count(index) ? notation::atom : notation_of(at.op).tightness;
  }

  // Last first.
  [[nodiscard]] constexpr vector<int> arguments_of(int index) const {
    vector<int> arguments;
    if (source_[index].op == operation::distinct) {
      for (int word = index - 1, places = source_[index].right; places > 0; places -= source_[word--].right) {
        arguments.push_back(word);
      }
      return arguments;
    }
    if (source_[index].op == operation::common_divisor) arguments.push_back(source_[index].right);
    for (; source_[index].op == operation::add; index = source_[index].left) {
      arguments.push_back(source_[source_[index].right].left);
    }
    arguments.push_back(source_[index].left);
    return arguments;
  }

  // Of its relation.
  [[nodiscard]] constexpr bool is_last_word(int index) const {
    for (int next = index + 1; next < source_.view.node_count && !source_[next].must_hold; ++next) {
      if (source_[next].op == operation::word) return false;
    }
    return true;
  }

  constexpr void write_atom(int index, bool has_factorial) {
    const operation op = source_[index].op;
    if (is_word(op)) {
      // After the last word a lone ! could be an exclamation mark.
      const bool is_enclosed = has_factorial && is_last_word(index);
      if (is_enclosed) line_.add("(");
      source_.add_word(line_, index);
      if (is_enclosed) line_.add(")");
      return;
    }
    line_.add(notation_of(op == operation::add ? operation::truth : op).sign);
    const vector<int> arguments = arguments_of(index);
    for (int i = arguments.size - 1; i >= 0; --i) {
      write(arguments[i]);
      line_.add(i > 0 ? ", " : ")");
    }
  }
};

// Any node, in the puzzle's letters.
constexpr printed_text formula_of(const spelt_puzzle& source, int index) {
  twin_line line;
  formula_writer(line, source).write(index);
  return line.letters.unfilled();
}

// Under leading_zero::never a lone letter beside other letters may be 0 only after `where`. This is whether the nodes
// from `first` to `last` have such a letter, and no later one would become free by it.
constexpr bool needs_where(const spelt_puzzle& source, int first, int last) {
  if (source.view.rules.zero != leading_zero::never) return false;
  bool has_lone_letter = false;
  int words = 0;
  for (int index = first; index < source.view.question_start; ++index) {
    if (source[index].op != operation::word) continue;
    const int variable = source.place_of(index, 0) - first_variable;
    const bool is_lone = variable >= 0 && source[index].right == 1;
    if (is_lone && (source.view.allowed[variable] & 1) == 0) return false;
    if (index > last) continue;
    has_lone_letter = has_lone_letter || is_lone;
    if (variable >= 0 || source[index].right > 1) ++words;
  }
  return has_lone_letter && words > 1;
}

// Whether it is the first link of a chain such as AB * CD = EF + GH = IJF, which is how a drawing is put on one line.
constexpr bool looks_like_long_multiplication(const spelt_puzzle& source, int index) {
  const node& link = source[index];
  if (link.op != operation::equal || source[link.left].op != operation::multiply ||
      source[link.right].op != operation::add)
    return false;
  const int next = next_stated(source, index + 1);
  return next != nowhere && source[next].op == operation::equal && continues(source, index, next);
}

// Adds a line for each stated relation or chain of them, from node `first` on.
constexpr void add_relations(vector<twin_line>& lines, const spelt_puzzle& source, int first) {
  int before = nowhere;
  bool is_after_where = false;
  for (int index = first; index < source.view.node_count; ++index) {
    if (!source[index].must_hold) continue;
    if (before != nowhere && continues(source, before, index)) {
      formula_writer(lines[lines.size - 1], source).write_after_left(index);
    } else {
      lines.push_back({});
      const int start = before == nowhere ? first : before + 1;
      if (!is_after_where && start > 0 && needs_where(source, start, index)) {
        lines[lines.size - 1].letters.add("where ");
        is_after_where = true;
      }
      formula_writer writer(lines[lines.size - 1], source);
      if (start == 0 && looks_like_long_multiplication(source, index)) {
        writer.write_enclosed(source[index].left);
        writer.write_after_left(index);
      } else {
        writer.write(index);
      }
    }
    before = index;
  }
}

}  // namespace alphametic::detail::printing
