#include "selftest/unit/oracle.h"

#include <map>
#include <numeric>

#include "base/text.h"

// Where the references shift and mask, this multiplies, divides and goes bit by bit.
namespace gauntlet::selftest {
namespace {

Big two_to(const Big& exponent) { return pow(Big(2), static_cast<unsigned>(exponent)); }
Big modulo(const Big& value, const Big& divisor) { return (value % divisor + divisor) % divisor; }
Big floor_div(const Big& value, const Big& divisor) { return (value - modulo(value, divisor)) / divisor; }
Big bit(const Big& value, const Big& index) { return modulo(floor_div(value, two_to(index)), 2); }

Big least(Scalar type) { return is_signed(type) ? -two_to(bits_of(type) - 1) : 0; }
Big into(const Big& value, Scalar type) { return modulo(value - least(type), two_to(bits_of(type))) + least(type); }
Big clamp_to(const Big& value, Scalar type) { return std::clamp(value, least(type), into(least(type) - 1, type)); }

struct Operands {
  Big a, b, c, d;
  int w;          // The size of the case's element.
  Scalar result;  // The element type that the operation is done in.
  bool is_vector;
  const Lane& lane;

  Big truth(bool holds) const { return holds ? (is_vector ? -1 : 1) : 0; }
  bool is_true(const Big& condition) const { return is_vector ? bit(condition, w - 1) == 1 : condition != 0; }
  Big whole(int operand, const Big& index) const { return lane.whole[operand][static_cast<int>(index)]; }

  Big sum_over_lanes(const std::function<Big(int)>& term) const {
    Big sum = 0;
    for (int index = 0; index < lane.type.width; ++index) {
      sum += term(index);
    }
    return sum;
  }

  // The result whose bit i is digit(i).
  Big from_bits(const std::function<Big(int)>& digit) const {
    Big value = 0;
    for (int index = bits_of(result) - 1; index >= 0; --index) {
      value = value * 2 + digit(index);
    }
    return into(value, result);
  }

  Big count_bits(const std::function<bool(int)>& counts) const {
    Big count = 0;
    for (int index = 0; index < w; ++index) {
      count += counts(index) ? 1 : 0;
    }
    return count;
  }
};

using X = const Operands&;
using Meaning = std::function<Judgement(X)>;

Judgement is(const Big& value) { return {value}; }
Judgement only_if(bool holds, const Big& value, Domain otherwise) {
  return {value, holds ? Domain::defined : otherwise};
}

Judgement division(X x, bool wants_remainder, Domain otherwise) {
  if (x.b == 0 || into(x.a / x.b, x.result) != x.a / x.b) {
    return {0, otherwise};
  }
  const Big quotient = abs(x.a) / abs(x.b) * x.a.sign() * x.b.sign();
  return {wants_remainder ? x.a - quotient * x.b : quotient};
}

Big after_store(X x, const Big& index) {
  std::array<Big, 4> elements{x.c, x.c, x.c, x.d};
  elements.at(static_cast<size_t>(index)) = into(-x.c - 1, x.result);
  return elements.at(static_cast<size_t>(modulo(x.b, 4)));
}

Big blend(X x) {
  return x.from_bits([&](int i) { return bit(bit(x.c, i) == 1 ? x.b : x.a, i); });
}

Big rotated(X x, const Big& count) {
  return x.from_bits([&](int i) { return bit(x.a, modulo(i - count, x.w)); });
}

Judgement field(X x, bool extends_sign) {
  const auto digit = [&](int i) -> Big {
    return i < x.c ? bit(x.a, x.b + i) : (extends_sign && x.c > 0 ? bit(x.a, x.b + x.c - 1) : 0);
  };
  return only_if(x.b + x.c <= x.w, x.from_bits(digit), Domain::undefined);
}

Big chosen_byte(X x) { return modulo(floor_div(x.a, two_to(modulo(x.b, x.w) / 8 * 8)), 256); }

std::map<std::string, Meaning> operators() {
  return {
      {"add", [](X x) { return is(x.a + x.b); }},
      {"sub", [](X x) { return is(x.a - x.b); }},
      {"mul", [](X x) { return is(x.a * x.b); }},
      {"div", [](X x) { return division(x, false, Domain::unspecified); }},
      {"rem", [](X x) { return division(x, true, Domain::unstated); }},
      {"and", [](X x) { return is(x.from_bits([&](int i) { return bit(x.a, i) * bit(x.b, i); })); }},
      {"or", [](X x) { return is(x.from_bits([&](int i) { return std::max(bit(x.a, i), bit(x.b, i)); })); }},
      {"xor", [](X x) { return is(x.from_bits([&](int i) { return (bit(x.a, i) + bit(x.b, i)) % 2; })); }},
      {"shl", [](X x) { return is(into(x.a * two_to(modulo(x.b, bits_of(x.result))), x.result)); }},
      {"shr", [](X x) { return is(floor_div(x.a, two_to(modulo(x.b, bits_of(x.result))))); }},
      {"lt", [](X x) { return is(x.truth(x.a < x.b)); }},
      {"gt", [](X x) { return is(x.truth(x.a > x.b)); }},
      {"le", [](X x) { return is(x.truth(x.a <= x.b)); }},
      {"ge", [](X x) { return is(x.truth(x.a >= x.b)); }},
      {"eq", [](X x) { return is(x.truth(x.a == x.b)); }},
      {"ne", [](X x) { return is(x.truth(x.a != x.b)); }},
      {"logical_and", [](X x) { return is(x.truth(x.a * x.b != 0)); }},
      {"logical_or", [](X x) { return is(x.truth(abs(x.a) + abs(x.b) != 0)); }},
      {"logical_not", [](X x) { return is(x.truth(x.a == 0)); }},
      {"not", [](X x) { return is(-1 - x.a); }},
      {"ternary", [](X x) { return is(x.is_true(x.a) ? x.b : x.c); }},
      {"ternary/scalar_condition", [](X x) { return is(x.a != 0 ? x.b : x.c); }},
      {"pre_increment", [](X x) { return is(x.a + 1); }},
      {"pre_decrement", [](X x) { return is(x.a - 1); }},
      {"post_increment", [](X x) { return is(x.a + 1); }},
      {"post_decrement", [](X x) { return is(x.a - 1); }},
      {"post_increment/value",
       [](X x) { return only_if(least(x.result) == 0 || x.a != -1 - least(x.result), x.a, Domain::wraps); }},
      {"post_decrement/value",
       [](X x) { return only_if(least(x.result) == 0 || x.a != least(x.result), x.a, Domain::wraps); }},
      {"comma", [](X x) { return is(x.from_bits([&](int i) { return bit(x.a, i) * (1 - bit(x.b, i)); })); }},
      {"short_circuit_and", [](X x) { return is(!x.is_vector && x.a == 0 ? x.b : -1 - x.b); }},
      {"short_circuit_or", [](X x) { return is(!x.is_vector && x.a != 0 ? x.b : -1 - x.b); }},
      {"plus", [](X x) { return is(x.a); }},
      {"neg", [](X x) { return is(-x.a); }},
      {"promotion", [](X x) { return is((x.a + x.b - 16 * x.c) / 2 + 4); }},
      {"splat", [](X x) { return is(x.a); }},
      {"splat/from_bool", [](X x) { return is(x.a != 0 ? -1 : 0); }},
  };
}

std::map<std::string, Meaning> idioms() {
  return {
      {"idiom_rotate_left", [](X x) { return is(rotated(x, x.b)); }},
      {"idiom_rotate_right", [](X x) { return is(rotated(x, -x.b)); }},
      {"idiom_funnel_left", [](X x) { return is((x.a * two_to(x.w) + x.b) * two_to(x.c % x.w) / two_to(x.w)); }},
      {"idiom_funnel_right", [](X x) { return is((x.a * two_to(x.w) + x.b) / two_to(x.c % x.w)); }},
      {"idiom_byte_swap",
       [](X x) { return is(x.from_bits([&](int i) { return bit(x.a, x.w - 8 - i + i % 8 * 2); })); }},
      {"idiom_pack", [](X x) { return is(x.a * two_to(x.w) + x.b); }},
      {"idiom_unpack", [](X x) { return is(chosen_byte(x)); }},
      {"idiom_unpack_signed", [](X x) { return is(into(chosen_byte(x), Scalar::i8)); }},
      {"idiom_blend", [](X x) { return is(blend(x)); }},
      {"idiom_negated_condition", [](X x) { return is(x.is_true(-x.a) ? x.b : -x.a); }},
      {"idiom_array", [](X x) { return is(after_store(x, modulo(x.a, 4))); }},
      {"idiom_array_truth_index", [](X x) { return is(after_store(x, x.a == 0 ? 1 : 0)); }},
      {"idiom_struct_copy", [](X x) { return is(bit(x.a, 0) == 1 ? x.c : x.b); }},
      {"idiom_min", [](X x) { return is(x.a < x.b ? x.a : x.b); }},
      {"idiom_max", [](X x) { return is(x.a < x.b ? x.b : x.a); }},
      {"idiom_abs", [](X x) { return is(abs(x.a)); }},
      {"idiom_abs_diff", [](X x) { return is(abs(x.a - x.b)); }},
      {"idiom_saturate_add", [](X x) { return is(clamp_to(x.a + x.b, x.result)); }},
      {"idiom_saturate_sub", [](X x) { return is(clamp_to(x.a - x.b, x.result)); }},
      {"idiom_saturate_signed", [](X x) { return is(clamp_to(x.a + x.b, x.result)); }},
      {"idiom_saturate_narrow", [](X x) { return is(clamp_to(x.a, x.result)); }},
      {"idiom_widening_mul", [](X x) { return is(x.a * x.b); }},
      {"idiom_mul_high", [](X x) { return is(floor_div(x.a * x.b, two_to(x.w))); }},
      {"idiom_average", [](X x) { return is(-floor_div(-x.a - x.b, 2)); }},
      {"idiom_lane_widen", [](X x) { return is(x.whole(0, 1)); }},
      {"idiom_lane_sum", [](X x) { return is(x.sum_over_lanes([&](int i) { return x.whole(0, i); })); }},
      {"idiom_carry", [](X x) { return is(x.truth(x.a + x.b >= two_to(x.w))); }},
      {"idiom_signed_overflow", [](X x) { return is(x.truth(into(x.a + x.b, x.lane.type.element) != x.a + x.b)); }},
      {"idiom_mul_overflow", [](X x) { return is(x.truth(x.a * x.b >= two_to(x.w))); }},
      {"idiom_in_range", [](X x) { return is(x.truth(x.a >= x.b && x.a < x.c)); }},
      {"idiom_three_way", [](X x) { return is(Big(x.a - x.b).sign() * x.truth(true)); }},
  };
}

Big picked(X x, int inputs) {
  const Big index = x.whole(inputs, x.lane.index) % (inputs * x.lane.type.width);
  return index < x.lane.type.width ? x.whole(0, index) : x.whole(1, index - x.lane.type.width);
}

Big top_bits(X x) {
  return x.sum_over_lanes([&](int i) { return bit(x.whole(0, i), x.w - 1); });
}

Judgement inserted(X x) {
  const Big value = x.from_bits([&](int i) { return i >= x.c && i < x.c + x.d ? bit(x.b, i - x.c) : bit(x.a, i); });
  return only_if(x.c + x.d <= x.w, value, Domain::undefined);
}

std::map<std::string, Meaning> built_ins() {
  return {
      {"abs", [](X x) { return is(abs(x.a)); }},
      {"abs_diff", [](X x) { return is(abs(x.a - x.b)); }},
      {"add_sat", [](X x) { return is(clamp_to(x.a + x.b, x.result)); }},
      {"sub_sat", [](X x) { return is(clamp_to(x.a - x.b, x.result)); }},
      {"hadd", [](X x) { return is(floor_div(x.a + x.b, 2)); }},
      {"rhadd", [](X x) { return is(-floor_div(-x.a - x.b, 2)); }},
      {"min", [](X x) { return is(x.b < x.a ? x.b : x.a); }},
      {"max", [](X x) { return is(x.a < x.b ? x.b : x.a); }},
      {"clamp", [](X x) { return only_if(x.b <= x.c, std::min(std::max(x.a, x.b), x.c), Domain::undefined); }},
      {"mul_hi", [](X x) { return is(floor_div(x.a * x.b, two_to(x.w))); }},
      {"mad_hi", [](X x) { return is(floor_div(x.a * x.b, two_to(x.w)) + x.c); }},
      {"mad_sat", [](X x) { return is(clamp_to(x.a * x.b + x.c, x.result)); }},
      {"mul24", [](X x) { return is(x.a * x.b); }},
      {"mad24",
       [](X x) {
         return only_if(least(x.result) == 0 || into(x.a * x.b, x.result) == x.a * x.b, x.a * x.b + x.c, Domain::wraps);
       }},
      {"clz", [](X x) { return is(x.count_bits([&](int i) { return modulo(x.a, two_to(x.w)) < two_to(i); })); }},
      {"ctz", [](X x) { return is(x.count_bits([&](int i) { return x.a % two_to(i + 1) == 0; })); }},
      {"popcount", [](X x) { return is(x.count_bits([&](int i) { return bit(x.a, i) == 1; })); }},
      {"rotate", [](X x) { return is(rotated(x, x.b)); }},
      {"upsample",
       [](X x) { return is(x.from_bits([&](int i) { return i < x.w ? bit(x.b, i) : bit(x.a, i - x.w); })); }},
      {"bitfield_insert", inserted},
      {"bitfield_extract_signed", [](X x) { return field(x, true); }},
      {"bitfield_extract_unsigned", [](X x) { return field(x, false); }},
      {"bit_reverse", [](X x) { return is(x.from_bits([&](int i) { return bit(x.a, x.w - 1 - i); })); }},
      {"select", [](X x) { return is(x.is_true(x.c) ? x.b : x.a); }},
      {"bitselect", [](X x) { return is(blend(x)); }},
      {"any", [](X x) { return is(top_bits(x) > 0 ? 1 : 0); }},
      {"all", [](X x) { return is(top_bits(x) == x.lane.type.width ? 1 : 0); }},
      {"shuffle", [](X x) { return is(picked(x, 1)); }},
      {"shuffle/beside_shuffle2", [](X x) { return is(picked(x, 1) ^ x.whole(2, modulo(x.d, 16))); }},
      {"shuffle2", [](X x) { return is(picked(x, 2)); }},
  };
}

// The lanes that a chain of selectors such as "hi.odd" or "s3210" names.
std::vector<int> named_lanes(const std::string& selectors, int width) {
  std::vector<int> lanes(width);
  std::iota(lanes.begin(), lanes.end(), 0);
  for (const std::string& selector : split(lower_case(selectors), '.')) {
    const size_t half = (lanes.size() + 1) / 2;
    const std::map<std::string, std::pair<size_t, size_t>> halves{
        {"lo", {0, 1}}, {"hi", {half, 1}}, {"even", {0, 2}}, {"odd", {1, 2}}};
    const bool is_numbered = selector[0] == 's';
    const size_t count = halves.contains(selector) ? half : selector.size() - (is_numbered ? 1 : 0);
    std::vector<int> next(count);
    for (size_t index = 0; index < count; ++index) {
      if (halves.contains(selector)) {
        next[index] = lanes.at(halves.at(selector).first + halves.at(selector).second * index);
      } else {
        next[index] = lanes.at(is_numbered ? std::stoi(selector.substr(index + 1, 1), nullptr, 16)
                                           : std::string_view("xyzwrgba").find(selector[index]) % 4);
      }
    }
    lanes = next;
  }
  return lanes;
}

// These read the row's own OpenCL C, so they check that it says what the reference computes.
Meaning lane_mover(const Overload& overload) {
  const Operation& row = *overload.operation;
  const int width = overload.type.width;
  std::vector<std::pair<int, int>> origins;  // Operand and lane, for each lane of the result.
  const auto append = [&](const std::string& piece) {
    for (const int lane : named_lanes(piece.substr(2), width)) {
      origins.emplace_back(piece[0] - 'a', lane);
    }
  };
  if (row.name == "swizzle_assign") {
    append("a.s" + std::string("0123456789abcdef").substr(0, width));
    int written = 0;
    for (const int lane : named_lanes(split(row.setup(overload.type), ' ').at(4).substr(2), width)) {
      origins.at(lane) = {1, written++};
    }
  } else {
    for (const std::string& piece : split(split(row.source(overload.type), '(').back(), ',')) {
      append(split(trimmed(piece), ')').front());
    }
  }
  return [=](X x) { return is(x.whole(origins.at(x.lane.index).first, origins.at(x.lane.index).second)); };
}

Meaning dot_product(const std::string& name) {
  const size_t letters = name.find("packed_");
  return [=](X x) {
    const auto factor = [&](int operand, int index) {
      return letters == std::string::npos ? x.whole(operand, index)
                                          : into(x.whole(operand, 0) / two_to(8 * index),
                                                 name[letters + 7 + operand] == 's' ? Scalar::i8 : Scalar::u8);
    };
    Big sum = name.starts_with("dot_acc_sat") ? x.c : 0;
    for (int index = 0; index < 4; ++index) {
      sum += factor(0, index) * factor(1, index);
    }
    return is(clamp_to(sum, x.result));
  };
}

Judgement stored_as(Scalar type, const Judgement& exact) {
  const Big value = into(exact.value, type);
  return {value,
          is_signed(type) && value != exact.value && exact.domain == Domain::defined ? Domain::wraps : exact.domain};
}

// C99 6.3.1.8, for types of 32 and 64 bits.
Scalar common_type(Scalar left, Scalar right) {
  const int bits = std::max({32, bits_of(left), bits_of(right)});
  const auto forces_unsigned = [=](Scalar type) { return bits_of(type) == bits && !is_signed(type); };
  return integer_of(bits, !forces_unsigned(left) && !forces_unsigned(right));
}

Meaning meaning_of(const Overload& overload) {
  static const auto table = [] {
    auto all = operators();
    all.merge(idioms());
    all.merge(built_ins());
    return all;
  }();
  const std::string& name = overload.operation->name;
  const std::string& variant = overload.operation->variant;
  const Scalar element = overload.type.element;
  if (name.starts_with("swizzle") || name == "vector_literal") {
    return lane_mover(overload);
  }
  if (name.starts_with("dot")) {
    return dot_product(name);
  }
  if (name.starts_with("as_")) {
    return [](X x) { return is(into(x.whole(0, x.lane.index), x.result)); };
  }
  if (name.starts_with("cast_") || name.starts_with("convert_")) {
    return [=](X x) { return is(name.ends_with("_sat") ? clamp_to(x.a, x.result) : x.a); };
  }
  if (name.ends_with("_assign")) {
    const Scalar working = overload.type.is_vector() ? element : common_type(element, element);
    return [=, &binary = table.at(split(name, '_').front())](X x) {
      return stored_as(working, binary({x.a, x.b, 0, 0, x.w, working, x.is_vector, x.lane}));
    };
  }
  if (variant.starts_with("with_") && !name.starts_with("sh")) {
    const Scalar common = overload.type.is_vector() ? element : common_type(element, overload.operands[1].element);
    return [=, &binary = table.at(name)](X x) {
      return binary({into(x.a, common), into(x.b, common), 0, 0, x.w, x.result, x.is_vector, x.lane});
    };
  }
  return table.at(table.contains(name + "/" + variant) ? name + "/" + variant : name);
}

}  // namespace

Oracle oracle_for(const Overload& overload) {
  return [meaning = meaning_of(overload)](const Lane& x) {
    return stored_as(x.result.element,
                     meaning({x.a, x.b, x.c, x.d, x.bits(), x.result.element, x.type.is_vector(), x}));
  };
}

}  // namespace gauntlet::selftest
