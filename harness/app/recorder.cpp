#include "app/recorder.h"

#include <filesystem>

#include "base/error.h"
#include "base/text.h"

namespace gauntlet {

Recorder::Recorder(const Options& options, const RunHeader& header, const Gate& gate, TestVerdicts tests,
                   std::ostream& out)
    : options_(options), console_(out, header, terminal_columns(), std::move(tests)), files_(options.reports) {
  if (options.is_seed_random) {
    out << formatted("Random seed: {}.\n", options.seed);
  }
  files_.begin(header);
  if (options.resume && options.journal && std::filesystem::exists(*options.journal) &&
      !std::filesystem::is_empty(*options.journal)) {
    resume(*options.journal, header, gate);
  } else if (options.journal) {
    journal_.emplace(*options.journal, header);
  }
  files_.save_draft();
  save_khronos_results();
}

void Recorder::add(std::span<const Result> results) {
  if (journal_) {
    journal_->add(results);
  }
  console_.add(results);
  for (const Result& result : results) {
    files_.add(result);
  }
}

void Recorder::amend(const Amendment& amendment) {
  if (journal_) {
    journal_->amend(amendment);
  }
  console_.amend(amendment);
  files_.amend(amendment);
}

void Recorder::finish(std::string_view findings) {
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
  while (std::optional<Result> read = earlier.next()) {
    const Result result = gate.judged(std::move(*read));
    console_.recall(result);
    files_.add(result);
  }
  resumed_ = earlier.names();
  journal_.emplace(path, earlier);
}

void Recorder::save_khronos_results() const {
  if (options_.khronos_results) {
    save_file(*options_.khronos_results, console_.tests().json(options_.arguments.front(), options_.flags));
  }
}

}  // namespace gauntlet
