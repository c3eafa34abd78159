// The map of tests against types.

const isAmiss = outcome => outcome !== 'pass' && outcome !== 'skip';

// It has the colour of its worst case, and a mark for each way in which its cases go wrong.
function mapCell(state, members, run) {
  const counts = countOutcomes(members, run);
  if (counts.length === 0) return element('td', {});
  const amiss = counts.filter(([outcome]) => isAmiss(outcome));
  const marks = (amiss.length > 0 ? amiss : counts.slice(0, 1)).map(([outcome]) => MARKS[outcome]).join('');
  const {test, type} = members[0];
  const search = [...new Set(members.map(one => `${test}/${one.type}/*`))].join(' ');
  const title = `${test}/${state.widths ? type : scalarOf(type)}: ` +
      counts.map(([outcome, count]) => `${count} ${spoken(outcome)}`).join(', ');
  return element('td', {class: counts[0][0]},
                 link({...state, view: 'cases', search, case: ''}, marks, {title, 'aria-label': title, tabindex: -1}));
}

// The cases come worst first, and so do the tests.
function mapView(state, chosen) {
  const columnOf = one => state.widths ? one.type : scalarOf(one.type);
  const types = [...new Set(chosen.map(columnOf))].sort((a, b) => typeOrder(a) - typeOrder(b));
  const row = (label, cellsOf) => element('tr', {}, element('th', {scope: 'row'}, label),
                                          runs.flatMap((_, run) => [...cellsOf(run), element('td', {})]));
  const testRow = ([test, members]) => {
    const cells = groupBy(members, columnOf);
    return row(test, run => types.map(type => mapCell(state, cells.get(type) ?? [], run)));
  };
  const byTest = [...groupBy(chosen, one => one.test)];
  const map = element('table', {id: 'map'},
      element('thead', {}, runs.length === 1 ? '' : row('', run => [element('th', {colspan: types.length}, runName(run))]),
              row('', () => types.map(type => element('th', {class: 'type', scope: 'col'}, type)))),
      element('tbody', {}, byTest.map(testRow)));
  map.querySelector('a')?.setAttribute('tabindex', 0);
  const legend = element('p', {}, OUTCOMES.flatMap(outcome => [badge(outcome, `${MARKS[outcome]} ${outcome}`), ' ']));
  return {title: `${counted(byTest.length, 'test')}, by type`, content: [legend, map]};
}

// The next link from a cell's, in steps of rows and columns. The map is one stop for the Tab key.
function moveInMap(from, [down, right]) {
  const rows = byId('map').rows;
  let [row, column] = [from.closest('tr').rowIndex, from.parentNode.cellIndex];
  for (let cell; (cell = rows[row += down]?.cells[column += right]);) {
    const to = cell.querySelector('a');
    if (to) {
      [from.tabIndex, to.tabIndex] = [-1, 0];
      return to.focus();
    }
  }
}
