// Shows the frames that the computer draws, and sends back what is tapped. It knows no rule of play.

// In pixels. On anything smaller, one tap aims and a second one plays.
const FINGER = 36;
// In milliseconds. The computer answers within two seconds, with a frame or without.
const PATIENCE = 5000;
const BEFORE_A_RETRY = 400;

let request = null;
let failures = 0;
let isLooking = false;
// The input that a second tap would send, and the stamp of the frame that it was aimed in.
let aim = null;

function main() {
  return document.querySelector('main');
}

function showBanner(id) {
  for (const banner of document.querySelectorAll('.banner')) banner.hidden = banner.id !== id;
  document.body.classList.toggle('gone', id === 'gone');
}

function show(html) {
  morph(main(), new DOMParser().parseFromString(html, 'text/html').querySelector('main'));
  settle();
}

function settle() {
  document.documentElement.lang = main().lang;
  followBoard();
  hopFrogs();
  readClocks();
  showAim();
  look();
}

// Asks for one frame after another, for as long as the page is in sight and the table is there.
async function listen() {
  request?.abort();
  const own = (request = new AbortController());
  if (document.hidden || 'lastFrame' in main().dataset) return;
  const timer = setTimeout(() => own.abort(), PATIENCE);
  let pause = 0;
  try {
    const address = `${location.pathname}/frame?known=${main().dataset.version}`;
    const answer = await fetch(address, { signal: own.signal });
    if (answer.status === 404) return showBanner('gone');
    if (!answer.ok) throw new Error(answer.statusText);
    if (answer.status === 200) show(await answer.text());
    failures = 0;
    showBanner(null);
  } catch {
    if (request !== own) return;
    failures += 1;
    if (failures > 1) showBanner('lost');
    pause = BEFORE_A_RETRY;
  } finally {
    clearTimeout(timer);
  }
  if (pause) await new Promise(resolve => setTimeout(resolve, pause));
  if (request === own) listen();
}

// Says whether it arrived.
async function send(input, text = '') {
  const body = new URLSearchParams({ input, text, stamp: main().dataset.stamp ?? '' });
  try {
    const answer = await fetch(`${location.pathname}/input`, { method: 'POST', body });
    const refusal = document.getElementById('refusal');
    if (refusal) {
      refusal.hidden = answer.status !== 409;
      refusal.scrollIntoView({ block: 'nearest' });
    }
    return answer.ok;
  } catch {
    showBanner('lost');
    return false;
  }
}

async function look() {
  const focus = wantedFocus();
  if (!focus || isLooking) return;
  isLooking = true;
  await send(`look:${focus}`);
  isLooking = false;
}

function showAim() {
  if (aim?.stamp !== main().dataset.stamp) aim = null;
  const target = aim && board()?.querySelector(`[data-input="${aim.input}"]`);
  const isAimed = Boolean(target?.closest('[data-aims]'));
  document.querySelector('.aimed')?.classList.remove('aimed');
  const [confirm, ghost] = ['confirm', 'ghost'].map(id => document.getElementById(id));
  if (confirm) confirm.hidden = !isAimed;
  ghost?.classList.toggle('shown', isAimed);
  if (!isAimed) return;
  target.classList.add('aimed');
  confirm.lastChild.textContent = target.getAttribute('aria-label').split(', ')[0];
  for (const name of ['x', 'y']) ghost?.setAttribute(name, target.getAttribute(name));
}

function needsAiming(target) {
  const box = target.getBoundingClientRect();
  const isMove = target.closest('[data-aims]') && !('direct' in target.dataset);
  return isMove && Math.min(box.width, box.height) < FINGER && aim?.input !== target.dataset.input;
}

function choose(input, text) {
  aim = null;
  showAim();
  send(input, text);
}

addEventListener('click', event => {
  const target = event.target.closest('[data-input], [data-zoom], #confirm, #latest');
  if (!target || (hasDragged() && target.closest('#board'))) return;
  if (target.id === 'confirm') {
    if (aim) choose(aim.input);
  } else if (target.id === 'latest') {
    showLatestMove();
    look();
  } else if (target.dataset.zoom) {
    zoomCamera(Number(target.dataset.zoom));
  } else if (needsAiming(target)) {
    aim = { input: target.dataset.input, stamp: main().dataset.stamp };
    showAim();
  } else {
    choose(target.dataset.input, target.dataset.text);
  }
});

// For a tablet with a keyboard. The spots are too many for Tab, so the arrows walk among them.
addEventListener('keydown', event => {
  if (!event.target.closest('#board')) return;
  const spots = [...board().querySelectorAll('[role=button]')];
  const index = spots.indexOf(event.target);
  const row = spots.filter(spot => spot.getAttribute('y') === '0').length || 1;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
  if (step) {
    const next = spots[index < 0 ? Math.floor(spots.length / 2) : index + step];
    next?.setAttribute('tabindex', '-1');
    next?.focus();
  } else if (index >= 0 && [' ', 'Enter'].includes(event.key)) {
    choose(event.target.dataset.input);
  } else {
    return;
  }
  event.preventDefault();
});

addEventListener('submit', async event => {
  event.preventDefault();
  const form = event.target;
  if (await send(form.dataset.submit, form.elements.text.value)) form.reset();
});

addEventListener('change', async event => {
  if (event.target.matches('select') && (await send(event.target.value))) listen();
});

// A locked screen stops the clock at once.
document.addEventListener('visibilitychange', () => {
  listen();
  const body = new URLSearchParams({ input: 'away' });
  if (document.hidden) navigator.sendBeacon(`${location.pathname}/input`, body);
});
addEventListener('online', listen);
addEventListener('pageshow', listen);

watchFingers(look);
setInterval(tickClocks, 100);
settle();
listen();
