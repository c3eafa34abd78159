#include "frontend/catalogues.h"

#include "frontend/parts.h"
#include "hunt/family.h"
#include "piglit/family.h"
#include "test_builtins_int/area.h"
#include "test_integer_ops/area.h"

namespace gauntlet {

const hunt::Vocabulary& hunt_vocabulary() {
  static const hunt::Vocabulary vocabulary(concatenated({integer_ops::rows, builtins_int::rows}));
  return vocabulary;
}

Catalogue catalogue_of(const Material& material) {
  if (material.kind == Material::Kind::hunt) {
    return hunt::catalogue_of(hunt_vocabulary(), material);
  }
  Catalogue catalogue(material);
  if (material.kind == Material::Kind::piglit) {
    catalogue.add(piglit::family_of(piglit::files_in(material)));
    return catalogue;
  }
  for (const Area area : all_areas()) {
    area(catalogue);
  }
  return catalogue;
}

}  // namespace gauntlet
