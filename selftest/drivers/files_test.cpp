// The files that a run reads and leaves: none is lost, damaged, or green by mistake.
#include "selftest/drivers/command.h"

namespace gauntlet::selftest {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Files = Command;

TEST_F(Files, ARunThatCannotStartLeavesNoGreenOutputAndLosesNone) {
  const Words environment{"CL_CONFORMANCE_RESULTS_FILENAME=r"};
  for (const char* mistake : {"--device=Voodoo", "no_such_test", "--seed=x", "--no-such-flag"}) {
    Words words{"run", kVictim, "--isolate", "--journal=j", "--junit=x.xml", "--html=x.html"};
    exits(0, words, {}, environment);
    const std::string journal = scratch.read("j");
    words.insert(words.begin() + 1, mistake);
    exits(2, words, {}, environment);
    for (const char* name : {"j", "x.xml", "x.html", "r"}) {
      EXPECT_FALSE(std::filesystem::exists(scratch.path(name))) << mistake << ' ' << name;
    }
    EXPECT_EQ(scratch.read("j.old"), journal);
  }
  exits(0, {"merge", "j.old", "-o", "merged"});
  exits(2, {"merge", "absent", "-o", "merged"});
  exits(2, {"report", "merged"});
  exits(2, {"run", "--device=Voodoo", "--resume", "--journal=j.old"});
  exits(0, {"report", "j.old"});
}

TEST_F(Files, AListedCaseThatIsSkippedOrWarnsFailsTheRunUnlessTheSkipsListIt) {
  scratch.write("known", "abs/int/cl_3_1,Fail\n");
  EXPECT_THAT(exits(1, {"run", "abs/int/cl_3_1", "--baseline=known"}), HasSubstr("FAILED test."));
  exits(0, {"run", "abs/int/cl_3_1", "--baseline=known", "--skips", scratch.write("skips", "abs")});
  journal("j", {{"abs/int/cl_3_1", Status::warn}});
  exits(1, {"report", "j", "--baseline=known"});
  exits(0, {"run", "abs/int/cl_3_1", "--write-baseline=known"});
  EXPECT_EQ(scratch.read("known"), "# clgauntlet 0.3\n");
}

TEST_F(Files, ResumingRunsErrorsAgainAndWhatIsNoLongerListedToSkip) {
  const Words run{"run", kVictim, "not/int/buffer", "--isolate", "--journal=j", "--resume"};
  Words first = run;
  first.push_back("--skips=" + scratch.write("skips", "not/int/"));
  EXPECT_THAT(exits(1, first, Faults{.mishaps = {{Mishap::Kind::out_of_resources, kVictim}}}),
              HasSubstr("1 skip, 1 error"));
  EXPECT_THAT(exits(0, run), AllOf(HasSubstr("2 cases: 2 pass"), HasSubstr("CL_OUT_OF_RESOURCES")));
  EXPECT_THAT(exits(0, {"report", "j"}), HasSubstr("2 cases: 2 pass"));
}

TEST_F(Files, SomeShardsOfARunDoNotPass) {
  for (const uint64_t shard : {1, 2, 3}) {
    journal(std::to_string(shard), {{formatted("t/int/v{}", shard)}}, {.shard = shard, .shards = 3});
  }
  EXPECT_THAT(exits(1, {"report", "1", "3"}), AllOf(HasSubstr("1 of its 3 shards missing"), Not(HasSubstr("PASSED"))));
  exits(0, {"report", "1", "3", "2"});
  exits(0, {"report", "2"});
}

TEST_F(Files, ASecondRunOnOneJournalIsRefused) {
  exits(0, {"run", kVictim, "--isolate", "--journal=j"});
  const std::string before = scratch.read("j");
  const JournalWriter first(scratch.path("j"));
  refuses({"run", kVictim, "--journal=j"}, "another run is writing j");
  EXPECT_EQ(scratch.read("j"), before);
}

TEST_F(Files, AnOutputThatFindsNoRoomStaysAsItWas) {
  std::vector<Result> failures;
  failures.reserve(500);
  for (int index = 0; index < 500; ++index) {
    failures.push_back({formatted("t/int/v{}", index), Status::fail});
  }
  journal("j", failures);
  for (const Words& words : {Words{"report", "j", "--write-baseline=out"}, Words{"report", "j", "--junit=out"},
                             Words{"merge", "j", "-o", "out"}}) {
    scratch.write("out", "a/b/c,Fail\n");
    const Outcome outcome = run_shell(formatted("(ulimit -f 4; {}; echo exit $?) 2>&1 | tail -n 2", line(words)));
    EXPECT_THAT(outcome.output, AllOf(HasSubstr("cannot write out: File too large"), HasSubstr("exit 2")));
    EXPECT_EQ(scratch.read("out"), "a/b/c,Fail\n");
  }
  EXPECT_EQ(run_shell("ls -A " + shell_word(scratch.path(""))).output, "j\nout\n");
}

TEST_F(Files, ALinkAndItsPermissionsOutlastAnOutput) {
  namespace fs = std::filesystem;
  journal("j", {{"t/int/a", Status::fail}});
  fs::permissions(scratch.write("real", ""), fs::perms::owner_all);
  fs::create_symlink("real", scratch.path("link"));
  exits(1, {"report", "j", "--write-baseline=link"});
  EXPECT_EQ(scratch.read("real"), "# clgauntlet 0.3\n\n# t of int: fail\nt/int/a,Fail\n");
  EXPECT_EQ(fs::status(scratch.path("real")).permissions(), fs::perms::owner_all);
}

TEST_F(Files, ARerunCommandRunsWhateverItsPathHolds) {
  for (const std::string folder : {"Jos\xc3\xa9", "Jos\xe9's \x1b[0m"}) {
    std::filesystem::create_directory(scratch.path(folder));
    scratch.write(folder + "/t.cl", "/*!\n[config]\nname: t\n!*/\nnonsense");
    const std::string output = exits(1, {"piglit", folder + "/t.cl"});
    const std::string rerun = split(output.substr(output.find("clgauntlet piglit ") + 10), '\n').front();
    EXPECT_THAT(run_shell(line({}) + rerun).output, HasSubstr("1 case: 0 pass, 1 fail")) << rerun;
    EXPECT_THAT(output, Not(HasSubstr("\x1b")));
  }
}

TEST_F(Files, TheResultsOfDeqpRunnerAreABaseline) {
  journal("j",
          {{"t/int/a", Status::fail}, {"t/int/b", Status::crash}, {"t/int/c"}, {"t/int/d"}, {"t/int/e", Status::fail}});
  scratch.write("results.csv",
                "t/int/a,ExpectedFail,0.25\n\"t/int/b\",\"Crash\",1e-3\nt/int/c,UnexpectedImprovement(Pass),0\n"
                "t/int/d,Pass,2\nt/int/e,UnexpectedImprovement(Fail)\nt/int/f,Skip,0\n");
  EXPECT_THAT(exits(0, {"report", "j", "--baseline=results.csv"}), HasSubstr("2 pass, 3 known to fail"));
  refuses({"report", "j", "--baseline", scratch.write("odd", "t/int/a,Fail,soon\n")}, "odd:1: expected NAME,STATUS");
}

TEST_F(Files, ACompressedFileIsNamedAndAPipeIsRead) {
  journal("j", {{"t/int/a"}});
  scratch.write("j.zst", std::string("\x28\xb5\x2f\xfd\x04\0", 6));
  refuses({"report", "j.zst"}, "compressed with zstd");
  const std::string folder = "cd " + shell_word(scratch.path(""));
  run_shell(folder + "; gzip -k j");
  refuses({"report", "j.gz"}, "compressed with gzip");
  refuses({"report", "j", "--baseline=j.gz"}, "compressed with gzip");
  EXPECT_EQ(
      run_shell(formatted("{}; gzip -dc j.gz | ({})", folder, line({"merge", "/dev/stdin", "-o", "m"}))).exit_code, 0);
  EXPECT_THAT(exits(0, {"report", "m"}), HasSubstr("1 case: 1 pass"));
}

TEST_F(Files, JunitHasTimesAndTypes) {
  journal("j",
          {{.name = "t/int/a", .milliseconds = 250}, {.name = "t/int/b", .status = Status::crash, .milliseconds = 500}},
          {.started = "2026-03-01T17:05:00"});
  exits(1, {"report", "j", "--junit=x.xml"});
  EXPECT_EQ(xpath("concat(//testsuite/@time * 100, ' ', //testsuite/@timestamp, ' ', //failure/@type)"),
            "75 2026-03-01T17:05:00 crash");
}

}  // namespace
}  // namespace gauntlet::selftest
