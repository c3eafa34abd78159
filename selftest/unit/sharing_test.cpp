// What cases share for speed, and that it costs them nothing: inputs across widths, loads and stores across literals.
#include <gmock/gmock.h>

#include <set>

#include "families/expr/family.h"
#include "families/expr/tuple_table.h"
#include "model/compare.h"
#include "reproduce/reproducer.h"
#include "selftest/unit/devices.h"
#include "selftest/unit/host_launcher.h"
#include "test_builtins_int/area.h"
#include "test_integer_ops/area.h"

namespace gauntlet::selftest {
namespace {

const Operations& integer_rows() {
  static const Operations rows = [] {
    Operations all = concatenated({integer_ops::rows, builtins_int::rows});
    std::erase_if(all, [](const Operation& row) { return row.types.empty() || row.widths.empty(); });
    return all;
  }();
  return rows;
}

const Operation& integer_row(std::string_view name) {
  return *std::ranges::find(integer_rows(), name, &Operation::name);
}

// Some items of a case, as its table deals them.
class Dealt {
 public:
  Dealt(const Overload& overload, size_t first_item, size_t items) : overload_(overload) {
    types_.assign(overload.operands.begin(), overload.operands.begin() + overload.arity);
    types_.push_back(overload.result);
    for (const Type type : types_) {
      arrays_.emplace_back(items * type.bytes());
    }
    TupleTable::of(overload, 1)
        ->deal(overload.result.width, first_item, items,
               std::vector<std::span<uint8_t>>(arrays_.begin(), arrays_.end()));
  }

  Wide at(size_t column, size_t item, int lane) const {
    const Type type = types_[column];
    return wrapped(load_lane(arrays_[column], type.element, item * type.stored_lanes() + lane), type.element);
  }

  bool is_right(size_t index, int lane) const {
    Item item{};
    for (size_t operand = 0; operand < overload_.arity; ++operand) {
      item[operand][lane] = at(operand, index, lane);
    }
    const Evaluation plain = evaluate(*overload_.operation, overload_.lane(item, lane));
    return plain.domain == Domain::defined && plain.value == at(overload_.arity, index, lane);
  }

 private:
  const Overload& overload_;
  std::vector<Type> types_;
  std::vector<Bytes> arrays_;
};

TEST(TupleTable, EveryWidthGetsWhatItsOwnReferenceSays) {
  for (const Operation& row : integer_rows()) {
    const std::vector<Overload> overloads = overloads_of(row, row.types.back());
    std::shared_ptr<TupleTable> held;
    for (const Overload& overload : overloads) {
      if (has_like_lanes(overload)) {
        held = TupleTable::of(overload, 1);
        const Dealt dealt(overload, 3, 8);
        for (int lane = 0; lane < 8 * overload.result.width; ++lane) {
          ASSERT_TRUE(dealt.is_right(lane % 8, lane / 8)) << row.name << " " << overload.type.name();
        }
      }
    }
  }
}

TEST(TupleTable, EachLaneMeetsEveryPairOfEdgesAndRandomOnesOfItsOwn) {
  for (const int width : {3, 16}) {
    const Overload overload(integer_row("xor"), kSameWidth, {Scalar::i64, width});
    const size_t items = item_count(overload, Amount::full);
    const Dealt dealt(overload, 0, items);
    const std::span edges = std::span(overload.values[0]->edges).first(56);
    for (int lane = 0; lane < width; ++lane) {
      std::set<std::pair<Wide, Wide>> pairs;
      size_t like_next_lane = 0;
      for (size_t item = 0; item < items; ++item) {
        ASSERT_TRUE(dealt.is_right(item, lane));
        pairs.emplace(dealt.at(0, item, lane), dealt.at(1, item, lane));
        like_next_lane += dealt.at(1, item, lane) == dealt.at(1, item, (lane + 1) % width) ? 1 : 0;
      }
      for (size_t pair = 0; pair < edges.size() * edges.size(); ++pair) {
        ASSERT_EQ(pairs.erase({edges[pair / edges.size()], edges[pair % edges.size()]}), 1);
      }
      EXPECT_GT(pairs.size(), 900);
      EXPECT_LT(like_next_lane, items / 10);
    }
  }
}

TEST(TupleTable, ACaseWithFewEdgesDoesNotGoRoundItsRandomTuplesAgain) {
  const Overload overload(integer_row("bitfield_extract_signed"), kSameWidth, {Scalar::i8});
  const size_t items = item_count(overload, Amount::full);
  const Dealt dealt(overload, 0, items);
  size_t repeats = 0;
  for (size_t item = items - 100; item < items; ++item) {
    repeats += dealt.at(0, item, 0) == dealt.at(0, item - 4096, 0) ? 1 : 0;
  }
  EXPECT_LT(repeats, 50);
}

TEST(TupleTable, EveryWidthMeetsAllPairsOfBytes) {
  for (const int width : kAllWidths) {
    const Overload overload(integer_row("xor"), kSameWidth, {Scalar::u8, width});
    const size_t items = item_count(overload, Amount::full);
    const Dealt dealt(overload, 0, items);
    std::vector<bool> met(65536);
    for (size_t lane = 0; lane < items * width; ++lane) {
      const auto operand = [&](size_t column) { return dealt.at(column, lane / width, lane % width); };
      met.at(operand(0) * 256 + operand(1)) = true;
    }
    EXPECT_EQ(std::ranges::count(met, true), 65536) << width;
  }
}

TEST(TupleTable, PairsOfBytesHaveTheResultsOfThePlainReference) {
  for (const char* name : {"div", "shr", "lt", "abs", "upsample", "mul_assign"}) {
    for (const Type type : {Type{Scalar::i8}, Type{Scalar::u8}, Type{Scalar::i8, 3}}) {
      const Overload overload(integer_row(name), kSameWidth, type);
      const size_t items = item_count(overload, Amount::full);
      const Dealt dealt(overload, 0, items);
      for (size_t item = 0; item < items; ++item) {
        ASSERT_TRUE(dealt.is_right(item, item % type.width)) << name << " " << type.name() << " " << item;
      }
    }
  }
}

// One case of one row.
class OneCase {
 public:
  OneCase(Operation row, Scalar element, std::string_view variant) {
    row.types = {element};
    row.widths = {row.widths.front()};
    family_ = expression_family({std::move(row)});
    while (index_ < family_->size() && family_->describe(index_).variant.name() != variant) {
      ++index_;
    }
  }

  bool exists() const { return index_ < family_->size(); }
  Kernel emit(EmitOptions options = {}) const { return family_->emit({"k", {index_}, caps_, 1, options}); }

 private:
  Capabilities caps_ = capabilities_of(full_profile_device());
  std::unique_ptr<Family> family_;
  size_t index_ = 0;
};

Launch first_launch_of(const Kernel& kernel) { return launches_without_device(kernel.drive, 64, 1).at(0); }

TEST(LiteralGroups, ASlotKeepsItsInputsWithoutTheOthers) {
  const OneCase one(integer_row("div"), Scalar::i32, "literal_b");
  const Launch whole = first_launch_of(one.emit());
  EXPECT_LT(whole.buffers[1].contents.size(), whole.expectations.size() * whole.range.items());
  for (const size_t part : {0, 1, 5, 40}) {
    const Launch alone = first_launch_of(one.emit({.parts = {part, 1}, .is_plain = true}));
    EXPECT_EQ(alone.expectations.at(0).expected, whole.expectations.at(part).expected) << part;
  }
}

// Making the launch throws if shared inputs are outside some literal's domain.
TEST(LiteralGroups, SharedInputsSuitEveryLiteral) {
  size_t tried = 0;
  for (const Operation& row : integer_rows()) {
    for (const char* variant : {"literal_a", "literal_b", "literal_c", "literal_d", "literal_last_two"}) {
      if (const OneCase one(row, row.types[fixed_hash(variant) % row.types.size()], variant); one.exists()) {
        tried += first_launch_of(one.emit()).expectations.size();
      }
    }
  }
  EXPECT_GT(tried, 1000);
}

// From a device that gets all right but one lane of a ConstantVector, which it leaves zero.
Result with_zero_in(const Kernel& kernel, size_t lane) {
  Result result;
  ThreadPool threads(1);
  drive_on_host(kernel, 64, [&](const Launch& launch) {
    const Expectation& constant_vector = launch.expectations.at(0);
    Bytes after = launch.buffers[0].contents;
    std::ranges::copy(constant_vector.expected, after.begin() + constant_vector.offset);
    store_lane(std::span(after).subspan(constant_vector.offset), constant_vector.type.element,
               constant_vector.type.width + lane, 0);
    compare(constant_vector, launch.buffers[0].contents, after, result, threads);
  });
  return result;
}

TEST(ConstantVectors, ALaneLeftZeroFailsUnderItsOwnExpression) {
  const OneCase one(integer_row("abs"), Scalar::i32, "literal");
  const std::vector<std::pair<std::string, std::string>> firsts{{"abs((-2147483647 - 1))", "2147483648"},
                                                                {"abs((-1))", "1"},
                                                                {"abs((2147483647))", "2147483647"},
                                                                {"abs((0))", "0"}};
  for (size_t lane = 0; lane < firsts.size(); ++lane) {
    const Mismatch mismatch = with_zero_in(one.emit(), lane).mismatch.value();
    EXPECT_EQ(std::pair(mismatch.expression, mismatch.expected.decimal), firsts[lane]);
    EXPECT_EQ(mismatch.part, lane);
    EXPECT_EQ(mismatch.work_item, "1");
    EXPECT_EQ(mismatch.wrong_lanes, 1);
  }
}

}  // namespace
}  // namespace gauntlet::selftest
