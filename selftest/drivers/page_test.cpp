// The HTML page, from journals to a browser.
#include <gmock/gmock.h>

#include "selftest/drivers/command.h"

namespace gauntlet::selftest {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Page : public Command {
 protected:
  void SetUp() override {
    if (std::getenv("CI") == nullptr && run_shell("command -v chromium").exit_code != 0) {
      GTEST_SKIP() << "needs chromium";
    }
  }
};

TEST_F(Page, OfRealRunsWithEveryStatusAndTwoSelections) {
  using enum Mishap::Kind;
  const Faults faults{.rewrites = {{R"((global (short2|short4|ushort2)\*.*) = ~a;)", "$1 = a;"},
                                   {R"((global int\*.*) = a \+ b;)", "$1 = add_sat(a, b);"}},
                      .mishaps = {{crash_in_launch, "clz/int/buffer"},
                                  {hang_in_launch, "not/short8/buffer"},
                                  {out_of_resources, "clz/uint/buffer"}}};
  scratch.write("known", "not/ushort2/buffer,Fail\nnot/int/buffer,Fail\n");
  exits(1,
        {"run", "not/short[248]/buffer", "not/ushort2/buffer", "not/int/buffer", "clz/int/buffer", "clz/uint/buffer",
         "add/int/wrap", "add_sat/int/buffer", "sqrt/float/buffer", "sin/half/buffer", "--isolate", "--timeout=2",
         "--baseline=known", "--journal=a"},
        faults);
  exits(0, {"run", "not/short2/buffer", "add_sat/int/buffer", "popcount/int/buffer", "--isolate", "--journal=b"});
  exits(1, {"report", "a", "b", "--html=x.html"});
  const std::string checks = R"(
      const text = selector => [...document.querySelectorAll(selector)].map(node => node.textContent).join();
      const isOnScreen = node => node.getBoundingClientRect().top < innerHeight - 50 && node.getBoundingClientRect().right <= innerWidth;
      const press = key => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
      const moved = () => new Promise(done => addEventListener('hashchange', () => setTimeout(done), {once: true}));
      const click = selector => (document.querySelector(selector).click(), moved());
      const set = (id, key, value) => { byId(id)[key] = value; byId(id).dispatchEvent(new Event('input', {bubbles: true})); };
      const seen = {verdicts: text('h1'), counts: text('#runs > :first-child p .badge'), first: text('#title'), onScreen: isOnScreen(byId('details'))};
      await click('#views a:nth-child(2)');
      set('differing', 'checked', true);
      seen.differing = text('#view [data-case]');
      history.back();
      await moved();
      seen.back = [byId('differing').checked, text('#title')].join();
      press('ArrowDown');
      seen.marked = [text('#view [aria-current]'), text('#details h2'), location.hash].join();
      set('search', 'value', 'add/*');
      seen.glob = text('#view [data-case]');
      set('search', 'value', '');
      set('outcome', 'value', 'pass');
      set('run', 'value', '1');
      seen.aimed = text('#title');
      location.hash = 'view=map';
      await moved();
      seen.cell = text('#map [title^="not/short: 2 fail"]');
      document.querySelector('#map a').focus();
      press('ArrowRight');
      seen.moved = document.activeElement !== document.querySelector('#map a') && document.activeElement.closest('#map') !== null;
      await click('#views a:nth-child(4)');
      seen.skips = text('#view tbody th');
      await click('#views a:nth-child(5)');
      seen.slowest = text('#view h3').split(',').length + text('#view thead');
      await click('#views a:nth-child(6)');
      seen.accuracy = text('#view tbody td:last-child');
      return Object.entries(seen).map(([key, value]) => `[${key}: ${value}]`).join('');)";
  EXPECT_THAT(
      in_browser(checks),
      AllOf(HasSubstr("[verdicts: FAILED,PASSED]"),
            HasSubstr("[counts: 2 fail,1 crash,1 timeout,1 error,1 unexpected pass,1 known,1 warn,2 pass,1 skip]"),
            HasSubstr("[first: 5 causes][onScreen: true][differing: not/short2/buffer][back: false,12 cases]"),
            HasSubstr("[marked: not/short4/buffer,not/short4/buffer,#view=cases&amp;case=not%2Fshort4%2Fbuffer]"),
            HasSubstr("[glob: add/int/wrap][aimed: 3 cases][cell: FT][moved: true][skips: needs cl_khr_fp16][slowest: "
                      "2TestSeconds,TestSeconds]"),
            HasSubstr(" of 3 ulp")));
  // A link, or a reload.
  EXPECT_THAT(in_browser("return [byId('outcome').value, byId('details').textContent].join('|');",
                         "#view=cases&outcome=crash&case=clz/int/buffer"),
              AllOf(HasSubstr("crash|clz/int/buffer"), HasSubstr("Copy the rerun command"),
                    HasSubstr("Cause: clz of int: crash")));
}

TEST_F(Page, ListsAllOf100000CasesAndKeepsADriversWordsAsText) {
  std::vector<Result> many;
  many.reserve(100'000);
  for (int index = 0; index < 100'000; ++index) {
    many.push_back({formatted("t{}/int4/v{}", index / 500, index % 500)});
  }
  const std::string markup = "</script><b id=planted>";
  many[777] = {.name = many[777].name, .status = Status::crash, .log = "error " + markup};
  journal("a", many, {.device = markup, .rerun = {"rerun_me"}});
  exits(1, {"report", "a", "--html=x.html"});
  EXPECT_THAT(in_browser(R"(
      const seen = [byId('planted') === null, byId('details').textContent];
      location.hash = 'view=cases&case=t99/int4/v99';
      show();
      const rows = () => byId('view').querySelectorAll('tbody tr').length;
      seen.push(byId('view').querySelector('[aria-current]').textContent, rows());
      byId('earlier').click();
      return [...seen, rows()].join('|');)"),
              AllOf(HasSubstr("true|t1/int4/v277"), HasSubstr("rerun_me t1/int4/v277"),
                    HasSubstr("&lt;b id=planted&gt;"), HasSubstr("|t99/int4/v99|500|1000")));
}

}  // namespace
}  // namespace gauntlet::selftest
