// Shows the state, and turns input into the next one.

const VIEWS = new Map([
  ['causes', {label: 'Causes', make: causesView}],
  ['cases', {label: 'Cases', make: casesView}],
  ['map', {label: 'Map', make: mapView}],
  ['skips', {label: 'Skips', make: skipsView}],
  ['slowest', {label: 'Slowest tests', make: slowestView}],
  ['accuracy', {label: 'Accuracy', make: accuracyView}],
]);
const ARROWS = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]};

let shown = {};  // The view's address, without its case, and the case that it shows by itself.

const caseLinks = () => [...byId('view').querySelectorAll('[data-case]')];

function showView(state) {
  const current = VIEWS.has(state.view) ? state.view : FIRST_STATE.view;
  const {title, content, first} = VIEWS.get(current).make(state, selectedCases(state));
  const narrowing = state.cause || state.reason;
  byId('views').replaceChildren(...[...VIEWS].map(([view, {label}]) =>
      link({...state, view, cause: '', reason: '', case: ''}, label, {'aria-current': view === current ? 'page' : undefined})));
  byId('widths').parentNode.hidden = current !== 'map';
  byId('title').replaceChildren(title, ...narrowing ? [`: ${narrowing} `, link({...state, cause: '', reason: ''}, '(show all)')] : []);
  byId('view').replaceChildren(...content);
  byId('view').scrollTo(0, 0);
  return first;
}

// Choosing another case of a list leaves the list as it is, and so the focus too.
function show() {
  const state = readState();
  const address = addressOf({...state, case: ''});
  setControls(state);
  if (address !== shown.address || (state.case && !caseLinks().some(one => one.dataset.case === state.case))) {
    shown = {address, first: showView(state)};
  }
  const chosen = casesByName.get(state.case) ?? shown.first;
  byId('view').querySelector('[aria-current]')?.removeAttribute('aria-current');
  const mark = caseLinks().find(one => one.dataset.case === chosen?.name);
  showDetails(chosen);
  mark?.setAttribute('aria-current', 'true');
  mark?.scrollIntoView({block: 'nearest'});
}

// The letters of one search make one step of the history.
function takeInput(event) {
  const before = readState();
  const isTyping = event.target.id === 'search' && before.search !== '';
  history[isTyping ? 'replaceState' : 'pushState'](null, '', addressOf({...before, ...readControls(), case: ''}));
  show();
}

function moveInList(step) {
  const links = caseLinks();
  const next = links[links.findIndex(one => one.hasAttribute('aria-current')) + step];
  if (next) {
    history.replaceState(null, '', next.getAttribute('href'));
    show();
    next.focus();
  }
}

function takeKey(event) {
  const arrow = ARROWS[event.key];
  if (event.target.closest('form, aside') || event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.key === '/') {
    byId('search').focus();
  } else if (arrow && event.target.closest('#map')) {
    moveInMap(event.target, arrow);
  } else if (arrow?.[0] && caseLinks().length > 0) {
    moveInList(arrow[0]);
  } else {
    return;
  }
  event.preventDefault();
}

document.title = `${runs.map(run => run.verdict).join(', ')}: clgauntlet report`;
byId('runs').append(...runs.map(runCard));
byId('outcome').append(...OUTCOMES.map(name => element('option', {value: name}, spoken(name))));
byId('run').append(...runs.map((_, index) => element('option', {value: index}, `in run ${index + 1}`)));
byId('run').hidden = byId('differing').parentNode.hidden = runs.length === 1;
byId('filters').oninput = takeInput;
byId('filters').onsubmit = event => event.preventDefault();
document.body.onkeydown = takeKey;
window.onhashchange = window.onpageshow = show;
show();
