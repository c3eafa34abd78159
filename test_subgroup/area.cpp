#include "test_subgroup/area.h"

#include "base/text.h"
#include "families/collective/family.h"
#include "test_subgroup/rows.h"

namespace gauntlet::subgroup {

Row core(std::string name) {
  return {.name = std::move(name),
          .rule = {"sub-group-functions"},
          .scope = Scope::sub_group,
          .needs = {.features = {Feature::sub_groups}},
          .types = core_types(),
          .sampling = {.stride = 7, .every_type = Level::standard}};
}

Row extension(std::string name, Feature feature, Rule rule) {
  Row row = core(std::move(name));
  row.rule = rule;
  row.needs.features |= {feature};
  row.types = core_types() + narrow_types();
  row.sub_group.may_diverge = true;
  row.sub_group.sees_active_items = true;
  row.sampling.stride = 11;
  return row;
}

std::vector<Type> vector_types() {
  std::vector<Type> types;
  for (const int width : std::span(kWidths).subspan(1)) {
    for (const Type scalar : narrow_types() + core_types()) {
      types.push_back({scalar.element, width});
    }
  }
  return types;
}

Row clustered(Row row, std::string_view arguments, size_t cluster) {
  row.variant = formatted("cluster{}", cluster);
  row.summary = formatted("r = {}({}, {});", row.name, arguments, cluster);
  row.source = formatted("if (get_max_sub_group_size() >= {}) {{ {} }}", cluster, row.summary);
  row.sub_group.least_max_size = cluster;
  if (cluster != 4) {
    row.sampling = {.stride = 37, .every_type = Level::exhaustive, .first_case = Level::standard};
  }
  return row;
}

size_t first_active(const Call& call, size_t /*rank*/) {
  return std::find(call.active.begin(), call.active.end(), true) - call.active.begin();
}

Rows rows() { return core_rows() + arithmetic_rows() + ballot_rows() + shuffle_rows(); }

void add_area(Catalogue& catalogue) {
  catalogue.add([] { return family_of(rows()); });
}

}  // namespace gauntlet::subgroup
