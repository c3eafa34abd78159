#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace gauntlet {

// Holds any value of any integer type, and any sum of two, exactly.
using Wide = __int128;

enum class Scalar : uint8_t { i8, u8, i16, u16, i32, u32, i64, u64, f16, f32, f64 };

struct ScalarInfo {
  std::string_view name;
  int bits;
  bool is_signed;
  int fraction_bits;  // 0 for an integer.
};

inline constexpr std::array<ScalarInfo, 11> kScalarInfo{{
    {"char", 8, true, 0},
    {"uchar", 8, false, 0},
    {"short", 16, true, 0},
    {"ushort", 16, false, 0},
    {"int", 32, true, 0},
    {"uint", 32, false, 0},
    {"long", 64, true, 0},
    {"ulong", 64, false, 0},
    {"half", 16, true, 10},
    {"float", 32, true, 23},
    {"double", 64, true, 52},
}};

inline constexpr std::array kIntegerScalars{Scalar::i8,  Scalar::u8,  Scalar::i16, Scalar::u16,
                                            Scalar::i32, Scalar::u32, Scalar::i64, Scalar::u64};
inline constexpr std::array kWidths{1, 2, 3, 4, 8, 16};
inline constexpr int kMaxWidth = 16;

constexpr const ScalarInfo& info(Scalar scalar) { return kScalarInfo[static_cast<size_t>(scalar)]; }
constexpr std::string_view name_of(Scalar scalar) { return info(scalar).name; }
constexpr int bits_of(Scalar scalar) { return info(scalar).bits; }
constexpr size_t bytes_of(Scalar scalar) { return bits_of(scalar) / 8; }
constexpr bool is_signed(Scalar scalar) { return info(scalar).is_signed; }
constexpr bool is_floating(Scalar scalar) { return info(scalar).fraction_bits != 0; }

constexpr Scalar integer_of(int bits, bool with_sign) {
  return kIntegerScalars[2 * std::countr_zero(static_cast<unsigned>(bits / 8)) + (with_sign ? 0 : 1)];
}

constexpr Wide power_of_two(int exponent) { return Wide{1} << exponent; }
constexpr Wide low_mask(int bits) { return power_of_two(bits) - 1; }

// The range of an integer type.
constexpr Wide lowest(Scalar scalar) { return is_signed(scalar) ? -power_of_two(bits_of(scalar) - 1) : 0; }
constexpr Wide highest(Scalar scalar) { return low_mask(bits_of(scalar) - (is_signed(scalar) ? 1 : 0)); }
constexpr Wide saturated(Wide value, Scalar scalar) { return std::clamp(value, lowest(scalar), highest(scalar)); }

// The low `bits` (1 to 64) of a value, read with or without a sign.
constexpr Wide wrapped(Wide value, int bits, bool with_sign) {
  const uint64_t top_aligned = static_cast<uint64_t>(value) << (64 - bits);
  return with_sign ? Wide{static_cast<int64_t>(top_aligned) >> (64 - bits)} : Wide{top_aligned >> (64 - bits)};
}
constexpr Wide wrapped(Wide value, Scalar scalar) { return wrapped(value, bits_of(scalar), is_signed(scalar)); }
// As load_lane() gives them back.
constexpr uint64_t lane_bits(Wide value, Scalar scalar) { return wrapped(value, bits_of(scalar), false); }
constexpr bool fits(Wide value, Scalar scalar) { return value == wrapped(value, scalar); }

// One element, from its bits: "-7" and "0xf9".
std::string decimal_text(uint64_t bits, Scalar scalar);
std::string hex_text(uint64_t bits, Scalar scalar);

struct Type {
  Scalar element = Scalar::i32;
  int width = 1;

  constexpr bool is_vector() const { return width > 1; }
  constexpr int stored_lanes() const { return width == 3 ? 4 : width; }
  constexpr size_t bytes() const { return stored_lanes() * bytes_of(element); }
  constexpr int language() const { return width == 3 ? 110 : 100; }  // The first OpenCL C version that has it.
  constexpr Type with(Scalar other) const { return {other, width}; }
  std::string width_suffix() const { return is_vector() ? std::to_string(width) : ""; }
  std::string name() const { return std::string(name_of(element)) + width_suffix(); }

  auto operator<=>(const Type&) const = default;
};

// The unsigned type of the same size.
constexpr Type bits_type(Type type) { return type.with(integer_of(bits_of(type.element), false)); }

}  // namespace gauntlet
