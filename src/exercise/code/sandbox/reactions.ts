import type { Ball, Segment } from '../../../core/types.ts';
import type { Reaction } from './messages.ts';

/** What a game might do after a bounce: nothing, aim the ball like a paddle, or remove a brick. */
export function react(reaction: Reaction, ball: Ball, wall: Segment, walls: Segment[]): Ball {
  if (reaction === 'break' && walls.includes(wall)) walls.splice(walls.indexOf(wall), 1);
  return reaction === 'steer' ? { ...ball, velocity: { x: -2, y: 4 } } : ball;
}
