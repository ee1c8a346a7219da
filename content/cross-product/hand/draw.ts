import { vec3, type Vec2, type Vec3 } from '#core';
import {
  frontOf,
  seenBy,
  shadedBodyMarks,
  stretches,
  strokes,
  type Body,
  type Eye,
  type Sphere,
} from '#figure';
import type { Detail } from './anatomy.ts';
import type { HeldHand } from './grip.ts';
import { sleeve } from './sleeve.ts';

const { dot, subtract, vec, ZERO } = vec3;

/** How deep in the skin a point may be and still show. An arrow lies on the hand, not in it. */
const SKIN_DEEP = { detail: 0.14, arrow: 0.42 };

const flattened = (points: Vec3[]): Vec2[] => points.map(({ x, y }) => ({ x, y }));

export function drawHand({ hand, place }: HeldHand, eye: Eye): Body {
  // The viewer's directions in the hand's own axes, so that each point is turned once and not twice.
  const origin = seenBy(eye, place(ZERO));
  const [x, y, z] = [vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)].map((axis) =>
    subtract(place(axis), place(ZERO)),
  ) as [Vec3, Vec3, Vec3];
  const inHand = (way: Vec3): Vec3 => vec(dot(way, x), dot(way, y), dot(way, z));
  const [right, up, out] = [inHand(eye.right), inHand(eye.up), inHand(eye.out)];
  const see = (point: Vec3): Vec3 =>
    vec(origin.x + dot(point, right), origin.y + dot(point, up), origin.z + dot(point, out));
  const seeBall = (ball: Sphere): Sphere => {
    const center = see(ball);
    return { x: center.x, y: center.y, z: center.z, radius: ball.radius };
  };

  const lumps = hand.lumps.map((lump) => lump.map(seeBall));
  const front = frontOf(lumps);
  const isUnder = (point: Vec3, depth: number): boolean => front(point, point.z + depth) > point.z + depth;
  const shows = (point: Vec3): boolean => !isUnder(point, SKIN_DEEP.detail);
  const facingUs = (details: Detail[]): Vec3[][] =>
    details.filter(({ facing }) => dot(facing, out) > 0.12).map(({ points }) => points.map(see));
  const creases = facingUs(hand.creases)
    .flatMap((points) => stretches(points, shows))
    .map(flattened);
  const nails = facingUs(hand.nails)
    .filter((points) => points.filter(shows).length > 0.7 * points.length)
    .map(flattened);
  const { under, over } = sleeve(see);
  return {
    marks: [
      under,
      shadedBodyMarks(lumps, front),
      strokes(creases, 'crease', { weight: 1, opacity: 0.55, part: 'creases' }),
      strokes(nails, 'gleam', { fill: 1, weight: 0 }),
      strokes(nails, 'crease', { weight: 1, opacity: 0.75, part: 'nails' }),
      over,
    ],
    overlaps: (point) => isUnder(seenBy(eye, point), -Infinity),
    hides: (point) => isUnder(seenBy(eye, point), SKIN_DEEP.arrow),
  };
}
