// The benchmark's peer: counts the solutions of each line with Gecode. A line is one equation in base 10 between sums
// of words and of products of two words, all under 2^31.
// usage: gecode whole|columns smallest|weighted
// The benchmark tries each model with each way to branch, and quotes the fastest.
#include <algorithm>
#include <gecode/int.hh>
#include <gecode/minimodel.hh>
#include <gecode/search.hh>
#include <iostream>
#include <map>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

namespace {

// Each word has its units first. The second is empty unless it is a product.
struct term {
  int sign;
  std::string first;
  std::string second;
};

std::vector<term> terms_of(const std::string& line) {
  std::vector<term> terms;
  std::istringstream sides(line);
  int sign = 1;
  for (std::string side; std::getline(sides, side, '='); sign = -sign) {
    std::istringstream parts(std::string(side.rbegin(), side.rend()));
    for (std::string part; std::getline(parts, part, '+');) {
      const std::size_t times = part.find('*');
      terms.push_back({sign, part.substr(0, times), times == std::string::npos ? "" : part.substr(times + 1)});
    }
  }
  return terms;
}

class model : public Gecode::Space {
 public:
  model(const std::vector<term>& terms, bool has_columns, bool is_weighted) {
    for (const term& each : terms) {
      for (const char letter : each.first + each.second) index_.emplace(letter, static_cast<int>(index_.size()));
    }
    digits_ = Gecode::IntVarArray(*this, static_cast<int>(index_.size()), 0, 9);
    distinct(*this, digits_, Gecode::IPL_BND);
    post_whole(terms);
    if (has_columns) post_columns(terms);
    branch(*this, digits_, is_weighted ? Gecode::INT_VAR_AFC_SIZE_MAX() : Gecode::INT_VAR_SIZE_MIN(),
           Gecode::INT_VAL_SPLIT_MIN());
  }

  model(model& other) : Space(other) { digits_.update(*this, other.digits_); }
  Space* copy() override { return new model(*this); }

 private:
  std::map<char, int> index_;
  Gecode::IntVarArray digits_;

  Gecode::IntVar digit(char letter) { return digits_[index_.at(letter)]; }

  Gecode::LinIntExpr value_of(const std::string& word) {
    if (word.size() > 1) rel(*this, digit(word.back()) != 0);
    Gecode::LinIntExpr value = 0;
    for (auto letter = word.rbegin(); letter != word.rend(); ++letter) value = 10 * value + digit(*letter);
    return value;
  }

  // One equation, in which Gecode gives each letter of a sum one weight.
  void post_whole(const std::vector<term>& terms) {
    Gecode::LinIntExpr total = 0;
    for (const term& each : terms) {
      total = total +
              each.sign * (each.second.empty() ? value_of(each.first) : value_of(each.first) * value_of(each.second));
    }
    rel(*this, total == 0);
  }

  Gecode::LinIntExpr column_of(const term& each, std::size_t column) {
    if (each.second.empty()) return column < each.first.size() ? Gecode::LinIntExpr(digit(each.first[column])) : 0;
    Gecode::LinIntExpr total = 0;
    for (std::size_t i = 0; i <= column && i < each.first.size(); ++i) {
      if (column - i < each.second.size()) total = total + digit(each.first[i]) * digit(each.second[column - i]);
    }
    return total;
  }

  // The same again, column by column with carries, which prunes from the right.
  void post_columns(const std::vector<term>& terms) {
    std::size_t width = 0;
    for (const term& each : terms) width = std::max(width, each.first.size() + each.second.size());
    Gecode::IntVar carry(*this, 0, 0);
    for (std::size_t column = 0; column < width; ++column) {
      Gecode::LinIntExpr total = carry;
      for (const term& each : terms) total = total + each.sign * column_of(each, column);
      carry = Gecode::IntVar(*this, -1000, 1000);
      rel(*this, total == 10 * carry);
    }
    rel(*this, carry == 0);
  }
};

}  // namespace

int main(int count, char** words) {
  const std::vector<std::string> options(words, words + count);
  for (std::string line; std::getline(std::cin, line);) {
    model start(terms_of(line), options.at(1) == "columns", options.at(2) == "weighted");
    Gecode::DFS<model> search(&start);
    long long solutions = 0;
    while (std::unique_ptr<model>(search.next())) ++solutions;
    std::cout << solutions << '\n';
  }
  return 0;
}
