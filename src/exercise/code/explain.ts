import { fill, type Values } from '../../text/fill.ts';
import type { Problem } from './check.ts';
import { LONGEST_SOURCE } from './sandbox/fault.ts';
import type { CodeText } from './text/en.ts';

const REACHES_OUT =
  /\b(fetch|XMLHttpRequest|WebSocket|importScripts|localStorage|set(Timeout|Interval)) is not/;

/** A problem in plain words. A wrong answer needs `values` for its answer, expected value and shape. */
export function explain(
  problem: Problem,
  text: Pick<CodeText, 'problems' | 'atLine'>,
  values?: Values,
): string {
  const {
    line,
    message = '',
    name = '',
    parameter = '',
  } = problem as Partial<Record<string, string | number>>;
  const template = text.problems[REACHES_OUT.test(String(message)) ? 'noNetwork' : problem.kind];
  const sentence = fill(template, { message, name, parameter, limit: LONGEST_SOURCE, ...values });
  return line ? fill(text.atLine, { line, problem: sentence }) : sentence;
}
