// A file or standard input, read in constant memory.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cli {

// Every function throws a refusal that names the file if it cannot be read.
class input {
 public:
  // "-" is standard input.
  explicit input(const std::string& path);
  input(const input&) = delete;
  input& operator=(const input&) = delete;
  ~input();

  [[nodiscard]] const std::string& name() const { return name_; }

  // The bytes that are ready, without taking them. Empty only at the end.
  std::string_view peek();
  // The rest, cut at `most` bytes.
  std::string read(std::size_t most);
  // Whether the next line can be read without waiting.
  [[nodiscard]] bool has_line() const;
  // The next line without its LF, CRLF or CR, cut at `most` bytes. False at the end.
  bool read_line(std::string& line, std::size_t most);

 private:
  std::string name_;
  int file_;
  std::vector<char> buffer_;
  std::string_view ready_;
  bool ended_ = false;
  bool after_return_ = false;
};

}  // namespace cli
