// What a release has put out stays as it is.
#include <gmock/gmock.h>

#include <unordered_set>

#include "app/build_info.h"
#include "base/text.h"
#include "families/collective/family.h"
#include "families/expr/family.h"
#include "families/memory/family.h"
#include "frontend/parts.h"
#include "report/list_file.h"
#include "selftest/catalogue/fingerprint.h"
#include "selftest/support/suite_run.h"
#include "test_integer_ops/area.h"
#include "test_store/rows.h"
#include "test_workgroup/area.h"

namespace gauntlet::selftest {
namespace {

TEST(ReleasedCases, HaveTheirCommittedChecksums) {
  const std::vector<std::string> binaries = split(kAreaBinaries, ';');
  std::string found;
  for (size_t area = 0; area < binaries.size(); ++area) {
    Catalogue catalogue;
    all_areas()[area](catalogue);
    for (const auto& [release, sums] : fingerprints_of(catalogue, Level::standard)) {
      if (release <= parse_release(kSuiteVersion)) {
        found += formatted("{} {} levels {:016x} kernels {:016x} data {:016x}\n", binaries[area], release.text(),
                           sums.levels, sums.kernels, sums.data);
      }
    }
  }
  std::string committed;
  for (const ListLine& line : read_list_file(source_path("selftest/catalogue/checksums.txt"))) {
    committed += line.text + '\n';
  }
  EXPECT_TRUE(found == committed)
      << "A case of a release has changed. A new row, situation or shape needs a `since` that is later than "
      << kSuiteVersion << ": see docs/extending.md.\nselftest/catalogue/checksums.txt has:\n"
      << committed << "The code gives:\n"
      << found;
}

TEST(CaseNames, AreAllDifferent) {
  Catalogue catalogue;
  std::ranges::for_each(all_areas(), [&](Area area) { area(catalogue); });
  std::unordered_set<std::string> names;
  for (CaseId id = 0; id < catalogue.size(); ++id) {
    const std::string name = catalogue.describe(id).name();
    ASSERT_TRUE(names.insert(name).second) << "two rows give " << name << ", so one needs another name or a variant";
  }
}

constexpr Release kLater{99, 0};

// With a copy of one of its entries put in before that, where it moves most of the others.
template <typename Entry>
std::vector<Entry> with_copy(std::vector<Entry> table, size_t place, Release since, void (*rename)(Entry&)) {
  Entry added = table.at(place);
  added.since = since;
  rename(added);
  table.insert(table.begin() + 1, added);
  return table;
}

void name_anew(auto& entry) { entry.name = "added"; }

// `make` gives a family that has one entry more if it is given a release.
void expect_to_stay_put(const std::function<std::unique_ptr<Family>(std::optional<Release>)>& make) {
  const auto fingerprints = [&](std::optional<Release> since) {
    Catalogue catalogue;
    catalogue.add([&] { return make(since); });
    return fingerprints_of(catalogue, Level::standard);
  };
  const Fingerprint before = fingerprints(std::nullopt).at({});
  const std::map<Release, Fingerprint> after = fingerprints(kLater);
  EXPECT_TRUE(after.at({}) == before);
  EXPECT_NE(after.at(kLater).data, 0) << "none of the new cases is at the default level";
  const Fingerprint without_since = fingerprints(Release{}).at({});
  EXPECT_NE(without_since.levels, before.levels);
  EXPECT_NE(without_since.kernels, before.kernels);
  EXPECT_NE(without_since.data, before.data);
}

Operations some_operations() {
  Operations rows = integer_ops::rows();
  rows.resize(3);
  return rows;
}

collective::Rows some_collectives() {
  collective::Rows rows = workgroup::rows();
  rows.resize(4);
  return rows;
}

template <typename Entry>
std::vector<Entry> table_with(std::span<const Entry> table, size_t place, std::optional<Release> since) {
  const std::vector<Entry> copy(table.begin(), table.end());
  return since ? with_copy<Entry>(copy, place, *since, name_anew) : copy;
}

TEST(Additions, AnExpressionMovesNoCase) {
  expect_to_stay_put([](auto since) { return expression_family(table_with<Operation>(some_operations(), 2, since)); });
}

TEST(Additions, ASituationOfExpressionsMovesNoCase) {
  Situations table;
  expect_to_stay_put([&](auto since) {
    table = table_with<Situation>(situations(), 10, since);
    return expression_family(some_operations(), table);
  });
}

TEST(Additions, ACollectiveMovesNoCase) {
  expect_to_stay_put([](auto since) { return family_of(table_with<collective::Row>(some_collectives(), 2, since)); });
}

TEST(Additions, ASituationOfCollectivesMovesNoCase) {
  std::vector<collective::Situation> table;
  expect_to_stay_put([&](auto since) {
    table = table_with(collective::situations(), 2, since);
    return family_of(some_collectives(), table);
  });
}

TEST(Additions, AShapeMovesNoCase) {
  std::vector<Shape> table;
  expect_to_stay_put([&](auto since) {
    table = table_with(shapes(), 2, since);
    return family_of(some_collectives(), collective::situations(), table);
  });
}

TEST(Additions, ARowOfMemoryMovesNoCase) {
  expect_to_stay_put([](std::optional<Release> since) {
    memory::Rows rows = store::plain_rows();
    std::erase_if(rows, [](const memory::Row& row) { return row.test != "load"; });  // They have constant arguments.
    return memory_family(since ? with_copy<memory::Row>(rows, 0, *since, [](memory::Row& row) { row.test = "added"; })
                               : rows);
  });
}

}  // namespace
}  // namespace gauntlet::selftest
