import { lob } from './lob.ts';
import { crossList, drop, firstAhead, landing, readList, routeList } from './questions.ts';

export default {
  drop,
  'read-list': readList,
  'route-list': routeList,
  'cross-list': crossList,
  'first-ahead': firstAhead,
  landing,
  lob,
};
