#include "families/collective/barriers.h"

#include "base/text.h"
#include "test_workgroup/rows.h"

namespace gauntlet::workgroup {
namespace {

constexpr Passage kLocal{"local", "near", "barrier(CLK_LOCAL_MEM_FENCE)"};
constexpr Passage kLocalArray{"local_array", "near", "barrier(CLK_LOCAL_MEM_FENCE)", Memory::local_array};
constexpr Passage kGlobal{"global", "far", "barrier(CLK_GLOBAL_MEM_FENCE)"};
constexpr Passage kBoth{"both", "near", "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)"};
constexpr Passage kNamedLocal{"local", "near", "work_group_barrier(CLK_LOCAL_MEM_FENCE)"};
constexpr Passage kScopedGlobal{"global", "far", "work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_work_group)"};

// Its name is that of its file in kernels/workgroup.
struct Algorithm {
  std::string_view name;
  Row row;
};

Algorithm moving(std::string_view name, size_t (*source)(const Call&, size_t rank)) {
  return {name,
          {.extra = {{{Scalar::f64}, {Scalar::u8, 3}, {Scalar::i32, 4}, {Scalar::f32, 16}}},
           .inputs = &kFewDistinct,
           .argument = one_rank,
           .reference = moved_from(source)}};
}

Algorithm adding(std::string_view name, Fold fold) {
  return {name, {.meaning = Meaning::number, .inputs = &kFewSummable, .reference = folded(fold, kAdd)}};
}

// Traces a value back through the three rounds.
size_t exchange_source(const Call& call, size_t rank) {
  const size_t before_third = (rank + call.size() - 1) % call.size();
  return (call.size() - 1 - before_third + call.a[rank]) % call.size();
}

size_t ring_source(const Call& call, size_t rank) { return (rank + call.a[rank] % 5 + 1) % call.size(); }
size_t relay_source(const Call& call, size_t rank) { return call.size() - 1 - (rank + 1 + call.a[rank]) % call.size(); }

Row row_of(const Algorithm& algorithm, const Passage& passage) {
  Row row = barrier_row(algorithm.row, formatted("workgroup/{}.cl", algorithm.name), passage);
  row.sampling = {.stride = 5, .every_type = Level::exhaustive};
  return row;
}

// These ask for nothing that an OpenCL 1.2 device may lack, but for their types.
Row with_barrier(const Algorithm& algorithm, const Passage& passage) {
  Row row = row_of(algorithm, passage);
  row.name = formatted("barrier_{}", algorithm.name);
  row.takes = [](const Shape& shape) { return !shape.is_ragged(); };
  return row;
}

Row with_work_group_barrier(const Algorithm& algorithm, const Passage& passage) {
  Row row = row_of(algorithm, passage);
  row.name = "work_group_barrier";
  row.variant = formatted("{}.{}", algorithm.name, passage.variant);
  row.needs.language = 200;
  return row;
}

Row thorough(Row row) {
  row.sampling = {.every_type = Level::standard};
  return row;
}

}  // namespace

Rows barrier_rows() {
  const Algorithm exchange = moving("exchange", exchange_source);
  const Algorithm ring = moving("ring", ring_source);
  const Algorithm broadcast = moving("broadcast", rank_in_argument);
  const Algorithm tree_reduce = adding("tree_reduce", Fold::reduce);
  const Algorithm scan = adding("scan", Fold::scan_inclusive);
  return {
      thorough(with_barrier(exchange, kLocal)),
      with_barrier(exchange, kGlobal),
      with_barrier(exchange, kLocalArray),
      with_barrier(ring, kLocal),
      with_barrier(ring, kGlobal),
      with_barrier(broadcast, kLocalArray),
      with_barrier(broadcast, kGlobal),
      with_barrier(moving("relay", relay_source), kBoth),
      thorough(with_barrier(tree_reduce, kLocal)),
      with_barrier(tree_reduce, kGlobal),
      with_barrier(scan, kLocalArray),
      with_barrier(scan, kGlobal),
      with_work_group_barrier(exchange, kNamedLocal),
      with_work_group_barrier(tree_reduce, kScopedGlobal),
      with_work_group_barrier(scan, kNamedLocal),
  };
}

}  // namespace gauntlet::workgroup
