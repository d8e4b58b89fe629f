#include "binding.hpp"

NB_MODULE(_native, module) {
  wordplan::bind_words(module);
  wordplan::bind_boggle(module);
  wordplan::bind_endgame(module);
  wordplan::bind_rollout(module);
}
