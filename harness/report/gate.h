#pragma once

#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "report/baseline.h"
#include "report/list_file.h"

namespace gauntlet {

// A list file of regular expressions, each of which may match anywhere in a case's name.
class ExpressionList {
 public:
  ExpressionList() = default;
  explicit ExpressionList(const std::string& path);

  bool empty() const { return lines_.empty(); }
  bool matches(const std::string& name) const { return !matching_lines(name).empty(); }
  std::vector<int> matching_lines(const std::string& name) const;
  const std::vector<ListLine>& lines() const { return lines_; }

 private:
  struct Matcher;
  std::vector<ListLine> lines_;
  std::shared_ptr<Matcher> matcher_;
};

struct GateFiles {
  std::vector<std::string> baselines;
  std::optional<std::string> flakes;
  std::optional<std::string> skips;

  std::vector<std::optional<std::string>> paths() const;
};

// What a team expects of its driver.
struct Gate {
  explicit Gate(const GateFiles& files);

  // Notes in the result what the baseline and the flakes say of it, and of the incidents that it carries.
  Result judged(Result result, const std::string& conditions) const;

  Baseline baseline;
  ExpressionList flakes;
  ExpressionList skips;
};

}  // namespace gauntlet
