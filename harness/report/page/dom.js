// Small helpers.

const byId = id => document.getElementById(id);

// Strings become text nodes, so a driver's words are never markup.
function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(name, value);
  }
  for (const child of children.flat()) node.append(child);
  return node;
}

const spoken = outcome => outcome.replace('_', ' ');
const badge = (outcome, text = outcome) => element('span', {class: `badge ${outcome}`}, spoken(text));
const note = text => element('p', {class: 'note'}, text);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

// The first cell of each row is its heading.
function table(headings, rows) {
  const row = ([first, ...others]) =>
      element('tr', {}, element('th', {scope: 'row'}, first), others.map(cell => element('td', {}, cell)));
  return element('table', {class: 'list'},
                 element('thead', {}, element('tr', {}, headings.map(text => element('th', {scope: 'col'}, text)))),
                 element('tbody', {}, rows.map(row)));
}

function copyButton(label, text) {
  const button = element('button', {type: 'button'}, label);
  button.onclick = () => navigator.clipboard.writeText(text).then(() => { button.textContent = 'Copied'; });
  return button;
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
