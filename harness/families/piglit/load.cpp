#include "families/piglit/load.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <set>

#include "base/error.h"
#include "base/random.h"
#include "base/text.h"
#include "families/piglit/parse.h"
#include "os/files.h"

namespace gauntlet::piglit {

namespace {

namespace fs = std::filesystem;

constexpr size_t kLargestFile = size_t{32} << 20;
constexpr size_t kMostBytesInAll = size_t{256} << 20;
constexpr size_t kLongestNamePart = 88;
constexpr std::array kFields{&Loaded::test, &Loaded::path, &Loaded::text, &Loaded::source, &Loaded::defect};

std::string ending_of(const fs::path& path) { return lower_case(path.extension().string()); }

// A link that leads in a circle is still a file, which then cannot be read.
fs::path identity_of(const fs::path& path) {
  std::error_code error;
  const fs::path canonical = fs::weakly_canonical(path, error);
  return error ? path : canonical;
}

std::set<fs::path> files_under(const fs::path& path) {
  if (!fs::exists(path)) {
    throw UsageError(formatted("cannot read {}: there is no such file or folder", path.string()));
  }
  if (!fs::is_directory(path)) {
    return {path};
  }
  std::set<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
    if (std::error_code unreadable;
        !entry.is_directory(unreadable) && (ending_of(entry) == ".cl" || ending_of(entry) == ".program_test")) {
      files.insert(entry.path());
    }
  }
  if (files.empty()) {
    throw UsageError(formatted("{} holds no .cl or .program_test file", path.string()));
  }
  return files;
}

std::string text_of(const fs::path& path) {
  if (fs::is_other(path)) {
    throw UsageError(formatted("{} is not a regular file", path.string()));
  }
  std::string text = read_text(path, kLargestFile);
  std::ranges::replace(text, '\r', text.find('\n') == std::string::npos ? '\n' : '\r');  // Lines that end in CR alone.
  std::erase(text, '\r');
  return text;
}

size_t line_of(std::string_view text, std::string_view word) {
  return 1 + std::ranges::count(text.substr(0, text.rfind(word)), '\n');
}

Loaded load(const fs::path& path, std::set<fs::path>& sources) {
  Loaded file{.path = path};
  try {
    file.text = text_of(path);
    const Config config = parse_file(file.text, file.is_cl() ? Layout::in_comment : Layout::whole_file).config;
    if (const fs::path source = path.parent_path() / config.source_file; !config.source_file.empty()) {
      sources.insert(identity_of(source));
      file.source_path = source;
      file.source = text_of(source);
      if (trimmed(file.source).empty()) {
        throw UsageError(formatted("{} is empty", source.string()));
      }
    }
  } catch (const Malformed& malformed) {
    file.defect = formatted("{}:{}: {}", file.path, malformed.line, malformed.what());
  } catch (const std::runtime_error& unread) {
    file.defect = formatted("{}:{}: {}", file.path, line_of(file.text, "program_source_file"), unread.what());
  }
  return file;
}

// A file's name without its ending; or for files that have that in common, its folder and whole name.
void name_tests(std::vector<Loaded>& files) {
  std::map<std::string, size_t> uses;
  for (Loaded& file : files) {
    ++uses[file.test = name_part(fs::path(file.path).stem().string())];
  }
  std::set<std::string> taken;
  for (Loaded& file : files) {
    const fs::path path = fs::absolute(file.path).lexically_normal();
    const std::string wanted = uses[file.test] == 1
                                   ? file.test
                                   : name_part(path.parent_path().filename().string() + '.' + path.filename().string());
    file.test = wanted;
    for (int number = 2; !taken.insert(file.test).second; ++number) {
      file.test = formatted("{}.{}", wanted, number);
    }
  }
}

}  // namespace

bool Loaded::is_cl() const { return ending_of(path) != ".program_test"; }

std::vector<Loaded> load_files(std::span<const std::string> paths) {
  std::vector<Loaded> files;
  std::set<fs::path> seen;
  std::set<fs::path> sources;
  size_t bytes = 0;
  for (const std::string& given : paths) {
    for (const fs::path& path : files_under(given)) {
      if (seen.insert(identity_of(path)).second) {
        const Loaded& file = files.emplace_back(load(path, sources));
        bytes += file.text.size() + file.source.size();
      }
      if (bytes > kMostBytesInAll) {
        throw UsageError(formatted("the files are larger than the limit of {} MiB for one run", kMostBytesInAll >> 20));
      }
    }
  }
  // A .cl file that is only another's source is no test.
  std::erase_if(files, [&](const Loaded& file) {
    return file.is_cl() && file.text.find("/*!") == std::string::npos && sources.contains(identity_of(file.path));
  });
  name_tests(files);
  return files;
}

uint64_t checksum_of(std::span<const Loaded> files) {
  uint64_t sum = 0;
  for (const Loaded& file : files) {
    sum += fixed_hash(file.source, fixed_hash(file.text, fixed_hash(file.test)));
  }
  return sum >> 16;  // Every reader of JSON holds this exactly.
}

CatalogueSpec spec_of(std::span<const Loaded> files) {
  CatalogueSpec spec{CatalogueSpec::Kind::piglit};
  for (const Loaded& file : files) {
    std::ranges::transform(kFields, std::back_inserter(spec.texts), [&](auto field) { return file.*field; });
  }
  return spec;
}

std::vector<Loaded> files_in(const CatalogueSpec& spec) {
  std::vector<Loaded> files(spec.texts.size() / kFields.size());
  for (size_t index = 0; index < spec.texts.size(); ++index) {
    files[index / kFields.size()].*kFields[index % kFields.size()] = spec.texts[index];
  }
  return files;
}

std::string name_part(std::string_view text) {
  std::string part(text.substr(0, kLongestNamePart));
  std::ranges::replace_if(
      part, [](unsigned char letter) { return std::isalnum(letter) == 0 && std::strchr("-.+=", letter) == nullptr; },
      '_');
  return part.empty() || part.front() == '-' ? '_' + part : part;
}

}  // namespace gauntlet::piglit
