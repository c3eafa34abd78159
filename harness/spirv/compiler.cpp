#include "spirv/compiler.h"

#include <set>

#include "base/error.h"
#include "base/random.h"
#include "base/template.h"
#include "base/text.h"
#include "os/files.h"
#include "spirv/module.h"
#include "spirv/source.h"

namespace gauntlet::spirv {
namespace {

constexpr size_t kLargestModule = size_t{256} << 20;
constexpr uint64_t kLargestCache = uint64_t{2} << 30;
constexpr size_t kChecksumDigits = 16;
// Lists those words of a command that name a program or a file.
constexpr const char* kStampOfWords =
    R"sh(for word; do ls -dlLn --full-time -- "$(command -v -- "$word" || printf %s "$word")" 2>/dev/null; done; true)sh";

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words = split(text, ' ');
  std::erase(words, "");
  return words;
}

std::string checksum_text(std::string_view bytes) { return formatted("{:016x}", fixed_hash(bytes)); }

[[noreturn]] void refuse(std::string_view reason, std::string log = {}) {
  throw DriverRefusal(Status::error, formatted("{}: {}", kCompilersFault, reason), std::move(log));
}

// A file of the cache ends with its checksum, since a damaged module would be charged to the driver.
std::optional<std::string> cached_module(const std::filesystem::path& path) {
  try {
    const std::string bytes = read_bytes(path, kLargestModule + kChecksumDigits);
    const std::string module = bytes.substr(0, bytes.size() - kChecksumDigits);
    return bytes == module + checksum_text(module) ? std::optional(module) : std::nullopt;
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

}  // namespace

Tools prepared(Tools tools, const DeviceFacts& device) {
  if (!tools.is_used) {
    return tools;
  }
  if (newest_version(device) == 0) {
    throw NoDriver(formatted("{} takes no SPIR-V: its CL_DEVICE_IL_VERSION is '{}'. Leave out --delivery spirv.",
                             device.name, device.intermediate_languages));
  }
  const auto output_of = [&](const std::string& script, const std::vector<std::string>& arguments) {
    const ShellOutcome outcome = run_shell(script, arguments, {}, Seconds(tools.seconds), [] {});
    if (!outcome.has_succeeded) {
      throw UsageError(formatted("--delivery spirv lacks a tool: {}", outcome.output));
    }
    return outcome.output;
  };
  tools.stamp = tools.command.empty() ? output_of(std::string(spirv_script("compile.sh")), {})
                                      : output_of(kStampOfWords, words_of(tools.command));
  output_of(R"(for tool; do command -v "$tool" >/dev/null || { echo "$tool, of spirv-tools"; exit 1; }; done)",
            {"spirv-val", "spirv-dis"});
  try {
    Compiler({.command = tools.command, .seconds = tools.seconds}, device)
        .module_of({std::string(kernel_template("control.cl"))});
  } catch (const DriverRefusal& refusal) {
    throw UsageError(formatted("not even a trivial kernel becomes a module: {}\n{}", refusal.what(), refusal.log));
  }
  if (!tools.cache.empty()) {
    make_folder(tools.cache);
    require_writable(tools.cache + "/probe");
    tools.cache += "/modules";
    make_folder(tools.cache);
    trim_folder(tools.cache, kLargestCache);
  }
  return tools;
}

std::vector<std::string> Compiler::variables() const {
  std::set<std::string> features(device_.extensions.begin(), device_.extensions.end());
  std::ranges::copy(names_of(capabilities_of(device_).features), std::inserter(features, features.end()));
  std::erase_if(features, [](const std::string& name) { return !name.starts_with("cl") && !name.starts_with("__"); });
  return {formatted("CLGAUNTLET_ADDRESS_BITS={}", device_.address_bits),
          "CLGAUNTLET_SPIRV_VERSION=" + version_text(newest_version(device_)),
          "CLGAUNTLET_SPIRV_EXTENSIONS=" + join(extensions_of(device_), " "),
          "CLGAUNTLET_FEATURES=" + join(std::vector(features.begin(), features.end()), " ")};
}

void Compiler::run(std::string_view what, const std::string& script, const std::vector<std::string>& arguments) const {
  if (ShellOutcome outcome = run_shell(script, arguments, variables(), Seconds(tools_.seconds), while_waiting_);
      !outcome.has_succeeded) {
    refuse(formatted("{} ({})", what, outcome.ending), std::move(outcome.output));
  }
}

std::string Compiler::compiled(const ProgramSource& source) const {
  const TemporaryFolder work;
  const std::string path = work.folder() + "/program.spv";
  std::vector<std::string> arguments{work.folder() + "/program.cl", path};
  write_text(arguments.front(), source.text);
  write_text(path, "");
  std::ranges::move(words_of(source.options), std::back_inserter(arguments));
  run("it gave no module",
      tools_.command.empty() ? std::string(spirv_script("compile.sh")) : tools_.command + R"( "$@")", arguments);
  std::string module = read_bytes(path, kLargestModule);
  if (const std::optional<std::string> reason = Module(module).misfit(device_)) {
    refuse("its module does not suit the device, since " + *reason);
  }
  run("spirv-val rejects its module", R"(spirv-val - <"$1")", {path});
  return module;
}

std::string Compiler::module_of(ProgramSource source) const {
  source.text = for_outside_compiler(std::move(source.text), capabilities_of(device_));
  // A file that the source includes is no part of the key.
  if (tools_.cache.empty() || (source.text + source.options).find("include") != std::string::npos) {
    return compiled(source);
  }
  std::vector<std::string> key = variables();
  key.insert(key.end(), {std::string(spirv_script("compile.sh")), tools_.command, tools_.stamp, source.options});
  const std::string path =
      formatted("{}/{}{}", tools_.cache, checksum_text(join(key, "\n")), checksum_text(source.text));
  if (std::optional<std::string> module = cached_module(path)) {
    return std::move(*module);
  }
  std::string module = compiled(source);
  write_text(path, module + checksum_text(module));
  return module;
}

std::string Compiler::text_of(const std::string& module) const {
  const TemporaryFolder work;
  const std::vector<std::string> paths{work.folder() + "/program.spv", work.folder() + "/program.spvasm"};
  write_text(paths[0], module);
  run("spirv-dis rejects its module", R"(spirv-dis "$1" -o "$2")", paths);
  return read_bytes(paths[1], kLargestModule);
}

// Even without optimisation, a front end works out constant expressions. The initialiser of a variable shows to what.
void Compiler::excuse_folding(Result& result, const ProgramSource& source) const {
  if (!result.mismatch) {
    return;
  }
  const Mismatch& wrong = *result.mismatch;
  const std::string pragmas = enabling_pragmas({Feature::fp16, Feature::fp64}, capabilities_of(device_));
  std::optional<uint64_t> bits;
  try {
    const std::string probe =
        formatted("{0}constant __typeof__({1}) folded = {1};\nkernel void unused() {{}}\n", pragmas, wrong.expression);
    bits = Module(module_of({probe, source.options})).initial_bits(wrong.lane);
  } catch (const DriverRefusal&) {
    return;  // It is no constant to this compiler, so the driver has computed it.
  }
  if (bits && formatted("{:016x}", *bits).ends_with(wrong.actual.hex.substr(2))) {
    result.status = Status::error;
    result.message = formatted("{}: it folds this expression to the wrong value", kCompilersFault);
  }
}

}  // namespace gauntlet::spirv
