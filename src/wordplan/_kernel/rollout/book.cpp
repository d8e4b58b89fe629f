#include "rollout/book.hpp"

#include <algorithm>
#include <numeric>

namespace wordplan {

Book::Book(std::span<const int> starts, std::span<const int> items, std::span<const int> usage_of,
           std::vector<Variant> all)
    : pages(1), variants(std::move(all)) {
  std::vector<int> order(variants.size());
  std::iota(order.begin(), order.end(), 0);
  struct Range {
    int from, to, depth;
  };
  std::vector<Range> ranges{{0, int(order.size()), 0}};
  std::vector<int> symbol(variants.size());
  for (size_t at = 0; at < ranges.size(); ++at) {  // breadth first, so children lie together
    auto [from, to, depth] = ranges[at];
    for (int i = from; i < to; ++i) {
      int usage = usage_of[order[i]], place = starts[usage] + depth;
      symbol[order[i]] = place < starts[usage + 1] ? items[place] : -1;
    }
    std::ranges::sort(order.begin() + from, order.begin() + to, {}, [&](int v) { return std::pair(symbol[v], v); });
    Page page{0, uint32_t(ranges.size())};
    for (int i = from; i < to; ++i) {
      if (int kind = symbol[order[i]]; kind < 0) {
        variants[order[i]].next = page.variant;
        page.variant = order[i];
      } else if (page.kinds >> kind & 1) {
        ++ranges.back().to;
      } else {
        page.kinds |= 1ull << kind;
        ranges.push_back({i, i + 1, depth + 1});
      }
    }
    pages.resize(ranges.size());
    pages[at] = page;
  }
  for (auto& variant : variants) {
    most_bonus = std::max(most_bonus, variant.bonus);
    most_multiplier = std::max(most_multiplier, variant.multiplier);
  }
}

}  // namespace wordplan
