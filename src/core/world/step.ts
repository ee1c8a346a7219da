import { nextLeg, type Leg, type Surroundings } from './leg.ts';
import { reportOf, type Log } from './report.ts';
import type { StepReport } from './types.ts';

/** A ball, `elapsed` seconds into its present leg. */
export interface Traveller {
  leg: Leg;
  elapsed: number;
  /** A copy of the leg's, so that a step with no event need not fetch the leg from memory. */
  duration: number;
}

export interface Rules extends Surroundings {
  maxEvents: number;
}

export function stepAll(travellers: readonly Traveller[], seconds: number, rules: Rules): StepReport {
  const log: Log = { seconds, turns: [], capped: [] };
  travellers.forEach((traveller, ball) => travel(traveller, ball, rules, log));
  return reportOf(log);
}

/** The frame loop: go to the next event, deal with it, and spend the time that is left. */
export function travel(traveller: Traveller, ball: number, rules: Rules, log: Log): void {
  // Both in seconds since the step began.
  let legStart = -traveller.elapsed;
  let legEnd = legStart + traveller.duration;
  for (let events = 0; legEnd <= log.seconds; events++) {
    if (events === rules.maxEvents) {
      traveller.elapsed = traveller.leg.duration;
      log.capped.push(ball);
      return;
    }
    const leg = nextLeg(traveller.leg, rules);
    if (leg.struck.length > 0) {
      log.turns.push({ ball, time: Math.max(legEnd, 0), arriving: traveller.leg, leaving: leg });
    }
    traveller.leg = leg;
    traveller.duration = leg.duration;
    legStart = legEnd;
    legEnd += leg.duration;
  }
  traveller.elapsed = log.seconds - legStart;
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
