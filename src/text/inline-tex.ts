// Runs at build time only.
import { typeset } from './typeset.ts';

/** A browser would break the line between a formula and these, so the formula takes them along. */
export const PUNCTUATION = '[.,:;?!)，。、：；？！）]*';

/** A formula up to this long stays on one line. A longer one may break. */
const UNBROKEN_LENGTH = 30;

/** The class and contents of the span for a formula in a sentence. */
export function inlineTex(source: string, punctuation: string): { className: string; html: string } {
  return {
    className: source.length > UNBROKEN_LENGTH ? 'tex long' : 'tex',
    html: typeset(source) + (punctuation && `<span class="stop">${punctuation}</span>`),
  };
}
