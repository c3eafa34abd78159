#include "families/expr/operation.h"

#include <iterator>

namespace gauntlet {

Example example(Type type, std::initializer_list<Wide> operands, Wide result) {
  Example made{type, {}, {result}};
  for (const Wide operand : operands) {
    made.operands.push_back({operand});
  }
  return made;
}

Operations concatenated(std::initializer_list<Operations (*)()> tables) {
  Operations rows;
  for (const auto table : tables) {
    std::ranges::move(table(), std::back_inserter(rows));
  }
  return rows;
}

}  // namespace gauntlet
