import { aim, neverHits } from './goals.ts';
import { centre, distanceLater, floor, impact, readTimes } from './questions.ts';

export default {
  'distance-later': distanceLater,
  floor,
  'impact-time': impact,
  'impact-centre': centre,
  aim,
  'read-times': readTimes,
  'no-solution': neverHits,
};
