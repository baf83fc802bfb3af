// Linked with consumer.cpp. It uses the run-time engine and the printer, so that their code is compiled too.
#include <alphametic/alphametic.hpp>
#include <alphametic/explain.hpp>
#include <alphametic/print.hpp>
#include <cstdlib>
#include <string_view>

namespace {

bool solves_at_run_time() {
  const auto answer = alphametic::solve(std::string_view("PI * R^2 = AREA"));
  if (!answer || std::string_view(alphametic::to_line(*answer)).find("4704") == std::string_view::npos) std::abort();
  return true;
}

// Some compilers generate wrong code for a consteval result that is kept in no variable.
bool uses_results_at_once() {
  if (alphametic::solve<"TO + GO = OUT">()["OUT"] != 102) std::abort();
  if (alphametic::hint<"TO + GO = OUT">().text().empty()) std::abort();
  return true;
}

// The other unit has main(), so these run before it.
[[maybe_unused]] const bool solved = solves_at_run_time() && uses_results_at_once();

}  // namespace
