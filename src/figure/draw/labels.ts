import type { Vec2 } from '../../core/types.ts';
import { advance, distance, vec, ZERO } from '../../core/vec2.ts';
import { clamp, type Bounds, type Range } from '../camera.ts';
import { clipLine } from './clip.ts';
import { widthOf } from './lettering.ts';
import type { LabelRequest, Size, Spot, Stroke, Text } from './shapes.ts';

const COVERING_COST = 30;
/** For each spot that a label would rather have had. */
const RANK_COST = 0.02;
const EDGE = 3;

export function boxAround({ x, y }: Vec2, { width, height }: Size): Bounds {
  return { x: [x - width / 2, x + width / 2], y: [y - height / 2, y + height / 2] };
}

/** How wide a label is. A browser measures it, and anything else estimates. */
export type Ruler = (label: Pick<Text, 'text' | 'font' | 'size'>) => number;

export const estimate: Ruler = ({ text, size }) => widthOf(text, size);

export function sizeOf(label: Pick<Text, 'text' | 'font' | 'size'>, ruler = estimate): Size {
  return { width: ruler(label) + 2, height: label.size * 1.05 };
}

export function overlaps(first: Bounds, second: Bounds): boolean {
  const meet = (a: Range, b: Range): boolean => a[0] < b[1] && b[0] < a[1];
  return meet(first.x, second.x) && meet(first.y, second.y);
}

interface Placing {
  text: Text;
  box: Bounds;
}

/** A drag keeps the requests of its ticks, which are most of the labels. */
const pinned = new WeakMap<LabelRequest, Placing | null>();

/** Gives each label, in turn, its best spot that is clear of ink, of `blocked` and of the labels before it. */
export function placeLabels(
  requests: LabelRequest[],
  strokes: Stroke[],
  blocked: Bounds[],
  panel: Size,
  ruler: Ruler,
): Text[] {
  const taken = [...blocked];
  const texts: Text[] = [];
  const accept = ({ text, box }: Placing): void => {
    texts.push(text);
    taken.push(box);
  };
  for (const request of requests.filter(({ place }) => place)) {
    if (!pinned.has(request)) pinned.set(request, bestPlacing(request, [], [], panel, ruler));
    const placing = pinned.get(request);
    // A tick's number can be spared when something covers its place.
    if (placing && !(request.tone === 'muted' && taken.some((other) => overlaps(placing.box, other))))
      accept(placing);
  }
  for (const request of requests.filter(({ place }) => !place)) {
    const placing = bestPlacing(request, strokes, taken, panel, ruler);
    if (placing) accept(placing);
  }
  return texts;
}

function bestPlacing(
  request: LabelRequest,
  strokes: Stroke[],
  taken: Bounds[],
  panel: Size,
  ruler: Ruler,
): Placing | null {
  const size = sizeOf(request, ruler);
  let best = { cost: Infinity, center: ZERO };
  for (let rank = 0; rank * RANK_COST < best.cost; rank++) {
    const spot = request.spots.at(rank);
    if (!spot) break;
    const wanted = centerAt(spot, size);
    const center = insidePanel(wanted, size, panel);
    const box = boxAround(center, size);
    let cost = rank * RANK_COST + distance(wanted, center) * 0.1;
    for (const other of taken) if (overlaps(box, other)) cost += COVERING_COST;
    for (const stroke of strokes) if (cost < best.cost && crosses(stroke, box)) cost += stroke.cost;
    if (cost < best.cost) best = { cost, center };
  }
  if (best.cost === Infinity) return null;
  return { text: { ...request, center: best.center }, box: boxAround(best.center, size) };
}

/** Most strokes are wholly to one side, and that is far quicker to see than to clip. */
function crosses({ from, to }: Stroke, box: Bounds): boolean {
  if (Math.max(from.x, to.x) < box.x[0] || Math.min(from.x, to.x) > box.x[1]) return false;
  if (Math.max(from.y, to.y) < box.y[0] || Math.min(from.y, to.y) > box.y[1]) return false;
  return clipLine(from, to, box) !== null;
}

function centerAt({ at, away, gap }: Spot, { width, height }: Size): Vec2 {
  const edge = advance(at, away, gap);
  const lean = (component: number): number => clamp(component * 2, [-1, 1]);
  return vec(edge.x + (lean(away.x) * width) / 2, edge.y + (lean(away.y) * height) / 2);
}

function insidePanel({ x, y }: Vec2, size: Size, panel: Size): Vec2 {
  const room = (length: keyof Size): Range => [
    EDGE + size[length] / 2,
    panel[length] - EDGE - size[length] / 2,
  ];
  return vec(clamp(x, room('width')), clamp(y, room('height')));
}
