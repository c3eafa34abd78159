#pragma once

#include <stdexcept>

namespace gauntlet {

// The run cannot start or go on, for a reason that the user can mend. The message says how. Exit code 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The reason is that there is no driver to test, or that it cannot run anything.
class NoDriver : public UsageError {
 public:
  using UsageError::UsageError;
};

}  // namespace gauntlet
