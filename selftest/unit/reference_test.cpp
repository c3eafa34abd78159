// Every reference, against the row's worked examples and against arithmetic on big integers that shares no code with
// it.
#include <gtest/gtest.h>

#include <map>

#include "families/expr/inputs.h"
#include "selftest/unit/oracle.h"
#include "test_builtins_int/area.h"
#include "test_integer_ops/area.h"

namespace gauntlet::selftest {
namespace {

const Operations& all_rows() {
  static const Operations rows = concatenated({integer_ops::rows, builtins_int::rows});
  return rows;
}

Wide lane_of(const std::vector<Wide>& values, int lane) { return values.size() == 1 ? values[0] : values.at(lane); }

void check_example(const Operation& row, const Example& worked) {
  SCOPED_TRACE(row.name + " " + row.variant + " " + worked.type.name());
  const Overload overload(row, row.forms.front(), worked.type);
  ASSERT_EQ(worked.operands.size(), overload.arity);
  Item item{};
  for (size_t operand = 0; operand < overload.arity; ++operand) {
    for (int lane = 0; lane < overload.operands[operand].width; ++lane) {
      item[operand][lane] = lane_of(worked.operands[operand], lane);
      ASSERT_TRUE(overload.values[operand]->holds(item[operand][lane]));
    }
  }
  for (int lane = 0; lane < overload.result.width; ++lane) {
    const Evaluation evaluation = evaluate(row, overload.lane(item, lane));
    EXPECT_EQ(evaluation.domain, Domain::defined);
    EXPECT_EQ(Big(evaluation.value), Big(lane_of(worked.result, lane)));
  }
}

TEST(Reference, GivesTheWorkedExamples) {
  for (const Operation& row : all_rows()) {
    EXPECT_TRUE(!row.examples.empty() || row.variant.starts_with("with_")) << row.name;
    for (const Example& worked : row.examples) {
      check_example(row, worked);
    }
  }
}

TEST(Reference, ConvertsMixedOperandsAsC99Does) {
  using enum Scalar;
  const std::multimap<std::string, Example> examples{
      {"lt/with_uint", example({i32}, {-1, 1}, 0)},      {"lt/with_uint", example({i64}, {-1, 1}, 1)},
      {"lt/with_ushort", example({i8}, {-1, 1}, 1)},     {"div/with_ulong", example({i8}, {-2, 2}, INT64_MAX)},
      {"add/with_char", example({u8, 3}, {1, -2}, 255)}, {"eq/with_short", example({u32, 3}, {0xffffffff, -1}, -1)},
      {"shl/with_long", example({u8}, {1, 33}, 2)},
  };
  for (const auto& [name, worked] : examples) {
    const auto row = std::ranges::find_if(all_rows(), [&, &name = name, &worked = worked](const Operation& candidate) {
      return candidate.name + "/" + candidate.variant == name && candidate.widths.front() == worked.type.width;
    });
    ASSERT_NE(row, all_rows().end()) << name;
    check_example(*row, worked);
  }
}

// Unlike the suite's inputs these are not repaired, so that the domain is checked too.
Item any_item(const Overload& overload, Random& random) {
  Item item{};
  for (size_t operand = 0; operand < overload.arity; ++operand) {
    const ValueSet& values = *overload.values[operand];
    for (int lane = 0; lane < overload.operands[operand].width; ++lane) {
      item[operand][lane] = random.below(3) != 0 ? values.edges[random.below(7)] : values.draw(random);
    }
  }
  return item;
}

void check_against_oracle(const Overload& overload, int lanes) {
  const Operation& row = *overload.operation;
  const Oracle oracle = oracle_for(overload);
  Random random(1, row.name, overload.type.element);
  const unsigned reachable = reachable_domains(overload) | 1U << static_cast<int>(Domain::undefined);
  while (lanes > 0) {
    const Item item = any_item(overload, random);
    for (int index = 0; index < overload.result.width; ++index, --lanes) {
      const Lane lane = overload.lane(item, index);
      const Evaluation actual = evaluate(row, lane);
      const Judgement expected = oracle(lane);
      ASSERT_TRUE(actual.domain == expected.domain && (!actual.has_value() || Big(actual.value) == expected.value) &&
                  (reachable >> static_cast<int>(actual.domain) & 1) != 0)
          << row.name << " " << row.variant << " " << overload.type.name() << " of " << Big(lane.a) << ", "
          << Big(lane.b) << ", " << Big(lane.c) << " gives " << Big(actual.value) << " in domain "
          << static_cast<int>(actual.domain) << ", not " << expected.value << " in domain "
          << static_cast<int>(expected.domain);
    }
  }
}

TEST(Reference, AgreesWithBigIntegers) {
  for (const Operation& row : all_rows()) {
    for (const Scalar element : row.types) {
      // Most references depend on the width only through whether there is a vector.
      const Widths widths =
          row.mixes_lanes || row.widths.size() < 3 ? row.widths : Widths{row.widths[0], row.widths[2]};
      for (const int width : widths) {
        check_against_oracle(Overload(row, row.forms.front(), {element, width}), row.is_minor ? 16 : 160);
      }
    }
  }
}

}  // namespace
}  // namespace gauntlet::selftest
