#include "run/routines.h"

#include "base/text.h"

namespace gauntlet {
namespace {

// A function that asked for them itself would be inlined into the kernel.
constexpr std::string_view kIndices = "const size_t id, const size_t lid, const size_t group";
constexpr std::string_view kQueries = "get_global_id(0), get_local_id(0), get_group_id(0)";

// The kernel, as one of its routines sees it.
class RoutineLauncher : public Launcher {
 public:
  RoutineLauncher(Launcher& kernel, size_t number, std::span<const size_t> members)
      : kernel_(kernel), number_(number), members_(members) {}

  KernelLimits limits() const override { return kernel_.limits(); }
  void run(const Launch& launch) override { kernel_.run(of_kernel(launch)); }
  Bytes observe(const Launch& launch, size_t expectation) override {
    return kernel_.observe(of_kernel(launch), expectation);
  }
  void skip(size_t member, std::string reason) override { kernel_.skip(members_[member], std::move(reason)); }
  void fail(size_t member, std::string reason) override { kernel_.fail(members_[member], std::move(reason)); }

 private:
  Launch of_kernel(Launch launch) const {
    ValueArgument choice{Bytes(sizeof(uint32_t)), {Scalar::u32}};
    store_lane(choice.value, Scalar::u32, 0, number_);
    launch.arguments.emplace_back(std::move(choice));
    for (Expectation& expectation : launch.expectations) {
      expectation.member = members_[expectation.member];
    }
    return launch;
  }

  Launcher& kernel_;
  size_t number_;
  std::span<const size_t> members_;
};

}  // namespace

Kernel kernel_of_routines(const std::string& name, std::vector<Routine> routines) {
  KernelText source{.name = name, .parameters = routines.front().kernel.source.parameters};
  std::string arguments;
  for (const Parameter& parameter : source.parameters) {
    arguments += parameter.name + ", ";
  }
  std::string calls;
  for (size_t number = 0; number < routines.size(); ++number) {
    const KernelText& routine = routines[number].kernel.source;
    source.before += formatted("{}__attribute__((noinline)) void {}({}, {}) {{\n{}}}\n", routine.before, routine.name,
                               routine.parameter_list(), kIndices, routine.body);
    calls += formatted("    case {}: {}({}{}); break;\n", number, routine.name, arguments, kQueries);
  }
  source.parameters.push_back({.type = "uint", .name = "routine"});
  source.body = formatted("  switch (routine) {{\n{}  }}\n", calls);
  return {std::move(source), [routines = std::move(routines)](Launcher& launcher) {
            for (size_t number = 0; number < routines.size(); ++number) {
              RoutineLauncher own(launcher, number, routines[number].members);
              routines[number].kernel.drive(own);
            }
          }};
}

}  // namespace gauntlet
