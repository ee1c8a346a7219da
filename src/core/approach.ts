import * as polynomial from './polynomial.ts';
import { realRoots, unitScale } from './roots.ts';
import { positionAt, velocityAt } from './route.ts';
import { DEEPEST_GRAZE, ROUNDING } from './tolerances.ts';
import type { Impact, Polynomial, Route, Segment, Side, Vec2 } from './types.ts';
import { advance, copy, isZero, length, negate, normalize, scale, subtract, turnLeft } from './vec2.ts';

/** A route as one wall sees it. */
export interface Approach {
  /** Future times, ascending, between which the gap only grows or only shrinks. */
  turns: number[];
  /** From the ball's edge to the wall; negative when they overlap. */
  gapAt(time: number): number;
  /** How much of the gap may be rounding. */
  noiseAt(time: number): number;
  sideAt(time: number): Side;
  impactAt(time: number, side: Side): Impact;
}

export function approachOf(route: Route, { start, end }: Segment): Approach {
  const { radius } = route;
  const wall = subtract(end, start);
  const wallLength = length(wall);
  const fromStart = seenFrom(start, route);
  const fromEnd = seenFrom(end, route);
  const along = component(fromStart, wall);
  const rightward = component(fromStart, negate(turnLeft(wall)));
  const rightGap = polynomial.subtract(rightward, [radius]);
  const leftGap = polynomial.subtract([-radius], rightward);
  const crossings = realRoots(rightward);
  const lineTurns = [...crossings, ...realRoots(polynomial.derivative(rightward))];
  const turns = new Set([...lineTurns, ...distanceTurns(fromStart), ...distanceTurns(fromEnd)]);

  /** The end that the ball is beyond, or null while it is over the wall's face. */
  function endAt(time: number): 'start' | 'end' | null {
    const reach = polynomial.evaluate(along, time);
    if (reach < 0 || wallLength === 0) return 'start';
    return reach > wallLength ? 'end' : null;
  }

  // From x(t) and y(t), because the expanded square loses its digits when the ball starts far away.
  const offsetAt = (time: number, tip: 'start' | 'end'): Vec2 =>
    positionAt(tip === 'start' ? fromStart : fromEnd, time);

  return {
    turns: [...turns].filter((time) => time > 0).sort((first, second) => first - second),
    gapAt(time) {
      const tip = endAt(time);
      if (tip) return length(offsetAt(time, tip)) - radius;
      // After a very long flight, the nearest time that a double can hold may be well past the line.
      if (crossings.includes(time)) return -radius;
      return Math.max(polynomial.evaluate(rightGap, time), polynomial.evaluate(leftGap, time));
    },
    noiseAt(time) {
      const travel = polynomial.termSize(route.x, time) + polynomial.termSize(route.y, time);
      return Math.min(ROUNDING * (travel + length(start) + length(end) + radius), DEEPEST_GRAZE * radius);
    },
    sideAt: (time) => (polynomial.evaluate(rightward, time) > 0 ? 'right' : 'left'),
    impactAt(time, side) {
      const center = positionAt(route, time);
      const tip = endAt(time);
      if (tip) {
        const offset = offsetAt(time, tip);
        // A flight too long for a double to time finely can land the centre on the tip itself.
        const normal = normalize(isZero(offset) ? negate(velocityAt(route, time)) : offset);
        return { time, center, point: copy(tip === 'start' ? start : end), normal, feature: tip };
      }
      const direction = normalize(wall);
      const point = advance(start, direction, polynomial.evaluate(along, time));
      const normal = side === 'left' ? turnLeft(direction) : negate(turnLeft(direction));
      return { time, center, point, normal, feature: side };
    },
  };
}

function seenFrom(origin: Vec2, { x, y, radius }: Route): Route {
  return { x: polynomial.subtract(x, [origin.x]), y: polynomial.subtract(y, [origin.y]), radius };
}

/** How far the route is along `direction`. Dividing last keeps an exact zero exact. */
function component({ x, y }: Route, direction: Vec2): Polynomial {
  if (isZero(direction)) return [];
  const axis = scale(direction, unitScale([direction.x, direction.y]));
  const size = length(axis);
  return polynomial.add(polynomial.scale(x, axis.x), polynomial.scale(y, axis.y)).map((term) => term / size);
}

/** When the distance from the origin stops growing or shrinking: position · velocity = 0. */
function distanceTurns(route: Route): number[] {
  const factor = unitScale([...route.x, ...route.y]);
  const [x, y] = [polynomial.scale(route.x, factor), polynomial.scale(route.y, factor)];
  const [vx, vy] = [polynomial.derivative(x), polynomial.derivative(y)];
  const turns = realRoots(polynomial.add(polynomial.multiply(x, vx), polynomial.multiply(y, vy)));
  // The products blur where a ball from far away passes slowly. The factors' own roots stay sharp.
  return [...turns, ...[x, y, vx, vy].flatMap(realRoots)];
}
