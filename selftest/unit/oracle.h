#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <functional>

#include "families/expr/overload.h"

namespace gauntlet::selftest {

using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

struct Judgement {
  Big value;
  Domain domain = Domain::defined;
};

using Oracle = std::function<Judgement(const Lane&)>;

// What the specification says of an overload, written a second time. Throws for a test that it does not know.
Oracle oracle_for(const Overload& overload);

}  // namespace gauntlet::selftest
