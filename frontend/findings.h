#pragma once

#include "app/session.h"
#include "families/hunt/family.h"
#include "families/hunt/traits.h"
#include "reproduce/reduce.h"

namespace gauntlet {

// A random program that failed.
struct Failure {
  CaseId id;
  program::Tree tree;
  Result result;
};

// The distinct failures of a hunt.
class Findings {
 public:
  explicit Findings(Session& session);

  size_t size() const { return findings_.size(); }
  // Whether the program is likely to meet a fault that was found, or that the baseline lists.
  bool is_likely_known(const program::Tree& tree) const;
  // Reduces those that no finding explains, for as long as `may_go_on` says, and gives a line of news for each new one.
  // What it finds does not depend on the number of workers.
  std::vector<std::string> add(const Catalogue& catalogue, std::vector<Failure> failures,
                               const std::function<bool()>& may_go_on);

  std::string report() const;
  // Both are by case.
  std::map<std::string, std::string> summaries() const;
  std::map<std::string, std::string> reproducers() const;

 private:
  struct Finding {
    std::string summary;
    hunt::Traits traits;

    Status status;
    std::string text;
    std::string reproducer;
    std::vector<std::string> cases;
  };

  struct Reduced {
    program::Tree tree;
    std::optional<Reduction> reduction;
  };

  Finding* explaining(const hunt::Traits& traits, Status status);
  Reduced reduced(const Catalogue& catalogue, const Failure& failure, Device& device) const;
  std::optional<std::string> keep(const Failure& failure, const Reduced& small);

  Session& session_;
  std::set<hunt::Traits> avoided_;
  std::vector<hunt::Traits> reduced_traits_;
  std::vector<Finding> findings_;
  std::vector<std::string> unreduced_;
};

}  // namespace gauntlet
