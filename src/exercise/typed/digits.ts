import { refuse } from './reading.ts';

/** A run of digits with whatever separators people put among them, and an exponent. */
export const DIGITS = /(?:[1-9]\d{0,2}(?: \d{3})+(?![\d/])|[.,]?\d)(?:[.,'’_]*\d)*\.?(?:e[+-]?\d+)?/;

const ONE_COMMA_THEN_THREE = /^[1-9]\d{0,2},\d{3}$/;
const UNGROUPED = /^(\d*)(?:[.,](\d*))?$/;
const GROUPED = /^([1-9]\d{0,2}([., '’_])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;

/** Reads 2.5, 2,5, 1,234.5, 1.234,5 and 1 000. A lone point is always a decimal point. */
export function readDigits(text: string): number {
  const [digits = '', exponent = '0'] = text.split('e');
  if (ONE_COMMA_THEN_THREE.test(digits)) {
    refuse('ambiguousComma', {
      text: digits,
      whole: digits.replace(',', ''),
      decimal: digits.replace(',', '.'),
    });
  }
  const match = UNGROUPED.exec(digits) ?? GROUPED.exec(digits) ?? refuse('badDigits', { text });
  return Number(`0${match[1]?.replace(/\D/g, '')}.${match.at(-1) ?? ''}e${exponent}`);
}
