#include "json_report.hpp"

#include <alphametic/print.hpp>

#include "../common/json.hpp"

namespace cli {
namespace {

void add_failure(json& object, const alphametic::error& failure) {
  if (failure.kind == alphametic::error_kind::gave_up) object["complete"] = false;
  object["error"] = {{"kind", name_of(failure.kind)}, {"cause", name_of(failure.cause)}, {"line", failure.line},
                     {"column", failure.column},      {"message", failure.message},      {"hint", failure.hint}};
}

// The solutions stream out before their count is known, so the object is written as a head, its list and a tail.
class json_list final : public report {
 public:
  json_list(std::string_view typed, const alphametic::puzzle& posed, const settings& asked)
      : posed_(posed), asked_(asked), solver_(posed), layout_(alphametic::line_layout(posed)) {
    text = json_text({{"puzzle", trimmed(typed)}, {"solutions", json::array()}});
    text.erase(text.rfind(']'));
  }

  void close(const findings& found) override {
    json tail;
    if (found.failure) {
      add_failure(tail, found.failure);
    } else {
      tail = {{"count", found.count}, {"complete", found.is_complete}};
      if (posed_.has_question()) tail["values"] = json::array();
      for (const auto& [value, count] : found.values) tail["values"].push_back(value.text<std::string>());
    }
    text += json_line(tail).replace(0, 1, "],");
  }

 private:
  void write(assignment solution) override {
    const alphametic::solution answer = solver_.solution_from(solution.data());
    json object = json_of(answer, layout_.filled(solution.data()));
    if (asked_.decode) object["decoded"] = std::string_view(answer.spell(*asked_.decode));
    if (shown() > 0) text += ',';
    text += json_text(object);
  }

  const alphametic::puzzle& posed_;
  const settings& asked_;
  alphametic::solver solver_;
  alphametic::layout layout_;
};

}  // namespace

std::string_view trimmed(std::string_view typed) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (typed.starts_with(byte_order_mark)) typed.remove_prefix(byte_order_mark.size());
  return typed.substr(0, typed.find_last_not_of("\r\n") + 1);
}

std::unique_ptr<report> json_report(std::string_view typed, const alphametic::puzzle& posed, const settings& asked) {
  return std::make_unique<json_list>(typed, posed, asked);
}

std::string json_error(std::string_view typed, const alphametic::error& failure) {
  json object = {{"puzzle", trimmed(typed)}};
  add_failure(object, failure);
  return json_line(object);
}

std::string json_with(std::string_view typed, const char* key, std::string_view value) {
  return json_line({{"puzzle", trimmed(typed)}, {key, value}});
}

}  // namespace cli
