// Lets a long loop ask, now and then, whether it should stop.
#pragma once

#include <cstdint>
#include <functional>

namespace wordplan {

class Poll {
 public:
  explicit Poll(std::function<bool()> ask) : ask(std::move(ask)) {}

  // Counts `amount` units of work, each roughly ten nanoseconds. True once it is time to stop.
  bool spend(int64_t amount) {
    if ((work += amount) >= next) {
      next = work + 100'000;
      stopped = stopped || ask();
    }
    return stopped;
  }

  int64_t work = 0;
  bool stopped = false;

 private:
  std::function<bool()> ask;
  int64_t next = 0;
};

}  // namespace wordplan
