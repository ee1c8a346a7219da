import type { Vec2 } from '../../core/types.ts';
import * as v from '../../core/vec2.ts';
import type { Range } from '../camera.ts';
import { sample, type Mark } from '../marks.ts';
import { clipLine } from './clip.ts';
import { pathData } from './path.ts';
import type { Place, Spot, Trace, View } from './shapes.ts';

type MarkOf<Kind> = Extract<Mark, { kind: Kind }>;

const NOTHING: Trace = { paths: [], outline: [], spots: [] };
const REACH: Record<MarkOf<'line'>['extend'], Range> = {
  neither: [0, 1],
  forward: [0, Infinity],
  both: [-Infinity, Infinity],
};
const PLACES: Record<Place, Vec2> = {
  center: v.ZERO,
  left: v.vec(-1, 0),
  right: v.vec(1, 0),
  above: v.vec(0, -1),
  below: v.vec(0, 1),
};
const SHARES = [0.5, 0.65, 0.35, 0.8, 0.2];
const RIM = 1.75;
const COMPASS = [6, 0, 4, 2, 7, 5, 1, 3].map((eighth) => v.rotate(v.vec(1, 0), (eighth * Math.PI) / 4));

export function trace(mark: Mark, view: View): Trace {
  switch (mark.kind) {
    case 'arrow':
      return traceArrow(mark, view);
    case 'line':
      return traceLine(view.toPixels(mark.from), view.toPixels(mark.to), view, REACH[mark.extend]);
    case 'circle':
      return traceCircle(mark, view);
    case 'dot':
      return traceDot(mark, view);
    case 'arc':
      return traceArc(mark, view);
    case 'polygon':
    case 'curve':
      return tracePoints(mark.points.map(view.toPixels), mark.kind === 'polygon', view);
    case 'custom':
      return mark.trace(view);
    case 'label': {
      const at = view.toPixels(mark.at);
      if (!isNear(at, 1, view)) return NOTHING;
      const spots = mark.place
        ? [{ at, away: PLACES[mark.place], gap: 4 }]
        : [{ at, away: v.ZERO, gap: 0 }, ...around(at, 4)];
      return { ...NOTHING, spots };
    }
  }
}

function around(at: Vec2, gap: number): Spot[] {
  const ring = (distance: number): Spot[] => COMPASS.map((away) => ({ at, away, gap: distance }));
  return ring(gap).concat(ring(gap + 16));
}

function isNear({ x, y }: Vec2, radius: number, { box }: View): boolean {
  return x > box.x[0] - radius && x < box.x[1] + radius && y > box.y[0] - radius && y < box.y[1] + radius;
}

function traceLine(from: Vec2, to: Vec2, view: View, reach?: Range): Trace {
  const visible = clipLine(from, to, view.box, reach);
  if (!visible || v.distance(from, to) < 0.01) return NOTHING;
  const side = v.turnLeft(v.normalize(v.subtract(to, from)));
  return { paths: [{ path: { points: visible } }], outline: visible, spots: beside(...visible, side) };
}

/** Each share of a line, on both sides: first close to it, and then further off. */
function beside(from: Vec2, to: Vec2, side: Vec2): Trace['spots'] {
  return {
    at(rank) {
      const share = SHARES[Math.floor(rank / 2) % SHARES.length];
      const gap = [6, 20][Math.floor(rank / 2 / SHARES.length)];
      if (share === undefined || gap === undefined) return undefined;
      return { at: v.lerp(from, to, share), away: rank % 2 ? v.negate(side) : side, gap };
    },
  };
}

function traceArrow(mark: MarkOf<'arrow'>, view: View): Trace {
  const [from, tip] = [view.toPixels(mark.from), view.toPixels(mark.to)];
  const length = v.distance(from, tip);
  if (!(length >= 1)) return isNear(tip, 1, view) ? { ...NOTHING, spots: around(tip, 14) } : NOTHING;
  const direction = v.normalize(v.subtract(tip, from));
  const headLength = Math.min(9.5 + 3 * (mark.weight ?? 3), length * 0.7);
  const neck = v.advance(tip, direction, -0.8 * headLength);
  const barb = (turn: number): Vec2 => v.advance(tip, v.rotate(direction, turn), -headLength);
  const head = {
    path: { points: [tip, barb(0.4), neck, barb(-0.4)], isClosed: true },
    fill: 1,
    weight: 0,
    dash: [],
  };
  const { outline, spots } = traceLine(from, tip, view);
  const end = isNear(tip, 4, view) ? [head] : goesOn(outline, direction);
  return { paths: [...traceLine(from, neck, view).paths, ...end], outline, spots };
}

/** Two open chevrons where an arrow leaves the picture, which no one will take for its head. */
function goesOn([entry, exit]: Vec2[], direction: Vec2): Trace['paths'] {
  if (!entry || !exit || v.distance(entry, exit) < 24) return [];
  const chevron = (back: number): string => {
    const point = v.advance(exit, direction, -back);
    const wing = (turn: number): Vec2 => v.advance(point, v.rotate(direction, turn), -9);
    return pathData({ points: [wing(0.7), point, wing(-0.7)] });
  };
  return [{ path: chevron(6) + chevron(14), weight: 2, dash: [] }];
}

function traceCircle({ at, radius, label }: MarkOf<'circle'>, view: View): Trace {
  const center = view.toPixels(at);
  const pixels = v.distance(center, view.toPixels({ ...at, x: at.x + radius }));
  if (!isNear(center, pixels, view)) return NOTHING;
  const outline = sample(0, 2 * Math.PI, (angle) => v.add(center, v.rotate(v.vec(pixels, 0), angle)), 8);
  return {
    paths: [{ path: { center, radius: pixels } }],
    outline,
    spots: label ? around(center, pixels + 4) : [],
  };
}

function traceDot({ at, symbol, label, opacity = 1 }: MarkOf<'dot'>, view: View): Trace {
  const center = view.toPixels(at);
  if (!isNear(center, 1, view)) return NOTHING;
  const radius = symbol === 'in' || symbol === 'out' ? 11 : 4.5;
  const path = { center, radius };
  const slash = (y: number, reach = 0.7 * radius): Vec2[] =>
    [-reach, reach].map((way) => v.advance(center, v.vec(1, y), way));
  const paths: Trace['paths'] = [];
  if (symbol !== 'solid' || opacity < 1) paths.push({ path, tone: 'paper', fill: 1, weight: 0 });
  if (symbol === 'solid') paths.push({ path: { center, radius: radius + RIM / 2 }, fill: 1, weight: 0 });
  else paths.push({ path, fill: 0, weight: RIM });
  if (symbol === 'out') paths.push({ path: { center, radius: 3.2 }, fill: 1, weight: 0 });
  if (symbol === 'in')
    paths.push({ path: pathData({ points: slash(1) }) + pathData({ points: slash(-1) }), weight: RIM });
  const spots = label ? around(center, radius + 5) : [];
  return { paths, outline: [...slash(1, radius), ...slash(-1, radius)], spots };
}

function traceArc({ at, from, to, pixels }: MarkOf<'arc'>, view: View): Trace {
  const corner = view.toPixels(at);
  const onScreen = (direction: Vec2): Vec2 => v.subtract(view.toPixels(v.add(at, direction)), corner);
  const [first, second] = [onScreen(from), onScreen(to)];
  if (!isNear(corner, pixels, view) || !(v.length(first) * v.length(second) > 0)) return NOTHING;
  const turn = v.angleBetween(first, second) * (v.cross(first, second) < 0 ? -1 : 1);
  const toward = (share: number): Vec2 => v.rotate(v.normalize(first), turn * share);
  const isRight = v.isPerpendicular(from, to);
  const outline = isRight
    ? [0, 0.5, 1].map((share) => v.advance(corner, toward(share), share === 0.5 ? 13 * Math.SQRT2 : 13))
    : sample(0, 1, (share) => v.advance(corner, toward(share), pixels), 20);
  const gap = isRight ? 20 : pixels + 2;
  return {
    paths: [
      { path: { points: [corner, ...outline], isClosed: true }, weight: 0 },
      { path: { points: outline }, fill: 0 },
    ],
    outline,
    spots: [
      ...[0, 14, 28].map((extra) => ({ at: corner, away: toward(0.5), gap: gap + extra })),
      ...around(corner, gap),
    ],
  };
}

function tracePoints(points: Vec2[], isClosed: boolean, { box }: View): Trace {
  if (points.length < 2) return NOTHING;
  if (!isClosed) {
    // A browser works out every dash, even those far outside the picture.
    const entersView = (to: Vec2, index: number): unknown => clipLine(points[index - 1] ?? to, to, box);
    const outline = points.slice(
      Math.max(points.findIndex(entersView) - 1, 0),
      points.findLastIndex(entersView) + 1,
    );
    const middles = [0.5, 0.7, 0.3].flatMap((share) => points[Math.floor(share * points.length)] ?? []);
    return {
      paths: outline.length > 1 ? [{ path: { points: outline } }] : [],
      outline,
      spots: middles.flatMap((at) => around(at, 6)),
    };
  }
  const at = v.scale(points.reduce(v.add), 1 / points.length);
  return {
    paths: [{ path: { points, isClosed } }],
    outline: [...points, ...points.slice(0, 1)],
    spots: [{ at, away: v.ZERO, gap: 0 }, ...around(at, 4)],
  };
}
