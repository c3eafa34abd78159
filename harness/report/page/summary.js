// The verdicts, and the details of one case.

// What no case is charged with.
function troubleOf(run) {
  const folded = (summary, text) => element('details', {}, element('summary', {}, summary), element('pre', {}, text));
  const setbacks = Object.entries(run.setbacks).map(([message, count]) => `${count} x ${message}`).join('\n');
  return [...run.incidents.map(([outcome, name, text]) => folded([badge(outcome), name], text)),
          ...setbacks ? [folded('Tries that did not end well', setbacks)] : []];
}

function runCard(run, index) {
  return element('div', {}, element('h1', {class: run.verdict}, run.verdict),
                 element('b', {}, runs.length === 1 ? run.device : `Run ${index + 1}: ${run.device}`),
                 element('p', {}, `${run.driver}; ${run.about}`),
                 element('p', {}, countBadges(cases, index).flatMap(one => [one, ' ']), run.gap ? badge('error', run.gap) : ''),
                 troubleOf(run));
}

const findingNote = cause => cause.finding ? note(`Likely our finding "${cause.finding}": ${cause.link}`) : '';

function resultDetails(one, index) {
  const {outcome, text, cause} = one.results[index];
  const rerun = /^rerun +(.*)/m.exec(text)?.[1] ?? runs[index].rerun.replace(/CASE$/, one.name);
  const reproducer = runs[index].reproducers[one.name];
  const facts = text.replace(/^(rerun|reproducer) .*/gm, '').replace(/^(rule +).*/m, (line, label) => cause ? label + cause.rule : line);
  const whole = [facts.trim(), `rerun       ${rerun}`, reproducer && `reproducer  ${reproducer}`].filter(Boolean).join('\n');
  return [
    element('h3', {}, `${runName(index)} `, badge(outcome), copyButton('Copy', `${one.name}\n${whole}`),
            copyButton('Copy the rerun command', rerun)),
    ...cause ? [element('p', {}, 'Cause: ', link({view: 'cases', cause: cause.title, case: one.name}, cause.title)),
                findingNote(cause)] : [],
    element('pre', {}, whole),
  ];
}

function showDetails(one) {
  const pane = byId('details');
  pane.hidden = !one;
  pane.replaceChildren(...one ? [element('h2', {}, one.name), ...one.results.flatMap((_, index) => resultDetails(one, index))] : []);
  pane.scrollTop = 0;
}
