#include "model/catalogue.h"

#include <algorithm>
#include <stdexcept>

namespace gauntlet {

void Catalogue::add(std::unique_ptr<Family> family) {
  starts_.push_back(size_);
  size_ += family->size();
  families_.push_back(std::move(family));
}

Catalogue::Place Catalogue::locate(CaseId id) const {
  if (id >= size_) {
    throw std::out_of_range("no such case");
  }
  const size_t number = std::ranges::upper_bound(starts_, id) - starts_.begin() - 1;
  return {families_[number].get(), id - starts_[number]};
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
