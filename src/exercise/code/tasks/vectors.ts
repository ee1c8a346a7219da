import { signedDistance } from '../../../core/line.ts';
import { reflect } from '../../../core/reflect.ts';
import type { Segment, Vec2 } from '../../../core/types.ts';
import {
  add,
  advance,
  cross,
  dot,
  length,
  lerp,
  negate,
  scale,
  subtract,
  vec,
  ZERO,
} from '../../../core/vec2.ts';
import { drawVector, drawWall, wallFrom } from './scenes.ts';
import type { Draw, Task } from './task.ts';

type TwoVectors = { a: Vec2; b: Vec2 };

const drawTwo = (draw: Draw): TwoVectors => ({ a: drawVector(draw), b: drawVector(draw) });

const SUMS = {
  plain: { a: vec(4, 1), b: vec(2, 3) },
  negative: { a: vec(-3, 2), b: vec(1, -4) },
  zeroVector: { a: vec(3, 2), b: ZERO },
  same: { a: vec(2, 1), b: vec(2, 1) },
};

export const addTask: Task<TwoVectors> = {
  name: 'add',
  returns: 'vector',
  expected: ({ a, b }) => add(a, b),
  named: SUMS,
  random: drawTwo,
  mistakes: {
    addedLengths: ({ a, b }) => length(a) + length(b),
    mixedComponents: ({ a, b }) => vec(a.x + a.y, b.x + b.y),
    addedObjects: ({ a, b }) => `${a}${b}`,
  },
};

export const subtractTask: Task<TwoVectors> = {
  name: 'subtract',
  returns: 'vector',
  expected: ({ a, b }) => subtract(a, b),
  named: SUMS,
  random: drawTwo,
  mistakes: { subtractedBackwards: ({ a, b }) => subtract(b, a), stillAdding: ({ a, b }) => add(a, b) },
};

const PRODUCTS = {
  acute: { a: vec(4, 1), b: vec(2, 3) },
  obtuse: { a: vec(-3, 2), b: vec(4, 1) },
  perpendicular: { a: vec(3, 2), b: vec(-2, 3) },
  sameDirection: { a: vec(4, 2), b: vec(2, 1) },
  zeroVector: SUMS.zeroVector,
};

export const dotTask: Task<TwoVectors> = {
  name: 'dot',
  returns: 'number',
  expected: ({ a, b }) => dot(a, b),
  named: PRODUCTS,
  random: drawTwo,
  mistakes: {
    dotAsVector: ({ a, b }) => vec(a.x * b.x, a.y * b.y),
    crossedComponents: ({ a, b }) => a.x * b.y + a.y * b.x,
    cosineOnly: ({ a, b }) => dot(a, b) / (length(a) * length(b)),
    droppedSign: ({ a, b }) => Math.abs(dot(a, b)),
  },
};

export const crossTask: Task<TwoVectors> = {
  name: 'cross',
  returns: 'number',
  expected: ({ a, b }) => cross(a, b),
  named: PRODUCTS,
  random: drawTwo,
  mistakes: {
    swappedOrder: ({ a, b }) => cross(b, a),
    plusForMinus: ({ a, b }) => a.x * b.y + a.y * b.x,
    dotForCross: ({ a, b }) => dot(a, b),
    droppedSign: ({ a, b }) => Math.abs(cross(a, b)),
  },
};

export const signedDistanceTask: Task<{ point: Vec2; wall: Segment }> = {
  name: 'signedDistance',
  returns: 'number',
  expected: ({ point, wall }) => signedDistance(point, wall),
  named: {
    onTheRight: { point: vec(3, -1), wall: wallFrom([1, 1], [5, 1]) },
    onTheLeft: { point: vec(1, 6), wall: wallFrom([1, 1], [5, 4]) },
    verticalWall: { point: vec(4, 2), wall: wallFrom([1, 0], [1, 5]) },
    wallReversed: { point: vec(4, 2), wall: wallFrom([1, 5], [1, 0]) },
    onTheLine: { point: vec(3, 2), wall: wallFrom([1, 1], [5, 3]) },
    beyondTheEnd: { point: vec(7, 3), wall: wallFrom([1, 1], [4, 1]) },
  },
  random: (draw) => ({ point: drawVector(draw), wall: drawWall(draw) }),
  mistakes: {
    areaForDistance: ({ point, wall }) =>
      signedDistance(point, wall) * length(subtract(wall.end, wall.start)),
    sidesSwapped: ({ point, wall }) => -signedDistance(point, wall),
    droppedSign: ({ point, wall }) => Math.abs(signedDistance(point, wall)),
    fromOrigin: ({ point, wall }) => signedDistance(add(point, wall.start), wall),
    dividedByA: ({ point, wall: { start, end } }) =>
      cross(subtract(point, start), subtract(end, start)) / length(subtract(point, start)),
  },
};

export const reflectTask: Task<{ velocity: Vec2; normal: Vec2; restitution: number }> = {
  name: 'reflect',
  returns: 'vector',
  expected: ({ velocity, normal, restitution }) => reflect(velocity, normal, restitution),
  named: {
    floor: { velocity: vec(3, -2), normal: vec(0, 1), restitution: 1 },
    verticalWall: { velocity: vec(3, 1), normal: vec(-1, 0), restitution: 1 },
    longNormal: { velocity: vec(3, -1), normal: vec(0, 2), restitution: 1 },
    slantedWall: { velocity: vec(1, -3), normal: vec(1, 1), restitution: 1 },
    normalReversed: { velocity: vec(3, -2), normal: vec(0, -1), restitution: 1 },
    softBounce: { velocity: vec(3, -4), normal: vec(0, 1), restitution: 0.5 },
    noBounce: { velocity: vec(3, -2), normal: vec(0, 1), restitution: 0 },
  },
  random: (draw) => ({
    velocity: drawVector(draw),
    normal: drawVector(draw, 2),
    restitution: draw(0, 1, 0.25),
  }),
  mistakes: {
    notUnitNormal: ({ velocity, normal, restitution }) =>
      advance(velocity, normal, -(1 + restitution) * dot(velocity, normal)),
    negatedAll: ({ velocity }) => negate(velocity),
    ignoredRestitution: ({ velocity, normal }) => reflect(velocity, normal),
    slowedAll: ({ velocity, normal, restitution }) => scale(reflect(velocity, normal), restitution),
    removedOnce: ({ velocity, normal }) => reflect(velocity, normal, 0),
    doubledRestitution: ({ velocity, normal, restitution }) =>
      lerp(velocity, reflect(velocity, normal), restitution),
    addedAcross: ({ velocity, normal, restitution }) =>
      subtract(scale(velocity, 2), reflect(velocity, normal, restitution)),
    onlyApproaching: ({ velocity, normal, restitution }) =>
      dot(velocity, normal) < 0 ? reflect(velocity, normal, restitution) : velocity,
  },
};
