#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/device_choice.h"
#include "model/result.h"
#include "run/program.h"

// Supervisor and worker exchange lines of JSON on a socket. Both are the same binary, so the format has no version.
namespace gauntlet {

inline constexpr std::string_view kWorkerFlag = "--internal-worker";

struct Request {
  enum class Kind : uint8_t { discover, configure, run, run_control };

  Kind kind = Kind::discover;
  Settings settings;  // For configure, which has no reply.
  Batch batch;        // For run_control, it only lends its Build.
};

// Why a program or a kernel did not run to its end.
struct Trouble {
  Status status = Status::error;
  std::string message;
  std::string log;
  bool was_built = false;  // The supervisor works it out.
};

// Each reply starts the deadline anew. A run gets `built`, then for each kernel `launched` any number of times and
// `kernel_done`, then `finished`. `refused` may take the place of any of them, and ends the run.
struct Reply {
  enum class Kind : uint8_t { inventory, built, launched, kernel_done, finished, refused };

  Kind kind = Kind::finished;
  Inventory inventory;
  std::vector<Result> results;
  Trouble trouble;
  uint64_t peak_memory_bytes = 0;
};

std::string encode(const Request& request);
std::string encode(const Reply& reply);
Request decode_request(std::string_view line);

// Nothing if the line is no reply: a driver can write over anything in the worker.
std::optional<Reply> decode_reply(std::string_view line);

}  // namespace gauntlet
