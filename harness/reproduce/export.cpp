#include "reproduce/export.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "families/piglit/launches.h"
#include "families/piglit/load.h"
#include "families/piglit/write.h"
#include "os/files.h"
#include "reproduce/piglit_file.h"

namespace gauntlet {

namespace {

// piglit's tester reads about a megabyte a minute, so a case gets its first edge values and some random ones.
constexpr size_t kExportedItems = 128;
constexpr size_t kExportedLaunches = 4;
constexpr size_t kFullFileBytes = 500'000;

// What a file's cases have in common.
struct FileKey {
  std::string_view test;
  Scalar element;
  int language;
  std::vector<std::string> extensions;
  Build build;

  auto operator<=>(const FileKey&) const = default;
};

FileKey key_of(const Case& one) {
  const Needs needs = one.all_needs();
  const int language = std::max({needs_2_0(needs) ? 200 : 110, needs.language, one.build.language});
  return {one.test, one.type.element, language, piglit_extensions(needs.features), one.build};
}

void require_expressible(const Case& one) {
  const Needs needs = one.all_needs();
  if (one.leniency != Leniency::none) {
    throw piglit::Inexpressible("a warning");
  }
  if (one.build.float_option != FloatOption::none) {
    throw piglit::Inexpressible("the rules of a floating-point option");
  }
  if (one.build.from_binary) {
    throw piglit::Inexpressible("a reload from the program's binary");
  }
  if (key_of(one).language > 200 || needs.features.has(Feature::dot_4x8) ||
      needs.features.has(Feature::dot_4x8_packed)) {
    throw piglit::Inexpressible("the need for OpenCL C 3.0 or one of its features");
  }
}

// Each part is a kernel of its own.
piglit::File file_of_case(const Catalogue& catalogue, CaseId id, const Capabilities& caps, uint64_t seed) {
  const Case one = catalogue.describe(id);
  require_expressible(one);
  piglit::File file;
  for (size_t part = 0; part < one.parts; ++part) {
    std::string name =
        formatted("test_{}_{}{}", one.type.name(), one.variant.name(), one.parts == 1 ? "" : formatted("_{}", part));
    std::ranges::replace(name, '.', '_');
    Kernel kernel =
        catalogue.emit(name, std::array{id}, caps, seed,
                       {.parts = {part, 1}, .most_in_launch = kExportedItems, .is_plain = true, .is_brief = true});
    std::vector<Launch> launches = launches_without_device(kernel.drive, caps.facts.max_group_size, kExportedLaunches);
    if (launches.empty()) {
      throw piglit::Inexpressible("values that depend on the device's sub-groups");
    }
    declare_local_arguments(kernel.source, launches);
    for (const Launch& launch : launches) {
      piglit::Test& test = file.tests.emplace_back(piglit::test_of(launch));
      test.name = formatted("{} {} {} {}", one.test, one.type.name(), one.variant.name(), file.tests.size());
      test.kernel = name;
    }
    file.source += formatted("\n// {}\n{}", one.name(), kernel.source.text());
  }
  return file;
}

std::string file_stem(const FileKey& key) {
  std::string stem = formatted("{}-{}", key.test, name_of(key.element));
  stem += key.language == 110 || key.build.language != 0 ? "" : formatted("-from_{}", version_text(key.language));
  stem += key.build.language == 0 ? "" : formatted("-cl_{}", version_text(key.build.language));
  for (const std::string& extension : key.extensions) {
    stem += '-' + extension.substr(std::size("cl_khr"));
  }
  return stem + (key.build.optimise ? "" : "-opt_disable");
}

// Cases of one key, in as many files as they fill.
void export_group(const Catalogue& catalogue, const FileKey& key, std::span<const CaseId> ids, const Capabilities& caps,
                  uint64_t seed, const std::filesystem::path& folder, ExportSummary& summary) {
  // With no -cl-std, the tester takes the device's.
  const std::string standard = key.build.language == 0 ? "" : "-cl-std=CL" + version_text(key.build.language);
  piglit::File file{{.lowest_language = key.language,
                     .build_options = std::string(trimmed(standard + (key.build.optimise ? "" : " -cl-opt-disable"))),
                     .device_extensions = key.extensions}};
  Features features;
  size_t bytes = 0;
  size_t written = 0;
  const auto write = [&] {
    file.config.name = file_stem(key) + (++written == 1 ? "" : formatted("-{}", written));
    file.source.insert(0, enabling_pragmas(features, caps));
    const Rule rule = catalogue.describe(ids.front()).rule;
    write_text(folder / (file.config.name + ".cl"),
               piglit::file_text(file, formatted("Written by `clgauntlet export`, with the seed {}.\n{} [{}]", seed,
                                                 rule.text, rule.anchor)));
    ++summary.files;
    file = {file.config};
    bytes = 0;
  };
  for (const CaseId id : ids) {
    try {
      piglit::File part = file_of_case(catalogue, id, caps, seed);
      bytes += piglit::file_text(part, "").size();
      std::ranges::move(part.tests, std::back_inserter(file.tests));
      file.source += part.source;
      features |= catalogue.describe(id).all_needs().features;
      ++summary.cases;
    } catch (const piglit::Inexpressible& reason) {
      ++summary.left_out[reason.what()];
    }
    if (bytes >= kFullFileBytes || (bytes != 0 && id == ids.back())) {
      write();
    }
  }
}

}  // namespace

ExportSummary export_cases(const Catalogue& catalogue, std::span<const CaseId> selected, uint64_t seed,
                           const std::filesystem::path& folder) {
  make_folder(folder);
  const Capabilities caps = capabilities_of(model_device());
  std::map<FileKey, std::vector<CaseId>> files;
  for (const CaseId id : selected) {
    files[key_of(catalogue.describe(id))].push_back(id);
  }
  ExportSummary summary;
  for (const auto& [key, ids] : files) {
    export_group(catalogue, key, ids, caps, seed, folder, summary);
  }
  return summary;
}

}  // namespace gauntlet
