#include "families/piglit/family.h"

#include <re2/re2.h>

#include <algorithm>
#include <deque>
#include <set>

#include "base/text.h"
#include "families/piglit/launches.h"
#include "families/piglit/parse.h"

namespace gauntlet::piglit {

namespace {

constexpr Rule kFileRule{"piglit", "The results are those that the file expects."};

int language_for(const Config& config, const Capabilities& caps) {
  const bool has_features = std::ranges::any_of(
      config.device_extensions, [](const std::string& name) { return name.starts_with("__opencl_c_"); });
  return std::min(has_features ? caps.highest_language() : caps.compatible_language,
                  config.highest_language != 0 ? config.highest_language : INT32_MAX);
}

std::optional<std::string> first_missing(const std::vector<std::string>& wanted,
                                         const std::vector<std::string>& offered) {
  const auto missing =
      std::ranges::find_if(wanted, [&](const std::string& name) { return std::ranges::count(offered, name) == 0; });
  return missing == wanted.end() ? std::nullopt : std::optional("needs " + *missing);
}

std::optional<std::string> lack_for(const Config& config, const Capabilities& caps) {
  if (config.needs_images) {
    return "needs images, which clgauntlet does not run";
  }
  if (config.is_binary) {
    return "needs a program binary, which clgauntlet does not run";
  }
  if (config.lowest_language > language_for(config, caps)) {
    return formatted("needs all of OpenCL C {}", version_text(config.lowest_language));
  }
  if (!RE2::PartialMatch(caps.facts.name, config.device_regex) ||
      !RE2::PartialMatch(caps.facts.platform, config.platform_regex)) {
    return "is for another device or platform";
  }
  const std::optional<std::string> missing = first_missing(config.device_extensions, caps.facts.extensions);
  return missing ? missing : first_missing(config.platform_extensions, caps.facts.platform_extensions);
}

std::optional<std::string> lack_for(const Test& test, const DeviceFacts& device, KernelLimits kernel) {
  uint64_t group = 1;
  for (size_t axis = 0; axis < 3; ++axis) {
    if (test.range.local[axis] > device.max_group_extent[axis] ||
        (group *= test.range.local[axis]) > kernel.max_group_size) {
      return "needs larger work-groups";
    }
  }
  uint64_t local_bytes = kernel.local_bytes;
  for (const Data& data : test.inputs) {
    local_bytes += data.fill == Data::Fill::null ? data.bytes() : 0;
  }
  if (local_bytes > device.local_bytes) {
    return "needs more local memory";
  }
  const auto is_too_large = [&](const Data& data) { return data.bytes() + kGuardBytes > device.max_allocation_bytes; };
  if (std::ranges::any_of(test.inputs, is_too_large) || std::ranges::any_of(test.outputs, is_too_large)) {
    return "needs a larger CL_DEVICE_MAX_MEM_ALLOC_SIZE";
  }
  return std::nullopt;
}

class FileFamily : public Family {
 public:
  explicit FileFamily(std::vector<Loaded> files) {
    for (Loaded& loaded : files) {
      Parsed& parsed = files_.emplace_back(Parsed{loaded.test, loaded.defect});
      if (loaded.defect.empty()) {
        parsed.file = parse_file(loaded.text, loaded.is_cl() ? Layout::in_comment : Layout::whole_file);
        parsed.file.source += loaded.source;
      }
      add_cases(parsed);
      loaded = {};
    }
  }

  size_t size() const override { return entries_.size(); }

  Case describe(size_t index) const override {
    const Entry& entry = entries_[index];
    const Parsed& parsed = files_[entry.file];
    return {.test = parsed.test,
            .variant = {.row = entry.variant},
            .rule = kFileRule,
            .build = {.given_program = static_cast<uint32_t>(entry.file + 1)},
            .rowless = {.kind = "piglit",
                        .lack = [&](const Capabilities& caps) { return lack_for(parsed.file.config, caps); },
                        .defect = parsed.defect}};
  }

  Kernel emit(const KernelRequest& request) const override {
    const Test* test = entries_[request.members.front()].test;
    const auto drive = [test, device = request.caps.facts, seed = request.seed](Launcher& launcher) {
      if (const std::optional<std::string> lack = lack_for(*test, device, launcher.limits())) {
        launcher.skip(0, *lack);
      } else {
        launcher.run(launch_of(*test, seed));
      }
    };
    return {{.name = test != nullptr ? test->kernel : ""}, drive};
  }

  GivenProgram given_program(size_t index, const Capabilities& caps) const override {
    const File& file = files_[entries_[index].file].file;
    std::string options = file.config.build_options;
    if (const int language = language_for(file.config, caps);
        language > 100 && options.find("-cl-std") == std::string::npos) {
      options += " -cl-std=CL" + version_text(language);
    }
    return {file.source, options, file.config.must_not_build};
  }

 private:
  struct Parsed {
    std::string test;
    std::string defect;
    File file;
  };

  struct Entry {
    size_t file;
    std::string variant;
    const Test* test = nullptr;
  };

  void add_cases(const Parsed& parsed) {
    if (parsed.file.tests.empty() || parsed.file.config.must_not_build) {
      entries_.push_back({files_.size() - 1, parsed.defect.empty() ? "build" : "file"});
      return;
    }
    std::set<std::string> taken;
    for (const Test& test : parsed.file.tests) {
      std::string variant = name_part(test.name.empty() ? test.kernel : test.name);
      while (!taken.insert(variant).second) {
        variant += formatted(".{}", taken.size() + 1);
      }
      entries_.push_back({files_.size() - 1, variant, &test});
    }
  }

  std::deque<Parsed> files_;
  std::vector<Entry> entries_;
};

}  // namespace

std::unique_ptr<Family> family_of(std::vector<Loaded> files) { return std::make_unique<FileFamily>(std::move(files)); }

}  // namespace gauntlet::piglit
