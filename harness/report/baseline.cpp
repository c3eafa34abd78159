#include "report/baseline.h"

#include <re2/re2.h>

#include "base/error.h"
#include "base/text.h"
#include "report/list_file.h"

namespace gauntlet {
namespace {

// Those of deqp-runner. An entry whose word is no failure lists nothing.
std::optional<Status> parse_status(std::string_view word, const ListLine& line) {
  static const std::map<std::string, std::optional<Status>> meanings{{"fail", Status::fail},
                                                                     {"expectedfail", Status::fail},
                                                                     {"crash", Status::crash},
                                                                     {"timeout", Status::timeout},
                                                                     {"pass", {}},
                                                                     {"skip", {}},
                                                                     {"warn", {}},
                                                                     {"flake", {}},
                                                                     {"knownflake", {}},
                                                                     {"missing", {}},
                                                                     {"unexpectedpass", {}}};
  constexpr std::string_view kImprovement = "unexpectedimprovement(";
  std::string key = lower_case(word);
  if (key.starts_with(kImprovement) && key.ends_with(')')) {
    key = key.substr(kImprovement.size(), key.size() - kImprovement.size() - 1);
  }
  if (!meanings.contains(key)) {
    throw UsageError(
        formatted("{}: unknown status '{}'; a baseline takes Fail, Crash or Timeout", line.place, capped(word, 200)));
  }
  return meanings.at(key);
}

// A spreadsheet adds commas to a comment or a blank line, and may put quotes around it.
std::optional<std::string> comment_in(const std::string& line) {
  static const RE2 comment_form(R"~((#.*?|)[\s,]*|"(#.*)"[\s,]*)~", RE2::Latin1);
  std::string plain;
  std::string quoted;
  return RE2::FullMatch(line, comment_form, &plain, &quoted) ? std::optional(plain + quoted) : std::nullopt;
}

std::optional<Release> release_in(const std::string& comment) {
  static const RE2 version_line(R"(#\s*clgauntlet\s+(\S+))");
  std::string version;
  return RE2::FullMatch(comment, version_line, &version) ? parse_release(version) : std::nullopt;
}

}  // namespace

Baseline parse_baseline(std::span<const ListLine> lines) {
  static const RE2 entry_form(R"~("?([^,"]*[^,"\s])\s*"?\s*,\s*"?([^,"]*?)"?\s*(?:,\s*"?[-+.0-9eE]*"?\s*)?)~");
  Baseline baseline;
  for (const ListLine& line : lines) {
    if (const std::optional<std::string> comment = comment_in(line.text)) {
      if (const std::optional<Release> release = release_in(*comment)) {
        baseline.release = *release;
      } else if (const size_t colon = comment->find(':');
                 comment->starts_with(kWayMark) && colon != std::string::npos) {
        baseline.ways[comment->substr(kWayMark.size(), colon - kWayMark.size())] =
            parse_way(comment->substr(colon + 1));
      } else {
        baseline.layout.push_back({line.text.starts_with('#') ? line.text : *comment, true});
      }
      continue;
    }
    std::string name;
    std::string word;
    if (!RE2::FullMatch(line.text, entry_form, &name, &word)) {
      throw UsageError(formatted("{}: expected NAME,STATUS, such as abs/int/buffer,Fail, but found '{}'", line.place,
                                 capped(line.text, 200)));
    }
    const std::optional<Status> status = parse_status(trimmed(word), line);
    if (status && baseline.statuses.emplace(name, *status).first->second != status) {
      throw UsageError(formatted("{}: {} is already listed with another status", line.place, name));
    }
    baseline.layout.push_back({name});
  }
  return baseline;
}

Baseline read_baseline(const std::filesystem::path& path) {
  Baseline baseline = parse_baseline(read_list_lines(path));
  baseline.path = path;
  return baseline;
}

Baseline read_baselines(std::span<const std::string> paths) {
  Baseline all;
  for (const std::string& path : paths) {
    Baseline one = read_baseline(path);
    for (const auto& [name, status] : one.statuses) {
      all.statuses[name] = status;
      all.ways[name] = one.ways[name];
    }
    if (one.release >= all.release) {
      std::tie(all.release, all.path) = std::tie(one.release, one.path);
    }
  }
  return all;
}

}  // namespace gauntlet
