#pragma once

#include <functional>
#include <memory>
#include <mutex>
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

  // Of its families, once it has been made. They let a worker leave out those that it never meets.
  std::vector<size_t> sizes;

  bool has_same_cases(const CatalogueSpec& other) const { return kind == other.kind && texts == other.texts; }
};

using FamilyMaker = std::function<std::unique_ptr<Family>()>;

// The cases that a command has, the same on every device.
class Catalogue {
 public:
  struct Place {
    const Family* family;
    size_t index;
  };

  explicit Catalogue(CatalogueSpec spec = {}) : spec_(std::move(spec)) {}

  const CatalogueSpec& spec() const { return spec_; }
  // If the spec has its size, the family is made only when one of its cases is asked for.
  void add(FamilyMaker make);

  CaseId size() const { return size_; }
  Place locate(CaseId id) const;
  Case describe(CaseId id) const;
  Outline outline(CaseId id) const;

  // The cases are of one family.
  Kernel emit(std::string name, std::span<const CaseId> cases, const Capabilities& caps, uint64_t seed,
              const EmitOptions& options) const;

 private:
  struct Shelf {
    FamilyMaker make;
    std::once_flag is_made;
    std::unique_ptr<Family> family;

    const Family& get();
  };

  CatalogueSpec spec_;
  std::vector<std::unique_ptr<Shelf>> shelves_;
  std::vector<CaseId> starts_;  // The first case of each family.
  CaseId size_ = 0;
};

// An area adds its families to a catalogue.
using Area = void (*)(Catalogue&);

using CatalogueMaker = Catalogue (*)(const CatalogueSpec&);

}  // namespace gauntlet
