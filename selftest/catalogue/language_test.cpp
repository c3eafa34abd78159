// The enumerated programs are valid and defined, and say what they need.
#include <gtest/gtest.h>

#include "families/program/family.h"
#include "families/program/well_formed.h"
#include "test_language/area.h"

namespace gauntlet::selftest {
namespace {

// All of the default level but its chains, and a sample of the rest. Writing a program interprets it.
TEST(EnumeratedPrograms, AreDefinedAndDeclareTheirNeeds) {
  Catalogue catalogue;
  language::add_area(catalogue);
  size_t checked = 0;
  for (CaseId id = 0; id < catalogue.size(); ++id) {
    const Case one = catalogue.describe(id);
    // Few inputs are exact for fma, or keep a sum of products within 24 bits. So those are the hardest to find.
    const bool is_sampled = (one.level == Level::exhaustive && one.test != "loop_mad24") ||
                            (one.test.starts_with("chain_") && one.test != "chain_fma");
    if (is_sampled && id % 97 != 0) {
      continue;
    }
    const program::Tree tree = program::tree_of(catalogue, id, 1 + id % 3).value();
    ASSERT_TRUE(is_well_formed(tree)) << one.name();
    const Needs both = program::joined(one.needs, needs_of(tree));
    ASSERT_TRUE(names_of(both.features) == names_of(one.needs.features) && both.language == one.needs.language)
        << one.name();
    ASSERT_GE(one.needs.local_bytes, needs_of(tree).local_bytes) << one.name();
    ASSERT_EQ(one.leniency == Leniency::refusal, may_be_refused(tree)) << one.name();
    ++checked;
  }
  EXPECT_GT(checked, 5000);
}

}  // namespace
}  // namespace gauntlet::selftest
