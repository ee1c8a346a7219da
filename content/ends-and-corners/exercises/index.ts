import { graze } from './graze.ts';
import { cornerBounce, pointTime, share, twoBalls } from './questions.ts';
import { whichPart } from './which-part.ts';

export default {
  share,
  'point-time': pointTime,
  graze,
  'which-part': whichPart,
  'corner-bounce': cornerBounce,
  'two-balls': twoBalls,
};
