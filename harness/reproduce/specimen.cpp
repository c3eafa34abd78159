#include "reproduce/specimen.h"

#include "base/text.h"

namespace gauntlet {

namespace {

class Collector : public Launcher {
 public:
  struct Enough {};

  Collector(size_t group_size, size_t most) : group_size_(group_size), most_(most) {}

  KernelLimits limits() const override { return {.max_group_size = group_size_}; }
  Bytes observe(const Launch& /*launch*/, size_t /*expectation*/) override { throw Enough{}; }
  void skip(size_t /*member*/, std::string /*reason*/) override {}
  void fail(size_t /*member*/, std::string /*reason*/) override {}

  void run(const Launch& launch) override {
    launches.push_back(detached(launch));
    if (launches.size() == most_) {
      throw Enough{};
    }
  }

  std::vector<Launch> launches;

 private:
  size_t group_size_;
  size_t most_;
};

}  // namespace

Launch detached(const Launch& launch) {
  for (const Expectation& expectation : launch.expectations) {
    if (expectation.late_values) {
      expectation.late_values->store(0, expectation.expected.size());
    }
  }
  Launch copy = launch;
  for (Expectation& expectation : copy.expectations) {
    const Type type = expectation.type;
    for (size_t lane = 0; expectation.late_allowances && lane < expectation.expected.size() / bytes_of(type.element);
         ++lane) {
      for (Allowance allowance : expectation.late_allowances(lane)) {
        allowance.lane = lane;
        expectation.allowances.push_back(allowance);
      }
    }
    expectation.late_allowances = nullptr;
    expectation.late_values.reset();
    expectation.provenance = [](size_t element, int /*lane*/) { return Provenance{std::to_string(element)}; };
  }
  return copy;
}

std::vector<Launch> launches_without_device(const std::function<void(Launcher&)>& drive, size_t group_size,
                                            size_t most) {
  Collector collector(group_size, most);
  try {
    drive(collector);
  } catch (const Collector::Enough&) {
  }
  return std::move(collector.launches);
}

void declare_local_arguments(std::string& source, const std::string& kernel, std::span<Launch> launches) {
  const std::string head = formatted("kernel void {}(", kernel);
  const size_t start = source.find(head) + head.size();
  const size_t end = source.find(") {", start);
  const std::vector<std::string> parameters = split(source.substr(start, end - start), ',');
  std::vector<std::string> kept;
  std::string variables;
  for (size_t index = 0; index < parameters.size(); ++index) {
    if (const auto* local = std::get_if<LocalArgument>(&launches.front().arguments.at(index))) {
      const std::vector<std::string> type_and_name = split(trimmed(parameters[index]), '*');
      const std::string type = split(type_and_name.front(), ' ').back();
      variables += formatted("\n  local {0}{1}[{2} / sizeof({0})];", type, type_and_name.back(), local->bytes);
    } else {
      kept.push_back(parameters[index]);
    }
  }
  source.replace(start, end + 3 - start, formatted("{}) {{{}", join(kept, ","), variables));
  for (Launch& launch : launches) {
    std::erase_if(launch.arguments, [](const Argument& one) { return std::holds_alternative<LocalArgument>(one); });
  }
}

}  // namespace gauntlet
