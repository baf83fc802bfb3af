// A read or a write can fail only because it came at a bad moment.
#pragma once

#include <poll.h>

#include <cerrno>

namespace cli {

// After a failed call on `file`. Another program may have made a shared pipe non-blocking; then this waits for `event`.
inline bool may_try_again(int file, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd watched{.fd = file, .events = event, .revents = 0};
  return poll(&watched, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace cli
