#include "app/khronos_words.h"

#include <chrono>
#include <cstdlib>
#include <filesystem>

#include "base/error.h"
#include "base/text.h"

namespace gauntlet {
namespace {

std::optional<std::string> variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? std::nullopt : std::optional<std::string>(value);
}

// Empty for a word that means any device.
std::optional<std::string> device_type(const std::string& word) {
  const std::string type = word.starts_with("CL_DEVICE_TYPE_") ? lower_case(word.substr(15)) : word;
  if (type == "cpu" || type == "gpu" || type == "accelerator" || type == "custom") {
    return type;
  }
  return type == "all" || type == "default" ? std::optional<std::string>("") : std::nullopt;
}

std::optional<uint64_t> number_after(std::string_view prefix, std::string_view word) {
  return word.starts_with(prefix) ? whole_number_in(word.substr(prefix.size())) : std::nullopt;
}

template <typename Value, typename Parse>
void read_variable(const char* name, const Parse& parse, Value& value) {
  if (const std::optional<std::string> text = variable(name)) {
    const auto parsed = parse(*text);
    if (!parsed) {
      throw UsageError(formatted("{} cannot be '{}'", name, *text));
    }
    value = *parsed;
  }
}

bool take_word(const std::string& word, Options& options) {
  if (word == "all") {
    return false;  // It may name our test of the built-in: see with_khronos_names().
  }
  if (const std::optional<std::string> type = device_type(word)) {
    options.device_wish.type = *type;
  } else if (const std::optional<uint64_t> platform = number_after("pid", word)) {
    options.device_wish.platform = platform;
  } else if (const std::optional<uint64_t> index = number_after("id", word)) {
    options.device_wish.index = index;
  } else if (word == "randomize") {
    options.seed = static_cast<uint32_t>(std::chrono::system_clock::now().time_since_epoch().count());
    options.is_seed_random = true;
  } else if (whole_number_in(word)) {
    throw UsageError(formatted("the Khronos CTS's element count ({}) is not supported; see --level", word));
  } else {
    return false;
  }
  return true;
}

}  // namespace

void apply_khronos_words(Options& options) {
  if (options.device.empty()) {
    read_variable("CL_DEVICE_TYPE", device_type, options.device_wish.type);
    read_variable("CL_PLATFORM_INDEX", whole_number_in, options.device_wish.platform);
    read_variable("CL_DEVICE_INDEX", whole_number_in, options.device_wish.index);
  }
  std::erase_if(options.query.patterns, [&](const std::string& word) { return take_word(word, options); });
}

std::optional<std::string> khronos_results_path() {
  const std::optional<std::string> path = variable("CL_CONFORMANCE_RESULTS_FILENAME");
  const std::optional<std::string> folder = variable("TEST_UNDECLARED_OUTPUTS_DIR");
  return path && folder && variable("BAZEL_TEST") ? (std::filesystem::path(*folder) / *path).string() : path;
}

}  // namespace gauntlet
