// The catalogue of expression cases, their inputs and their launches.
#include <gmock/gmock.h>

#include <set>

#include "base/text.h"
#include "families/expr/family.h"
#include "families/expr/inputs.h"
#include "families/expr/source.h"
#include "selftest/unit/devices.h"
#include "selftest/unit/host_launcher.h"
#include "test_builtins_int/area.h"
#include "test_integer_ops/area.h"

namespace gauntlet::selftest {
namespace {

using enum Scalar;

const Operation& row_named(std::string_view name) {
  static const Operations rows = concatenated({integer_ops::rows, builtins_int::rows});
  return *std::ranges::find(rows, name, &Operation::name);
}

using Pairs = std::set<std::pair<Wide, Wide>>;

// The pairs (a, b) that each lane meets.
std::vector<Pairs> pairs_by_lane(const Overload& overload, Amount amount, Domain tolerated = Domain::defined) {
  InputStream stream(overload, overload.values, tolerated, 1);
  std::vector<Pairs> pairs(overload.result.width);
  Item item{};
  for (size_t index = 0; index < item_count(overload, amount); ++index) {
    stream.fill(item, overload.all_operands(), amount, index);
    for (int lane = 0; lane < overload.result.width; ++lane) {
      pairs[lane].emplace(overload.lane(item, lane).a, overload.lane(item, lane).b);
    }
  }
  return pairs;
}

TEST(Inputs, EveryDefinedPairOfEdgesComesByInEveryLane) {
  for (const Form& form : row_named("div").forms) {
    const Overload overload(row_named("div"), form, {i64, 4});
    for (const Pairs& pairs : pairs_by_lane(overload, Amount::full)) {
      for (const Wide a : std::span(overload.values[0]->edges).first(56)) {
        for (const Wide b : std::span(overload.values[1]->edges).first(56)) {
          ASSERT_EQ(pairs.contains({a, b}), b != 0 && !(a == INT64_MIN && b == -1)) << form.name;
        }
      }
    }
  }
}

TEST(Inputs, AllPairsOfBytesComeBy) {
  for (const Form& form : row_named("xor").forms) {
    Pairs all;
    for (Pairs& pairs : pairs_by_lane(Overload(row_named("xor"), form, {i8, 3}), Amount::full)) {
      all.merge(pairs);
    }
    EXPECT_EQ(all.size(), 65536) << form.name;
  }
}

TEST(Inputs, OnlyATolerantCaseLeavesTheDomain) {
  const Overload overload(row_named("add"), kSameWidth, {i32});
  const auto overflows = [](const auto& pair) { return !fits(pair.first + pair.second, i32); };
  EXPECT_TRUE(std::ranges::none_of(pairs_by_lane(overload, Amount::full)[0], overflows));
  EXPECT_TRUE(std::ranges::any_of(pairs_by_lane(overload, Amount::sample, Domain::wraps)[0], overflows));
}

TEST(Inputs, SomeDividendsLieJustUnderAMultiple) {
  const auto is_just_under = [](const auto& pair) {
    return pair.second > 1000 && pair.first > 2 * pair.second && pair.first % pair.second == pair.second - 1;
  };
  const auto count_for = [&](const Operation& row) {
    return std::ranges::count_if(pairs_by_lane({row, kSameWidth, {u32}}, Amount::full)[0], is_just_under);
  };
  EXPECT_GT(count_for(row_named("div")), count_for(row_named("xor")) + 20);
}

TEST(Source, LiteralsHaveTheirExactType) {
  EXPECT_EQ(literal_text({i32}, INT32_MIN), "(-2147483647 - 1)");
  EXPECT_EQ(literal_text({u64}, UINT64_MAX), "(18446744073709551615UL)");
  EXPECT_EQ(literal_text({i8, 4}, -3), "((char4)((char)-3))");
  EXPECT_EQ(literal_text({u32, 2}, std::vector<Wide>{1, 2}), "((uint2)(1U, 2U))");
}

TEST(Source, OnlyOperandsAreReplaced) {
  const Overload overload(row_named("add"), kSameWidth, {i16, 4});
  EXPECT_EQ(render("abs(a.b) + (${TO_W}(b), c)", overload, {"1", "2"}), "abs(1.b) + (convert_int4(2), c)");
}

TEST(Source, NamesA64BitTypeOnlyWhereTheCaseNeedsThem) {
  for (const Operation& row : concatenated({integer_ops::rows, builtins_int::rows})) {
    for (const Scalar element : row.types) {
      const Overload overload(row, row.forms.front(), {element, row.widths.front()});
      const std::string text = render(row.setup, overload, {}) + render(row.source, overload, {});
      EXPECT_TRUE(text.find("long") == std::string::npos || overload.needs.features.has(Feature::int64))
          << row.name << text;
    }
  }
}

Catalogue integer_catalogue() {
  Catalogue catalogue;
  integer_ops::add_area(catalogue);
  builtins_int::add_area(catalogue);
  return catalogue;
}

TEST(Levels, DefaultHasEverySituationForEveryTestAndElementType) {
  const Catalogue catalogue = integer_catalogue();
  struct Presence {
    bool has_scalar = false;
    std::set<int> default_widths;
  };
  std::map<std::tuple<std::string_view, Scalar, std::string>, Presence> found;
  for (CaseId id = 0; id < catalogue.size(); ++id) {
    const Case one = catalogue.describe(id);
    ASSERT_TRUE(one.variant.name() != "buffer" || one.level == Level::quick) << one.name();
    const std::string situation = split(one.variant.name(), '.').back();
    if (one.fusing.is_sweep) {
      ASSERT_EQ(one.level, Level::exhaustive) << one.name();
    } else if (one.variant.name() == situation || one.level != Level::exhaustive) {
      Presence& presence = found[{one.test, one.type.element, situation}];
      presence.has_scalar |= !one.type.is_vector();
      if (one.level != Level::exhaustive) {
        presence.default_widths.insert(one.type.width);
      }
    }
  }
  for (const auto& [key, presence] : found) {
    ASSERT_TRUE(!presence.default_widths.empty() && presence.default_widths.contains(1) == presence.has_scalar)
        << std::get<0>(key) << " " << name_of(std::get<1>(key)) << " " << std::get<2>(key);
  }
}

struct Recording {
  std::map<size_t, std::vector<Bytes>> expected;  // By member.
  size_t largest_buffer = 0;
};

Recording record(const Family& family, std::vector<size_t> members, const DeviceFacts& device, uint64_t seed) {
  Recording recording;
  drive_on_host(family.emit({"k", std::move(members), capabilities_of(device), seed}), 256, [&](const Launch& launch) {
    std::map<size_t, size_t> slots;
    for (const Expectation& expectation : launch.expectations) {
      std::vector<Bytes>& outputs = recording.expected[expectation.member];
      const size_t slot = slots[expectation.member]++;
      outputs.resize(std::max(outputs.size(), slot + 1));
      outputs[slot].insert(outputs[slot].end(), expectation.expected.begin(), expectation.expected.end());
      EXPECT_FALSE(expectation.provenance(2, 0).inputs.empty());
    }
    for (const Buffer& buffer : launch.buffers) {
      recording.largest_buffer = std::max(recording.largest_buffer, buffer.contents.size());
    }
  });
  return recording;
}

TEST(Launches, DataDependsOnTheSeedAndNotOnNeighboursOrLimits) {
  Operation row = row_named("mul");
  row.types = {i32, u16};
  row.widths = {3};
  row.forms = {kSameWidth};
  const std::unique_ptr<Family> family = expression_family({row});
  DeviceFacts small = full_profile_device();
  small.max_allocation_bytes = 16384;
  for (size_t index = 0; family->describe(index).type.element == i32; ++index) {
    const Case one = family->describe(index);
    if (one.fusing.is_sweep) {
      continue;
    }
    SCOPED_TRACE(one.name());
    const Recording alone = record(*family, {index}, full_profile_device(), 1);
    EXPECT_NE(record(*family, {index}, full_profile_device(), 2).expected, alone.expected);
    size_t neighbour = family->size() - 1;
    while (family->describe(neighbour).fusing.key != one.fusing.key) {
      --neighbour;
    }
    const Recording fused = record(*family, {neighbour, index}, small, 1);
    EXPECT_LE(fused.largest_buffer, small.max_allocation_bytes);
    const bool depends_on_ids =
        one.variant.name() == "work_item_id" || one.variant.name() == "loop" || one.variant.name() == "branch";
    EXPECT_TRUE(depends_on_ids || fused.expected.at(1) == alone.expected.at(0));
  }
}

}  // namespace
}  // namespace gauntlet::selftest
