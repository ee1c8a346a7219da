import Matter from 'matter-js';
import { distance, lerp, scale, subtract, ZERO } from '../../../src/core/vec2.ts';
import { FRAME, type Engine } from './engine.ts';

/** It works in pixels, and in pixels a frame. */
const PIXELS = 40;
/** It has no segments, so a wall is a rectangle this many pixels thick. */
const THICKNESS = 1;

Object.assign(Matter.Resolver, { _restingThresh: 0.001 });

export const matter: Engine = {
  name: 'matter-js',
  start({ walls, balls }) {
    const engine = Matter.Engine.create({ gravity: ZERO });
    const surface = { friction: 0, frictionStatic: 0, frictionAir: 0, restitution: 1 };
    const planks = walls.map(({ start, end }) => {
      const { x, y } = scale(lerp(start, end, 0.5), PIXELS);
      const along = subtract(end, start);
      const options = { isStatic: true, angle: Math.atan2(along.y, along.x) };
      return Matter.Bodies.rectangle(x, y, distance(start, end) * PIXELS, THICKNESS, options);
    });
    const bodies = balls.map(({ position, velocity, radius }) => {
      const { x, y } = scale(position, PIXELS);
      const options = { ...surface, inertia: Infinity, collisionFilter: { group: -1 } };
      const body = Matter.Bodies.circle(x, y, radius * PIXELS, options);
      Matter.Body.setVelocity(body, scale(velocity, PIXELS * FRAME));
      return body;
    });
    Matter.Composite.add(engine.world, [...planks, ...bodies]);
    return {
      step: () => void Matter.Engine.update(engine, 1000 * FRAME),
      read: () =>
        bodies.map(({ position, velocity }) => ({
          position: scale(position, 1 / PIXELS),
          velocity: scale(velocity, 1 / (PIXELS * FRAME)),
        })),
    };
  },
};
