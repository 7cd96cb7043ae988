'use strict';
const one = selector => document.querySelector(selector);
const all = selector => [...document.querySelectorAll(selector)];
const patterns = all('[data-pattern]');
const chooser = one('#chooser');

function search() {
  const words = one('#search').value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const pattern of patterns) {
    // The reasons name other patterns and indexes, which would match too much.
    const text = (pattern.dataset.name + ' ' + pattern.rows[0].textContent).toLowerCase();
    pattern.hidden = !words.every(word => text.includes(word));
  }
  const found = patterns.filter(pattern => !pattern.hidden).length;
  one('#matches').textContent = words.length ? `${found} of ${patterns.length}` : '';
}

function highlight() {
  const chosen = chooser.value;
  const example = chooser.selectedOptions[0].dataset;
  for (const row of all('[data-read-by]')) {
    row.classList.toggle('read', chosen !== '' && row.dataset.readBy.split(' ').includes(chosen));
  }
  one('#rows').classList.toggle('choosing', chosen !== '');
  one('#chosen code').textContent = example.condition ?? '';
  one('#chosen span').textContent = example.result ?? '';
  one('tr.read')?.scrollIntoView({block: 'center'});
}

function openReasons(open) {
  all('.why details').forEach(details => details.open = open);
}

one('#search').addEventListener('input', search);
chooser.addEventListener('change', highlight);
for (const button of all('[data-show]')) {
  button.addEventListener('click', () => {
    chooser.value = button.dataset.show;
    highlight();
    chooser.focus({preventScroll: true});
  });
}
one('#reasons').addEventListener('change', event => openReasons(event.target.checked));
one('#derived').addEventListener('change', event =>
  one('#rows').classList.toggle('everything', event.target.checked));
addEventListener('beforeprint', () => openReasons(true));
addEventListener('afterprint', () => openReasons(one('#reasons').checked));
