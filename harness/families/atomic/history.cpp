#include "families/atomic/history.h"

#include <unordered_map>
#include <vector>

#include "base/text.h"

namespace gauntlet::atomic {
namespace {

class History {
 public:
  History(std::span<const Change> changes, uint64_t initial, uint64_t final, Scalar type)
      : changes_(changes), initial_(initial), final_(final), type_(type) {
    values_.reserve(changes.size() + 2);
    ++values_[initial].arrivals;
    for (const Change& change : changes) {
      values_[change.from].exits.push_back(&change);
      ++values_[change.to].arrivals;
    }
  }

  // A value has to be left as often as it is reached.
  std::string imbalance() {
    for (const Change& change : changes_) {
      if (values_[change.from].arrivals == 0) {
        return formatted("{} got {}, which no call left there", who(change), shown(change.from));
      }
    }
    for (const Change& change : changes_) {
      if (const Value& value = values_[change.from]; value.exits.size() > value.arrivals) {
        const auto changing =
            std::ranges::count_if(value.exits, [](const Change* exit) { return exit->to != exit->from; });
        const size_t others = value.arrivals + changing - value.exits.size();
        return formatted("{} got {}, and {} changed that value, though it was there {}", who(change),
                         shown(change.from), counted(changing, "call"), others == 1 ? "once" : counted(others, "time"));
      }
    }
    if (const Value& last = values_[final_]; last.exits.size() == last.arrivals) {
      const auto is_last = [](const auto& entry) { return entry.second.arrivals > entry.second.exits.size(); };
      return formatted("it ends as {}, but its calls lead to {}", shown(final_),
                       shown(std::ranges::find_if(values_, is_last)->first));
    }
    return "";
  }

  // Hierholzer's algorithm. It gives the values of the path from the last to the first.
  std::string detour() {
    std::vector<uint64_t> path;
    for (std::vector<uint64_t> trail{initial_}; !trail.empty();) {
      if (Value& value = values_[trail.back()]; value.taken < value.exits.size()) {
        trail.push_back(value.exits[value.taken++]->to);
      } else {
        path.push_back(trail.back());
        trail.pop_back();
      }
    }
    for (const Change& change : changes_) {
      if (values_[change.from].taken == 0) {
        return formatted("{} got {}, which no order of the calls leads to", who(change), shown(change.from));
      }
    }
    std::ranges::reverse(path);
    number_stages(path);
    return "";
  }

  std::string reversal() {
    std::vector<const Change*> by_call;
    std::ranges::transform(changes_, std::back_inserter(by_call), [](const Change& change) { return &change; });
    std::ranges::stable_sort(by_call, {},
                             [](const Change* change) { return std::pair(change->sequence, change->call); });
    const Change* latest = nullptr;   // Of the sequence so far.
    const Change* settled = nullptr;  // Of its earlier calls.
    for (size_t place = 0; place < by_call.size(); ++place) {
      const Change& change = *by_call[place];
      if (place == 0 || by_call[place - 1]->sequence != change.sequence) {
        latest = settled = nullptr;
      } else if (by_call[place - 1]->call != change.call) {
        settled = latest;
      }
      if (settled != nullptr && stage_of(change.from) < stage_of(settled->to)) {
        return formatted("{} got {}, which is older than the {} that {} had left before it", who(change),
                         shown(change.from), shown(settled->to), who(*settled));
      }
      latest = latest == nullptr || stage_of(change.to) > stage_of(latest->to) ? &change : latest;
    }
    return "";
  }

 private:
  struct Value {
    size_t arrivals = 0;
    std::vector<const Change*> exits;
    size_t taken = 0;       // Of its exits.
    size_t last_place = 0;  // In the path.
    size_t stage = 0;       // No order of the changes goes back to an earlier one.
  };

  void number_stages(std::span<const uint64_t> path) {
    for (size_t place = 0; place < path.size(); ++place) {
      values_[path[place]].last_place = place;
    }
    size_t stage = 0;
    size_t stage_end = 0;
    for (size_t place = 0; place < path.size(); ++place) {
      Value& value = values_[path[place]];
      stage += place > stage_end ? 1 : 0;
      stage_end = std::max(stage_end, value.last_place);
      value.stage = stage;
    }
  }

  size_t stage_of(uint64_t bits) { return values_[bits].stage; }
  std::string shown(uint64_t bits) const {
    return formatted("{} ({})", decimal_text(bits, type_), hex_text(bits, type_));
  }
  static std::string who(const Change& change) {
    return formatted("call {} of work-item {}", change.call, change.item);
  }

  std::span<const Change> changes_;
  uint64_t initial_;
  uint64_t final_;
  Scalar type_;
  std::unordered_map<uint64_t, Value> values_;
};

}  // namespace

std::string objection_to(std::span<const Change> changes, uint64_t initial, uint64_t final, Scalar type) {
  History history(changes, initial, final, type);
  for (const auto check : {&History::imbalance, &History::detour, &History::reversal}) {
    if (std::string objection = (history.*check)(); !objection.empty()) {
      return objection;
    }
  }
  return "";
}

}  // namespace gauntlet::atomic
