import { checkBall, checkNumber, checkObject, checkSegment, checkVec2, reject } from '../checks.ts';
import type { WorldOptions } from './types.ts';

export function checkOptions(options: WorldOptions): void {
  checkObject(options, 'options');
  const { walls, balls, gravity, restitution, maxEvents } = options;
  checkEach(walls, 'walls', checkSegment);
  checkEach(balls, 'balls', checkBall);
  if (gravity !== undefined) checkVec2(gravity, 'gravity');
  if (restitution !== undefined) checkRestitution(restitution);
  if (maxEvents !== undefined && !(Number.isInteger(maxEvents) && maxEvents > 0)) {
    reject('maxEvents', 'a whole number above 0', maxEvents);
  }
}

/** Above 1, a ball between two walls would reach infinite speed in finite time. */
export function checkRestitution(restitution: number): void {
  checkNumber(restitution, 'restitution');
  if (restitution < 0 || restitution > 1) reject('restitution', 'from 0 to 1', restitution);
}

function checkEach<Item>(
  list: readonly Item[],
  name: string,
  check: (item: Item, name: string) => void,
): void {
  if (!Array.isArray(list)) reject(name, 'a list', list);
  for (const [index, item] of list.entries()) check(item, `${name}[${index}]`);
}
