// The steps of a proof, one by one, each with the rule that it uses.
#include <alphametic/explain.hpp>
#include <iostream>

int main() {
  const alphametic::explanation proof = alphametic::explain("TO + GO = OUT");
  for (const alphametic::proof_step& step : proof.steps) {
    std::cout << name_of(step.reason) << ": " << proof.sentence(step) << '\n';
  }
}
