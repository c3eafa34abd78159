#include "run/worker_link.h"

#include "base/error.h"
#include "base/text.h"
#include "os/system.h"

namespace gauntlet {
namespace {

// Compilers keep what they have built, so a worker that has grown this far is replaced.
constexpr uint64_t kWorkerMemoryLimit = uint64_t{1} << 30;

constexpr std::string_view kKilled = "the worker was killed from outside, perhaps for lack of memory";
constexpr size_t kTriesWhenKilled = 3;
constexpr Seconds kHastyLimit{1.5};

Trouble trouble_of_death(const Ending& ending) {
  if (ending.was_killed) {
    return {.message = std::string(kKilled), .lacks_resources = true};
  }
  return {Status::crash, ending.signal.empty()
                             ? formatted("the driver ended the worker with exit code {}", ending.exit_code)
                             : "the worker died of signal " + ending.signal};
}

}  // namespace

Inventory WorkerLink::discover() {
  send({.kind = Request::Kind::discover});
  Reply reply = next_reply();
  if (reply.kind != Reply::Kind::inventory) {
    throw NoDriver(formatted(
        "the OpenCL drivers could not be listed: {}.\nTo load one driver only, set OCL_ICD_VENDORS to a folder with "
        "its .icd file.\n{}",
        reply.trouble.message, reply.trouble.log));
  }
  return std::move(reply.inventory);
}

void WorkerLink::provide(const CatalogueSpec& spec) {
  const std::optional<CatalogueSpec> last = std::exchange(spec_, spec);
  if (process_ && !(last && last->has_same_cases(spec))) {
    process_->send(encode(Request{.kind = Request::Kind::provide, .spec = spec}));
  }
}

void WorkerLink::configure(const Settings& settings) {
  settings_ = settings;
  if (process_) {
    process_->send(encode(Request{.kind = Request::Kind::configure, .settings = settings}));
  }
}

std::string WorkerLink::build(const ProgramSource& source) {
  return ask({.kind = Request::Kind::build, .source = source}).log;
}

KernelLimits WorkerLink::choose_kernel(const std::string& name) {
  return ask({.kind = Request::Kind::choose_kernel, .kernel = name}).limits;
}

Outputs WorkerLink::run(const Launch& launch) {
  Request request{.kind = Request::Kind::launch, .launch = {launch.buffers, launch.arguments, launch.range}};
  for (const Expectation& expectation : launch.expectations) {
    request.launch.expectations.push_back({.buffer = expectation.buffer});
  }
  outputs_ = ask(request).outputs;
  return {outputs_.begin(), outputs_.end()};
}

void WorkerLink::wake() {
  start_process();
  process_->send(encode(Request{.kind = Request::Kind::open}));
}

void WorkerLink::start_process() {
  if (!process_) {
    const std::vector<std::string> arguments{own_name(), std::string(kWorkerFlag)};
    process_ = std::make_unique<Process>(kOwnBinary, arguments, options_.echo);
    reported_seconds_ = 0;
    if (spec_) {
      provide(*std::exchange(spec_, std::nullopt));
    }
    if (settings_) {
      configure(*settings_);
    }
  }
}

void WorkerLink::send(const Request& request) {
  const bool starts_anew = request.kind != Request::Kind::choose_kernel && request.kind != Request::Kind::launch;
  if (starts_anew && std::exchange(peak_memory_bytes_, 0) > kWorkerMemoryLimit) {
    process_.reset();
  }
  start_process();
  step_limit_ =
      is_hasty_ && request.kind == Request::Kind::launch ? std::min(options_.limit(), kHastyLimit) : options_.limit();
  process_->take_output();
  process_->send(encode(request));
  process_->clock().restart();
}

Reply WorkerLink::next_reply() {
  return next_reply([](const Elapsed&) { return false; }).value();
}

// Nothing if it is overdue.
std::optional<Reply> WorkerLink::next_reply(const std::function<bool(const Elapsed&)>& is_overdue) {
  bool is_late = false;
  bool has_given_up = false;
  const std::optional<std::string> message = process_->receive([&](const Elapsed& elapsed) {
    is_late = elapsed.served >= step_limit_;
    has_given_up = !is_late && is_overdue(elapsed);
    return is_late || has_given_up;
  });
  if (has_given_up) {
    return std::nullopt;
  }
  last_step_ = process_->clock().read().served;
  process_->clock().restart();
  if (std::optional<Reply> reply = message ? decode_reply(*message) : std::nullopt) {
    if (reply->kind == Reply::Kind::refused && reply->trouble.log.empty()) {
      reply->trouble.log = trimmed(process_->take_output());  // Some drivers print their reason.
    }
    // Refusing source does a driver no harm; after any other trouble its context may be lost.
    if (reply->kind == Reply::Kind::refused && !reply->trouble.message.starts_with(kRefusedSource) &&
        !reply->trouble.message.starts_with(spirv::kCompilersFault)) {
      process_.reset();
    }
    peak_memory_bytes_ = reply->peak_memory_bytes;
    usage_ += reply->usage;
    reported_seconds_ += reply->usage.own_seconds + reply->usage.driver_seconds;
    return reply;
  }
  const Ending ending = process_->end();
  // A worker reports its own time before each build and after each launch, and it is the driver that dies or hangs.
  usage_.driver_seconds += ending.processor_seconds - reported_seconds_;
  Trouble trouble = trouble_of_death(ending);
  if (message) {
    trouble = {Status::crash, "the worker's answer was garbled"};
  } else if (is_late) {
    trouble = {Status::timeout, formatted("no answer for {} s", step_limit_.count())};
  }
  trouble.log = trimmed(process_->take_output());
  process_.reset();
  return Reply{.kind = Reply::Kind::refused, .trouble = std::move(trouble)};
}

Reply WorkerLink::ask(const Request& request) {
  send(request);
  Reply reply = next_reply();
  while (reply.kind == Reply::Kind::launched) {
    reply = next_reply();
  }
  if (reply.kind == Reply::Kind::refused) {
    throw DriverRefusal(reply.trouble.status, reply.trouble.message, reply.trouble.log);
  }
  return reply;
}

Attempt WorkerLink::attempt(const Request& request, const Impatience& is_overdue) {
  attempted_ = request;
  send(request);
  Attempt attempt;
  go_on(attempt, is_overdue);
  return attempt;
}

void WorkerLink::go_on(Attempt& attempt, const Impatience& is_overdue) {
  attempt.trouble.reset();
  for (;;) {
    std::optional<Reply> reply = next_reply([&](const Elapsed& elapsed) { return is_overdue(attempt, elapsed); });
    attempt.is_overdue = !reply;
    if (!reply) {
      attempt.trouble = {Status::timeout, "no answer in the usual time"};
      return;
    }
    if (reply->kind == Reply::Kind::started) {
      attempt.has_started = true;
      continue;
    }
    attempt.time += last_step_;
    attempt.longest_step = std::max(attempt.longest_step, last_step_);
    if (reply->kind == Reply::Kind::built) {
      attempt.was_built = true;
    } else if (reply->kind == Reply::Kind::kernel_done) {
      attempt.finished_kernels.push_back(std::move(reply->results));
    } else if (reply->trouble.message == kKilled && attempt.restarts.size() + 1 < kTriesWhenKilled) {
      // A kill from outside says nothing of the cases.
      attempt.restarts.emplace_back(kKilled);
      attempt = {.restarts = attempt.restarts};
      send(attempted_);
    } else if (reply->kind != Reply::Kind::launched) {
      if (reply->kind == Reply::Kind::refused) {
        attempt.trouble = std::move(reply->trouble);
      }
      return;
    }
  }
}

std::unique_ptr<WorkerLink> WorkerLink::set_aside() {
  auto other = std::make_unique<WorkerLink>(options_);
  other->spec_ = spec_;
  other->settings_ = settings_;
  other->attempted_ = attempted_;
  other->step_limit_ = step_limit_;
  other->process_ = std::move(process_);
  return other;
}

}  // namespace gauntlet
