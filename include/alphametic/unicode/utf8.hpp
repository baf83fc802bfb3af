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
  const int lead = chars[at] & 0xFF;
  if (lead < 0x80) return {static_cast<char32_t>(lead), at + 1};
  const code_point malformed{malformed_code, at + 1};
  const int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (lead < 0xC2 || lead > 0xF4 || length > size - at) return malformed;
  int code = lead & (0x7F >> length);
  for (int i = 1; i < length; ++i) {
    if (!is_continuation(chars[at + i])) return malformed;
    code = code << 6 | (chars[at + i] & 0x3F);
  }
  const bool is_overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool is_surrogate = code >= 0xD800 && code < 0xE000;
  if (is_overlong || is_surrogate || code > 0x10FFFF) return malformed;
  return {static_cast<char32_t>(code), at + length};
}

}  // namespace alphametic::detail
