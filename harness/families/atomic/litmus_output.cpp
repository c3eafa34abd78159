#include "base/text.h"
#include "families/atomic/c_text.h"
#include "families/atomic/litmus_spec.h"

namespace gauntlet::atomic {
namespace {

// An instance's part of the output.
using Column = std::vector<uint64_t>;

// The ways for a test to end, as an output shows them.
class Verdicts {
 public:
  Verdicts(const LitmusSpec& spec, size_t instances) : type_(spec.type), instances_(instances) {
    for (const Outcome& outcome : outcomes_of(spec.test, spec.is_ordered())) {
      sightings_.push_back({outcome_text(spec.test, outcome.values), outcome.kind});
      columns_.push_back(column_of(spec, outcome));
    }
  }

  const Column& in_turn() const {
    return columns_[std::ranges::find(sightings_, Sighting::Kind::in_turn, &Sighting::kind) - sightings_.begin()];
  }

  Ruling rule(std::span<const uint8_t> output) const {
    Ruling ruling{.sightings = sightings_};
    Column column(columns_.front().size());
    for (size_t instance = 0, way = 0; instance < instances_; ++instance) {
      for (size_t row = 0; row < column.size(); ++row) {
        column[row] = load_lane(output, type_, row * instances_ + instance);
      }
      // Neighbours mostly end alike.
      way = column == columns_[way] ? way : std::ranges::find(columns_, column) - columns_.begin();
      if (way == columns_.size()) {
        return {
            formatted("wrong result: instance {} has values that no order of its accesses gives: its locations and "
                      "then its loads are {}",
                      instance, c_list(column))};
      }
      Sighting& sighting = ruling.sightings[way];
      if (++sighting.count == 1 && sighting.kind == Sighting::Kind::forbidden) {
        ruling.objection = formatted("forbidden outcome: {}, first in instance {}", sighting.outcome, instance);
      }
    }
    return ruling;
  }

  std::string c_function(const std::string& name) const {
    Column allowed;
    for (size_t way = 0; way < columns_.size(); ++way) {
      if (sightings_[way].kind != Sighting::Kind::forbidden) {
        allowed.insert(allowed.end(), columns_[way].begin(), columns_[way].end());
      }
    }
    Substitutions values = c_types(type_, name);
    values["INSTANCES"] = std::to_string(instances_);
    values["ROWS"] = std::to_string(columns_.front().size());
    values["COUNT"] = std::to_string(allowed.size() / columns_.front().size());
    values["ALLOWED"] = c_list(allowed);
    return expand(judge_part("litmus.c.in"), values);
  }

 private:
  // A location that is no part of the outcome is stored to by one thread only.
  static Column column_of(const LitmusSpec& spec, const Outcome& outcome) {
    const Litmus& test = spec.test;
    Column column(test.locations());
    for (const Thread& thread : test.threads) {
      for (const Action& action : thread) {
        column[action.location] = action.is_load() ? column[action.location] : spec.bits_for(action.value);
      }
    }
    for (size_t place = 0; place < outcome.values.size(); ++place) {
      const uint64_t bits = spec.bits_for(outcome.values[place]);
      (place < test.loads() ? column.emplace_back() : column[test.finals[place - test.loads()]]) = bits;
    }
    return column;
  }

  Scalar type_;
  size_t instances_;
  std::vector<Sighting> sightings_;
  std::vector<Column> columns_;
};

}  // namespace

Expectation litmus_output(const LitmusSpec& spec, size_t instances) {
  const auto verdicts = std::make_shared<const Verdicts>(spec, instances);
  const Column& column = verdicts->in_turn();
  Bytes expected(column.size() * instances * bytes_of(spec.type));
  for (size_t row = 0; row < column.size(); ++row) {
    store_lanes<uint64_t>(expected, spec.type, row * instances, Column(instances, column[row]));
  }
  return {.type = {spec.type},
          .expected = std::move(expected),
          .expression = std::string(spec.test.name),
          .starts_with_data = true,
          .may_steer = true,
          .is_racy = true,
          .judge = Judge{[verdicts](std::span<const uint8_t> output) { return verdicts->rule(output); },
                         [verdicts](const std::string& name) { return verdicts->c_function(name); }}};
}

}  // namespace gauntlet::atomic
