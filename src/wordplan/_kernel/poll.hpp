// Lets a long loop ask, now and then, whether it should stop.
#pragma once

#include <cstdint>
#include <functional>

namespace wordplan {

class Poll {
 public:
  explicit Poll(std::function<bool()> ask) : ask(std::move(ask)) {}

  // Counts `amount` units of work, each roughly ten nanoseconds. Says whether it is time to stop.
  bool spend(int64_t amount) {
    if ((work += amount) >= next) {
      next = work + 100'000;  // about a millisecond: asking takes the GIL, so it must be rare
      stopped = stopped || ask();
    }
    return stopped;
  }

  int64_t work = 0;  // all that has been counted
  bool stopped = false;

 private:
  std::function<bool()> ask;
  int64_t next = 0;
};

}  // namespace wordplan
