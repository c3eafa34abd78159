// The views that are lists. A view gives its title, its content, and the case to show while none is chosen.

const ROWS_AT_ONCE = 500;

function causesView(state, chosen) {
  const found = selectedRuns(state).flatMap(run => {
    const members = groupBy(chosen, one => one.results[run]?.cause);
    return runs[run].causes.filter(cause => members.has(cause)).map(cause => ({run, cause, members: members.get(cause)}));
  });
  const rankOf = ({run, members}) => OUTCOMES.indexOf(countOutcomes(members, run)[0][0]);
  const failsTheRun = entry => rankOf(entry) <= OUTCOMES.indexOf('unexpected_pass');
  found.sort((a, b) => failsTheRun(b) - failsTheRun(a));
  const firstOf = ({cause, members}) => members.find(one => one.name === cause.cases[0]) ?? members[0];
  const row = entry => [
    [link({...state, case: firstOf(entry).name}, entry.cause.title, {'data-case': firstOf(entry).name}),
     findingNote(entry.cause)],
    ...runs.length > 1 ? [runName(entry.run)] : [],
    link({...state, view: 'cases', cause: entry.cause.title, run: runs.length > 1 ? entry.run : '', case: ''},
         countBadges(entry.members, entry.run)),
  ];
  const unexpected = chosen.filter(one => one.results.some(result => result.outcome === 'unexpected_pass')).length;
  return {
    title: counted(found.length, 'cause'),
    content: [
      unexpected === 0 ? '' : element('p', {}, link({...state, view: 'cases', outcome: 'unexpected_pass', case: ''},
                                                    `Listed in the baseline, but no longer failing: ${counted(unexpected, 'case')}`)),
      found.length === 0 ? note('No selected case fails or warns.')
                         : table(['Cause', ...runs.length > 1 ? ['Run'] : [], 'Cases'], found.map(row)),
    ],
    first: found.length === 0 ? undefined : firstOf(found[0]),
  };
}

// It starts around the chosen case, and grows on demand.
function casesView(state, chosen) {
  const row = one => [link({...state, case: one.name}, one.name, {'data-case': one.name}),
                      ...runs.map((_, run) => one.results[run] ? badge(one.results[run].outcome) : 'did not run')];
  const rowsOf = (from, to) => table(['Case', ...runs.map((_, run) => runName(run))], chosen.slice(from, to).map(row));
  let from = Math.max(0, chosen.findIndex(one => one.name === state.case));
  from -= from % ROWS_AT_ONCE;
  let to = from + ROWS_AT_ONCE;
  const list = rowsOf(from, to);
  const [earlier, later] = ['earlier', 'later'].map(id => element('button', {type: 'button', id}));
  const label = () => {
    Object.assign(earlier, {hidden: from === 0, textContent: `Show earlier ones (${from} left)`});
    Object.assign(later, {hidden: to >= chosen.length, textContent: `Show more (${chosen.length - to} left)`});
  };
  earlier.onclick = () => {
    list.tBodies[0].prepend(...rowsOf(from - ROWS_AT_ONCE, from).tBodies[0].rows);
    from -= ROWS_AT_ONCE;
    label();
  };
  later.onclick = () => {
    list.tBodies[0].append(...rowsOf(to, to + ROWS_AT_ONCE).tBodies[0].rows);
    to += ROWS_AT_ONCE;
    label();
  };
  label();
  return {title: counted(chosen.length, 'case'), content: [earlier, list, later], first: chosen[0]};
}

function skipsView(state, chosen) {
  const rows = selectedRuns(state).flatMap(run => {
    const skipped = chosen.filter(one => one.results[run]?.outcome === 'skip');
    return [...groupBy(skipped, one => one.results[run].text)].sort(([, a], [, b]) => b.length - a.length)
        .map(([reason, members]) => [link({...state, view: 'cases', reason, run: runs.length > 1 ? run : '', case: ''}, reason),
                                     ...runs.length > 1 ? [runName(run)] : [], String(members.length)]);
  });
  return {
    title: `${counted(rows.length, 'reason')} for skipping`,
    content: rows.length === 0 ? [] : [table(['Reason', ...runs.length > 1 ? ['Run'] : [], 'Cases'], rows)],
  };
}
