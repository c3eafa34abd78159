#include "families/hunt/family.h"

#include <deque>
#include <mutex>

#include "base/text.h"
#include "families/program/family.h"

namespace gauntlet::hunt {
namespace {

constexpr Rule kHuntRule{"the-opencl-c-programming-language",
                         "The program is defined for these inputs, and has one right result."};

class LazyProgram {
 public:
  LazyProgram(const Repertoire& repertoire, ProgramId id)
      : repertoire_(repertoire), id_(id), kind_(formatted("seed{}", id.seed)) {}

  const program::Answered& answered() const {
    std::call_once(made_, [&] {
      answered_ = generate(repertoire_, id_.seed, id_.number);
      case_ = program::completed({.test = "hunt",
                                  .variant = {.program = std::to_string(id_.number)},
                                  .rule = kHuntRule,
                                  .rowless = {.kind = kind_}},
                                 answered_.tree);
    });
    return answered_;
  }

  const Case& described() const {
    answered();
    return case_;
  }

 private:
  const Repertoire& repertoire_;
  ProgramId id_;
  std::string kind_;
  mutable std::once_flag made_;
  mutable program::Answered answered_;
  mutable Case case_;
};

}  // namespace

std::string ProgramId::name() const { return formatted("hunt/seed{}/{}", seed, number); }

CatalogueSpec spec_of(std::span<const ProgramId> programs) {
  CatalogueSpec spec{CatalogueSpec::Kind::hunt};
  for (const ProgramId& program : programs) {
    spec.texts.insert(spec.texts.end(), {std::to_string(program.seed), std::to_string(program.number)});
  }
  return spec;
}

Catalogue catalogue_of(const Repertoire& repertoire, const CatalogueSpec& spec) {
  const auto programs = std::make_shared<std::deque<LazyProgram>>();
  for (size_t at = 0; at < spec.texts.size(); at += 2) {
    programs->emplace_back(repertoire, ProgramId{std::stoull(spec.texts[at]), std::stoull(spec.texts[at + 1])});
  }
  Catalogue catalogue(spec);
  catalogue.add([&repertoire, programs] {
    return program::family_of(repertoire.vocabulary,
                              {programs->size(),
                               [](size_t) {
                                 return Outline{"hunt", Level::quick};
                               },
                               [programs](size_t index) { return (*programs)[index].described(); },
                               [programs](size_t index, uint64_t) { return (*programs)[index].answered(); }});
  });
  return catalogue;
}

}  // namespace gauntlet::hunt
