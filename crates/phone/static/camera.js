// Pinching and panning the board. The board's own attributes say how far it goes.

// In pixels. A finger that slips less has tapped.
const SLIP = 12;
// In squares. Further than this from the middle of what is drawn, another part is asked for.
const DRIFT = 4;

const camera = { x: 0, y: 0, side: 1, game: null, latest: null };
const fingers = new Map();
let slipped = 0;

function board() {
  return document.querySelector('#board > svg');
}

function numbers(text) {
  return text.split(' ').map(Number);
}

function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

// After each frame: a new game is shown whole, and a move out of sight is brought into view.
function followBoard() {
  const data = board()?.dataset;
  if (!data) return;
  if (camera.game !== data.game) {
    [camera.x, camera.y, camera.side] = numbers(data.home);
  } else if (data.latest && camera.latest !== data.latest) {
    const [x, y] = numbers(data.latest);
    const distance = Math.max(Math.abs(x - camera.x), Math.abs(y - camera.y));
    if (distance > camera.side / 2 - 1) [camera.x, camera.y] = [x, y];
  }
  [camera.game, camera.latest] = [data.game, data.latest];
  aimCamera();
}

function aimCamera() {
  const svg = board();
  const [left, top, whole] = numbers(svg.dataset.limits);
  const [least, most] = numbers(svg.dataset.sides);
  const [originX, originY] = numbers(svg.dataset.origin);
  camera.side = clamp(camera.side, Math.min(least, most), most);
  const half = camera.side / 2;
  camera.x = clamp(camera.x, left + half, left + whole - half);
  camera.y = clamp(camera.y, top + half, top + whole - half);
  const view = [camera.x - half - originX, camera.y - half - originY, camera.side, camera.side];
  svg.setAttribute('viewBox', view.join(' '));
}

// The square in the middle of the view, if the part that is drawn no longer suits it.
function wantedFocus() {
  const focus = board()?.dataset.focus;
  if (!focus) return null;
  const [x, y] = numbers(focus);
  const hasDrifted = Math.max(Math.abs(x - camera.x), Math.abs(y - camera.y)) > DRIFT;
  return hasDrifted ? [Math.floor(camera.x), -Math.floor(camera.y)] : null;
}

// The point of the board at `from` comes to lie at `to`. Both are in pixels.
function moveCamera(from, to, zoom) {
  const box = board().getBoundingClientRect();
  const offset = point => [
    (point.x - box.left) / box.width - 0.5,
    (point.y - box.top) / box.height - 0.5,
  ];
  const [least, most] = numbers(board().dataset.sides);
  const side = clamp(camera.side * zoom, Math.min(least, most), most);
  camera.x += offset(from)[0] * camera.side - offset(to)[0] * side;
  camera.y += offset(from)[1] * camera.side - offset(to)[1] * side;
  camera.side = side;
  aimCamera();
}

function zoomCamera(zoom) {
  camera.side *= zoom;
  aimCamera();
}

function showLatestMove() {
  [camera.x, camera.y] = numbers(board().dataset.home);
  aimCamera();
}

// The middle between the fingers, and how far apart they are.
function grip() {
  const [first, second = first] = fingers.values();
  const span = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, span };
}

function hasDragged() {
  return slipped > SLIP;
}

function watchFingers(onMoved) {
  addEventListener('pointerdown', event => {
    if (event.isPrimary) {
      fingers.clear();
      slipped = 0;
    }
    if (!event.target.closest('#board')) return;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (fingers.size > 1) slipped = Infinity;
  });
  addEventListener('pointermove', event => {
    if (!fingers.has(event.pointerId) || !board()) return;
    const before = grip();
    const [held, now] = [fingers.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    slipped = Math.max(slipped, Math.hypot(now.x - held.x, now.y - held.y));
    if (!hasDragged()) return;
    fingers.set(event.pointerId, now);
    const after = grip();
    moveCamera(before, after, before.span && after.span ? before.span / after.span : 1);
    onMoved();
  });
  for (const name of ['pointerup', 'pointercancel']) {
    addEventListener(name, event => {
      fingers.delete(event.pointerId);
      // The click that ends a drag comes first. A screen reader's has no finger before it.
      if (!fingers.size) setTimeout(() => { if (!fingers.size) slipped = 0; }, 100);
    });
  }
}
