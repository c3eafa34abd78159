'use strict';

// The worst first: a cell of the map takes the colour of its worst case.
const OUTCOMES = ['crash', 'timeout', 'error', 'fail', 'flake', 'unexpected_pass', 'listed_flake', 'known', 'warn',
                  'pass', 'skip'];
const SCALARS = ['char', 'uchar', 'short', 'ushort', 'int', 'uint', 'long', 'ulong', 'half', 'float', 'double'];
const CASES_SHOWN = 200;

const byId = id => document.getElementById(id);
const {texts, runs} = JSON.parse(byId('data').textContent);

// Strings become text nodes, so a driver's words are never markup.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}
const badge = (outcome, text = outcome) => element('span', {className: outcome}, text.replace('_', ' '));
const scalarOf = type => type.replace(/\d+$/, '');
const typeOrder = type => SCALARS.indexOf(scalarOf(type)) * 100 + Number(type.slice(scalarOf(type).length));

function entryOf(map, key, make) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}

function readCases() {
  const byName = new Map();
  runs.forEach((run, index) => {
    run.counts = OUTCOMES.map(() => 0);
    for (let at = 0; at < run.cases.length; at += 5) {
      const [test, type, variant, outcome, note] = run.cases.slice(at, at + 5).map(number => texts[number]);
      const name = `${test}/${type}/${variant}`;
      const rank = OUTCOMES.indexOf(outcome);
      const one = entryOf(byName, name, () => ({name, test, type, scalar: scalarOf(type), rank, results: []}));
      one.results[index] = {outcome, rank, note};
      one.rank = Math.min(one.rank, rank);
      ++run.counts[rank];
    }
  });
  return [...byName.values()].sort((a, b) => a.rank - b.rank);
}
const cases = readCases();

// What no case is charged with.
function troubleOf(run) {
  const folded = (summary, text) => element('details', {}, element('summary', {}, ...summary), element('pre', {}, text));
  const setbacks = Object.entries(run.setbacks).map(([message, count]) => `${count} x ${message}`).join('\n');
  return [...run.incidents.map(([outcome, name, text]) => folded([badge(outcome), ` ${name}`], text)),
          ...setbacks ? [folded(['Tries that did not end well'], setbacks)] : []];
}

function runCard(run, index) {
  const missing = run.selected - run.cases.length / 5;
  const badges = OUTCOMES.flatMap((name, rank) => run.counts[rank] ? [badge(name, `${run.counts[rank]} ${name}`)] : []);
  if (missing > 0) badges.push(badge('error', `cut short: ${missing} did not run`));
  return element('div', {}, element('b', {}, `Run ${index + 1}: ${run.device}`),
                 element('div', {}, `${run.driver}; ${run.about}`), ...badges, ...troubleOf(run));
}

function showDetails(one) {
  byId('details').replaceChildren(element('h2', {}, one.name), ...one.results.flatMap(({outcome, note}, index) => {
    const rerun = 'rerun       ' + runs[index].rerun.replace(/CASE$/, one.name);
    const reproducer = runs[index].reproducers[one.name];
    let text = /^rerun /m.test(note) ? note.trim() : `${note}\n${rerun}`.trim();
    if (reproducer && !/^reproducer /m.test(note)) text += `\nreproducer  ${reproducer}`;
    return [`Run ${index + 1} `, badge(outcome), element('pre', {}, text)];
  }));
}

function showCases(title, chosen) {
  const more = chosen.length > CASES_SHOWN ? `, the worst ${CASES_SHOWN} listed` : '';
  byId('title').textContent = `${title}: ${chosen.length}${more}`;
  const row = one => element('tr', {onclick: () => showDetails(one)}, element('th', {}, one.name),
      ...runs.map((_, index) => element('td', {}, one.results[index] ? badge(one.results[index].outcome) : '')));
  byId('cases').replaceChildren(element('table', {}, ...chosen.slice(0, CASES_SHOWN).map(row)));
  byId('details').replaceChildren();
  if (chosen.length > 0) showDetails(chosen[0]);
}

function filteredCases() {
  const glob = byId('search').value.trim().replace(/[^\w*?]/g, '\\$&');
  const pattern = new RegExp(glob.replace(/^\*+/, '').replace(/\*+/g, '.*').replace(/\?/g, '.'), 'i');
  const outcome = byId('outcome').value;
  const differing = byId('differing').checked;
  return cases.filter(one => pattern.test(one.name) &&
      (!outcome || one.results.some(result => result.outcome === outcome)) &&
      (!differing || runs.some((_, index) => one.results[index]?.rank !== one.results[0]?.rank)));
}

function mapCell(title, members, run) {
  const ranks = members.flatMap(one => one.results[run]?.rank ?? []);
  if (ranks.length === 0) return element('td', {});
  const worst = ranks.reduce((a, b) => Math.min(a, b));
  const share = `${ranks.filter(rank => rank === worst).length} of ${ranks.length} ${OUTCOMES[worst]}`;
  return element('td', {className: OUTCOMES[worst], title: `${title}: ${share}`,
                        onclick: () => showCases(title, members)});
}

// The cases come worst first, and so do the tests.
function showMap(chosen) {
  const column = byId('widths').checked ? 'type' : 'scalar';
  const tests = new Map();
  for (const one of chosen) entryOf(entryOf(tests, one.test, () => new Map()), one[column], () => []).push(one);
  const types = [...new Set(chosen.map(one => one[column]))].sort((a, b) => typeOrder(a) - typeOrder(b));
  const row = (label, cellsOf) =>
      element('tr', {}, element('th', {}, label), ...runs.flatMap((_, run) => [...cellsOf(run), element('td', {})]));
  byId('map').replaceChildren(
      element('thead', {}, row('', run => [element('th', {colSpan: types.length}, `Run ${run + 1}`)]),
              row('', () => types.map(type => element('th', {className: 'type'}, type)))),
      element('tbody', {}, ...[...tests].map(([test, cells]) =>
          row(test, run => types.map(type => mapCell(`${test}/${type}`, cells.get(type) ?? [], run))))));
}

function showSlowest() {
  const longest = test => Math.max(...runs.map(run => run.ms[test] ?? 0));
  const tests = [...new Set(runs.flatMap(run => Object.keys(run.ms)))].sort((a, b) => longest(b) - longest(a));
  byId('slowest').append(...tests.slice(0, 10).map(test => element('tr', {}, element('th', {}, test),
      ...runs.map(run => element('th', {}, test in run.ms ? `${(run.ms[test] / 1000).toFixed(2)} s` : '')))));
}

// Those that come closest to their bounds are first.
function showErrors() {
  const share = key => Math.max(...runs.map(run => key in run.errors ? run.errors[key][0] / run.errors[key][1] : 0));
  const keys = [...new Set(runs.flatMap(run => Object.keys(run.errors)))].sort((a, b) => share(b) - share(a));
  const cell = ([ulps, bound, name]) =>
      element('th', {title: name}, element('meter', {max: bound, value: ulps}), ` ${ulps} of ${bound} ulp`);
  byId('accuracy').hidden = keys.length === 0;
  byId('errors').append(...keys.map(key => element('tr', {}, element('th', {}, key),
      ...runs.map(run => key in run.errors ? cell(run.errors[key]) : element('th', {})))));
}

function refresh() {
  const chosen = filteredCases();
  showMap(chosen);
  showCases('Cases', chosen);
}

byId('runs').append(...runs.map(runCard));
byId('outcome').append(...OUTCOMES.map(name => element('option', {value: name}, name.replace('_', ' '))));
byId('widths').checked = runs.length === 1;
byId('differing').parentNode.hidden = runs.length === 1;
byId('filters').oninput = refresh;
byId('filters').onsubmit = event => event.preventDefault();
showSlowest();
showErrors();
refresh();
