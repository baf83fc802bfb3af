#pragma once
namespace alphametic::detail {
struct layout_state {
  int fault = 0;
};
}  // namespace alphametic::detail
