// Makes solutions at run time. They share a copy of the puzzle's labels on the heap.
#pragma once

#include "naming.hpp"
#include "solution.hpp"

namespace alphametic::detail {

template <storable T>
struct shared_items : answer_context {
  vector<T> items;
  share also_needed;
};

template <class Solution, on_demand Use = when_used>
class heap_answers {
 public:
  template <class Chars>
  constexpr heap_answers(const names<Chars>& named, text_view text, const rules& given) {
    auto& store = shared<shared_items<deferred<char, Solution>>>::make();
    store.rules = given;
    store.is_ascii = named.is_ascii;
    store.wide_reader = read_any_place<Use>;
    store.items.reserve(static_cast<int>(text.length) + named.chars.size);
    named.write_labels(text, store.items.items);
    labels_ = named.labels_at(store.items.items, text);
    store_ = share(store);
  }

  constexpr Solution one(const digit* digits) const {
    auto& store = store_for(1);
    append(store.items, digits, labels_.variable_count);
    return maker::make<Solution>(store, labels_, store.items.items);
  }

  // `digits` holds `count` solutions, one after another and in any order.
  constexpr item_range<Solution> sorted(const digit* digits, int count,
                                        const deferred<vector<int>, Solution>& order) const {
    auto& store = store_for(count);
    copy_in_listing_order(order, digits, count, store.items.items);
    auto& list = shared<shared_items<Solution>>::make();
    list.items = vector<Solution>(count);
    maker::fill(list.items.items, count, maker::make<Solution>(store, labels_, store.items.items));
    return maker::make<item_range<Solution>>(list.items.items, count, list);
  }

 private:
  using digit_store = shared_items<deferred<digit, Solution>>;

  share store_;
  labels labels_;

  constexpr digit_store& store_for(int count) const {
    const auto& context = static_cast<const answer_context&>(*store_);
    auto& store = shared<digit_store>::make();
    store.rules = context.rules;
    store.is_ascii = context.is_ascii;
    store.wide_reader = context.wide_reader;
    store.also_needed = store_;
    store.items.reserve(count * labels_.variable_count + 1);
    return store;
  }
};

}  // namespace alphametic::detail
