#include "typing.hpp"

#include <map>
#include <utility>

namespace model {
namespace {

// Two spellings of each letter, in the order of their folded code points. A small x could be a times sign.
constexpr const char* alphabet[alphabet_size][2] = {
    {"A", "a"}, {"B", "b"}, {"E", "e"},       {"I", "i"}, {"K", "k"}, {"M", "m"}, {"S", "s"},
    {"X", "X"}, {"Z", "z"}, {"É", "e\u0301"}, {"Α", "α"}, {"Σ", "ς"}, {"Ж", "ж"}, {"中", "中"},
};

int precedence(char op) {
  if (op == '+' || op == '-') return 1;
  if (op == '*' || op == '/' || op == '%' || op == 'f') return 2;
  if (op == '~') return 3;
  if (op == '^') return 4;
  return op == '!' ? 5 : 6;
}

const std::map<char, std::string> function_names = {
    {'a', "abs"}, {'c', "count"}, {'g', "gcd"}, {'i', "isqrt"}, {'s', "sqrt"}};

class typist {
 public:
  typist(const puzzle& problem, dice& chance) : problem_(problem), chance_(chance), is_fancy_(chance.percent(20)) {}

  std::string text() && {
    for (const relation& claim : problem_.relations) {
      if (!text_.empty()) text_ += is_fancy_ ? chance_.one_of({", ", "\n"}) : "; ";
      type(claim);
    }
    // A lone question mark could be punctuation, which the reader refuses to guess.
    const std::size_t first = text_.find('?');
    if (first != std::string::npos && first == text_.rfind('?')) text_.replace(first, 1, "□");
    return std::move(text_);
  }

  std::string text(const expression& question) && {
    type(question);
    return std::move(text_);
  }

 private:
  bool flourish() { return is_fancy_ && chance_.percent(40); }

  void type_sign(const std::string& sign) {
    constexpr const char* others[][2] = {{"=", "=="}, {"!=", "≠"}, {"<=", "≤"}, {">=", "≥"},  {"-", "−"},
                                         {"*", "×"},  {"/", "÷"},  {"^", "**"}, {"or", "||"}, {"and", "&&"}};
    std::string spelling = sign;
    for (const auto& [plain, other] : others) {
      if (sign == plain && flourish()) spelling = other;
    }
    text_ += " " + spelling + " ";
  }

  // AB * CD = EF + GH = IJF has two readings if the first addend and the total may end alike.
  [[nodiscard]] bool may_be_long_multiplication(const relation& claim) const {
    const std::vector<expression>& sides = claim.sides;
    if (sides.size() < 3 || sides[0].op != '*' || sides[1].op != '+' || sides[2].places.empty()) return false;
    const expression* addend = &sides[1];
    while (addend->op == '+') addend = addend->operands.data();
    return !addend->places.empty() &&
           (problem_.repeats || addend->places.back().variable == sides[2].places.back().variable);
  }

  template <class Tree>
  void type_arguments(const std::vector<Tree>& arguments) {
    for (const Tree& argument : arguments) {
      text_ += &argument == arguments.data() ? "(" : ", ";
      type(argument);
    }
    if (!arguments.empty()) text_ += ')';
  }

  void type_function(const expression& call) {
    text_ += call.op == 's' && flourish() ? "√" : function_names.at(call.op);
    type_arguments(call.operands);
    type_arguments(call.counted);
  }

  void type_joined(const relation& claim) {
    const bool is_or = claim.tests[0] == "or";
    for (const relation& part : claim.parts) {
      if (&part != claim.parts.data()) type_sign(claim.tests[0]);
      const bool enclosed = (!is_or && part.tests[0] == "or") || flourish();
      if (enclosed) text_ += '(';
      type(part);
      if (enclosed) text_ += ')';
    }
  }

  void type(const relation& claim) {
    const std::string& name = claim.tests[0];
    if (name == "or" || name == "and") return type_joined(claim);
    if (!is_chain(claim)) {
      text_ += name != "not" && name != "distinct" && flourish() ? "is_" + name : name;
      type_arguments(claim.sides);
      return type_arguments(claim.parts);
    }
    for (std::size_t i = 0; i < claim.sides.size(); ++i) {
      if (i > 0) type_sign(claim.tests[i - 1]);
      type_within(claim.sides[i], text_.empty() && may_be_long_multiplication(claim));
    }
  }

  void type(const expression& formula) {
    for (const place& one : formula.places) type(one);
    if (!formula.places.empty()) return;
    if (function_names.contains(formula.op)) return type_function(formula);
    if (formula.op == '!') {
      // After a bare word that ends the text, the sign could be an exclamation mark.
      type_within(formula.operands[0], true);
      text_ += '!';
      return;
    }
    const int own = precedence(formula.op);
    const int first = precedence(formula.operands[0].op);
    if (formula.op == '~') text_ += '-';
    type_within(formula.operands[0], first < own || (first == own && formula.op == '^'));
    if (formula.op == '~') return;
    type_sign(formula.op == 'f' ? "//" : std::string{formula.op});
    const int second = precedence(formula.operands[1].op);
    // After capitals, // and small letters may start a comment.
    const bool must_be_capitals = formula.op == 'f' && !has_small_letters_;
    const bool were_capitals = std::exchange(is_in_capitals_, is_in_capitals_ || must_be_capitals);
    type_within(formula.operands[1], formula.op == '^' ? second < precedence('~') : second <= own);
    is_in_capitals_ = were_capitals;
  }

  void type_within(const expression& formula, bool needs_parentheses) {
    const bool enclosed = needs_parentheses || (flourish() && flourish());
    if (enclosed) text_ += '(';
    type(formula);
    if (enclosed) text_ += ')';
  }

  void type(const place& one) {
    if (one.variable < 0) {
      text_ += digit_name(one.digit);
    } else if (const variable& hidden = at(problem_.variables, one.variable); hidden.is_wildcard) {
      if (hidden.limit >= 0) {
        text_ += "OV"[hidden.limit];
        return;
      }
      text_ += problem_.w_is_wildcard ? chance_.one_of({"W", is_in_capitals_ ? "W" : "w", "?"})
               : flourish()           ? "□"
                                      : "?";
    } else {
      const std::string spelling = alphabet[hidden.rank][flourish() && !is_in_capitals_ ? 1 : 0];
      has_small_letters_ = has_small_letters_ || (spelling >= "a" && spelling <= "z" && spelling.size() == 1);
      text_ += spelling;
    }
  }

  const puzzle& problem_;
  dice& chance_;
  bool is_fancy_;
  bool is_in_capitals_ = false;
  bool has_small_letters_ = false;
  std::string text_;
};

}  // namespace

std::string typed(const puzzle& problem, dice& chance) { return typist(problem, chance).text(); }

std::string typed(const puzzle& problem, const expression& question, dice& chance) {
  return typist(problem, chance).text(question);
}

std::string wildcards_of(const puzzle& problem) {
  std::string names = problem.limits.empty() ? "" : "O=" + problem.limits[0] + " V=" + problem.limits[1];
  if (problem.w_is_wildcard) names += names.empty() ? "W" : " W";
  return names;
}

std::string as_arguments(const puzzle& problem) {
  // In a raw literal, ?? begins no trigraph.
  std::string code = "R\"_(" + problem.text + ")_\", alphametic::rules{.base = " + std::to_string(problem.base);
  if (problem.zero != "single_digit") code += ", .zero = alphametic::leading_zero::" + problem.zero;
  if (!problem.digits.empty()) code += ", .digits = \"" + problem.digits + '"';
  if (problem.exclusive) code += ", .exclusive = true";
  if (!wildcards_of(problem).empty()) code += ", .wildcard = \"" + wildcards_of(problem) + '"';
  if (problem.repeats) code += ", .repeats = true";
  return code + "}";
}

}  // namespace model
