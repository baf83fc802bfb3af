// Linked with consumer.cpp. It uses the run-time engine and the printer, so that their code is compiled too.
#include <alphametic/alphametic.hpp>
#include <alphametic/print.hpp>
#include <cstdlib>
#include <string_view>

namespace {

bool solves_at_run_time() {
  const auto answer = alphametic::solve(std::string_view("PI * R^2 = AREA"));
  if (!answer || std::string_view(alphametic::to_line(*answer)).find("4704") == std::string_view::npos) std::abort();
  return true;
}

// The other unit has main(), so this runs before it.
[[maybe_unused]] const bool solved = solves_at_run_time();

}  // namespace
