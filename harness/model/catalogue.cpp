#include "model/catalogue.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gauntlet {

const Family& Catalogue::Shelf::get() {
  std::call_once(is_made, [&] { family = std::exchange(make, nullptr)(); });
  return *family;
}

void Catalogue::add(FamilyMaker make) {
  Shelf& shelf = *shelves_.emplace_back(std::make_unique<Shelf>());
  shelf.make = std::move(make);
  if (spec_.sizes.size() < shelves_.size()) {
    spec_.sizes.push_back(shelf.get().size());
  }
  starts_.push_back(size_);
  size_ += spec_.sizes[shelves_.size() - 1];
}

Catalogue::Place Catalogue::locate(CaseId id) const {
  if (id >= size_) {
    throw std::out_of_range("no such case");
  }
  const size_t number = std::ranges::upper_bound(starts_, id) - starts_.begin() - 1;
  return {&shelves_[number]->get(), id - starts_[number]};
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
