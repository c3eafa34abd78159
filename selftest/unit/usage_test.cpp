// Whose processor time is whose, for the benchmark.
#include "os/usage.h"

#include <gmock/gmock.h>

#include <stdexcept>

#include "run/protocol.h"

namespace gauntlet::selftest {
namespace {

TEST(UsageMeter, ChargesTheDriverWithACallThatThrows) {
  constexpr double kBurnt = 0.01;
  const auto burn_and_throw = []() -> int {
    for (const double start = process_seconds(); process_seconds() < start + 2 * kBurnt;) {
    }
    throw std::runtime_error("refused");
  };
  UsageMeter meter;
  EXPECT_THROW(meter.in_driver(burn_and_throw), std::runtime_error);
  EXPECT_GT(meter.take().driver_seconds, kBurnt);
}

// What gets lost on the way would count as the driver's once the worker dies.
TEST(UsageMeter, ReachesTheSupervisorWithShortAndLongReplies) {
  for (const Reply::Kind kind : {Reply::Kind::launched, Reply::Kind::kernel_done}) {
    const Reply reply = decode_reply(encode(Reply{.kind = kind, .usage = {1.5, 2.5}})).value_or(Reply{});
    EXPECT_EQ(reply.kind, kind);
    EXPECT_EQ(reply.usage.own_seconds, 1.5);
    EXPECT_EQ(reply.usage.driver_seconds, 2.5);
  }
}

}  // namespace
}  // namespace gauntlet::selftest
