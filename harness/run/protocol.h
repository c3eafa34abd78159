#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/device_choice.h"
#include "model/result.h"
#include "os/usage.h"
#include "run/program.h"

// Supervisor and worker exchange MessagePack on a socket. Both are the same binary, so the format has no version.
namespace gauntlet {

inline constexpr std::string_view kWorkerFlag = "--internal-worker";

struct Request {
  // The last three are the functions of a Device, for a supervisor that drives a kernel itself.
  enum class Kind : uint8_t { discover, provide, configure, open, run, run_control, build, choose_kernel, launch };

  Kind kind = Kind::discover;
  CatalogueSpec spec;  // For provide, which has no reply.
  Settings settings;   // For configure, which has none either. Nor has open, which loads the driver early.
  Batch batch;
  Build build;  // For run_control.
  ProgramSource source;
  std::string kernel;
  Launch launch;  // Of its expectations, only their buffers travel.
};

// Why a program or a kernel did not run to its end.
struct Trouble {
  Status status = Status::error;
  std::string message;
  std::string log;
  bool lacks_resources = false;
  bool was_built = false;  // The supervisor works it out.
};

// Each reply starts the deadline anew. A run gets `started` once the driver is loaded, then `built`, then for each
// kernel `launched` any number of times and `kernel_done`, then `finished`. `refused` may take the place of any of
// them, and ends the run. `launched` also comes before a build, and while an outside compiler is at work. A function of
// a Device gets `finished` or `refused`.
struct Reply {
  enum class Kind : uint8_t { inventory, started, built, launched, kernel_done, finished, refused };

  Kind kind = Kind::finished;
  Inventory inventory;
  std::vector<Result> results;
  Trouble trouble;
  uint64_t peak_memory_bytes = 0;
  Usage usage;  // Since the last reply.
  std::string log;
  KernelLimits limits;
  std::vector<Bytes> outputs;
};

std::string encode(const Request& request);
std::string encode(const Reply& reply);
Request decode_request(std::string_view message);

// Nothing if the message is no reply: a driver can write over anything in the worker.
std::optional<Reply> decode_reply(std::string_view message);

}  // namespace gauntlet
