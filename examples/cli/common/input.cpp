#include "input.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "console.hpp"
#include "retry.hpp"
#include "status.hpp"

namespace cli {

input::input(const std::string& path)
    : name_(path == "-" ? "standard input" : path), file_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY)) {
  if (file_ < 0) throw refusal("cannot read " + name_ + ": " + std::strerror(errno));
  buffer_.resize(std::size_t{1} << 16);
}

input::~input() {
  if (file_ != STDIN_FILENO) close(file_);
}

std::string_view input::peek() {
  while (ready_.empty() && !ended_) {
    console::set_waiting(true);
    const ssize_t size = ::read(file_, buffer_.data(), buffer_.size());
    const int error = size < 0 && !may_try_again(file_, POLLIN) ? errno : 0;
    console::set_waiting(false);
    if (error != 0) throw refusal("cannot read " + name_ + ": " + std::strerror(error));
    if (size > 0) ready_ = {buffer_.data(), static_cast<std::size_t>(size)};
    ended_ = size == 0;
  }
  return ready_;
}

std::string input::read(std::size_t most) {
  std::string text;
  while (text.size() < most && !peek().empty()) {
    const std::string_view piece = ready_.substr(0, most - text.size());
    text += piece;
    ready_.remove_prefix(piece.size());
  }
  return text;
}

bool input::has_line() const { return ready_.find('\n', after_return_ ? 1 : 0) != std::string_view::npos; }

bool input::read_line(std::string& line, std::size_t most) {
  line.clear();
  if (after_return_ && peek().starts_with('\n')) ready_.remove_prefix(1);
  after_return_ = false;
  if (peek().empty()) return false;
  while (!peek().empty()) {
    std::string_view piece = ready_.substr(0, ready_.find('\n'));
    piece = piece.substr(0, piece.find('\r'));
    line += piece.substr(0, most - line.size());
    ready_.remove_prefix(piece.size());
    if (ready_.empty()) continue;
    after_return_ = ready_.front() == '\r';
    ready_.remove_prefix(1);
    break;
  }
  return true;
}

}  // namespace cli
