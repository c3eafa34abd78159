// The views of times and of errors. Each has a table for each run.

const SLOWEST_SHOWN = 20;

const runTables = (state, tableOf) => selectedRuns(state).flatMap(run =>
    [runs.length === 1 ? '' : element('h3', {}, `${runName(run)}: ${runs[run].device}`), tableOf(runs[run])]);

function slowestView(state, chosen) {
  const wanted = new Set(chosen.map(one => one.test));
  const tableOf = run => table(['Test', 'Seconds'],
      Object.entries(run.ms).filter(([test]) => wanted.has(test)).sort(([, a], [, b]) => b - a).slice(0, SLOWEST_SHOWN)
          .map(([test, ms]) => [link({...state, view: 'cases', search: test, case: ''}, test), (ms / 1000).toFixed(2)]));
  return {
    title: 'Slowest tests',
    content: [note('Many cases are built and run as one program. A time here is the sum of a test\'s shares of such ' +
                   'programs, and not what the test takes alone.'), ...runTables(state, tableOf)],
  };
}

// Those that come closest to their bounds are first.
function accuracyView(state, chosen) {
  const wanted = new Set(chosen.map(one => `${one.test}/${scalarOf(one.type)}`));
  const share = ([, [ulps, bound]]) => ulps / bound;
  const row = ([key, [ulps, bound, name]]) => [link({...state, case: name}, key, {'data-case': name}),
                                               element('meter', {max: bound, value: ulps}), `${ulps} of ${bound} ulp`];
  const tableOf = run => table(['Function', 'Share of the bound', 'Worst error'],
      Object.entries(run.errors).filter(([key]) => wanted.has(key)).sort((a, b) => share(b) - share(a)).map(row));
  return {title: 'The worst error of the passing cases, against its bound', content: runTables(state, tableOf)};
}
