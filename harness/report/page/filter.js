// Which cases a state selects.

// As on the command line, a pattern is a test, a case or a glob. Any other word may stand anywhere in a name.
function nameTest(pattern) {
  if (!/[/*?[]/.test(pattern)) {
    return tests.has(pattern) ? one => one.test === pattern : one => one.name.includes(pattern);
  }
  const parts = {'*': '.*', '?': '.'};
  const source = pattern.replace(/\*+/g, '*').replace(/\[(!?)(\w+)\]|\W/g, (found, negation, letters) =>
      letters ? `[${negation ? '^' : ''}${letters}]` : parts[found] ?? `\\${found}`);
  const glob = new RegExp(`^${source}$`);
  return one => glob.test(pattern.includes('/') ? one.name : one.test);
}

// A case that a run did not have says nothing of that run.
const differs = one => new Set(one.results.map(result => result.outcome).flat()).size > 1;

function selectedCases(state) {
  const patterns = state.search.trim().split(/[\s,]+/).map(nameTest);
  const fits = (result, index) => (state.run === '' || Number(state.run) === index) &&
      (!state.outcome || result.outcome === state.outcome) &&
      (!state.cause || result.cause?.title === state.cause) &&
      (!state.reason || (result.outcome === 'skip' && result.text === state.reason));
  return cases.filter(one => patterns.some(matches => matches(one)) && one.results.some(fits) &&
      (!state.differing || differs(one)));
}

// The indices of the runs that a state is about.
const selectedRuns = state => [...runs.keys()].filter(index => state.run === '' || Number(state.run) === index);
