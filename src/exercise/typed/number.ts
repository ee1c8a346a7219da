import { evaluate } from './expression.ts';
import { attempt, MAX_LENGTH, refuse, type Reading } from './reading.ts';
import { respell } from './spelling.ts';

/** vec(1,2); (1,2) and (1 2); "1, 2" and 3,-4; 1,2,3. But neither 2,5 nor (1,5 + 2). */
const VECTOR_SHAPES = [
  /^[a-z\d ]*[a-z]\d?\(.*,/,
  /^\( ?-?[\d.]+(?:(?: ?[,;] ?| )-?[\d.]+)+ ?\)$/,
  /[\d)π] ?(?:,[ -]|;)/,
  /^-?\d+(?:,\d\d?){2}$/,
];

/** How far apart the steps of "√2 = 1.41" may be. */
const ROUNDING = 0.05;

/** True for the "t" of "t = 2" and for "A × B", but not for "2t" or "t + 1". */
function isName(text: string): boolean {
  return /^(?:$|[|‖(]*(?!π)\p{L})/u.test(text.trim()) && !/[-+*/] ?\d/.test(text);
}

/** The value of respelled text such as "t = 5/2 = 2.5": its last step, provided that the others agree. */
export function evaluateSteps(text: string): number {
  const steps = text.replace(/^([\p{L} ]+):/u, '$1=').split(/=+/);
  const last = steps.pop()?.trim() ?? '';
  if (VECTOR_SHAPES.some((shape) => shape.test(last))) refuse('isVector');
  const value = evaluate(last);
  const agrees = (step: string): boolean => {
    const reading = attempt(() => evaluate(step));
    return 'value' in reading && Math.abs(reading.value - value) <= ROUNDING;
  };
  return steps.every((step) => isName(step) || agrees(step)) ? value : refuse('equation');
}

export function readNumber(typed: string): Reading<number> {
  // In a vector, "1 ½" is two components.
  const joined = typed.length > MAX_LENGTH ? typed : typed.replace(/(?<=\d)\s+(?=[¼-¾⅐-⅞])/g, '');
  return attempt(() => evaluateSteps(respell(joined)));
}
