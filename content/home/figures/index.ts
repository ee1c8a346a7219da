import { opener } from './opener.ts';

export default { opener };
