#include "frontend/catalogues.h"

#include "families/hunt/family.h"
#include "families/piglit/family.h"
#include "frontend/parts.h"
#include "test_builtins_int/area.h"
#include "test_integer_ops/area.h"
#include "test_math/area.h"

namespace gauntlet {

const hunt::Repertoire& hunt_repertoire() {
  static const hunt::Repertoire repertoire(concatenated({integer_ops::rows, builtins_int::rows, math::exact_rows}));
  return repertoire;
}

Catalogue catalogue_of(const CatalogueSpec& spec) {
  if (spec.kind == CatalogueSpec::Kind::hunt) {
    return hunt::catalogue_of(hunt_repertoire(), spec);
  }
  Catalogue catalogue(spec);
  for (const Area area : spec.kind == CatalogueSpec::Kind::areas ? all_areas() : std::span<const Area>()) {
    area(catalogue);
  }
  if (!spec.texts.empty()) {
    catalogue.add([spec] { return piglit::family_of(piglit::files_in(spec)); });
  }
  return catalogue;
}

}  // namespace gauntlet
