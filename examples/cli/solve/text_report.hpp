// Solutions for a person to read: a page for each, or one line for all in a batch.
#pragma once

#include <memory>

#include "report.hpp"
#include "settings.hpp"

namespace cli {

// The puzzle and the settings must outlive it.
std::unique_ptr<report> text_report(const alphametic::puzzle& posed, const settings& asked);

}  // namespace cli
