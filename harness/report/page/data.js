// The runs and their cases.

// The worst first, each with its mark in the map.
const MARKS = {
  fail: 'F', crash: 'C', timeout: 'T', error: 'E', flake: '~', unexpected_pass: '!', listed_flake: 'l', known: 'k', warn: 'w',
  pass: '\u00b7', skip: '-',
};
const OUTCOMES = Object.keys(MARKS);
const SCALARS = ['char', 'uchar', 'short', 'ushort', 'int', 'uint', 'long', 'ulong', 'half', 'float', 'double'];

const {texts, runs} = JSON.parse(byId('data').textContent);

const scalarOf = type => type.replace(/\d+$/, '');
const typeOrder = type => (SCALARS.indexOf(scalarOf(type)) + 1 || SCALARS.length + 1) * 100 +
    Number(type.slice(scalarOf(type).length));
const runName = index => runs.length === 1 ? 'Outcome' : `Run ${index + 1}`;

// A case has a result for each run that had it.
function readCases() {
  const byName = new Map();
  runs.forEach((run, index) => {
    for (let at = 0; at < run.cases.length; at += 5) {
      const [test, type, variant, outcome, text] = run.cases.slice(at, at + 5).map(number => texts[number]);
      const name = `${test}/${type}/${variant}`;
      if (!byName.has(name)) byName.set(name, {name, test, type, rank: OUTCOMES.length, results: []});
      const one = byName.get(name);
      one.results[index] = {outcome, text};
      one.rank = Math.min(one.rank, OUTCOMES.indexOf(outcome));
    }
    for (const cause of run.causes) {
      for (const name of cause.cases) byName.get(name).results[index].cause = cause;
    }
  });
  return byName;
}
const casesByName = readCases();
const cases = [...casesByName.values()].sort((a, b) => a.rank - b.rank || (a.name < b.name ? -1 : 1));
const tests = new Set(cases.map(one => one.test));

// Pairs of an outcome and its count, the worst first.
function countOutcomes(members, run) {
  const groups = groupBy(members, one => one.results[run]?.outcome);
  return OUTCOMES.filter(outcome => groups.has(outcome)).map(outcome => [outcome, groups.get(outcome).length]);
}
const countBadges = (members, run) =>
    countOutcomes(members, run).map(([outcome, count]) => badge(outcome, `${count} ${outcome}`));
