// Finds a quick plan by a beam search, without prices. See sketch.hpp.
#include "endgame/sketch.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <unordered_set>

namespace wordplan {
namespace {

// The rule of thumb judges a line of play by its points so far, plus what its tiles would score next
// turn, less what they will lose while they wait. The wait depends on the *load*: the number of tiles
// left, raised if they make an *odd* hand, one that the words' letters would seldom give by chance.
// All these numbers were tuned on random positions of 40 to 900 tiles.
constexpr float kLength = 13;         // the load that one word takes away
constexpr float kOdd = 0.5;           // the load of a unit of oddness
constexpr float kCaution = 2;         // when clearing: the points that a unit of oddness costs
constexpr float kPressure = 1.8;      // when clearing: the cost of a tile due next turn, for each unit of rarity
constexpr float kFading = 0.3;        // what is left of that cost with each turn more to spare
constexpr float kWorthKeeping = 0.9;  // with stones: a tile is wanted if its timer is this share of the game's length
constexpr float kRareCut = 0.1;       // how much that share rises for each unit of rarity over the usual
constexpr float kUsualRarity = 2.7;
constexpr float kRareFirst = 0.7;     // how strongly words with surplus letters are put first in the index
constexpr float kWhim = 0.4;          // the most by which a later attempt strays from these weights
constexpr size_t kTried = 300;        // the words that are weighed roughly, for each line
constexpr size_t kChildren = 8;       // the best of those, which are judged in full
constexpr int kMostCopies = 7;        // a word that takes more of one kind is never played
// The beam has its full width for the first kOpening turns and the last kEnding tiles. In between, it
// narrows on a position of over kFullWidthTiles.
constexpr int kOpening = 4, kEnding = 60, kFullWidthTiles = 90;

}  // namespace

// Builds the index: each kind's rarity, the words in order of promise, and which words need each copy.
Sketcher::Sketcher(std::span<const int> starts, std::span<const int> items, std::vector<int> allowed,
                   std::vector<std::vector<int>> given, int turns)
    : uses(std::move(allowed)), timers(std::move(given)), turns(turns), rarity(timers.size(), 1) {
  const int kinds = timers.size(), count = starts.size() - 1;
  // Every third letter is sample enough.
  for (size_t i = 0; i < items.size(); i += 3) rarity[items[i]] += 3;
  std::array<float, kMostKinds> promise;
  for (int kind = 0; kind < kinds; ++kind) {
    rarity[kind] = std::log((items.size() + kinds) / rarity[kind]);
    first_copy.push_back(kind_of.size());
    kind_of.insert(kind_of.end(), std::min<int>(timers[kind].size(), kMostCopies), kind);
  }
  first_copy.push_back(kind_of.size());
  float tiles = 0;
  for (auto& all : timers) tiles += all.size();
  tiles = std::max(tiles, 1.f);  // the required words may have taken them all
  for (int kind = 0; kind < kinds; ++kind)  // letters that the words want less than the tiles offer go first
    promise[kind] = std::max(1 + kRareFirst * (rarity[kind] + std::log(timers[kind].size() / tiles)), 0.1f);

  // A counting sort numbers the words by their promise, best first.
  constexpr int kGrades = 256;
  std::vector<uint8_t> grade(count);
  std::array<int, kGrades + 1> place{}, offset{};
  for (int u = 0; u < count; ++u) {
    float sum = 0;
    for (int i = starts[u]; i < starts[u + 1]; ++i) sum += promise[items[i]];
    // A grade is a sixth of a unit of promise, and grade 0 is the best.
    grade[u] = std::max<int>(kGrades - 1 - 6 * sum, 0);
    ++place[grade[u] + 1], offset[grade[u] + 1] += starts[u + 1] - starts[u];
  }
  std::partial_sum(place.begin(), place.end(), place.begin());
  std::partial_sum(offset.begin(), offset.end(), offset.begin());
  row = (count / 64 / kBlock + 1) * kBlock;
  usage.resize(count), begins.assign(count + 1, items.size()), copies.resize(items.size() + 1);
  needing.resize((kind_of.size() + 1) * row);
  uint64_t* barred = &needing[kind_of.size() * row];  // the last row: what can never be played
  for (size_t word = count; word < row * 64; ++word) barred[word / 64] |= 1ull << word % 64;
  for (int u = 0; u < count; ++u) {
    const int word = place[grade[u]]++;
    int& at = offset[grade[u]];
    usage[word] = u, begins[word] = at;
    for (int i = starts[u], nth = 0, previous = -1; i < starts[u + 1]; previous = items[i++]) {
      nth = (nth + 1) * (items[i] == previous);
      const int own = first_copy[items[i]] + nth;
      const size_t copy = own < first_copy[items[i] + 1] ? own : kind_of.size();
      needing[copy * row + word / 64] |= 1ull << word % 64;
      copies[at++] = copy;
    }
  }
}

// One attempt at a plan. A line that has used n copies of a kind has used the n highest, the most urgent of them first.
class Sketcher::Beam {
 public:
  Beam(const Sketcher& words, bool clear, size_t width, uint64_t whim, Poll& poll)
      : words(words), timers(words.timers), kinds(timers.size()), clear(clear), widest(width), poll(poll) {
    for (auto& all : timers) tiles += all.size();
    for (int n = 0; n <= tiles; ++n) log_factorial.push_back(n ? log_factorial.back() + std::log(n) : 0);
    const uint64_t attempt = whim;
    // Gives a random amount from -kWhim to kWhim, or 0 on the first attempt.
    auto stray = [&] { return whim ? kWhim * ((whim = mix(whim)) % 201 / 100.f - 1) : 0; };
    odd_load = kOdd * (1 + stray());
    for (float usual : words.rarity) rarity.push_back(usual + stray());
    // Successive attempts are one, three and five times as cautious.
    caution = clear * kCaution * (1 + attempt % 3 * 2);
    choose_wanted();
  }

  // Returns the usages of the best plan met, in the order of play.
  std::vector<int> run() {
    Line start;
    for (int kind = 0; kind < kinds; ++kind) start.most[kind] = timers[kind].size(), start.hash += start.most[kind] * mix(kind);
    std::vector<Line> lines{start}, longer;
    for (turn = 0; turn < words.turns && !lines.empty(); ++turn) {
      begin_turn();
      longer.clear();
      // Most of the trouble is with the first deadlines and the last tiles.
      const bool tricky = turn < kOpening || tiles - std::reduce(lines[0].used.begin(), lines[0].used.end(), 0) < kEnding;
      width = tricky ? widest : std::clamp<size_t>(widest * kFullWidthTiles / tiles, 1, widest);
      for (auto& line : lines)
        if (!poll.stopped || longer.empty()) extend(line, std::max<size_t>(widest / lines.size(), 1), longer);
      keep_best(longer, lines);
    }
    std::vector<int> plan;
    for (int step = best_step; step >= 0; step = steps[step].before) plan.push_back(words.usage[steps[step].word]);
    return {plan.rbegin(), plan.rend()};
  }

 private:
  // Plans share their beginnings: each step names a word and the step before it.
  struct Step {
    int before = -1, word = -1;
  };
  struct Line {
    std::array<int16_t, kMostKinds> used{}, most{};  // by kind; `most` falls as copies turn to stone
    uint64_t hash = 0;                               // of the tiles not used
    int64_t points = 0;
    double hope = 0;
    int step = -1, word = -1;
  };

  // Decides which tiles to aim for. Without `clear`, a tile repays the delay only if its timer
  // outlasts most of the game.
  void choose_wanted() {
    for (int end = 0;; ++end) {
      wanted.clear();
      for (int kind = 0; kind < kinds; ++kind) {
        const float cut = kWorthKeeping * end * (1 + kRareCut * (rarity[kind] - kUsualRarity));
        wanted.push_back(std::ranges::count_if(timers[kind], [&](int timer) { return timer > cut; }));
      }
      if (clear || std::reduce(wanted.begin(), wanted.end()) <= end * kLength) return;
    }
  }

  // Fills in the tables that all the lines of this turn share.
  void begin_turn() {
    for (int kind = 0; kind < kinds; ++kind) {
      auto& all = timers[kind];
      lasting[kind] = std::ranges::count_if(all, [&](int timer) { return timer > turn + 1; });
      auto& sums = prospects[kind];
      sums.assign(all.size() + 1, 0);
      for (int used = wanted[kind]; used--;) {
        const int slack = all[all.size() - 1 - used] - turn - 2;
        const float pressure = clear ? kPressure * rarity[kind] * std::pow(kFading, std::max(slack, 0)) : 0;
        sums[used] = sums[used + 1] + all[used] - turn - 1 - pressure;
      }
    }
  }

  // Returns one kind's part of a hand's oddness, which is minus the log of the chance of that hand.
  double oddness(int kind, int left) const { return log_factorial[left] + left * rarity[kind]; }
  int wanted_left(const Line& line, int kind) const { return std::max(std::min<int>(wanted[kind], line.most[kind]) - line.used[kind], 0); }
  double load(int left, double odd) const { return left + odd_load * (odd - log_factorial[left]); }
  // Estimates the points lost while tiles wait, if each word takes the same load.
  double waiting(double load) const { return load * load / (2 * kLength); }

  // Bounds what the line can still score: what its tiles would make if all were played next turn.
  int64_t ceiling(const Line& line) const {
    int64_t sum = 0;
    for (int kind = 0; kind < kinds; ++kind)
      for (int used = line.used[kind]; used < line.most[kind]; ++used) sum += timers[kind][used] - turn - 1;
    return sum;
  }

  // Estimates the final score of a line, by the rule of thumb.
  double hope(const Line& line) const {
    double sum = line.points, odd = 0;
    int left = 0;
    for (int kind = 0; kind < kinds; ++kind) {
      const int count = wanted_left(line, kind);
      sum += prospects[kind][line.used[kind]] - prospects[kind][line.used[kind] + count];
      left += count, odd += oddness(kind, count);
    }
    return sum - waiting(load(left, odd)) - caution * (odd - log_factorial[left]);
  }

  // Adds to `longer` the most promising ways for a line to go on. `share` multiplies how many.
  HOT void extend(const Line& line, size_t share, std::vector<Line>& longer) {
    std::array<float, 256> gain;  // by copy: roughly what it adds to the hope
    lacking.assign(1, &words.needing[words.kind_of.size() * words.row]), due.clear();
    int left = 0;
    double odd = 0;
    for (int kind = 0; kind < kinds; ++kind) left += wanted_left(line, kind), odd += oddness(kind, wanted_left(line, kind));
    // `slope` is about the points that one unit less of load saves. `spread` is about how much of a tile's
    // oddness goes with any tile that is played.
    const double slope = std::max(load(left, odd) / kLength - 1, 0.3), spread = std::log(std::max(left - 5, 2));
    for (int kind = 0; kind < kinds; ++kind) {
      const int first = words.first_copy[kind], count = words.first_copy[kind + 1] - first;
      const int have = line.most[kind] - line.used[kind], owed = clear ? have - lasting[kind] : 0;
      if (owed > count) return;
      if (owed > 0) due.push_back(&words.needing[(first + owed - 1) * words.row]);
      if (have < count) lacking.push_back(&words.needing[(first + have) * words.row]);
      for (int nth = 0, wanted = wanted_left(line, kind); nth < std::min(have, count); ++nth, --wanted) {
        const int used = line.used[kind] + nth;
        float& sum = gain[first + nth] = timers[kind][used] - turn;
        if (wanted <= 0) continue;
        sum -= prospects[kind][used] - prospects[kind][used + 1];
        sum += slope + (slope * odd_load + caution) * (oddness(kind, wanted) - oddness(kind, wanted - 1) - spread);
      }
    }

    tried.clear();
    each_fitting(kTried * share, [&](int word) {
      float sum = 0;
      for (int copy : words.copies_of(word)) sum += gain[copy];
      tried.emplace_back(-sum, word);
    });
    const size_t kept = std::min<size_t>(tried.size(), kChildren * share);
    std::ranges::nth_element(tried, tried.begin() + kept);
    for (auto [rank, word] : std::span(tried).first(kept))
      if (may_play(line, word)) longer.push_back(after(line, word));
    poll.spend(300 + 2 * tried.size() + 20 * kept);
  }

  // Visits about the first `enough` words that need nothing `lacking` and everything `due`.
  template <class Visit>
  void each_fitting(size_t enough, Visit visit) {
    for (size_t at = 0; at < words.row && tried.size() < enough; at += kBlock) {
      uint64_t out[kBlock] = {};
      for (auto* bits : lacking)
        for (size_t i = 0; i < kBlock; ++i) out[i] |= bits[at + i];
      for (auto* bits : due)
        for (size_t i = 0; i < kBlock; ++i) out[i] |= ~bits[at + i];
      for (size_t i = 0; i < kBlock; ++i)
        for (uint64_t bits = ~out[i]; bits; bits &= bits - 1) visit((at + i) * 64 + std::countr_zero(bits));
    }
  }

  // Says whether the line has any use of this word left.
  bool may_play(const Line& line, int word) const {
    int uses = words.uses[words.usage[word]];
    if (uses > turn) return true;
    for (int step = line.step; step >= 0; step = steps[step].before) uses -= steps[step].word == word;
    return uses > 0;
  }

  // Returns the line with one more word, and notes it if it is the best plan yet.
  Line after(Line line, int word) {
    for (int copy : words.copies_of(word)) {
      const int kind = words.kind_of[copy];
      line.points += timers[kind][line.used[kind]++] - turn, line.hash -= mix(kind);
    }
    int left = 0;
    for (int kind = 0; kind < kinds; ++kind)
      left += (line.most[kind] = std::min<int>(line.most[kind], line.used[kind] + lasting[kind])) - line.used[kind];
    line.word = word, line.hope = hope(line);
    if ((!clear || !left) && line.points > best_points) best_points = line.points, best_step = remember(line);
    return line;
  }

  // Records the line's last word, and returns the number of that step.
  int remember(const Line& line) {
    steps.push_back({line.step, line.word});
    return steps.size() - 1;
  }

  // Replaces `lines` with the most hopeful of `longer`, no two of which leave the same tiles.
  void keep_best(const std::vector<Line>& longer, std::vector<Line>& lines) {
    std::vector<std::tuple<double, uint64_t, int>> order;
    for (auto& line : longer) order.emplace_back(-line.hope, line.hash, order.size());
    std::ranges::sort(order);
    std::unordered_set<uint64_t> met;
    lines.clear();
    for (auto [hope, hash, at] : order) {
      if (lines.size() == width) break;
      if (clear && best_points && longer[at].points + ceiling(longer[at]) <= best_points) continue;
      if (!met.insert(hash).second) continue;
      lines.push_back(longer[at]);
      lines.back().step = remember(longer[at]);
    }
  }

  const Sketcher& words;
  const std::vector<std::vector<int>>& timers;
  const int kinds;
  const bool clear;
  const size_t widest;
  size_t width = 0;
  Poll& poll;
  int tiles = 0, turn = 0, best_step = -1;
  int64_t best_points = 0;
  float odd_load, caution;
  std::vector<float> rarity;
  std::vector<Step> steps;
  std::vector<double> log_factorial;
  std::vector<int> wanted;                                 // by kind: the copies that a plan should play
  std::array<int, kMostKinds> lasting;                     // by kind: the copies that outlive this turn
  std::array<std::vector<double>, kMostKinds> prospects;   // by kind and copies used: what the rest would score next turn
  std::vector<const uint64_t*> lacking, due;               // rows of `needing`: copies that a word must not, and must, take
  std::vector<std::pair<float, int>> tried;                // (minus its rough gain, word)
};

std::vector<int> Sketcher::plan(bool clear, size_t width, uint64_t whim, Poll& poll) const { return Beam(*this, clear, width, whim, poll).run(); }

}  // namespace wordplan
