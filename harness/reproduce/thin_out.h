#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace gauntlet {

// Takes out ever smaller runs of items, for as long as `still_fails` agrees.
template <typename Item, typename IsNeeded, typename StillFails>
void thin_out(std::vector<Item> items, const IsNeeded& is_needed, const StillFails& still_fails) {
  for (size_t run = (items.size() + 1) / 2; run > 0; run /= 2) {
    for (size_t start = 0; start < items.size();) {
      std::vector<Item> fewer = items;
      const auto end = fewer.begin() + std::min(start + run, fewer.size());
      fewer.erase(std::remove_if(fewer.begin() + start, end, std::not_fn(is_needed)), end);
      if (fewer.size() < items.size() && still_fails(fewer)) {
        items = std::move(fewer);
      } else {
        start += run;
      }
    }
  }
}

}  // namespace gauntlet
