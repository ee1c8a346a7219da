import { corner, leftover, speedLimit, whichWall } from './questions.ts';
import { sneak } from './sneak.ts';

export default { 'speed-limit': speedLimit, sneak, 'which-wall': whichWall, leftover, corner };
