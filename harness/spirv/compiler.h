#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "model/device.h"
#include "os/shell.h"

namespace gauntlet::spirv {

// How the message of an `error` starts, when the outside compiler is at fault.
inline constexpr std::string_view kCompilersFault = "the SPIR-V compiler is at fault, not the driver";

// What makes modules, as a run's options say.
struct Tools {
  bool is_used = false;  // The driver gets modules, and no source.
  std::string command;   // A line of sh. Empty for the default.
  std::string cache;     // A folder. Empty for none.
  double seconds = 0;    // For each call.
  std::string stamp;     // Changes when the compiler does. prepared() fills it in.
};

// Throws NoDriver if the device takes no SPIR-V, and UsageError if a tool or the cache does not work.
Tools prepared(Tools tools, const DeviceFacts& device);

// Turns source into modules for one device.
class Compiler {
 public:
  Compiler(
      Tools tools, DeviceFacts device, std::function<void()> while_waiting = [] {})
      : tools_(std::move(tools)), device_(std::move(device)), while_waiting_(std::move(while_waiting)) {}

  // The bytes of a valid module that suits the device. Throws DriverRefusal, as an `error`.
  std::string module_of(ProgramSource source) const;
  std::string text_of(const std::string& module) const;

  // Makes the result of a case on literals an `error`, if the compiler itself folds its expression to the wrong value.
  void excuse_folding(Result& result, const ProgramSource& source) const;

 private:
  std::vector<std::string> variables() const;
  void run(std::string_view what, const std::string& script, const std::vector<std::string>& arguments) const;
  std::string compiled(const ProgramSource& source) const;

  Tools tools_;
  DeviceFacts device_;
  std::function<void()> while_waiting_;
};

}  // namespace gauntlet::spirv

namespace gauntlet {

// The scripts of this folder.
std::string_view spirv_script(std::string_view path);
const std::map<std::string_view, std::string_view>& spirv_script_files();

}  // namespace gauntlet
