// The Why? panel's script. The extension draws and escapes the page; this passes clicks back and keeps the user's place.
const editor = acquireVsCodeApi();
const main = document.querySelector('main');
const ACTIVE = '[data-action], [data-unfold]';

function activate(element) {
  const { action, unfold } = element.dataset;
  if (action) return editor.postMessage({ action });
  const details = document.getElementById(unfold);
  details.open = true;
  details.querySelector('summary').focus();
}

main.addEventListener('click', (event) => {
  const element = event.target.closest(ACTIVE);
  if (element) activate(element);
});

main.addEventListener('keydown', (event) => {
  const node = event.target.closest('.node');
  if (!node) return;
  const nodes = [...main.querySelectorAll('.node')];
  const at = nodes.indexOf(node);
  const next = {
    ArrowDown: at + 1,
    ArrowRight: at + 1,
    ArrowUp: at - 1,
    ArrowLeft: at - 1,
    Home: 0,
    End: nodes.length - 1,
  };
  if (event.key === 'Enter' || event.key === ' ') activate(node);
  else if (event.key in next) nodes[next[event.key]]?.focus();
  else return;
  event.preventDefault();
});

window.addEventListener('message', ({ data }) => {
  if (data?.topic) editor.setState(data.topic);
  if (typeof data?.body !== 'string') return;
  const focusable = () => [...main.querySelectorAll(`${ACTIVE}, summary`)];
  const focused = focusable().indexOf(document.activeElement);
  const unfolded = [...main.querySelectorAll('details[open]')].map(({ id }) => id);
  main.innerHTML = data.body;
  for (const id of unfolded) document.getElementById(id)?.setAttribute('open', '');
  focusable()[focused]?.focus({ preventScroll: true });
});

// A hidden panel's page is dropped, and loaded again from its first drawing.
editor.postMessage({ ready: true });
