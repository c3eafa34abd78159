#include "families/atomic/case_spec.h"

namespace gauntlet::atomic {
namespace {

struct BySpace {
  Feature global;
  Feature local;

  Features in(Space space) const {
    return space == Space::generic ? Features{global, local} : Features{space == Space::global ? global : local};
  }
};

using enum Feature;

// Of half, float and double.
constexpr std::array<BySpace, 3> kFloatSums{
    {{fp16_global_add, fp16_local_add}, {fp32_global_add, fp32_local_add}, {fp64_global_add, fp64_local_add}}};
constexpr std::array<BySpace, 3> kFloatExtremes{{{fp16_global_min_max, fp16_local_min_max},
                                                 {fp32_global_min_max, fp32_local_min_max},
                                                 {fp64_global_min_max, fp64_local_min_max}}};
constexpr BySpace kHalfMoves{fp16_global_load_store, fp16_local_load_store};

Features extension_of(Support support, Scalar type, Space space) {
  if (bits_of(type) == 64) {
    return {support == Support::base ? int64_base_atomics : int64_extended_atomics};
  }
  return (support == Support::base ? BySpace{global_base_atomics, local_base_atomics}
                                   : BySpace{global_extended_atomics, local_extended_atomics})
      .in(space);
}

Features c11_features(Support support, Scalar type, Space space) {
  Features features = space == Space::generic ? Features{generic_address_space} : Features{};
  features |= bits_of(type) == 64 ? Features{int64, int64_base_atomics, int64_extended_atomics} : Features{};
  if (support == Support::float_add || support == Support::float_min_max) {
    const size_t width = static_cast<size_t>(type) - static_cast<size_t>(Scalar::f16);
    return features | Features{float_atomics} |
           (support == Support::float_add ? kFloatSums : kFloatExtremes).at(width).in(space);
  }
  return type == Scalar::f16 ? features | Features{float_atomics} | kHalfMoves.in(space) : features;
}

}  // namespace

const Shape& usual_shape() {
  static const Shape& shape = shape_named("size64");
  return shape;
}

bool CaseSpec::has_usual_shape() const { return &shape == &usual_shape(); }

// The host does not know the sub-groups, and cannot tell an order from results that are only true or false.
Reach CaseSpec::reach() const {
  if (row.access == Access::initialise || form.scope == Scope::sub_group || situation.use == Use::compared ||
      situation.use == Use::bit_tested) {
    return Reach::item;
  }
  return space == Space::global && form.scope >= Scope::device ? Reach::device : Reach::group;
}

Needs CaseSpec::needs() const {
  Needs all = row.takes_order() ? needs_of(form.order, form.scope) : Needs{};
  switch (row.dialect) {
    case Dialect::core:
      all.language = 110;
      break;
    case Dialect::extension:
      all.features |= extension_of(row.support, type, space);
      all.features |= situation.use == Use::balance ? extension_of(Support::base, type, space) : Features{};
      break;
    case Dialect::c11:
      all.language = std::max(all.language, 200);
      all.features |= c11_features(row.support, type, space);
      break;
  }
  all.features |= row.features | shape.needs().features;
  all.pointer_arguments = 2;
  all.parameter_bytes = all.pointer_arguments * kPointerBytes;
  const size_t local_lanes =
      (space == Space::global ? 0 : group_lanes) + (row.expected_space == "local" ? kUsualGroup : 0);
  all.local_bytes = round_up(local_lanes * bytes_of(type), kGuardBytes);
  return all;
}

}  // namespace gauntlet::atomic
