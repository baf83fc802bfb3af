// A search tree in Graphviz's DOT language.
#pragma once

#include <string>
#include <string_view>

#include "search_tree.hpp"

namespace alphametic {
namespace detail {

// For the inside of a quoted label, as left-aligned lines. Graphviz reads entities there too, so & is escaped.
inline std::string dot_lines(std::string_view text) {
  constexpr std::size_t wrap_after = 56, longest = 2000;
  std::string label;
  std::size_t width = 0;
  for (const char byte : text) {
    const bool starts_character = (byte & 0xC0) != 0x80;
    if (starts_character && label.size() > longest) return label + "…\\l";
    if (byte == '\n' || (byte == ' ' && width > wrap_after)) {
      label += "\\l";
      width = 0;
      continue;
    }
    if (byte == '"' || byte == '\\') label += '\\';
    label += byte == '&' ? std::string("&amp;") : std::string(1, byte >= 0 && byte < ' ' ? ' ' : byte);
    width += starts_character ? 1 : 0;
  }
  return width == 0 ? label : label + "\\l";
}

inline const char* dot_style(search_tree::ending end) {
  if (end == search_tree::ending::cut) return R"(, fillcolor="#fbe3e1")";
  if (end == search_tree::ending::solution) return R"(, fillcolor="#c9efcd", penwidth=2)";
  return end == search_tree::ending::unexplored ? R"(, style="rounded,dashed")" : "";
}

}  // namespace detail

// Red is cut, green is a solution, and dashed lies past the size limit.
inline std::string to_dot(const search_tree& tree) {
  std::string title = detail::dot_lines(tree.title);
  if (!tree.is_complete)
    title += detail::dot_lines("(only the first " + std::to_string(tree.branches.size()) + " nodes)");
  std::string dot =
      "digraph search {\n  graph [label=\"" + title +
      "\", labelloc=t, labeljust=l, fontname=monospace, rankdir=LR, nodesep=0.12, ranksep=0.25];\n"
      "  node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=\"sans-serif\", fontsize=11];\n";
  for (std::size_t index = 0; index < tree.branches.size(); ++index) {
    const search_tree::branch& at = tree.branches[index];
    dot += "  " + std::to_string(index) + " [label=\"" + detail::dot_lines(at.assignment);
    for (const std::string& reason : at.reasons) dot += detail::dot_lines(reason);
    dot += (at.end == search_tree::ending::solution ? "solution\\l\"" : "\"") + std::string(detail::dot_style(at.end)) +
           "];\n";
    if (at.parent >= 0) dot += "  " + std::to_string(at.parent) + " -> " + std::to_string(index) + ";\n";
  }
  return dot + "}\n";
}

}  // namespace alphametic
