// All that the page shows follows from its address, so links, reloading and Back work alike.

const FIRST_STATE = {
  view: 'causes', search: '', outcome: '', run: '', differing: '', widths: '', cause: '', reason: '', case: '',
};

function readState() {
  const given = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries(Object.entries(FIRST_STATE).map(([key, first]) => [key, given.get(key) ?? first]));
}

const addressOf = state =>
    '#' + new URLSearchParams(Object.entries(state).filter(([key, value]) => value !== FIRST_STATE[key]));

const link = (state, text, attributes = {}) => element('a', {href: addressOf(state), ...attributes}, text);

// The ids of the controls are their keys in the state.
const CONTROLS = ['search', 'outcome', 'run', 'differing', 'widths'];

function readControls() {
  const valueOf = control => control.type === 'checkbox' ? (control.checked ? '1' : '') : control.value;
  return Object.fromEntries(CONTROLS.map(key => [key, valueOf(byId(key))]));
}

function setControls(state) {
  for (const key of CONTROLS) {
    const control = byId(key);
    control[control.type === 'checkbox' ? 'checked' : 'value'] = state[key];
  }
}
