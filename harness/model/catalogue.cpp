#include "model/catalogue.h"

#include <stdexcept>

namespace gauntlet {

void Catalogue::add(std::unique_ptr<Family> family) {
  size_ += family->size();
  families_.push_back(std::move(family));
}

Catalogue::Place Catalogue::locate(CaseId id) const {
  size_t index = id;
  for (const std::unique_ptr<Family>& family : families_) {
    if (index < family->size()) {
      return {family.get(), index};
    }
    index -= family->size();
  }
  throw std::out_of_range("no such case");
}

Case Catalogue::describe(CaseId id) const {
  const Place place = locate(id);
  return place.family->describe(place.index);
}

Outline Catalogue::outline(CaseId id) const {
  const Place place = locate(id);
  return place.family->outline(place.index);
}

Kernel Catalogue::emit(std::string name, std::span<const CaseId> cases, const Capabilities& caps, uint64_t seed,
                       const EmitOptions& options) const {
  KernelRequest request{std::move(name), {}, caps, seed, options};
  for (const CaseId id : cases) {
    request.members.push_back(locate(id).index);
  }
  return locate(cases.front()).family->emit(request);
}

}  // namespace gauntlet
