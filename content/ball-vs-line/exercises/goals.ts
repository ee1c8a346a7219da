import { signedDistance } from '../../../src/core/line.ts';
import { advance, cross, length, scale, vec } from '../../../src/core/vec2.ts';
import { dragExercise } from '../../../src/exercise/index.ts';
import { bOf, centerAt, distanceAt, outcomeOfShot, wallOf, type Shot } from '../figures/shot.ts';
import { impactTime } from '../outcome.ts';
import { isOnField, randomShot, workings } from './shots.ts';
import { SHOWN, sketch } from './sketch.ts';

const AIM_TOLERANCE = 0.05;

export const aim = dragExercise((random) => {
  const shot = randomShot(random);
  const t = random.int(2, 4);
  const onHalves = (): number => random.int(-5, 5) / 2;
  const velocity = vec(onHalves(), onHalves());
  const timesOf = (state: Shot): number[] => {
    const outcome = outcomeOfShot(state);
    return 'first' in outcome ? [outcome.first, (outcome.first + outcome.second) / 2, outcome.second] : [];
  };
  const isOnTime = (time = Infinity): boolean => Math.abs(time - t) <= AIM_TOLERANCE + 1e-9;
  const places = [centerAt(shot, 1), advance(shot.ball, velocity, t)];
  const d = signedDistance(shot.ball, wallOf(shot));
  const isExact = Math.abs((timesOf({ ...shot, velocity })[0] ?? 0) - t) < 1e-9;
  if (!isExact || length(velocity) < 1 || !places.every(isOnField) || outcomeOfShot(shot).kind !== 'hit')
    return null;
  const [goal, rate] = [Math.sign(d) * shot.radius, cross(velocity, bOf(shot))];
  return {
    values: {
      ...workings(shot),
      t,
      tolerance: AIM_TOLERANCE,
      d,
      goal,
      rate,
      v: velocity,
      v1: velocity.x,
      v2: velocity.y,
      goalArea: goal * length(bOf(shot)),
    },
    state: { ...shot, ...SHOWN },
    solution: { velocity },
    isSolved: (state) => isOnTime(timesOf(state)[0]),
    mistakes: {
      centre: (state) => isOnTime(timesOf(state)[1]),
      later: (state) => isOnTime(timesOf(state)[2]),
      never: (state) => impactTime(outcomeOfShot(state)) === null,
    },
    measure: (state) => ({ time: impactTime(outcomeOfShot(state)) ?? 0 }),
  };
}, sketch('velocity'));

export const neverHits = dragExercise((random) => {
  const shot = randomShot(random);
  const b = bOf(shot);
  const velocity = scale(b, 2.5 / length(b));
  const isRoomy = isOnField(centerAt(shot, 1)) && isOnField(advance(shot.ball, velocity, 1));
  if (!isRoomy || outcomeOfShot(shot).kind !== 'hit' || Math.abs(distanceAt(shot, 0)) < 2) return null;
  const is = (kind: string) => (state: Shot) => outcomeOfShot(state).kind === kind;
  return {
    values: { ...workings(shot), v: velocity, v1: velocity.x, v2: velocity.y },
    state: shot,
    solution: { velocity },
    isSolved: is('parallel'),
    mistakes: { still: is('still'), away: is('past') },
    measure: (state) => ({ rate: cross(state.velocity, b) }),
  };
}, sketch('velocity'));
