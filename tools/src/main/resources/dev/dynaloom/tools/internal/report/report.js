// The address says what the page shows: #search/words, #rows/Operation, or an element's id.
// Controls only change the address, so a link, Back and Forward need nothing of their own.
'use strict';
const one = selector => document.querySelector(selector);
const all = selector => [...document.querySelectorAll(selector)];
const searchBox = one('#search');
const chooser = one('#chooser');

function address() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return '';
  }
}

/** The rest of the address, or '' if it has another beginning. */
const after = prefix => address().startsWith(prefix) ? address().slice(prefix.length) : '';

/** Moves a class to exactly these elements. */
function mark(name, elements) {
  all('.' + name).forEach(element => element.classList.remove(name));
  elements.forEach(element => element.classList.add(name));
}

function ancestors(element, selector) {
  const next = element.parentElement?.closest(selector);
  return next ? [next, ...ancestors(next, selector)] : [];
}

function reveal(element) {
  ancestors(element, 'details').forEach(details => details.open = true);
}

// Searching

let searchable;

/** Leaves out a pattern's reasons, which name other patterns and indexes. */
function textOf(entry) {
  const parts = [...entry.children].filter(part => !part.matches('.why, .action'));
  return parts.map(part => part.textContent).join(' ').toLowerCase();
}

function showMatches(query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  let found = [];
  if (words.length) {
    searchable ??= all('.entry').map(entry => ({entry, text: textOf(entry)}));
    found = searchable.filter(({text}) => words.every(word => text.includes(word))).map(({entry}) => entry);
  }
  found.forEach(reveal);
  mark('found', new Set(found.flatMap(entry => [entry, ...ancestors(entry, '.group')])));
  document.body.classList.toggle('searching', words.length > 0);
  one('#matches').textContent = words.length
    ? `${found.length ? found.length.toLocaleString('en') : 'No'} ${found.length === 1 ? 'match' : 'matches'} for “${query.trim()}”`
    : '';
  if (searchBox.value !== query) searchBox.value = query;
}

// The rows of one call

function showRows(name) {
  const option = [...chooser.options].find(each => each.value === name) ?? chooser.options[0];
  const {number, count, condition, result} = option.dataset;
  const rows = number ? all(`[data-used-by~="${number}"]`) : [];
  option.selected = true;
  mark('picked', rows.flatMap(row => [row, ...ancestors(row, 'tbody, .holder')]));
  one('#rows').classList.toggle('choosing', Boolean(number));
  if (number) {
    const missing = count - rows.length;
    Object.assign(one('#chosen a'), {textContent: name, href: `#${option.parentElement.dataset.kind}/${name}`});
    one('#chosen code').textContent = condition;
    one('#chosen b').textContent = result + (missing ? `, of which this page leaves out ${missing}.` : '.');
  }
}

// Going to an address

/** The link by which the reader left each address. */
const exits = new Map();

function render() {
  const target = document.getElementById(address());
  showMatches(after('search/'));
  showRows(after('rows/'));
  mark('current', target?.matches('.entry') ? [target] : []);
  if (target) reveal(target);
  one('.current .why details')?.setAttribute('open', '');
}

function goToTarget() {
  const rows = after('rows/');
  const target = rows ? one('#rows') : document.getElementById(address());
  if (target) {
    target.scrollIntoView();
    target.tabIndex = -1;
    (rows ? chooser : target).focus({preventScroll: true});
  }
}

/** A step that the reader comes back to has a state, and the browser restores its scrolling. */
function arrive() {
  render();
  if (history.state) {
    const link = exits.get(address());
    requestAnimationFrame(() => link?.focus());
  } else {
    goToTarget();
    history.replaceState({}, '');
  }
}

/** Typing and choosing add one step to the history, however long they go on. */
function steer(prefix, rest, otherwise) {
  const hash = '#' + (rest ? prefix + encodeURIComponent(rest) : otherwise);
  history[after(prefix) ? 'replaceState' : 'pushState']({}, '', hash);
  exits.delete(address());
  render();
}

let beforeSearch = {hash: '', top: 0};

function search() {
  if (!after('search/')) beforeSearch = {hash: location.hash.slice(1), top: scrollY};
  const query = searchBox.value;
  steer('search/', query, beforeSearch.hash);
  scrollTo(0, query ? 0 : beforeSearch.top);
}

addEventListener('popstate', arrive);
addEventListener('click', ({target}) => {
  const link = target.closest('a');
  if (link) exits.set(address(), link.closest('main') && link);
});
searchBox.addEventListener('input', search);
chooser.addEventListener('change', () => steer('rows/', chooser.value, 'rows'));
addEventListener('keydown', event => {
  if (event.key === '/' && event.target !== searchBox && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    searchBox.select();
    searchBox.focus({preventScroll: true});
  } else if (event.key === 'Enter' && event.target === searchBox) {
    event.preventDefault();
    one('.entry.found a')?.focus();
  }
});
one('#reasons').addEventListener('change', ({target}) =>
  all('.why details').forEach(details => details.open = target.checked));
one('#derived').addEventListener('change', ({target}) =>
  one('#rows').classList.toggle('everything', target.checked));

addEventListener('beforeprint', () => {
  const closed = all('details:not([open])');
  closed.forEach(details => details.open = true);
  addEventListener('afterprint', () => closed.forEach(details => details.open = false), {once: true});
});

if (address()) {
  render();
  goToTarget();
}
history.replaceState({}, '');
