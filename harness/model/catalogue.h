#pragma once

#include <memory>
#include <vector>

#include "model/family.h"

namespace gauntlet {

// A case's place in the catalogue. It holds within one binary only: what is stored uses names.
using CaseId = uint32_t;

// What it takes to make a catalogue again in a worker.
struct CatalogueSpec {
  enum class Kind : uint8_t { areas, piglit, hunt };

  Kind kind = Kind::areas;
  std::vector<std::string> texts;  // A hunt's programs, or else piglit's files, which may come after the areas.

  bool operator==(const CatalogueSpec&) const = default;
};

// The cases that a command has, the same on every device.
class Catalogue {
 public:
  struct Place {
    const Family* family;
    size_t index;
  };

  explicit Catalogue(CatalogueSpec spec = {}) : spec_(std::move(spec)) {}

  const CatalogueSpec& spec() const { return spec_; }
  void add(std::unique_ptr<Family> family);

  CaseId size() const { return size_; }
  Place locate(CaseId id) const;
  Case describe(CaseId id) const;
  Outline outline(CaseId id) const;

  // The cases are of one family.
  Kernel emit(std::string name, std::span<const CaseId> cases, const Capabilities& caps, uint64_t seed,
              const EmitOptions& options) const;

 private:
  CatalogueSpec spec_;
  std::vector<std::unique_ptr<Family>> families_;
  std::vector<CaseId> starts_;  // The first case of each family.
  CaseId size_ = 0;
};

// An area adds its families to a catalogue.
using Area = void (*)(Catalogue&);

using CatalogueMaker = Catalogue (*)(const CatalogueSpec&);

}  // namespace gauntlet
