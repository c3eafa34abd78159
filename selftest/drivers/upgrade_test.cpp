// What users kept from an earlier release.
#include "report/list_file.h"
#include "selftest/drivers/command.h"

namespace gauntlet::selftest {
namespace {

class Upgrade : public Command {
 protected:
  static std::string kept(std::string_view name) { return source_path(formatted("selftest/releases/0.3.0/{}", name)); }

  // A regression in a case of 0.3, and a fault that only a later case meets.
  const Faults two_faults{.rewrites = {kWrongNot.rewrites.front(), {R"(= sqrt\(a\);)", "= -sqrt(a);"}}};
};

TEST_F(Upgrade, AnOldJournalOpens) {
  exits(1, {"report", kept("journal.jsonl"), "--junit=x.xml", "--write-baseline=b"});
  EXPECT_EQ(xpath("concat(/*/@tests, /*/@failures, /*/@skipped, string-length(//testsuite/@timestamp))"), "31119");
  EXPECT_EQ(
      scratch.read("b"),
      "# clgauntlet 0.3\n\n# abs of the lowest int or long\n#= abs/int/literal: wrong result\nabs/int/literal,Fail\n");
}

TEST_F(Upgrade, AnOldBaselineOpensAndNamesCasesOfToday) {
  EXPECT_THAT(exits(0, {"report", kept("journal.jsonl"), "--baseline", kept("baseline.txt")}),
              testing::HasSubstr("1 known to fail"));
  EXPECT_THAT(exits(0, {"run", "not/int/buffer", "--baseline", kept("baseline.txt")}),
              testing::Not(testing::HasSubstr("matches no case")));
}

TEST_F(Upgrade, OldNamesSelectTheirCases) {
  std::vector<std::string> listed = split(trimmed(exits(0, {"list", "--case-list", kept("names.txt")})), '\n');
  std::vector<std::string> names;
  std::ranges::transform(read_list_file(kept("names.txt")), std::back_inserter(names), &ListLine::text);
  EXPECT_THAT(listed, testing::UnorderedElementsAreArray(names));
}

TEST_F(Upgrade, NewerFailuresAreListedApartWithTheCommandThatAcceptsThem) {
  const std::string old = "# Reported as bug 12\nabs/int/literal,Fail\n\n# A flake, so not listed: abs/int/loop\n";
  scratch.write("known", old);
  const Words gate{"run", kVictim, "sqrt/float/buffer", "--baseline=known", "--journal=j"};
  const std::string output = exits(1, gate, two_faults);
  const Words accept{"run", "--newer-than=0.3", "--write-baseline=known", "--level=default", "sqrt/float/buffer"};
  const std::string apart = formatted(
      "newer than the baseline, which is of clgauntlet 0.3:\n\nsqrt of float.*no other failure:\n [^\n]* "
      "{}\n\nFailures:\n\nnot of short",
      join(accept, " "));
  EXPECT_THAT(output, testing::ContainsRegex(apart));
  EXPECT_THAT(exits(1, {"report", "j", "--baseline=known"}), testing::ContainsRegex(apart));

  exits(1, accept, two_faults);
  EXPECT_THAT(scratch.read("known"), testing::AllOf(testing::StartsWith(kVersionLine + old + "\n# sqrt of float"),
                                                    testing::EndsWith("\nsqrt/float/buffer,Fail\n")));
  EXPECT_THAT(exits(1, gate, two_faults), testing::HasSubstr("1 fail, 1 known to fail"));
}

TEST_F(Upgrade, ABaselinesVersionRisesOnlyWithTheNewCasesAndNeverFalls) {
  const auto version_after = [&](const std::string& before, bool takes_all_new_cases) {
    scratch.write("known", before);
    journal("j", {{.name = "abs/int/buffer"}}, {.suite_version = "0.4.1", .takes_all_new_cases = takes_all_new_cases});
    exits(0, {"report", "j", "--write-baseline=known"});
    return scratch.read("known");
  };
  EXPECT_EQ(version_after("", false), "# clgauntlet 0.4\n");
  EXPECT_EQ(version_after("abs/int/buffer,Fail\n", false), "# clgauntlet 0.3\n");
  EXPECT_EQ(version_after("abs/int/buffer,Fail\n", true), "# clgauntlet 0.4\n");
  EXPECT_EQ(version_after("# clgauntlet 0.10\n", true), "# clgauntlet 0.10\n");
}

TEST_F(Upgrade, ABaselineOfTodayListsNothingApartEvenFromASpreadsheet) {
  scratch.write("known", formatted("\xef\xbb\xbf\"{}\",\r\n,\r\n", trimmed(kVersionLine)));
  EXPECT_THAT(exits(1, {"run", "sqrt/float/buffer", "--baseline=known"}, two_faults),
              testing::Not(testing::HasSubstr("newer than")));
}

TEST_F(Upgrade, NewerThanTakesAVersionThatHasLaterOnes) {
  refuses({"list", "--newer-than=soon"}, "such as 0.3, not 'soon'");
  refuses({"list", "--newer-than=99.0"}, "--newer-than leaves no case");
}

TEST_F(Upgrade, DiffSaysWhenTheVersionsDiffer) {
  journal("new", {{.name = "abs/int/buffer"}}, {.suite_version = "0.4.0"});
  EXPECT_THAT(exits(1, {"diff", kept("journal.jsonl"), "new"}),
              testing::HasSubstr("versions of clgauntlet, 0.3.0 and 0.4.0"));
  EXPECT_THAT(exits(0, {"diff", "new", "new"}), testing::Not(testing::HasSubstr("versions")));
}

}  // namespace
}  // namespace gauntlet::selftest
