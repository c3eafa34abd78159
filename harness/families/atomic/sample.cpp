#include "families/atomic/sample.h"

#include <map>

#include "kit/sampling.h"

namespace gauntlet::atomic {
namespace {

constexpr std::array<std::string_view, 11> kOtherShapes{
    "single", "odd", "size33", "prime", "plane", "box", "column", "largest", "ragged", "ragged_plane", "ragged_box"};

bool takes_form(const Row& row, const Form& form) {
  const bool acquires = form.order == Order::acquire || form.order == Order::acq_rel;
  const bool releases = form.order == Order::release || form.order == Order::acq_rel;
  return !(row.access == Access::load && releases) && !(row.access == Access::store && acquires);
}

// The plain situation takes every form, and the others the two relaxed ones and the implicit one.
std::vector<const Form*> forms_for(const Row& row, Space space, const Situation& situation) {
  if (!row.takes_order()) {
    return {&no_form()};
  }
  std::vector<const Form*> found;
  for (const Form& form : forms()) {
    const bool is_usual = &form == &narrow_form() || (space == Space::global && &form == &wide_form()) ||
                          (form.spelling == Form::Spelling::implicit && situation.name == "hammer");
    if (takes_form(row, form) && (is_usual || (&situation == &situations().front() && row.variant.empty()))) {
      found.push_back(&form);
    }
  }
  return found;
}

void add_entries(const CaseSpec& spec, std::vector<Entry>& entries) {
  if (!can_build(spec.situation.build.build, spec.needs())) {
    return;
  }
  entries.push_back({spec});
  if (spec.situation.hosts_shapes && spec.space != Space::generic) {
    for (const std::string_view name : kOtherShapes) {
      entries.push_back({{spec.row, spec.type, spec.space, spec.form, spec.situation, shape_named(name)}});
    }
  }
}

// The default level has one case of each group that a row has.
enum class Kind : uint8_t { overload, form, situation, shape };
using Group = std::tuple<Kind, const void*, int>;

std::optional<Group> situation_group(const CaseSpec& spec) {
  const Row& row = spec.row;
  // Few devices have halves. The extensions' functions of 32 bits are the core ones by other names.
  if (spec.type == Scalar::f16 || spec.space == Space::generic || row.is_rare_overload() ||
      (row.dialect == Dialect::extension && bits_of(spec.type) != 64)) {
    return std::nullopt;
  }
  if (!spec.has_usual_shape()) {
    const bool has_turn =
        Turn::of(row.name).with(spec.shape.name).is_due(4) || (spec.shape.is_ragged() && row.name == "atomic_add");
    return has_turn && row.variant.empty() ? std::optional(Group{Kind::shape, &spec.shape, 0}) : std::nullopt;
  }
  // Rows that come on top of a function's first one take a share of the situations.
  const bool is_further = !row.variant.empty() || row.support > Support::extended;
  if (is_further && spec.situation.use != Use::balance && !Turn::of(row.name).with(spec.situation.name).is_due(3)) {
    return std::nullopt;
  }
  // On a CPU, only different groups run at once.
  if (spec.situation.use == Use::balance) {
    const bool is_of_device = spec.reach() == Reach::device;
    return is_of_device || spec.space == Space::local
               ? std::optional(Group{Kind::situation, &spec.situation, is_of_device ? 1 : 0})
               : std::nullopt;
  }
  // Every device has the core functions, so they get each space.
  return Group{Kind::situation, &spec.situation, row.dialect == Dialect::core ? static_cast<int>(spec.space) : 0};
}

// Each order is in one of the two scopes that most devices have, and each other way to call has one of the orders.
bool is_due(const Form& form, const Row& row) {
  const Turn turn = Turn::of(row.name) + static_cast<size_t>(form.scope);
  if (form.spelling == Form::Spelling::order_and_scope &&
      (form.scope == Scope::work_group || form.scope == Scope::device)) {
    return (turn + static_cast<size_t>(form.order)).is_due(2);
  }
  std::vector<Order> orders{Order::relaxed, Order::acquire, Order::release, Order::acq_rel, Order::seq_cst};
  std::erase_if(orders, [&](Order order) { return !takes_form(row, {.order = order}); });
  return form.spelling == Form::Spelling::implicit || form.order == turn.choice(orders);
}

std::optional<Group> group_of(const CaseSpec& spec) {
  if (&spec.situation != &situations().front()) {
    return situation_group(spec);
  }
  if (&spec.form == &narrow_form() || &spec.form == &no_form()) {
    if (spec.row.is_rare_overload()) {
      return spec.space == Space::generic ? std::nullopt : std::optional(Group{Kind::overload, nullptr, 0});
    }
    const int overload = static_cast<int>(spec.type) * static_cast<int>(kSpaces.size()) + static_cast<int>(spec.space);
    return Group{Kind::overload, nullptr, spec.row.variant.empty() ? overload : static_cast<int>(spec.space)};
  }
  return is_due(spec.form, spec.row) && spec.row.variant.empty() && spec.type != Scalar::f16
             ? std::optional(Group{Kind::form, &spec.form, 0})
             : std::nullopt;
}

uint64_t lot_of(const CaseSpec& spec) {
  uint64_t lot = 0;
  for (const std::string_view part :
       {std::string_view(spec.row.name), spec.row.variant, gauntlet::name_of(spec.type), name_of(spec.space),
        std::string_view(spec.form.name), spec.situation.name, spec.situation.build.name, spec.shape.name}) {
    lot = std::rotl(fixed_hash(part, lot) * 0x9e3779b97f4a7c15, 32);
  }
  return lot;
}

void draw_sample(std::vector<Entry>& entries) {
  std::map<Group, std::pair<uint64_t, Entry*>> winners;
  for (Entry& entry : entries) {
    if (const std::optional<Group> group = group_of(entry.spec)) {
      const std::pair drawn{lot_of(entry.spec), &entry};
      auto& winner = winners.try_emplace(*group, drawn).first->second;
      winner = std::min(winner, drawn);
    }
  }
  for (const auto& [group, winner] : winners) {
    winner.second->level = Level::standard;
  }
}

}  // namespace

std::vector<Entry> cases_of(const Row& row, Release release) {
  std::vector<Entry> entries;
  for (const Situation* situation : entries_in(release, situations())) {
    for (const Space space : std::span(kSpaces).first(row.dialect == Dialect::c11 ? 3 : 2)) {
      for (const Form* form : forms_for(row, space, *situation)) {
        for (const Scalar type : row.types) {
          if (situation->applies(row, type)) {
            add_entries({row, type, space, *form, *situation, usual_shape()}, entries);
          }
        }
      }
    }
  }
  draw_sample(entries);
  return entries;
}

}  // namespace gauntlet::atomic
