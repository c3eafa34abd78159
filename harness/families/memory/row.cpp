#include "families/memory/row.h"

#include "families/memory/memory.h"

namespace gauntlet::memory {
namespace {

struct SpaceWords {
  std::string_view name;
  std::string_view qualifier;
};

constexpr auto kSpaceWords = std::to_array<SpaceWords>({
    {"global", "global"},
    {"constant", "constant"},
    {"local", "local"},
    {"local.declared", "local"},
    {"private", "private"},
    {"generic", ""},
    {"literal", "private"},
});

}  // namespace

std::string_view name_of(Space space) { return kSpaceWords.at(static_cast<size_t>(space)).name; }
std::string_view qualifier_of(Space space) { return kSpaceWords.at(static_cast<size_t>(space)).qualifier; }

std::vector<Type> types_of_widths(const std::vector<int>& widths) {
  std::vector<Type> types;
  for (size_t element = 0; element < kScalarInfo.size(); ++element) {
    for (const int width : widths) {
      types.push_back({static_cast<Scalar>(element), width});
    }
  }
  return types;
}

std::function<std::string(const Subject&)> text(std::string_view source) {
  return [kept = std::string(source)](const Subject&) { return kept; };
}

Array input(Type type) { return {.name = "in", .type = type}; }
Array output(Type type) { return {.name = "out", .type = type, .role = Role::output}; }

Array cell(const Subject& subject, size_t count, Role role) {
  return {
      .name = "m", .type = subject.type, .count = count, .role = role, .space = subject.space, .scope = Scope::item};
}

Arrays placed(Arrays arrays, Placement placement) {
  for (Array& array : arrays) {
    array.placement = placement;
  }
  return arrays;
}

Choice cycling(std::string_view name, size_t bound, size_t period) {
  return {name, [=](const WorkItem& item) { return item.serial / period % bound; }};
}

Choice literal(std::string_view name, size_t value) {
  return {name, [=](const WorkItem&) { return value; }, std::to_string(value)};
}

}  // namespace gauntlet::memory
