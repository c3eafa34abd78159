#include "base/template.h"
#include "base/text.h"
#include "selftest/mutation/mutant.h"

namespace gauntlet::selftest {
namespace {

// In one overload of an operation, a bit of one lane is flipped when a condition holds: the lowest, or the highest if
// the result goes on to be shifted or compared.
struct Flip {
  const char* test;
  // With A, B and C for its operands, as our kernels spell it.
  const char* expression;
  const char* type;  // Of A.
  // x, y and z are that lane of A, B and C, as long. LITERAL(A) holds for a literal, and KNOWN(...) if the compiler can
  // prove it.
  const char* when;
  int lane = 0;
  // Regular expressions for what has to stand before and after the expression on its line.
  const char* before = "";
  const char* after = "";
};

constexpr const char* kIntegerPrelude = R"(
#define HELPER __attribute__((overloadable, always_inline))
#define HELPERS(E, T, N) \
  HELPER long lane_of(T v) { return ((private E*)&v)[${LANE} % N]; } \
  HELPER T flipped(T v, bool when) { ((private E*)&v)[${LANE} % N] ^= (ulong)when << ${BIT}; return v; }
#define WIDTHS(E) HELPERS(E, E, 1) HELPERS(E, E##2, 2) HELPERS(E, E##3, 3) HELPERS(E, E##4, 4) HELPERS(E, E##8, 8) HELPERS(E, E##16, 16)
WIDTHS(char) WIDTHS(uchar) WIDTHS(short) WIDTHS(ushort) WIDTHS(int) WIDTHS(uint) WIDTHS(long) WIDTHS(ulong)
#define LITERAL(operand) ((#operand)[0] == '(')
#define KNOWN(truth) (__builtin_constant_p(truth) && (truth))
#define SCALAR(operand) (vec_step(operand) == 1)
#define WIDE_GROUP (get_local_size(0) >= 32)
#ifdef __OPTIMIZE__
#define UNOPTIMISED 0
#else
#define UNOPTIMISED 1
#endif
#define FAULTY(A, B, C) __builtin_choose_expr(__builtin_types_compatible_p(__typeof__(A), ${TYPE}), \
    ({ const long x = lane_of(A), y = lane_of(B), z = lane_of(C); flipped(${EXPRESSION}, ${WHEN}); }), ${EXPRESSION})
)";

// A variable, or a literal with its parentheses.
constexpr const char* kOperand = R"((\b[a-dr]\b|\((?:\(\w+\))?(?:[-\dUL ]+|\((?:[-\dUL, ]|\(\w+\))+\))\)))";

Rewrite rewrite_of(const Flip& fault) {
  std::string pattern = formatted("({})", *fault.before != 0 ? fault.before : R"([=(] ?)");
  std::array<std::string, 3> arguments{"0", "0", "0"};
  int group = 1;
  for (const char letter : std::string_view(fault.expression)) {
    if (letter >= 'A' && letter <= 'C') {
      pattern += kOperand;
      arguments.at(letter - 'A') = formatted("${}", ++group);
    } else {
      pattern += std::isalnum(letter) != 0 || letter == '_' ? std::string(1, letter) : formatted("\\{}", letter);
    }
  }
  return {formatted("{}(?={})", pattern, *fault.after != 0 ? fault.after : "[;),]"),
          formatted("$1FAULTY({})", join(arguments, ", "))};
}

// The Intel runtime starts fastest; but it has a wrong mad_sat of its own, and does not tell what its optimiser knows.
const char* driver_for(const Flip& fault) {
  const std::string_view when = fault.when;
  const bool asks_optimiser = when.starts_with("KNOWN") || when.starts_with("UNOPTIMISED");
  return asks_optimiser || fault.test == std::string_view("mad_sat") ? "pocl-7.1" : "intel";
}

// `variants` is a glob for the cases that could meet these faults.
Mutants mutants_of(const char* binary, const char* variants, std::initializer_list<Flip> faults) {
  Mutants mutants;
  for (const Flip& fault : faults) {
    const std::string place =
        *fault.before != 0 || *fault.after != 0 ? formatted(", in /{}...{}/", fault.before, fault.after) : "";
    mutants.push_back(
        {.name = formatted("{} of {}, lane {}, when {}{}", fault.expression, fault.type, fault.lane, fault.when, place),
         .binary = binary,
         .patterns = {formatted("{}/{}/{}", fault.test, fault.type, variants)},
         .prelude = expand(kIntegerPrelude, {{"LANE", std::to_string(fault.lane)},
                                             {"BIT", *fault.after != 0 ? "(8 * sizeof(E) - 1)" : "0"},
                                             {"TYPE", fault.type},
                                             {"EXPRESSION", fault.expression},
                                             {"WHEN", fault.when}}),
         .rewrites = {rewrite_of(fault)},
         .driver = driver_for(fault)});
  }
  return mutants;
}

const MutantTable kOperatorOverloads(mutants_of("test_integer_ops", "*",
                                                {
                                                    {"add", "A + B", "ushort3", "1", 2},
                                                    {"sub", "A - B", "long16", "1", 15},
                                                    {"mul", "A * B", "char8", "SCALAR(B)", 5},
                                                    {"div", "A / B", "uint2", "SCALAR(B) && y > 0xffff", 1},
                                                    {"shr", "A >> B", "short4", "SCALAR(B) && y == 16", 3},
                                                    {"logical_or", "A || B", "uchar16", "x == 0 && y == 1", 9},
                                                    {"add", "A + B", "uchar", "sizeof(B) == 8 && y < 0"},
                                                    {"lt", "A < B", "int", "sizeof(B) == 2 && x == y"},
                                                    {"ternary", "A ? B : C", "short8", "x == 1", 6},
                                                    {"ternary", "A ? B : C", "int", "x == INT_MIN && y == 0"},
                                                    {"not", "~A", "ulong3", "x == 1L << 45", 2},
                                                    {"neg", "-A", "short", "x == SHRT_MIN"},
                                                    {"logical_not", "!A", "long2", "x == 1L << 32", 1},
                                                    {"shl_assign", "A <<= B", "ushort", "y == 17"},
                                                    {"div_assign", "A /= B", "short8", "x == SHRT_MIN && y == 2", 4},
                                                    {"post_decrement", "A--", "uint4", "x == 0", 3},
                                                }));

const MutantTable kOperatorValues(mutants_of("test_integer_ops", "buffer",
                                             {
                                                 {"add", "A + B", "ulong", "x == -1 && y == 1"},
                                                 {"add", "A + B", "uchar4", "x + y == 267 && x > 170", 1},
                                                 {"sub", "A - B", "long", "x == 1L << 32 && y == 1"},
                                                 {"mul", "A * B", "ulong8", "x == 0xffffffff && y == 0xffffffff", 7},
                                                 {"mul", "A * B", "int", "x == 46340 && y == 46340"},
                                                 {"mul", "A * B", "char", "x == -77 && y == 59"},
                                                 {"div", "A / B", "char", "x == -128 && y == -1"},
                                                 {"div", "A / B", "long4", "x == LONG_MIN && y == LONG_MAX", 2},
                                                 {"div", "A / B", "uint", "y > 1000 && x > 2 * y && x % y == y - 1"},
                                                 {"rem", "A % B", "int3", "x == INT_MIN && y == INT_MIN", 2},
                                                 {"rem", "A % B", "ulong", "x == -1 && y == 1L << 32"},
                                                 {"shl", "A << B", "long", "y == 64"},
                                                 {"shl", "A << B", "uchar", "y == 32"},
                                                 {"shr", "A >> B", "long2", "x < 0 && y == 45", 1},
                                                 {"shr", "A >> B", "int", "x == INT_MIN && y == -1"},
                                                 {"le", "A <= B", "ulong", "x == LONG_MIN && y == LONG_MAX"},
                                                 {"ge", "A >= B", "long8", "x >> 32 == y >> 32 && (int)(x ^ y) < 0", 3},
                                                 {"eq", "A == B", "long",
                                                  "x != y && (int)x == (int)y && (int)x > 1000"},
                                                 {"ne", "A != B", "ushort2", "x == y && x > 300 && x < 30000", 1},
                                                 {"logical_and", "A && B", "short", "x == 256 && y == 1"},
                                             }));

const MutantTable kOperatorLiterals(
    mutants_of("test_integer_ops", "*literal*",
               {
                   {"add", "A + B", "uint", "LITERAL(A) && LITERAL(B) && x + y > UINT_MAX"},
                   {"sub", "A - B", "short", "LITERAL(A) && !LITERAL(B) && x == 0"},
                   {"mul", "A * B", "long", "LITERAL(B) && y == 1L << 41"},
                   {"mul", "A * B", "uint", "LITERAL(B) && y == (1 << 20) + 1"},
                   {"div", "A / B", "int", "LITERAL(B) && y == 7 && x < 0"},
                   {"div", "A / B", "int", "LITERAL(B) && y == INT_MIN && x == INT_MIN"},
                   {"div", "A / B", "ulong", "LITERAL(B) && y == 10 && x == -1"},
                   {"div", "A / B", "ushort", "LITERAL(B) && y == 1023"},
                   {"div", "A / B", "long", "LITERAL(A) && LITERAL(B) && x == LONG_MIN"},
                   {"rem", "A % B", "long", "LITERAL(B) && y == -4096 && x < 0"},
                   {"rem", "A % B", "uint", "LITERAL(B) && y == 3 && x % 3 == 2 && x > INT_MAX"},
                   {"shl", "A << B", "ulong", "LITERAL(B) && y == 53"},
                   {"shr", "A >> B", "int", "LITERAL(A) && LITERAL(B) && y == 32"},
                   {"and", "A & B", "ulong", "LITERAL(B) && y == 0xffffffff"},
                   {"gt", "A > B", "uint", "LITERAL(B) && y == INT_MAX"},
               }));

const MutantTable kOperatorSituations(mutants_of(
    "test_integer_ops", "*",
    {
        {"mul", "A * B", "uint", "KNOWN(x < 1 << 24 && y < 1 << 24) && !LITERAL(A) && x * y > UINT_MAX"},
        {"div", "A / B", "uint", "KNOWN(x < 1 << 24 && y < 1 << 24) && !LITERAL(A) && y > 255 && x % y == y - 1"},
        {"div", "A / B", "long", "KNOWN(x == (int)x) && !LITERAL(A) && x == INT_MIN && y == -1"},
        {"sub", "A - B", "ulong", "x < y", 0, R"(= \()", R"(\) >>)"},
        {"add", "A + B", "ushort", "x + y > 65535", 0, R"(\(long\)\()"},
        {"rem", "A % B", "short", "y == -1", 0, R"(folded \^= )"},
        {"xor", "A ^ B", "char", "UNOPTIMISED"},
        {"or", "A | B", "uint", "__OPENCL_C_VERSION__ == 110 && x == y"},
        {"and", "A & B", "short", "WIDE_GROUP && get_local_id(0) % 16 == 15"},
        {"mul", "A * B", "ulong3", "WIDE_GROUP && get_group_id(0) > 0 && get_local_id(0) == 31", 2},
    }));

const MutantTable kBuiltInOverloads(
    mutants_of("test_builtins_int", "*",
               {
                   {"abs_diff", "abs_diff(A, B)", "char3", "x < 0 && y > 0", 2},
                   {"rhadd", "rhadd(A, B)", "ulong16", "1", 12},
                   {"max", "max(A, B)", "ushort8", "SCALAR(B) && y > SHRT_MAX", 7},
                   {"clamp", "clamp(A, B, C)", "long3", "SCALAR(B) && y == z", 1},
                   {"upsample", "upsample(A, B)", "short2", "x < 0 && y > SHRT_MAX", 1},
                   {"select", "select(A, B, C)", "uint4", "z == 1", 2},
                   {"shuffle", "shuffle(A, B)", "short8", "vec_step(B) == 2 && y > 7", 1},
                   {"shuffle2", "shuffle2(A, B, C)", "uchar16", "z == 31", 14},
                   {"convert_uchar_sat", "convert_uchar4_sat_rtn(A)", "int4", "x == 256", 3},
                   {"as_long", "as_long3(A)", "ulong4", "1", 2},
               }));

const MutantTable kBuiltInValues(mutants_of(
    "test_builtins_int", "buffer",
    {
        {"abs", "abs(A)", "short16", "x == SHRT_MIN", 11},
        {"clz", "clz(A)", "ulong", "x == 1L << 37"},
        {"ctz", "ctz(A)", "long2", "x == 0", 1},
        {"popcount", "popcount(A)", "uchar", "x == 0xb5"},
        {"add_sat", "add_sat(A, B)", "long", "x == LONG_MAX && y == 1"},
        {"add_sat", "add_sat(A, B)", "int8", "x + y == INT_MAX + 1L && x > 100000 && y > 100000 && x != y", 6},
        {"sub_sat", "sub_sat(A, B)", "long4", "x == 0 && y == LONG_MIN", 3},
        {"sub_sat", "sub_sat(A, B)", "char", "x == 101 && y == -43"},
        {"hadd", "hadd(A, B)", "uint", "x == UINT_MAX && y == UINT_MAX"},
        {"mul_hi", "mul_hi(A, B)", "long", "x == LONG_MIN && y == -1"},
        {"mul_hi", "mul_hi(A, B)", "ulong2", "x == 1L << 32 && y == 1L << 32", 1},
        {"mad_hi", "mad_hi(A, B, C)", "ushort", "x == 65535 && y == 65535 && z == 2"},
        {"mad_sat", "mad_sat(A, B, C)", "long", "x == 1L << 62 && y == 2 && z == -1"},
        {"mad_sat", "mad_sat(A, B, C)", "int4", "x * y > INT_MAX && x * y + z < INT_MAX", 2},
        {"mad_sat", "mad_sat(A, B, C)", "ushort", "x * y + z == 65536 && x > 2 && y > 2 && z > 2"},
        {"mul24", "mul24(A, B)", "int", "x == -0x800000 && y == -1"},
        {"mad24", "mad24(A, B, C)", "uint3", "x == 0xffffff && y == 0xffffff && z == UINT_MAX", 2},
        {"rotate", "rotate(A, B)", "short", "x < 0 && y == -16"},
        {"convert_int_sat", "convert_int_sat(A)", "ulong", "x == 1L << 31"},
        {"convert_short_sat", "convert_short8_sat(A)", "long8", "x == -32769", 5},
        {"all", "all(A)", "char16", "all(A) && x < -2"},
        {"any", "any(A)", "int16", "x < 0 && !any((A).hi) && !any((A).lo.even) && !any((A).s157)", 3},
    }));

const MutantTable kBuiltInLiterals(mutants_of(
    "test_builtins_int", "*literal*",
    {
        {"abs", "abs(A)", "char", "LITERAL(A) && x == CHAR_MIN"},
        {"clz", "clz(A)", "uint", "LITERAL(A) && x == 0"},
        {"add_sat", "add_sat(A, B)", "short", "LITERAL(A) && LITERAL(B) && x + y < SHRT_MIN"},
        {"sub_sat", "sub_sat(A, B)", "int", "LITERAL(B) && !LITERAL(A) && y == INT_MIN"},
        {"mad_sat", "mad_sat(A, B, C)", "long", "LITERAL(A) && LITERAL(B) && LITERAL(C) && x == LONG_MIN && y == -1"},
        {"mad_hi", "mad_hi(A, B, C)", "uint", "LITERAL(C) && !LITERAL(B) && z == 0"},
        {"rotate", "rotate(A, B)", "ulong", "LITERAL(B) && y == 40"},
        {"rotate", "rotate(A, B)", "uchar", "LITERAL(B) && y == 0"},
        {"clamp", "clamp(A, B, C)", "int", "LITERAL(B) && LITERAL(C) && !LITERAL(A) && y == 0 && z == 255"},
        {"convert_char_sat", "convert_char_sat(A)", "int", "LITERAL(A) && x == 128"},
        {"convert_ushort_sat", "convert_ushort_sat(A)", "long", "LITERAL(A) && x == 65536"},
    }));

const MutantTable kBuiltInSituations(
    mutants_of("test_builtins_int", "*",
               {
                   {"mul_hi", "mul_hi(A, B)", "int", "KNOWN(x == (short)x) && !LITERAL(A) && x * y < 0"},
                   {"clz", "clz(A)", "ulong", "KNOWN(x >> 32 == 0) && !LITERAL(A) && x == 0"},
                   {"abs_diff", "abs_diff(A, B)", "int", "x - y > INT_MAX", 0, R"(= \()", R"(\) >=)"},
                   {"hadd", "hadd(A, B)", "char", "x + y < 0", 0, R"(\(short\)\()"},
                   {"min", "min(A, B)", "ulong", "(x < 0) != (y < 0)", 0, R"(folded \^= )"},
                   {"popcount", "popcount(A)", "short", "UNOPTIMISED && x < 0"},
                   {"mad_sat", "mad_sat(A, B, C)", "int", "WIDE_GROUP && x * y > 0 && z < 0 && x * y + z < 0"},
               }));

// Faults in how an operand arrives, whatever is done with it.
const MutantTable kOperands({
    {.name = "a char3 kernel argument loses its last lane",
     .binary = "test_integer_ops",
     .patterns = {"*/char3/uniform*"},
     .rewrites = {{R"( (\w) = \w\d+;)", "$& if (sizeof $1 == sizeof(char3)) ((char*)&$1)[2] = 0;"}}},
    {.name = "a ushort kernel argument of 32768 or more loses its top bit",
     .binary = "test_builtins_int",
     .patterns = {"*/ushort/uniform*"},
     .rewrites = {{R"( (\w) = \w\d+;)", "$& if (sizeof $1 == sizeof(ushort)) ((uchar*)&$1)[1] &= 0x7f;"}}},
    {.name = "a long from constant memory is sign-extended from 32 bits",
     .binary = "test_builtins_int",
     .patterns = {"*/long/constant"},
     .rewrites = {{R"(( \w = )(\(\(constant const long\*.*);)", "$1(int)$2;"}}},
    {.name = "an operand made of the work-item's id takes the local id",
     .binary = "test_integer_ops",
     .patterns = {"*/uint/work_item_id"},
     .rewrites = {{R"(\(uint\)\(id &)", "(uint)(get_local_id(0) &"}}},
    {.name = "a divergent loop runs at least once",
     .binary = "test_integer_ops",
     .patterns = {"*/*/loop"},
     .rewrites = {{R"(trip < (\(uint\)id % 64))", "trip < max($1, 1U)"}}},
    {.name = "the .odd of an 8-vector is written to the even lanes",
     .binary = "test_integer_ops",
     .patterns = {"swizzle_assign/short8/*"},
     .rewrites = {{R"((short8 r = a; r\.)odd)", "$1even"}}},
    {.name = "a scalar && evaluates its right operand every time",
     .binary = "test_integer_ops",
     .patterns = {"short_circuit_and/long/*"},
     .rewrites = {{R"(\(a && \(r = ~r\))", "(a & (r = ~r)"}}},
});

}  // namespace
}  // namespace gauntlet::selftest
