// Reads arithmetic such as 10020316 / 124, and writes it out in full.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "../../core/result.hpp"
#include "../../read/owned_puzzle.hpp"
#include "../../verify/question.hpp"
#include "work_out.hpp"

namespace alphametic::detail::setting {

// Every digit is one character, '0' to 'z'. A product or a division is drawn, and a sum is a formula.
struct worked {
  std::string sum;  // empty if it is drawn
  sketch figure;
};

// A last remainder 0 is left out, as it would be a digit that is neither hidden nor a clue.
inline std::string drawing_of(const sketch& figure) {
  std::string text(std::string_view(drawn(figure)));
  if (figure.form == text_form::division && figure.rows[figure.rows.size - 1].difference.empty())
    text.erase(text.rfind('\n', text.size() - 2) + 1);
  return text;
}

// The reader takes a digit above 9 for a letter, so each letter here stands for the digit that it names.
class arithmetic {
 public:
  arithmetic(const std::string& text, int base)
      : read_(text, {.base = base, .zero = leading_zero::allowed, .repeats = true}) {
    if (read_.failure) return;
    digits_.resize(static_cast<std::size_t>(read_.variable_count));
    has_only_digits_ = read_.letter_count == read_.variable_count;
    for (int index = 0; index < read_.letter_count; ++index) {
      const int value = digit_named(read_.letters[index].folded);
      has_only_digits_ = has_only_digits_ && value >= 0 && value < base;
      digits_[static_cast<std::size_t>(read_.letters[index].variable)] = static_cast<digit>(value);
    }
  }

  [[nodiscard]] const error& failure() const { return read_.failure; }
  [[nodiscard]] const node& operator[](int index) const { return read_.nodes[index]; }
  [[nodiscard]] const node& equation() const { return read_.nodes[read_.node_count - 1]; }
  [[nodiscard]] bool is_number(int index) const { return read_.nodes[index].op == operation::word; }

  [[nodiscard]] bool is_one_equation() const {
    const auto relations =
        std::count_if(read_.nodes, read_.nodes + read_.node_count, [](const node& each) { return each.must_hold; });
    return has_only_digits_ && relations == 1 && equation().op == operation::equal && read_.question == nowhere;
  }

  // With no leading zeros.
  [[nodiscard]] std::string number_at(int index) const {
    std::string word;
    for (int place = 0; place < read_.nodes[index].right; ++place) {
      const symbol filler = read_.places[read_.nodes[index].left + place];
      const int value = filler < first_variable ? filler : digits_[static_cast<std::size_t>(filler - first_variable)];
      if (value != 0 || !word.empty()) word += name_of_digit(value);
    }
    return word.empty() ? "0" : word;
  }

  // Empty unless the node adds and subtracts plain numbers from left to right.
  [[nodiscard]] std::string sum_at(int index) const {
    std::string formula;
    for (const node* at = read_.nodes + index; at->op == operation::add || at->op == operation::subtract;
         at = read_.nodes + at->left) {
      if (!is_number(at->right)) return "";
      formula.insert(0, (at->op == operation::add ? " + " : " - ") + number_at(at->right));
      if (is_number(at->left)) return number_at(at->left) + formula;
    }
    return "";
  }

  // Empty if the formula is too long. A question can use only the letters of its puzzle, and a capital X is no sign.
  static std::string value_of(std::string formula, int base) {
    std::ranges::replace(formula, 'x', 'X');
    const arithmetic asked("ABCDEFGHIJKLMNOPQRSTUVWXYZ = 0 find (" + formula + ")", base);
    if (asked.failure()) return "";
    meter unlimited;
    return value_of_question(asked.read_, asked.digits_.data(), unlimited).value.text<std::string>(base);
  }

 private:
  owned_puzzle read_;
  std::vector<digit> digits_;
  bool has_only_digits_ = false;
};

// `claimed` is the result that was given with it, if any.
inline result<worked> write_sum(const std::string& terms, const std::string& claimed, int base) {
  const std::string total = arithmetic::value_of(terms, base);
  if (total.empty()) return error_from(cause::text_too_long);
  if (!claimed.empty() && claimed != total) return error_from(cause::false_arithmetic);
  if (total.starts_with('-')) return error_from(cause::undrawable_arithmetic);
  return worked{terms + " = " + total, {}};
}

inline result<worked> write_product(const std::string& left, const std::string& right, const std::string& claimed,
                                    int base) {
  if (left == "0" || right == "0") return error_from(cause::undrawable_arithmetic);
  const worked made{"", work_out(text_form::multiplication, left, right, base)};
  if (made.figure.total.size() > max_word_places) return error_from(cause::word_too_long);
  if (!claimed.empty() && claimed != std::string_view(made.figure.total)) return error_from(cause::false_arithmetic);
  return made;
}

inline result<worked> write_division(const std::string& left, const std::string& right, const std::string& claimed,
                                     int base) {
  if (right == "0") return error_from(cause::undrawable_arithmetic);
  const std::string quotient = arithmetic::value_of(left + " // " + right, base);
  const std::string remainder = arithmetic::value_of(left + " % " + right, base);
  if (quotient.empty()) return error_from(cause::not_arithmetic);
  if (!claimed.empty() && (claimed != quotient || remainder != "0")) return error_from(cause::false_arithmetic);
  if (quotient == "0") return error_from(cause::undrawable_arithmetic);
  return worked{"", work_out(text_form::division, right, quotient, base, remainder)};
}

inline result<worked> read_arithmetic(text_view typed, int base) {
  std::string text(typed.data(), typed.size());
  // Where no digit is called x, it can only be a times sign.
  if (base <= digit_named('x'))
    std::ranges::replace_if(text, [](char each) { return each == 'x' || each == 'X'; }, '*');
  // The reader wants an equation.
  const bool has_result = !arithmetic(text, base).failure();
  const arithmetic given(has_result ? text : "0 = " + text, base);
  if (given.failure().kind == error_kind::syntax) return error_from(cause::not_arithmetic);
  if (given.failure()) return error_from(given.failure().cause);
  if (!given.is_one_equation()) return error_from(cause::not_arithmetic);
  int working = given.equation().left;
  int outcome = given.equation().right;
  if (given.is_number(working)) std::swap(working, outcome);
  if (!given.is_number(outcome)) return error_from(cause::not_arithmetic);
  const std::string claimed = has_result ? given.number_at(outcome) : "";
  if (const std::string terms = given.sum_at(working); !terms.empty()) return write_sum(terms, claimed, base);
  const node& top = given[working];
  if ((top.op != operation::multiply && top.op != operation::divide) || !given.is_number(top.left) ||
      !given.is_number(top.right))
    return error_from(cause::not_arithmetic);
  const auto write = top.op == operation::multiply ? write_product : write_division;
  return write(given.number_at(top.left), given.number_at(top.right), claimed, base);
}

}  // namespace alphametic::detail::setting
