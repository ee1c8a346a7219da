import type { Fleet, Traveller } from './fleet.ts';
import { nextLeg, type Leg, type Surroundings } from './leg.ts';
import { reportOf, Turns, type Log } from './report.ts';
import type { StepReport } from './types.ts';

export interface Rules extends Surroundings {
  maxEvents: number;
}

export function stepAll(fleet: Fleet, seconds: number, rules: Rules): StepReport {
  const log: Log = { seconds, turns: new Turns(), capped: [] };
  for (let ball = 0; ball < fleet.size; ball++) {
    // Most legs outlast the step, and need no unpacking.
    if (fleet.timeLeft(ball) > seconds) {
      fleet.coast(ball, seconds);
    } else {
      const traveller = fleet.get(ball);
      travel(traveller, ball, rules, log);
      fleet.set(ball, traveller);
    }
  }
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

/** When any ball next bounces, or `limit` if that comes sooner. It adds up times exactly as `travel` does. */
export function timeOfNextBounce(fleet: Fleet, limit: number, rules: Rules): number {
  let earliest = limit;
  for (let ball = 0; ball < fleet.size; ball++) {
    let legEnd = fleet.timeLeft(ball);
    let leg: Leg | undefined;
    for (let events = 0; legEnd < earliest && events < rules.maxEvents; events++) {
      leg = nextLeg(leg ?? fleet.get(ball).leg, rules);
      if (leg.struck.length > 0) earliest = legEnd;
      legEnd += leg.duration;
    }
  }
  return Math.max(earliest, 0);
}
