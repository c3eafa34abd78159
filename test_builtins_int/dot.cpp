#include "base/text.h"
#include "test_builtins_int/rows.h"

namespace gauntlet::builtins_int {
namespace {

// The element types of the two factors.
struct Pairing {
  const char* letters;
  Scalar left;
  Scalar right;
  Wide of_all_ones;  // Worked out: the dot product when every bit of both is set.

  Scalar result() const { return left == u8 && right == u8 ? u32 : i32; }
};

constexpr std::array<Pairing, 4> kPairings{
    {{"ss", i8, i8, 4}, {"uu", u8, u8, 260100}, {"su", i8, u8, -1020}, {"us", u8, i8, -1020}}};

Wide dot_product(const Pairing& pairing, const Lane& x) {
  const auto factor = [&](int operand, int lane, Scalar element) {
    return x.type.is_vector() ? x.whole[operand][lane] : wrapped(x.whole[operand][0] >> (8 * lane), element);
  };
  Wide sum = 0;
  for (int lane = 0; lane < 4; ++lane) {
    sum += factor(0, lane, pairing.left) * factor(1, lane, pairing.right);
  }
  return sum;
}

Operation unpacked(const Pairing& pairing) {
  return {.name = "dot",
          .variant = pairing.left == pairing.right ? "" : "other_sign",
          .rule = {"integer-functions", "dot returns the exact sum of the products of four pairs of bytes."},
          .source = "dot(a, b)",
          .types = {pairing.left},
          .widths = {4},
          .signature = {exactly({pairing.result()}), {same, with_element(pairing.right)}},
          .needs = {{Feature::dot_4x8}},
          .mixes_lanes = true,
          .reference = [&](const Lane& x) { return dot_product(pairing, x); },
          .examples = {example({pairing.left, 4}, {wrapped(-1, pairing.left), wrapped(-1, pairing.right)},
                               pairing.of_all_ones)}};
}

Operation packed(const Pairing& pairing) {
  Operation row = unpacked(pairing);
  row.name = formatted("dot_4x8packed_{}_{}", pairing.letters, name_of(pairing.result()));
  row.variant = "";
  row.source = row.name + "(a, b)";
  row.types = {u32};
  row.widths = {1};
  row.signature.operands = {same, same};
  row.needs = {{Feature::dot_4x8_packed}};
  row.examples = {example({u32}, {0xffffffff, 0xffffffff}, pairing.of_all_ones)};
  return row;
}

// The same, added to an accumulator with saturation.
Operation accumulating(Operation row, const Pairing& pairing) {
  row.name.replace(0, 3, "dot_acc_sat");
  row.rule.text = "dot_acc_sat adds the exact dot product to c, and clamps the sum once, at both ends of the range.";
  row.source = row.name + "(a, b, c)";
  row.signature.operands.push_back(row.signature.result);
  row.reference = [&](const Lane& x) { return saturated(dot_product(pairing, x) + x.c, x.result.element); };
  Example& worked = row.examples.front();
  worked.result = {pairing.of_all_ones < 0 ? lowest(pairing.result()) : highest(pairing.result())};
  worked.operands.push_back(worked.result);
  return row;
}

}  // namespace

Operations dot_rows() {
  Operations rows;
  for (const Pairing& pairing : kPairings) {
    for (const Operation& row : {unpacked(pairing), packed(pairing)}) {
      rows.insert(rows.end(), {row, accumulating(row, pairing)});
    }
  }
  return rows;
}

}  // namespace gauntlet::builtins_int
