#include "families/atomic/situations.h"

#include "kit/numbers.h"

namespace gauntlet::atomic {
namespace {

Wide zero(Scalar type) { return from_integer(0, type); }
Wide one(Scalar type) { return from_integer(1, type); }
Wide minus_one(Scalar type) { return wrapped(from_integer(-1, type), type); }

bool of_signed_integers(const Row& /*row*/, Scalar type) { return is_signed(type) && !is_floating(type); }
bool of_integer_arithmetic(const Row& row, Scalar type) {
  return row.has_operand && !is_floating(type) && row.effect.ending == Ending::same_in_any_order;
}
// No extension promises an exchange of halves beside their arithmetic.
bool can_be_stirred(const Row& row, Scalar type) { return row.situations == Situations::all && type != Scalar::f16; }

bool if_odd(Caller caller, size_t /*call*/) { return caller.control % 2 == 1; }
bool in_one_arm(Caller caller, size_t call) { return caller.control % 2 != call; }
bool if_leader(Caller caller, size_t /*call*/) { return caller.is_leader; }
bool up_to_control(Caller caller, size_t call) { return call <= caller.control; }

constexpr Address kUniform = Address::uniform;

// GPU compilers turn a sub-group's calls on one address into one call and a scan, so most have a uniform address.
constexpr auto kSituations = std::to_array<Situation>({
    {},
    {.name = "uniform_address", .address = kUniform, .hosts_shapes = true},
    {.name = "fixed_address", .address = Address::fixed},
    {.name = "uniform_operand", .address = kUniform, .operand = Operand::uniform, .hosts_shapes = true},
    {.name = "literal_0", .operand = Operand::literal, .literal = zero},
    {.name = "literal_1", .operand = Operand::literal, .literal = one},
    {.name = "literal_ones", .operand = Operand::literal, .literal = minus_one},
    {.name = "literal_lowest", .operand = Operand::literal, .literal = lowest, .takes = of_signed_integers},
    {.name = "literal_highest", .operand = Operand::literal, .literal = highest, .takes = of_signed_integers},
    {.name = "uniform_literal_1", .address = kUniform, .operand = Operand::literal, .literal = one},
    {.name = "uniform_literal_ones", .address = kUniform, .operand = Operand::literal, .literal = minus_one},
    {.name = "unused", .use = Use::unused},
    {.name = "unused_uniform", .address = kUniform, .use = Use::unused, .hosts_shapes = true},
    {.name = "unused_literal_1", .address = kUniform, .operand = Operand::literal, .literal = one, .use = Use::unused},
    {.name = "unused_twice", .body = "twice", .calls = 2, .use = Use::unused},
    {.name = "unused_loop", .body = "counted_loop", .calls = 4, .address = kUniform, .use = Use::unused},
    {.name = "compared", .use = Use::compared, .takes = of_integer_arithmetic},
    {.name = "bit_tested", .operand = Operand::single_bit, .use = Use::bit_tested, .takes = of_integer_arithmetic},
    {.name = "divergent", .body = "branch", .makes_call = if_odd, .address = kUniform, .hosts_shapes = true},
    {.name = "divergent_operand",
     .body = "branch",
     .makes_call = if_odd,
     .address = kUniform,
     .operand = Operand::uniform},
    {.name = "if_else", .body = "if_else", .calls = 2, .makes_call = in_one_arm, .address = kUniform},
    {.name = "leader", .body = "leader", .makes_call = if_leader, .address = kUniform, .hosts_shapes = true},
    {.name = "loop", .body = "loop", .calls = 4, .makes_call = up_to_control, .address = kUniform},
    {.name = "twice", .body = "twice", .calls = 2},
    {.name = "barrier", .body = "barrier", .calls = 2, .has_barrier = true},
    {.name = "hammer", .body = "hammer", .use = Use::balance, .takes = can_be_stirred},
    {.build = kOptDisable},
    {.build = kLanguage12},
    {.build = kLanguage20},
});

}  // namespace

bool Situation::applies(const Row& row, Scalar type) const {
  if (row.situations == Situations::plain && !name.empty()) {
    return false;
  }
  const bool has_use = use == Use::kept || row.access == Access::update;
  return has_use && (operand == Operand::own || row.has_operand) && (takes == nullptr || takes(row, type));
}

std::span<const Situation> situations() { return kSituations; }

}  // namespace gauntlet::atomic
