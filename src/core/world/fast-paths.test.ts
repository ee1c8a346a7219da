import { expect, test } from 'vitest';
import { ballAt } from '../motion.ts';
import { advance } from '../vec2.ts';
import { indexWalls } from './broad-phase.ts';
import { Fleet } from './fleet.ts';
import { nextLeg, startingLeg } from './leg.ts';
import { stepAll, travel } from './step.ts';
import { frame, randomTable, seeded, v } from './testing/tables.ts';
import { prepareWall } from './wall.ts';

const views = [
  frame({}),
  frame({ angle: 1, size: 1e-40, flip: -1 }),
  frame({ angle: 2, size: 1e40 }),
  frame({ angle: 3, shift: v(1e7, -2e7) }),
];

function table(seed) {
  const random = seeded(seed);
  const physics = { gravity: v(0, seed % 3 ? -10 : 0), restitution: seed % 5 ? random(0, 1) : 1 };
  const view = views[Math.floor(random(0, views.length))];
  const { walls, balls, gravity, restitution } = view.world({ ...randomTable(seed, 20), ...physics });
  const wallsNear = indexWalls(walls.map((wall, id) => prepareWall(id, wall)));
  return { balls, rules: { gravity, restitution, maxEvents: 20, wallsNear } };
}

test('the wall that a leg ends on is the one that a search finds', () => {
  const seen = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const { balls, rules } = table(seed);
    let leg = startingLeg(balls[0]);
    for (let count = 0; count < 100 && leg.duration < Infinity; count++) {
      const searched = nextLeg({ ...leg, endsOn: 'unknown' }, rules);
      leg = nextLeg(leg, rules);
      expect(leg, `table ${seed}`).toEqual(searched);
      seen.add(typeof leg.endsOn === 'string' ? leg.endsOn : 'a wall');
    }
  }
  expect(seen).toEqual(new Set(['a wall', 'none', 'unknown']));
});

function bouncesOf({ ball, time, arriving, leaving }) {
  const { position: center, velocity: before } = ballAt(arriving, arriving.duration);
  return leaving.struck.map(({ wall, normal, distance, feature }) => {
    const impact = { time, center, point: advance(center, normal, -distance), normal, feature };
    return { ball, wall: wall.id, time, impact, before, after: leaving.velocity };
  });
}

test('packed travellers and turns give exactly the steps and reports that plain objects do', () => {
  for (let seed = 0; seed < 60; seed++) {
    const random = seeded(seed);
    const { balls, rules } = table(seed);
    const fleet = new Fleet();
    for (const ball of balls) fleet.launch(ball);
    const travellers = balls.map((ball) => ({ leg: startingLeg(ball), elapsed: 0, duration: 0 }));
    for (let step = 0; step < 40; step++) {
      if (step === 30) {
        fleet.remove(1);
        travellers.splice(1, 1);
      }
      // Some steps end exactly on an event.
      const seconds = step % 4 ? 10 ** random(-3, 0) : Math.min(fleet.timeLeft(0), 1);
      const log = { seconds, turns: [], capped: [] };
      travellers.forEach((traveller, ball) => travel(traveller, ball, rules, log));
      const bounces = log.turns.sort((first, second) => first.time - second.time).flatMap(bouncesOf);
      expect(stepAll(fleet, seconds, rules), `table ${seed}`).toEqual({
        seconds,
        bounces,
        capped: log.capped,
      });
      travellers.forEach((traveller, ball) =>
        expect(fleet.get(ball)).toEqual({ ...traveller, leg: { ...traveller.leg, struck: [] } }),
      );
    }
  }
});
