import { lob } from './lob.ts';
import { crossList, drop, firstAhead, landing, routeList } from './questions.ts';

export default {
  drop,
  lob,
  'route-list': routeList,
  'cross-list': crossList,
  'first-ahead': firstAhead,
  landing,
};
