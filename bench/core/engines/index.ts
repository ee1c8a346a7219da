import { box2d } from './box2d.ts';
import { matter } from './matter.ts';
import { ours } from './ours.ts';
import { planck } from './planck.ts';
import { rapier } from './rapier.ts';

export const ENGINES = [ours, box2d, rapier, planck, matter];
