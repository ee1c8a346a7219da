// The compiled package, as a user gets it, argument checks and all.
import { createWorld, firstImpact, routeOf, type Vec2 } from '../../../lib/core/index.js';
import { FRAME, type Caster, type Engine } from './engine.ts';

export const ours: Engine = {
  name: 'tip-to-tail',
  start(scene) {
    const world = createWorld(scene);
    return { step: () => void world.step(FRAME), read: () => world.balls };
  },
};

export const ourCaster =
  (gravity?: Vec2): Caster =>
  (shots) => {
    const inputs = shots.map(({ ball, wall }) => ({
      route: routeOf(ball, gravity),
      wall: { start: { ...wall.start }, end: { ...wall.end } },
    }));
    return (times) => {
      let index = 0;
      for (const { route, wall } of inputs) times[index++] = firstImpact(route, wall, 1)?.time ?? NaN;
    };
  };
