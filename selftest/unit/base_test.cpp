#include <gmock/gmock.h>

#include <atomic>
#include <semaphore>
#include <set>

#include "base/edges.h"
#include "base/random.h"
#include "base/template.h"
#include "base/text.h"
#include "base/thread_pool.h"

namespace gauntlet {
namespace {

TEST(Types, NamesSizesAndRanges) {
  EXPECT_EQ((Type{Scalar::u16, 3}.name()), "ushort3");
  EXPECT_EQ((Type{Scalar::u16, 3}.bytes()), 8);
  EXPECT_EQ(Type{Scalar::i64}.name(), "long");
  EXPECT_TRUE(lowest(Scalar::i64) == INT64_MIN && highest(Scalar::u64) == UINT64_MAX);
  EXPECT_EQ(decimal_text(0xf9, Scalar::i8), "-7");
  EXPECT_EQ(decimal_text(UINT64_MAX, Scalar::u64), "18446744073709551615");
  EXPECT_EQ(hex_text(-7, Scalar::i16), "0xfff9");
  EXPECT_EQ(decimal_text(0xc0200000, Scalar::f32), "-2.5");
}

TEST(Random, IsTheMersenneTwisterUnderAFixedHashOfItsKey) {
  EXPECT_EQ(fixed_hash("a"), 0xaf63dc4c8601ec8c);  // From the description of FNV-1a.
  EXPECT_EQ(Random(7, "add", Scalar::u8).bits(), std::mt19937_64(fixed_hash("7/add/uchar"))());
}

TEST(Random, MixedMagnitudesHaveEveryLengthAndStayInRange) {
  Random random(1, "test", Scalar::i32);
  std::set<int> lengths;
  for (int draw = 0; draw < 5000; ++draw) {
    const Wide value = random.mixed_magnitude(32, true);
    ASSERT_TRUE(fits(value, Scalar::i32));
    lengths.insert(value < 0 ? -std::bit_width(static_cast<uint32_t>(~value))
                             : std::bit_width(static_cast<uint32_t>(value)));
  }
  EXPECT_EQ(lengths.size(), 63);
}

TEST(Edges, AreDistinctInRangeAndStartWithTheEnds) {
  for (const Scalar scalar : kIntegerScalars) {
    const std::vector<Wide>& edges = edge_values(bits_of(scalar), is_signed(scalar));
    const std::set<Wide> first(edges.begin(), edges.begin() + 4);
    EXPECT_TRUE(first.contains(lowest(scalar)) && first.contains(highest(scalar)) && first.contains(0));
    EXPECT_EQ(std::set<Wide>(edges.begin(), edges.end()).size(), edges.size());
    EXPECT_TRUE(std::ranges::all_of(edges, [=](Wide value) { return fits(value, scalar); }));
  }
}

TEST(Template, SubstitutesOnceAndRefusesWhatItLacks) {
  EXPECT_EQ(expand("${A}{${B}}${A}", {{"A", "${B}"}, {"B", "2"}}), "${B}{2}${B}");
  EXPECT_THROW(expand("${TYPO}", {{"TYPE", "int"}}), std::logic_error);
  EXPECT_THROW(expand("${TYPE", {{"TYPE", "int"}}), std::logic_error);
}

TEST(Text, OutsideTextStaysText) {
  EXPECT_EQ(printable("a\x1b[2J\xff\r\n"), "a\\x1b[2J\\xff\\x0d\n");
  EXPECT_EQ(shell_word("add/int4/buffer"), "add/int4/buffer");
  EXPECT_EQ(shell_word("it's $(x)"), R"('it'\''s $(x)')");
  EXPECT_EQ(shell_word(""), "''");
  EXPECT_EQ(capped("abcdef", 2), "ab\n(4 more bytes left out)");
  EXPECT_EQ(edit_distance("kitten", "sitting"), 3);
}

TEST(ThreadPool, RunsEachChunkOnceInEachRound) {
  std::vector<std::atomic<int>> visits(1000);
  ThreadPool pool(4);
  for (int round = 0; round < 3; ++round) {
    pool.run(visits.size(), [&](size_t chunk, size_t thread) { visits.at(chunk) += thread < 4 ? 1 : 2; });
  }
  EXPECT_TRUE(std::ranges::all_of(visits, [](const std::atomic<int>& count) { return count == 3; }));
}

TEST(ThreadPool, WorkGoesOnWhileTheCallerIsOnASideTask) {
  ThreadPool pool(2);
  std::atomic<int> chunks = 0;
  std::binary_semaphore last_chunk_done(0);
  const auto body = [&](size_t chunk, size_t /*thread*/) {
    ++chunks;
    last_chunk_done.release(chunk == 9 ? 1 : 0);
  };
  pool.overlap([&] { EXPECT_TRUE(last_chunk_done.try_acquire_for(std::chrono::seconds(30))); },
               [&] { pool.run(10, body); });
  EXPECT_EQ(chunks, 10);
}

TEST(ThreadPool, ASideTaskIsDoneOnceWhateverTheWorkRuns) {
  for (const size_t threads : {1, 3}) {
    ThreadPool pool(threads);
    for (const int runs : {0, 1, 2}) {
      int tasks = 0;
      pool.overlap([&] { ++tasks; },
                   [&] {
                     for (int run = 0; run < runs; ++run) {
                       pool.run(5, [](size_t, size_t) {});
                     }
                   });
      EXPECT_EQ(tasks, 1);
    }
    EXPECT_THROW(pool.overlap([] { throw std::range_error(""); }, [&] { pool.run(5, [](size_t, size_t) {}); }),
                 std::range_error);
    EXPECT_THROW(pool.overlap([] { ADD_FAILURE(); }, [] { throw std::range_error(""); }), std::range_error);
    pool.run(1, [](size_t, size_t) {});
  }
}

TEST(ThreadPool, PassesOnAnException) {
  const auto body = [](size_t chunk, size_t /*thread*/) { static_cast<void>(std::vector<int>(50).at(chunk)); };
  EXPECT_THROW(ThreadPool(4).run(100, body), std::out_of_range);
}

}  // namespace
}  // namespace gauntlet
