// What moves between two frames: the frogs and the clocks.

const HOP_MILLISECONDS = 230;
const HOP_HEIGHT = 35;

const frogPlaces = new Map();
let clocksReadAt = 0;

function hopFrogs() {
  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  for (const frog of document.querySelectorAll('.frog')) {
    const way = frog.dataset.way.split(' ');
    const [before, now] = [frogPlaces.get(frog.id), way[way.length - 1]];
    frogPlaces.set(frog.id, now);
    if (!before || before === now || isCalm) continue;
    const stops = way.includes(before) ? way.slice(way.lastIndexOf(before)) : [before, now];
    const duration = HOP_MILLISECONDS * (stops.length - 1);
    frog.animate(hopsAlong(stops.map(stop => stop.split(',').map(Number))), duration);
  }
}

function hopsAlong(stops) {
  const at = (x, y) => ({ transform: `translate(${x}px, ${y}px)` });
  return stops.flatMap(([x, y], index) => {
    if (index === 0) return [at(x, y)];
    const [lastX, lastY] = stops[index - 1];
    return [at((x + lastX) / 2, (y + lastY) / 2 - HOP_HEIGHT), at(x, y)];
  });
}

function readClocks() {
  clocksReadAt = performance.now();
  tickClocks();
}

// It only shows the time. The computer says when it is up.
function tickClocks() {
  for (const clock of document.querySelectorAll('time[data-runs]')) {
    const left = Math.max(0, clock.dataset.left - (performance.now() - clocksReadAt));
    const text = clockText(left);
    if (clock.firstChild.data !== text) clock.firstChild.data = text;
    clock.classList.toggle('short', left < 10000);
  }
}

function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const twoDigits = number => String(Math.floor(number) % 60).padStart(2, '0');
  if (seconds < 10) return `0:0${seconds}.${Math.floor(milliseconds / 100) % 10}`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${twoDigits(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}
