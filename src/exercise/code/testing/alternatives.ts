import type { CodeId } from '../catalog.ts';

/** Correct solutions that go about it differently from the reference ones. */
export const ALTERNATIVES: [CodeId, string][] = [
  [
    'code-add-subtract',
    `class V { constructor(public x: number, public y: number) {} }
     const scale = (a, k) => new V(a.x * k, a.y * k);
     const add = (a, b) => new V(a.x + b.x, a.y + b.y);
     export const subtract = (a, b) => add(a, scale(b, -1));
     export { add } // no line break after this`,
  ],
  [
    'code-dot',
    `import type { Vec2 } from './types';
     export const dot = (a: Vec2, b: Vec2) => length(a) * length(b) * Math.cos(Math.atan2(a.y, a.x) - Math.atan2(b.y, b.x))`,
  ],
  [
    'code-line-impact',
    `export function lineImpact({ position, velocity, radius }, { start, end }) {
       const B = subtract(end, start), area = cross(subtract(position, start), B), rate = cross(velocity, B);
       if (Math.abs(rate) < 1e-9) return null;
       const times = [1, -1].map((side) => (side * radius * length(B) - area) / rate);
       if (Math.min(...times) >= 0) return Math.min(...times);
       return times[0] + times[1] > 0 ? 0 : null;
     }`,
  ],
  [
    'code-line-impact',
    `export function lineImpact(ball, wall) {
       const now = signedDistance(ball.position, wall);
       const closing = -Math.sign(now) * (signedDistance(add(ball.position, ball.velocity), wall) - now);
       return closing > 0 ? Math.max(Math.abs(now) - ball.radius, 0) / closing : null;
     }`,
  ],
  [
    'code-reflect',
    'export const reflect = (v, n, e = 1) => subtract(v, scale(n, (1 + e) * dot(v, n) / dot(n, n)));',
  ],
  [
    'code-point-impact',
    `export function pointImpact(ball, point) {
       const A = subtract(ball.position, point);
       const a = dot(ball.velocity, ball.velocity), b = 2 * dot(A, ball.velocity), c = dot(A, A) - ball.radius ** 2;
       if (b >= 0 || b * b - 4 * a * c < 0) return null;
       return c <= 0 ? 0 : (-b - Math.sqrt(b * b - 4 * a * c)) / (2 * a);
     }`,
  ],
  [
    'code-segment-impact',
    `export function segmentImpact(ball, wall) {
       const at = (t) => add(ball.position, scale(ball.velocity, t));
       const hits = [wall.start, wall.end].map((point) => ({ point, time: pointImpact(ball, point) }))
         .filter((hit) => hit.time !== null)
         .map((hit) => ({ ...hit, normal: scale(subtract(at(hit.time), hit.point), 1 / ball.radius) }));
       const time = lineImpact(ball, wall), B = subtract(wall.end, wall.start), u = normalize(B);
       const along = dot(subtract(at(time), wall.start), u);
       const side = Math.sign(signedDistance(ball.position, wall));
       if (time !== null && along > 0 && along < length(B)) hits.push({ time, normal: scale({ x: u.y, y: -u.x }, side) });
       const s = dot(subtract(ball.position, wall.start), u), d = signedDistance(ball.position, wall);
       if (time === null && Math.abs(d) < ball.radius && s > 0 && s < length(B)) return null;
       return hits.sort((p, q) => p.time - q.time)[0] ?? null;
     }`,
  ],
  [
    'code-frame-loop',
    `export function moveBall(ball, walls, seconds, onBounce) {
       const [hit] = walls.map((wall) => ({ wall, ...segmentImpact(ball, wall) }))
         .filter(({ time }) => time < seconds).sort((p, q) => p.time - q.time);
       const position = add(ball.position, scale(ball.velocity, hit?.time ?? seconds));
       if (!hit) return { ...ball, position };
       const bounced = { ...ball, position, velocity: reflect(ball.velocity, hit.normal, 1) };
       return moveBall(onBounce(bounced, hit.wall), walls, seconds - hit.time, onBounce);
     }`,
  ],
];
