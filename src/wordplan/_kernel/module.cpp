// Makes the Python module `_native`, out of what each folder of the kernel, and of a game, offers.
#include "binding.hpp"

NB_MODULE(_native, module) {
  nanobind::set_leak_warnings(false);  // a cached word list may outlive Python's last clean-up
  wordplan::bind_words(module);
  wordplan::bind_boggle(module);
  wordplan::bind_endgame(module);
  wordplan::bind_rollout(module);
  for (auto bind : wordplan::GameBinding::all()) bind(module);
}
