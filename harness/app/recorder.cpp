#include "app/recorder.h"

#include <filesystem>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "os/files.h"
#include "os/system.h"

namespace gauntlet {

Recorder::Recorder(const Options& options, const RunHeader& header, const Gate& gate, TestVerdicts tests,
                   std::ostream& out)
    : options_(options),
      console_(out, header, terminal_columns(), std::move(tests)),
      files_(options.reports),
      triage_(header) {
  if (options.is_seed_random) {
    out << formatted("Random seed: {}.\n", options.seed);
  }
  if (!options.gate.baselines.empty()) {
    console_.note_baseline(gate.baseline.path, gate.baseline.release);
  }
  files_.begin(header);
  if (options.journal) {
    journal_.emplace(*options.journal);
    if (options.resume && !is_stream(*options.journal) && !std::filesystem::is_empty(*options.journal)) {
      resume(*options.journal, header, gate);
    } else {
      journal_->start(header);
    }
  }
  files_.save_draft();
  save_khronos_results();
}

void Recorder::add(std::span<Result> results) {
  if (!results.empty()) {
    add_up(results.front().setbacks, std::exchange(carried_.setbacks, {}));
    std::ranges::move(carried_.incidents, std::back_inserter(results.front().incidents));
    carried_.incidents.clear();
  }
  if (journal_) {
    journal_->add(results);
  }
  console_.add(results);
  for (const Result& result : results) {
    files_.add(result);
    triage_.add(result);
  }
}

const std::vector<Cause>& Recorder::settle_causes(const std::map<std::string, std::string>& given) {
  if (!causes_) {
    if (causes_ = triage_.causes(given); !causes_->empty()) {
      amend(Amendment::of(*causes_));
    }
  }
  return *causes_;
}

void Recorder::amend(const Amendment& amendment) {
  if (journal_) {
    journal_->amend(amendment);
  }
  console_.amend(amendment);
  files_.amend(amendment);
}

void Recorder::finish(std::string_view findings) {
  settle_causes();
  files_.save();
  save_khronos_results();
  console_.finish(findings);
}

void Recorder::resume(const std::string& path, const RunHeader& header, const Gate& gate) {
  JournalReader earlier(path);
  require_same_conditions(header, earlier.header(), path);
  if (earlier.header().selection != header.selection || earlier.header().shard != header.shard ||
      earlier.header().cases != header.cases) {
    throw UsageError(formatted("{} is of another selection or shard: {}", path, join(earlier.header().arguments, " ")));
  }
  journal_->resume(earlier, [&](Result& read) {
    read.cause.clear();  // It was worked out from a part of the run.
    const Result result = gate.judged(read, conditions_of(header));
    // Neither says anything of the driver.
    if (result.status == Status::error || (result.was_passed_over() && !gate.skips.matches(result.name))) {
      add_up(carried_.setbacks, result.setbacks);
      std::ranges::copy(result.incidents, std::back_inserter(carried_.incidents));
      return false;
    }
    console_.recall(result);
    files_.add(result);
    triage_.add(result);
    resumed_.insert(result.name);
    return true;
  });
}

void Recorder::save_khronos_results() const {
  if (options_.khronos_results) {
    write_text(*options_.khronos_results, console_.tests().json(options_.arguments.front(), options_.flags));
  }
}

}  // namespace gauntlet
