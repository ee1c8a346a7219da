import type { Vec2 } from '../../core/types.ts';
import { agrees, HAS_SHAPE, isVector, numbersIn } from './answers.ts';
import { type Case, casesOf } from './cases.ts';
import type { CodeId, FunctionName } from './catalog.ts';
import { diagnose } from './diagnose.ts';
import { type LogLine, runCases } from './run.ts';
import { type Fault, isFault } from './sandbox/fault.ts';
import { MOST_LOG_LINES } from './sandbox/inside.ts';
import type { Returned } from './sandbox/messages.ts';
import type { MistakeName } from './tasks/task.ts';

export type Problem =
  | Fault
  | { kind: 'missing'; name: FunctionName }
  | { kind: 'changed'; parameter: string }
  | { kind: 'nothing' | 'wrongType' | 'notFinite' | 'wrong' };

export interface Failure extends Case {
  /** Absent when the function threw or was stopped. */
  returned?: Returned;
  /** Where the reader's frame loop bounced. */
  bounces: Vec2[];
  mistake: MistakeName | null;
  /** The code has a ^, which is meant as a power far more often than as exclusive or. */
  hasCaret: boolean;
}

export interface Verdict {
  /** Null when every check passes. */
  problem: Problem | null;
  /** The simplest failing case, if the code got as far as the cases. */
  failure: Failure | null;
  /** `passed` is null for a case that was never reached, because an earlier one had to be stopped. */
  checks: (Case & { passed: boolean | null })[];
  log: { lines: string[]; isCut: boolean };
}

const COMMENTS = /\/\/.*|\/\*[^]*?\*\//g;

function problemWith({ task, expected }: Case, result: Returned | Fault): Problem | null {
  if (isFault(result)) return result;
  const { value, changed } = result;
  if (changed) return { kind: 'changed', parameter: changed };
  if (agrees(value, expected)) return null;
  if (value === undefined) return { kind: 'nothing' };
  // NaN in place of a vector comes from arithmetic on one, which the message for NaN explains.
  if (Number.isNaN(value)) return { kind: 'notFinite' };
  if (!HAS_SHAPE[task.returns](value)) return { kind: 'wrongType' };
  return { kind: numbersIn(value).every(Number.isFinite) ? 'wrong' : 'notFinite' };
}

function capped(log: LogLine[]): Verdict['log'] {
  const lines = log.flatMap(({ text }) => (text === null ? [] : [text]));
  return { lines: lines.slice(0, MOST_LOG_LINES), isCut: log.length > MOST_LOG_LINES };
}

/** Runs the reader's code for one exercise in the sandbox, and judges its answers against the core. */
export async function check(id: CodeId, source: string): Promise<Verdict> {
  const cases = casesOf(id);
  const { fault, missing, results, log } = await runCases(id, source, cases);
  const early: Problem | undefined = missing ? { kind: 'missing', name: missing } : fault;
  if (early) return { problem: early, failure: null, checks: [], log: capped(log) };

  const outcomes = cases.flatMap((each, index) => {
    const result = results[index];
    if (!result) return [];
    const returned = isFault(result) ? undefined : result;
    return [{ ...each, index, returned, answer: returned?.value, problem: problemWith(each, result) }];
  });
  const checks = cases.map((each, index) => ({
    ...each,
    passed: outcomes[index] ? !outcomes[index].problem : null,
  }));
  const shown = outcomes.find(({ problem }) => problem);
  if (!shown) return { problem: null, failure: null, checks, log: capped(log) };

  const { problem, returned } = shown;
  const mistake =
    returned && !returned.changed
      ? diagnose(
          shown,
          outcomes.filter((each) => each.returned),
        )
      : null;
  const hasCaret = source.replace(COMMENTS, '').includes('^');
  return {
    problem,
    failure: { ...shown, mistake, hasCaret, bounces: returned?.bounces.filter(isVector) ?? [] },
    checks,
    log: capped(log.filter(({ during }) => during === null || during === shown.index)),
  };
}
