import { Circle, Edge, Settings, ShapeCast, ShapeCastInput, ShapeCastOutput, World } from 'planck';
import { FRAME, type Caster, type Engine } from './engine.ts';

Settings.maxTranslation = 1e9;
Settings.velocityThreshold = 0;

export const planck: Engine = {
  name: 'planck',
  start({ walls, balls }) {
    const world = new World({ allowSleep: false, continuousPhysics: true });
    const ground = world.createBody();
    const surface = { friction: 0, restitution: 1 };
    for (const { start, end } of walls) ground.createFixture(new Edge(start, end), surface);
    const bodies = balls.map(({ position, velocity, radius }) => {
      const body = world.createDynamicBody({ position, linearVelocity: velocity, fixedRotation: true });
      body.createFixture(new Circle(radius), { ...surface, density: 1, filterGroupIndex: -1 });
      return body;
    });
    return {
      step: () => world.step(FRAME),
      read: () =>
        bodies.map((body) => ({
          position: body.getPosition().clone(),
          velocity: body.getLinearVelocity().clone(),
        })),
    };
  },
};

export const planckCaster: Caster = (shots) => {
  const inputs = shots.map(({ ball, wall }) => {
    const input = new ShapeCastInput();
    // ShapeCast stops 0.01 inside the sum of the radii, so this one makes it stop at the touch.
    input.proxyA.setVertices([{ ...wall.start }, { ...wall.end }], 2, 0.01);
    input.proxyB.setVertices([{ ...ball.position }], 1, ball.radius);
    input.translationB.set(ball.velocity);
    return input;
  });
  const output = new ShapeCastOutput();
  return (times) => {
    let index = 0;
    for (const input of inputs) times[index++] = ShapeCast(output, input) ? output.lambda : NaN;
  };
};
