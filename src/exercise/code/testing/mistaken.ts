import type { CodeId } from '../catalog.ts';
import type { MistakeName } from '../tasks/task.ts';

const LINE_RETURN = 'return Math.max(0, (touch - distance) / rate);';
const LINE_TIMES = '[(ball.radius - distance) / rate, (-ball.radius - distance) / rate]';
const GUARD = 'if (!isApproaching) return null;';
const POINT_RETURN = /return Math.max\(0.*/;
const EARLY = '(-dot(a, v) - Math.sqrt(discriminant)) / dot(v, v)';
const LATE = '(-dot(a, v) + Math.sqrt(discriminant)) / dot(v, v)';
const FACE_HIT = 'hitAt(faceTime, add(wall.start, scale(b, share)))';
const OVERLAP = /if \(length\(away\).*/;
const LEFT = '{ x: wall.start.y - wall.end.y, y: wall.end.x - wall.start.x }';
const sideAt = (time: string) => `-Math.sign(signedDistance(centerAt(${time}), wall))`;

/** Each known mistake as a reader would write it: edits to the reference solution, as find and replace. */
export const MISTAKEN: Record<CodeId, Partial<Record<MistakeName, (string | RegExp)[]>>> = {
  'code-add-subtract': {
    addedLengths: ['{ x: a.x + b.x, y: a.y + b.y }', 'length(a) + length(b)'],
    mixedComponents: ['a.x + b.x, y: a.y + b.y', 'a.x + a.y, y: b.x + b.y'],
    addedObjects: ['{ x: a.x + b.x, y: a.y + b.y }', 'a + b'],
    subtractedBackwards: ['a.x - b.x, y: a.y - b.y', 'b.x - a.x, y: b.y - a.y'],
    stillAdding: [/ - /g, ' + '],
  },
  'code-dot': {
    dotAsVector: [/return .*/, 'return { x: a.x * b.x, y: a.y * b.y };'],
    crossedComponents: [/return .*/, 'return a.x * b.y + b.x * a.y;'],
    cosineOnly: ['  return', 'a = normalize(a); b = normalize(b); return'],
    droppedSign: [/return (.*);/, 'return Math.abs($1);'],
  },
  'code-cross': {
    swappedOrder: [/return .*/, 'return b.x * a.y - b.y * a.x;'],
    plusForMinus: [' - ', ' + '],
    dotForCross: [/return .*/, 'return dot(a, b);'],
    droppedSign: [/return (.*);/, 'return Math.abs($1);'],
  },
  'code-signed-distance': {
    areaForDistance: [' / length(b)', ''],
    sidesSwapped: ['cross(a, b)', 'cross(b, a)'],
    droppedSign: ['cross(a, b)', 'Math.abs(cross(a, b))'],
    fromOrigin: ['subtract(point, wall.start)', 'point'],
    dividedByA: ['length(b)', 'length(a)'],
  },
  'code-line-impact': {
    centreOnly: ['touch - distance', '-distance'],
    laterRoot: ['touch - distance', '-touch - distance'],
    pastHit: [GUARD, 'if (rate === 0) return null;', LINE_RETURN, `return Math.min(...${LINE_TIMES});`],
    overlapMissed: [LINE_RETURN, 'const t = (touch - distance) / rate; return t < 0 ? null : t;'],
    overlapNegative: [LINE_RETURN, 'return (touch - distance) / rate;'],
    firstAhead: [
      GUARD,
      'if (rate === 0) return null;',
      LINE_RETURN,
      `return ${LINE_TIMES}.sort((p, q) => p - q).find((t) => t >= 0) ?? null;`,
    ],
    hitWhileLeaving: [GUARD, `if (Math.abs(distance) < ball.radius) return 0; ${GUARD}`],
    pastAsNow: [GUARD, 'if (rate === 0) return null;'],
    oneSide: ['touch - distance', 'ball.radius - distance'],
    radiusNotScaled: ['touch - distance', 'touch / length(b) - distance'],
    dividedByZero: [
      'rate < 0',
      'rate <= 0',
      LINE_RETURN,
      'return rate ? Math.max(0, (touch - distance) / rate) : 1 / rate;',
    ],
  },
  'code-reflect': {
    notUnitNormal: ['normalize(normal)', 'normal'],
    negatedAll: [/return .*/, 'return scale(velocity, -1);'],
    ignoredRestitution: ['1 + restitution', '2'],
    slowedAll: [/return .*/, 'return scale(subtract(velocity, scale(across, 2)), restitution);'],
    removedOnce: ['1 + restitution', '1'],
    doubledRestitution: ['1 + restitution', '2 * restitution'],
    addedAcross: ['return subtract', 'return add'],
    onlyApproaching: ['const across', 'if (dot(velocity, n) > 0) return velocity; const across'],
  },
  'code-point-impact': {
    laterRoot: ['- Math.sqrt', '+ Math.sqrt'],
    pastHit: [GUARD, '', POINT_RETURN, `return ${EARLY};`],
    overlapMissed: [POINT_RETURN, `const t = ${EARLY}; return t >= 0 ? t : null;`],
    overlapNegative: [POINT_RETURN, `return ${EARLY};`],
    firstAhead: [GUARD, '', POINT_RETURN, `return [${EARLY}, ${LATE}].find((t) => t >= 0) ?? null;`],
    hitWhileLeaving: [GUARD, `if (length(a) < ball.radius) return 0; ${GUARD}`],
    pastAsNow: [GUARD, ''],
    radiusNotSquared: ['ball.radius ** 2', 'ball.radius'],
    negativeRoot: ['if (discriminant <= 0) return null;', ''],
    distanceForTime: ['/ dot(v, v))', '/ length(v))'],
  },
  'code-segment-impact': {
    endlessWall: ['share >= 0 && share <= 1', 'true', '[wall.start, wall.end]', '[]'],
    endsIgnored: ['[wall.start, wall.end]', '[]'],
    wallNormalAtEnd: ['hitAt(time, end)', `{ time, normal: scale(normalize(${LEFT}), ${sideAt('time')}) }`],
    normalOneSided: [FACE_HIT, `{ time: faceTime, normal: normalize(${LEFT}) }`],
    normalBackwards: ['centerAt(time), touched', 'touched, centerAt(time)'],
    normalNotUnit: ['normalize(', '('],
    faceNormalNotUnit: [FACE_HIT, `{ time: faceTime, normal: scale(${LEFT}, ${sideAt('faceTime')}) }`],
    endsOnlyAfterLine: ['if (faceTime !== null) {', 'if (faceTime === null) return null; {'],
    fartherEnd: ['(!first || time < first.time)', '!first'],
    endWhileLeaving: [OVERLAP, ''],
    zeroAsMiss: [OVERLAP, '', 'faceTime !== null', 'faceTime'],
  },
  'code-frame-loop': {
    tunnels: ['let timeLeft', 'return fly(ball, seconds); let timeLeft'],
    firstInList: ['(!first || hit.time < first.time)', '!first && hit.time <= timeLeft'],
    leftoverDropped: ['timeLeft -= first.time;', 'break;'],
    timeNotSpent: ['timeLeft -= first.time;', ''],
    oneBounceOnly: ['timeLeft -= first.time;', 'return fly(ball, timeLeft - first.time);'],
    smallTimesIgnored: ['if (hit &&', 'if (hit && hit.time > 1e-6 &&'],
    onBounceIgnored: [
      'ball = onBounce({ ...fly(ball, first.time), velocity }, first.wall)',
      'ball = { ...fly(ball, first.time), velocity }',
    ],
  },
};
