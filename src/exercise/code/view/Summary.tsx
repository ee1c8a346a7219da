import type { ReactElement } from 'react';
import { fill } from '../../../text/fill.ts';
import type { Verdict } from '../check.ts';
import { explain } from '../explain.ts';
import { showRounded } from '../sandbox/values.ts';
import type { CodeText } from '../text/en.ts';

/** The verdict in a few sentences, which is what a screen reader announces. */
export function Summary({ verdict, text }: { verdict: Verdict; text: CodeText }): ReactElement {
  const { problem, failure, checks } = verdict;
  if (!problem) {
    return (
      <div className="feedback" data-result="right">
        <strong>{fill(text.passed, { count: checks.length })}</strong> <p>{text.inGame}</p>
      </div>
    );
  }
  const values = failure && {
    answer: failure.returned?.shown ?? '',
    expected: showRounded(failure.expected),
    shape: text.shapes[failure.task.returns],
  };
  const mistake = failure?.mistake ?? undefined;
  const wasStoppedLater = problem.kind !== 'timeout' && checks.some(({ passed }) => passed === null);
  return (
    <div className="feedback" data-result="wrong" data-problem={problem.kind} data-mistake={mistake}>
      <strong>{text.failed}</strong>{' '}
      <p>
        {mistake && `${text.mistakes[mistake]} `}
        {!(mistake && problem.kind === 'wrong') && explain(problem, text, values ?? {})}
        {failure?.hasCaret && ` ${text.caret}`}
        {wasStoppedLater && ` ${text.alsoStopped}`}
      </p>
    </div>
  );
}
