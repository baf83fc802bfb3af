// The search for a drawing whose rows say little: it solves the bare product, and then works out the rows.
#pragma once

#include "../../plan/drawing/bare_product.hpp"
#include "../choose_product.hpp"
#include "completion.hpp"

namespace alphametic::detail::skeleton {

template <on_demand Use>
class product_first final : public search {
 public:
  late<owner<search>, Use> candidates;  // none if the search for products does not take it

  constexpr product_first(const puzzle_view& subject, meter& work)
      : shape_(subject), product_(subject, shape_), given_(shape_), completion_(shape_) {
    if (product_.is_spelled) choose_quadratic_search(candidates, product_.view, unobserved{}, work);
  }
  constexpr ~product_first() override {}  // NOLINT(modernize-use-equals-default): GCC 12 cannot evaluate that

  constexpr progress advance(late<meter, Use>& work, uint64* tally) override {
    candidates->nodes = nodes;
    while (true) {
      const progress state = candidates->advance(work, nullptr);
      nodes = candidates->nodes;
      if (state != progress::found) return state;
      work.spend(completion_.steps);
      if (!fits_rows()) continue;
      if (tally == nullptr) return progress::found;
      ++*tally;
    }
  }

  constexpr const digit* digits() const override { return given_.digits.items + first_variable; }
  constexpr void put_back() override { candidates->put_back(); }
  constexpr void save(bookmark& place) const override { candidates->save(place); }
  constexpr void resume(bookmark_reader& place, meter& work) override { candidates->resume(place, work); }

  constexpr int first_choice() override {
    const int variable = candidates->first_choice();
    return variable == nowhere ? nowhere : product_.symbols[variable] - first_variable;
  }

 private:
  figure<Use> shape_;
  bare_product<Use> product_;
  assignment<Use> given_;
  completion<Use> completion_;

  constexpr bool fits_rows() {
    given_.go_back_to(0);
    for (int variable = 0; variable < product_.symbols.size; ++variable)
      given_.give(product_.symbols[variable], candidates->digits()[variable]);
    return completion_.work_out(given_);
  }
};

}  // namespace alphametic::detail::skeleton
