export const KEYS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

const partsOf = (value) => (typeof value === 'number' ? [value] : [value.x, value.y]);

/** Presses arrow keys on a 3D handle for as long as they bring its value nearer to `goal`. */
export function steerTo(handle, state, goal) {
  if (handle.steering.kind === 'orbit') return state;
  const gap = (now) =>
    Math.hypot(...partsOf(handle.value(now)).map((part, index) => part - partsOf(goal)[index]));
  const nearer = ['normal', 'fine']
    .flatMap((stride) =>
      KEYS.map((direction) => ({ ...state, ...handle.steering.nudge(state, { direction, stride }) })),
    )
    .find((next) => gap(next) < gap(state));
  return nearer ? steerTo(handle, nearer, goal) : state;
}
