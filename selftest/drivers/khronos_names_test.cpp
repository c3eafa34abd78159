// What the names of the Khronos CTS's tests select.
#include "app/khronos_names.h"

#include <gmock/gmock.h>

#include "base/text.h"
#include "selftest/support/suite_run.h"

namespace gauntlet::selftest {
namespace {

using testing::Contains;
using testing::IsSupersetOf;

std::vector<std::string> listed_by(const char* binary, const std::vector<std::string>& arguments) {
  const Outcome outcome = run_shell(command_line({binary, arguments}));
  EXPECT_EQ(outcome.exit_code, 0) << outcome.output;
  return split(trimmed(outcome.output), '\n');
}

TEST(KhronosNames, EachIsKnown) {
  std::set<std::string> names;
  for (const Alias& alias : khronos_names()) {
    names.insert(alias.name);
  }
  // test_integer_ops, _workgroups, _basic, _half, _relationals, _select, _subgroups, three smaller ones, floats,
  // and atomics.
  EXPECT_EQ(names.size(), 99 + 14 + 39 + 13 + 10 + 16 + 18 + 6 + 65 + 37);
}

TEST(KhronosNames, ThoseOfTheHalfFunctionsHaveEveryWidth) {
  EXPECT_THAT(listed_by("test_store", {"--list-tests", "vstore_half_rtz", "vload_half", "vstorea_half"}),
              testing::AllOf(IsSupersetOf({"vstore_half_rtz", "vstore_half3_rtz", "vload_half", "vload_half16"}),
                             testing::SizeIs(6 + 6 + 5)));
}

TEST(KhronosNames, VectorScalarHasTheTernaryOperator) {
  EXPECT_THAT(listed_by("test_integer_ops", {"--list-tests", "vector_scalar"}), Contains("ternary"));
}

TEST(KhronosNames, ThoseOfSubGroupsCoverEveryCase) {
  EXPECT_EQ(listed_by("test_subgroup",
                      {"--list", "subgroup_functions_*", "barrier_functions_core", "work_item_functions_ext"}),
            listed_by("test_subgroup", {"--list"}));
}

}  // namespace
}  // namespace gauntlet::selftest
