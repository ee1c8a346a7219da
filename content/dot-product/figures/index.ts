import { angle } from './angle.ts';
import { cosine } from './cosine.ts';
import { guard } from './guard.ts';
import { mirror } from './mirror.ts';
import { shadow } from './shadow.ts';
import { signs } from './signs.ts';
import { twoSteps } from './two-steps.ts';

export default { signs, cosine, shadow, mirror, 'two-steps': twoSteps, angle, guard };
