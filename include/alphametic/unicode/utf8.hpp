// Code points from bytes.
#pragma once

namespace alphametic::detail {

inline constexpr char32_t malformed_code = 0x110000;

struct code_point {
  char32_t code;  // malformed_code for a byte that starts no valid sequence
  int end;        // byte offset of the next one
};

constexpr bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

constexpr code_point decode(const char* chars, int at, int size) {
  const char32_t lead = static_cast<unsigned char>(chars[at]);
  if (lead < 0x80) return {lead, at + 1};
  const code_point malformed{malformed_code, at + 1};
  const int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (lead < 0xC2 || lead > 0xF4 || length > size - at) return malformed;
  char32_t code = lead & (0x7FU >> length);
  for (int i = 1; i < length; ++i) {
    if (!is_continuation(chars[at + i])) return malformed;
    code = code << 6 | (static_cast<unsigned char>(chars[at + i]) & 0x3FU);
  }
  const bool is_overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool is_surrogate = code >= 0xD800 && code < 0xE000;
  return is_overlong || is_surrogate || code >= malformed_code ? malformed : code_point{code, at + length};
}

}  // namespace alphametic::detail
