#include "run/waiting_room.h"

#include <future>
#include <thread>
#include <utility>

#include "base/text.h"

namespace gauntlet {
namespace {

constexpr Seconds kLongestUnexplainedWait{10};
constexpr std::string_view kHangsAsKnown =
    "no answer in eight times the usual time, as the baseline expects; --timeout gives every step the same time";

Attempt given_up(Attempt attempt, std::string reason) {
  attempt.is_overdue = false;
  attempt.trouble = {Status::timeout, std::move(reason)};
  return attempt;
}

}  // namespace

// Holds one of a number of places. It holds none if it was stopped while it waited.
class WaitingRoom::Claim {
 public:
  Claim(WaitingRoom& room, size_t& places, const std::stop_token& stop) : room_(room) {
    std::unique_lock lock(room_.mutex_);
    if (room_.freed_.wait(lock, stop, [&] { return places != 0; })) {
      --places;
      places_ = &places;
    }
  }
  Claim(Claim&& other) noexcept : room_(other.room_), places_(std::exchange(other.places_, nullptr)) {}
  ~Claim() { release(); }

  void release() {
    if (places_ != nullptr) {
      const std::scoped_lock lock(room_.mutex_);
      ++*std::exchange(places_, nullptr);
      room_.freed_.notify_all();
    }
  }

 private:
  WaitingRoom& room_;
  size_t* places_ = nullptr;
};

class WaitingRoom::Guest : public Overdue {
 public:
  explicit Guest(std::packaged_task<Attempt(std::stop_token)> task)
      : outcome_(task.get_future()), thread_(std::move(task)) {}

  bool has_ended() const override { return outcome_.wait_for(Seconds(0)) == std::future_status::ready; }
  Attempt outcome() override { return outcome_.get(); }

 private:
  std::future<Attempt> outcome_;
  std::jthread thread_;
};

std::unique_ptr<Overdue> WaitingRoom::admit(WorkerLink& link, const Attempt& attempt, Task task) {
  Claim seat(*this, seats_, {});
  return std::make_unique<Guest>(std::packaged_task<Attempt(std::stop_token)>(
      [this, seat = std::move(seat), aside = link.set_aside(), so_far = attempt.so_far(),
       task = std::move(task)](const std::stop_token& stop) mutable {
        const std::unique_ptr<WorkerLink> own = std::move(aside);
        Attempt outcome = watch(*own, std::move(so_far), task, stop, std::move(seat));
        if (!outcome.trouble) {
          task.note_success(outcome.time);
        }
        return outcome;
      }));
}

Impatience WaitingRoom::announcer(const Task& task) const {
  return [this, &task, is_said = std::make_shared<bool>()](const Attempt& attempt, const Elapsed& elapsed) {
    if (elapsed.served >= std::min(limit_ / 2, kLongestUnexplainedWait) && !std::exchange(*is_said, true)) {
      notice_(formatted("Waiting for {}: no answer for {:.0f} s, of at most {} s.", task.describe(attempt),
                        elapsed.served.count(), limit_.count()));
    }
    return false;
  };
}

// A worker that sleeps costs nothing, so it gets the whole limit, unless its hang is known. One that computes takes a
// core from the others.
Attempt WaitingRoom::watch(WorkerLink& link, Attempt attempt, const Task& task, const std::stop_token& stop,
                           Claim seat) {
  const Impatience announce = announcer(task);
  const Impatience is_unwanted = [&](const Attempt& so_far, const Elapsed& elapsed) {
    return announce(so_far, elapsed) || stop.stop_requested();
  };
  bool is_as_known = false;
  link.go_on(attempt, [&](const Attempt& so_far, const Elapsed& elapsed) {
    is_as_known = task.hangs_as_known(so_far, elapsed);
    return is_unwanted(so_far, elapsed) || is_as_known ||
           (task.enough_computing && elapsed.computing >= *task.enough_computing);
  });
  if (!attempt.is_overdue || stop.stop_requested()) {
    return attempt;
  }
  link.start_afresh();
  if (is_as_known) {
    return given_up(std::move(attempt), std::string(kHangsAsKnown));
  }
  seat.release();
  const Claim turn(*this, provers_, stop);
  if (stop.stop_requested()) {
    return attempt;
  }
  if (is_loop_proved_[attempt.was_built ? 1 : 0]) {
    return given_up(std::move(attempt), formatted("no answer after {:.1f} s of computing, {}",
                                                  task.enough_computing->count(), kPresumedEndless));
  }
  attempt = link.attempt(task.request, is_unwanted);
  is_loop_proved_[attempt.was_built ? 1 : 0] |= attempt.has_timeout() && !attempt.is_overdue;
  return attempt;
}

}  // namespace gauntlet
