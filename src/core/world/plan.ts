// What each ball and each driven wall will do next, and when.
import type { Motion } from '../motion.ts';
import { CRUSH_DEPTH } from '../tolerances.ts';
import type { Ball } from '../types.ts';
import { ZERO } from '../vec2.ts';
import { boxAlong, type Body, type Phase } from './body.ts';
import { overlap, type Box } from './box.ts';
import type { DrivenWall } from './driven-wall.ts';
import { nextLeg, type Leg } from './leg.ts';
import { timeOfMeeting } from './meeting.ts';
import type { Scene } from './scene.ts';
import { timeToSense } from './sensors.ts';

// These set only how fast the world runs. Reaches are in radii.
const FIRST_REACH = 16;
/** Among other balls, a leg of this length fits in one cell of the grid. */
const REACH_IN_CROWD = 5.9;
/** More balls than this near one leg are a crowd. */
const CROWD = 2;
/** More than this are a throng, where a ball is hit almost at once. On its short legs there, half as many still are. */
const THRONG = 8;
const REACH_IN_THRONG = 1.5;
/** After this many legs with none near, a ball looks further. */
const LONELY = 4;

/** Puts a ball in a new state. Its leg ends at once, so that its next event plans afresh. */
export function launch(scene: Scene, body: Body, ball: Ball, phase: Phase = 'free'): void {
  scene.pile.setPhase(body, phase);
  body.setOff(scene.now, ball.position, ball.velocity, ZERO, 0);
  body.radius = ball.radius;
  body.reach = (scene.ballsCollide ? REACH_IN_CROWD : FIRST_REACH) * ball.radius;
  body.endsOn = 'unknown';
  body.awaits = 'end';
  scene.grid?.place(body.slot, boxAlong(body.leg, 0));
  scene.agenda.schedule(body.slot, scene.now, 0);
}

/** Has a ball go on as it is, in a world that has changed around it. */
export function relaunch(scene: Scene, body: Body): void {
  launch(scene, body, body.ballAt(scene.now), body.phase === 'free' ? 'free' : 'landing');
}

/** Bounces a ball off the still walls that it touches at the end of `last`, and sends it on its next leg. */
export function beginLeg(scene: Scene, body: Body, last: Leg): Leg {
  const leg = nextLeg(last, scene);
  body.setOff(scene.now, leg.position, leg.velocity, leg.acceleration, leg.duration);
  body.endsOn = leg.endsOn;
  body.isInOpen = leg.isInOpen;
  body.reach = leg.reach;
  if (scene.grid || scene.ballsCollide || scene.sensors.size > 0) {
    const box = boxAlong(leg, leg.duration);
    scene.grid?.place(body.slot, box);
    const neighbours = scheduleNext(scene, body, leg, leg.duration, box);
    if (scene.ballsCollide) limitReach(body, last.reach, neighbours);
  } else {
    body.awaits = 'end';
    scene.agenda.schedule(body.slot, body, leg.duration);
  }
  return leg;
}

/** Among other balls, legs stay short, so that each has few to be tested against. */
function limitReach(body: Body, lastReach: number, neighbours: number): void {
  body.lonelyLegs = neighbours > 0 ? 0 : Math.min(body.lonelyLegs + 1, LONELY);
  if (body.lonelyLegs === LONELY) return;
  const usual = REACH_IN_CROWD * body.radius;
  const reach = Math.min(body.reach, neighbours > CROWD ? lastReach / 2 : lastReach);
  const isInThrong = reach <= usual && neighbours > (lastReach < usual ? THRONG / 2 : THRONG);
  body.reach = isInThrong ? REACH_IN_THRONG * body.radius : Math.max(reach, usual);
}

/** Finds a ball's next event again, without changing its leg. */
export function lookAhead(scene: Scene, body: Body): void {
  if (body.phase === 'piled') return;
  const motion = body.motionAt(scene.now);
  const seconds = body.duration - body.elapsedAt(scene.now);
  scheduleNext(scene, body, motion, seconds, boxAlong(motion, seconds));
}

/**
 * Schedules whatever comes first within the `seconds` left of a leg, and returns how many balls were near. Of any two
 * balls, the one that changed course last finds their meeting, so the other need not be told.
 */
function scheduleNext(scene: Scene, body: Body, motion: Motion, seconds: number, box: Box): number {
  const { now, agenda } = scene;
  let earliest = timeToSense(scene, body, motion, seconds);
  body.awaits = earliest < seconds ? 'look' : 'end';
  body.partner = undefined;
  earliest = Math.min(earliest, seconds);

  if (scene.driven.size > 0) {
    const give = body.phase === 'landing' ? (CRUSH_DEPTH * body.radius) / 2 : 0;
    for (const driven of scene.driven.values()) {
      if (driven.isSensor || !overlap(driven.box, box)) continue;
      const time = driven.timeOfHit(now, motion, give, earliest);
      if (time < earliest) [earliest, body.awaits] = [time, 'meeting'];
    }
  }

  // Those that come to a sleeping ball find it.
  const near = scene.ballsCollide && body.phase !== 'asleep' ? scene.bodiesNear(box) : [body];
  for (const other of near) {
    if (other === body) continue;
    if (other.phase === 'piled') scene.pile.visitors.add(body);
    const time = timeOfMeeting(now, body, motion, other, earliest);
    if (time >= earliest) continue;
    earliest = time;
    body.awaits = 'meeting';
    body.partner = other;
    body.partnerVersion = other.version;
  }

  if (body.awaits === 'end') agenda.schedule(body.slot, body, body.duration);
  else agenda.schedule(body.slot, now, earliest);
  return near.length - 1;
}

/** Sends a driven wall on its next leg, or has it wait, and tells the balls that this concerns. */
export function beginWallLeg(scene: Scene, driven: DrivenWall): void {
  const { length, radius } = driven.wall;
  const shortest = length / 4 + radius + REACH_IN_CROWD * (scene.bodies[0]?.radius ?? driven.topSpeed);
  driven.catchUp(scene.now);
  driven.reach = Math.max(driven.reach, shortest);
  scene.agenda.schedule(driven.slot, scene.now, driven.planLeg());
  const near = scene.bodiesNear(driven.box);
  driven.reach *= near.length > 0 ? 1 / 2 : 2;
  if (driven.heldBy) scene.log.blocked.add(driven.wall.id);
  for (const body of near) {
    if (body.phase === 'piled') scene.pile.tickNow();
    else lookAhead(scene, body);
  }
}
