import type { Ball, Vec2 } from '../../core/types.ts';
import type { Hit } from './solutions/segment-impact.ts';
import type { Shape } from './tasks/task.ts';

/** Loose enough for any sound order of operations, and far tighter than any mistake. */
const TOLERANCE = 1e-6;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const isNumber = (value: unknown): value is number => typeof value === 'number';

export const isVector = (value: unknown): value is Vec2 =>
  isRecord(value) && isNumber(value.x) && isNumber(value.y);

export const isHit = (value: unknown): value is Hit =>
  isRecord(value) && isNumber(value.time) && isVector(value.normal);

export const isBall = (value: unknown): value is Ball =>
  isRecord(value) && isVector(value.position) && isVector(value.velocity) && isNumber(value.radius);

export const HAS_SHAPE: Record<Shape, (value: unknown) => boolean> = {
  number: isNumber,
  vector: isVector,
  time: (value) => value === null || isNumber(value),
  hit: (value) => value === null || isHit(value),
  ball: isBall,
};

export function numbersIn(value: unknown): number[] {
  if (isRecord(value)) return Object.values(value).flatMap(numbersIn);
  return isNumber(value) ? [value] : [];
}

/** Extra fields in `answer` do no harm. Infinity and NaN, which only mistakes give, all count as one. */
export function agrees(answer: unknown, model: unknown, tolerance = TOLERANCE): boolean {
  if (isRecord(model)) {
    return isRecord(answer) && Object.keys(model).every((key) => agrees(answer[key], model[key], tolerance));
  }
  if (!isNumber(model) || !isNumber(answer)) return answer === model;
  if (!Number.isFinite(model)) return !Number.isFinite(answer);
  return Math.abs(answer - model) <= tolerance * Math.max(1, Math.abs(model));
}
