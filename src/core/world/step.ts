import { advance, vec } from '../vec2.ts';
import { nextLeg, type Leg, type Surroundings } from './leg.ts';
import { ballAt } from './motion.ts';
import type { Bounce, StepReport } from './types.ts';

/** A ball, `elapsed` seconds into its present leg. */
export interface Traveller {
  leg: Leg;
  elapsed: number;
}

export interface Rules extends Surroundings {
  maxEvents: number;
}

export function stepAll(travellers: readonly Traveller[], seconds: number, rules: Rules): StepReport {
  const report: StepReport = { seconds, bounces: [], capped: [] };
  travellers.forEach((traveller, ball) => travel(traveller, ball, rules, report));
  report.bounces.sort((first, second) => first.time - second.time);
  return report;
}

/** The frame loop: go to the next event, deal with it, and spend the time that is left. */
export function travel(traveller: Traveller, ball: number, rules: Rules, report: StepReport): void {
  // Both in seconds since the step began.
  let legStart = -traveller.elapsed;
  let legEnd = legStart + traveller.leg.duration;
  for (let events = 0; legEnd <= report.seconds; events++) {
    if (events === rules.maxEvents) {
      traveller.elapsed = traveller.leg.duration;
      report.capped.push(ball);
      return;
    }
    const leg = nextLeg(traveller.leg, rules);
    if (leg.struck.length > 0) report.bounces.push(...bouncesBetween(traveller.leg, leg, ball, legEnd));
    traveller.leg = leg;
    legStart = legEnd;
    legEnd += leg.duration;
  }
  traveller.elapsed = report.seconds - legStart;
}

/** When the ball next bounces, or `limit` if that comes sooner. It adds up times exactly as `travel` does. */
export function timeOfNextBounce({ leg, elapsed }: Traveller, limit: number, rules: Rules): number {
  let legEnd = leg.duration - elapsed;
  for (let events = 0; legEnd < limit && events < rules.maxEvents; events++) {
    leg = nextLeg(leg, rules);
    if (leg.struck.length > 0) return Math.max(legEnd, 0);
    legEnd += leg.duration;
  }
  return limit;
}

function bouncesBetween(arriving: Leg, leaving: Leg, ball: number, legEnd: number): Bounce[] {
  const time = Math.max(legEnd, 0);
  const { position: center, velocity: before } = ballAt(arriving, arriving.duration);
  const after = vec(leaving.velocity.x, leaving.velocity.y);
  return leaving.struck.map(({ wall, normal, distance, feature }) => {
    const impact = { time, center, point: advance(center, normal, -distance), normal, feature };
    return { ball, wall: wall.id, time, impact, before, after };
  });
}
