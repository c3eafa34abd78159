#include "reproduce/reproducer.h"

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
      std::ranges::move(expectation.late_allowances(lane), std::back_inserter(expectation.allowances));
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

void declare_local_arguments(KernelText& kernel, std::span<Launch> launches) {
  std::string variables;
  for (size_t index = 0; index < kernel.parameters.size(); ++index) {
    if (const auto* local = std::get_if<LocalArgument>(&launches.front().arguments.at(index))) {
      const Parameter& parameter = kernel.parameters[index];
      variables += formatted("  local {0} {1}[{2} / sizeof({0})];\n", parameter.type, parameter.name, local->bytes);
    }
  }
  kernel.body.insert(0, variables);
  std::erase_if(kernel.parameters, [](const Parameter& parameter) { return parameter.space == "local"; });
  for (Launch& launch : launches) {
    std::erase_if(launch.arguments, [](const Argument& one) { return std::holds_alternative<LocalArgument>(one); });
  }
}

}  // namespace gauntlet
