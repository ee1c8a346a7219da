import { bankShot } from './bank-shot.ts';
import { across, bounceOrNot, findRestitution, paddle, reflection, unitNormal } from './questions.ts';

export default {
  'unit-normal': unitNormal,
  across,
  reflect: reflection,
  'bank-shot': bankShot,
  'find-restitution': findRestitution,
  'bounce-or-not': bounceOrNot,
  paddle,
};
