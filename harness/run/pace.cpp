#include "run/pace.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace gauntlet {
namespace {

// Their median ignores an odd slow program, and soon forgets hits in the driver's cache.
constexpr size_t kRatesKept = 9;

int size_class(uint64_t cost) { return static_cast<int>(std::bit_width(cost)); }

}  // namespace

void Pace::learn(uint64_t cost, Seconds time) {
  const std::scoped_lock lock(mutex_);
  std::deque<Seconds>& rates = rates_[size_class(cost)];
  rates.push_back(time / static_cast<double>(cost));
  if (rates.size() > kRatesKept) {
    rates.pop_front();
  }
}

std::optional<Seconds> Pace::usual_time(uint64_t cost) const {
  const std::scoped_lock lock(mutex_);
  const auto nearest =
      std::ranges::min_element(rates_, {}, [&](const auto& entry) { return std::abs(entry.first - size_class(cost)); });
  if (nearest == rates_.end()) {
    return std::nullopt;
  }
  std::vector<Seconds> rates(nearest->second.begin(), nearest->second.end());
  std::ranges::sort(rates);
  return rates[rates.size() / 2] * static_cast<double>(cost);
}

}  // namespace gauntlet
