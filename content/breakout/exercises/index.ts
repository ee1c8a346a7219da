import { brickTime, whichWall } from './bricks.ts';
import { hitTheBrick, paddleAngle, paddleVelocity } from './paddles.ts';

export default {
  'which-wall': whichWall,
  'brick-time': brickTime,
  'paddle-angle': paddleAngle,
  'paddle-velocity': paddleVelocity,
  'hit-the-brick': hitTheBrick,
};
