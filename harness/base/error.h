#pragma once

#include <stdexcept>

namespace gauntlet {

// The run cannot start or go on, for a reason that the user can mend. The message says how. Exit code 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace gauntlet
