import RAPIER from '@dimforge/rapier2d-compat';
import { length, ZERO } from '../../../src/core/vec2.ts';
import { FRAME, type Caster, type Engine } from './engine.ts';

await RAPIER.init();

/** In length units a second. It has no setting of its own. */
const SPEED_CAP = 400;
/** In the second group, and colliding only with the first. */
const BALL_GROUPS = 0x0002_0001;

export const rapier: Engine = {
  name: 'Rapier',
  start({ walls, balls }) {
    const world = new RAPIER.World(ZERO);
    world.timestep = FRAME;
    const unit = balls.reduce((most, ball) => Math.max(most, (2 * length(ball.velocity)) / SPEED_CAP), 1);
    // A longer unit lifts the cap. The tolerances are put back to what they were in metres.
    world.lengthUnit = unit;
    const settings = world.integrationParameters;
    settings.normalizedAllowedLinearError /= unit;
    settings.normalizedPredictionDistance /= unit;

    for (const { start, end } of walls) {
      world.createCollider(RAPIER.ColliderDesc.segment(start, end).setFriction(0).setRestitution(1));
    }
    const bodies = balls.map(({ position, velocity, radius }) => {
      const body = world.createRigidBody(
        RAPIER.RigidBodyDesc.dynamic()
          .setTranslation(position.x, position.y)
          .setLinvel(velocity.x, velocity.y)
          .lockRotations()
          .setCanSleep(false)
          .setCcdEnabled(true),
      );
      const shape = RAPIER.ColliderDesc.ball(radius).setFriction(0).setRestitution(1);
      world.createCollider(shape.setCollisionGroups(BALL_GROUPS), body);
      return body;
    });
    return {
      step: () => world.step(),
      read: () => bodies.map((body) => ({ position: body.translation(), velocity: body.linvel() })),
      free: () => world.free(),
    };
  },
};

export const rapierCaster: Caster = (shots) => {
  const inputs = shots.map(({ ball, wall }) => ({
    ...ball,
    shape: new RAPIER.Ball(ball.radius),
    wall: new RAPIER.Segment(wall.start, wall.end),
  }));
  return (times) => {
    let index = 0;
    for (const { shape, position, velocity, wall } of inputs) {
      const hit = shape.castShape(position, 0, velocity, wall, ZERO, 0, ZERO, 0, 1, true);
      times[index++] = hit?.time_of_impact ?? NaN;
    }
  };
};
