import { useMemo, type ReactElement } from 'react';
import { Figure, type FigureProps } from '../../../figure/Figure.tsx';
import { fill } from '../../../text/fill.ts';
import { type CodeId, FUNCTIONS } from '../catalog.ts';
import type { Failure, Verdict } from '../check.ts';
import { pictureOf } from '../picture.ts';
import { showRounded } from '../sandbox/values.ts';
import type { CodeText } from '../text/en.ts';
import { Log } from './Log.tsx';

export type Kit = FigureProps['kit'];

interface Props {
  id: CodeId;
  verdict: Verdict;
  text: CodeText;
  kit: Kit;
}

export function Details(props: Props): ReactElement {
  const { failure, log, checks } = props.verdict;
  const { text } = props;
  return (
    <>
      {failure && <FailingCase {...props} failure={failure} />}
      <Log {...log} title={failure ? text.logOfCase : text.log} cutNote={text.logCut} />
      {checks.length > 0 && <Checks {...props} />}
    </>
  );
}

function FailingCase({ id, failure, text, kit }: Props & { failure: Failure }): ReactElement {
  const picture = useMemo(() => pictureOf(failure, text), [failure, text]);
  const { task, name, input, returned, expected } = failure;
  const args = Object.entries(input).filter(([parameter]) => parameter !== 'onBounce');
  return (
    <div className="code-case">
      <p>{fill(text.failingCase, { name: labelOf(id, task.name, text.cases[name]) })}</p>
      <Figure id={`failure-${id}`} definition={picture} text={text.picture} kit={kit} />
      <dl>
        {args.map(([parameter, value]) => (
          <div key={parameter}>
            <dt>{parameter}</dt>
            <dd>{showRounded(value)}</dd>
          </div>
        ))}
        <div className="tone-bug">
          <dt>{text.picture.yours}</dt>
          <dd data-answer="yours">{returned?.shown ?? text.picture.noAnswer}</dd>
        </div>
        <div className="tone-result">
          <dt>{text.picture.right}</dt>
          <dd data-answer="right">{showRounded(expected)}</dd>
        </div>
      </dl>
    </div>
  );
}

const SIGNS = { passed: '✓', failed: '✗', skipped: '–' };

function Checks({ id, verdict: { checks }, text }: Props): ReactElement {
  const tally = (list: typeof checks): { passed: number; count: number } => ({
    passed: list.filter(({ passed }) => passed).length,
    count: list.length,
  });
  const random = checks.filter(({ name }) => name === 'random');
  // Any failure decides the row. Failing that, a case that was never reached does.
  const worst = random.find(({ passed }) => passed === false) ?? random.find(({ passed }) => passed === null);
  const rows = [
    ...checks
      .filter(({ name }) => name !== 'random')
      .map(({ task, name, passed }) => ({ passed, label: labelOf(id, task.name, text.cases[name]) })),
    { passed: worst ? worst.passed : true, label: fill(text.randomChecks, tally(random)) },
  ];
  return (
    <details className="code-checks">
      <summary>{fill(text.tally, tally(checks))}</summary>
      <ul>
        {rows.map(({ passed, label }) => {
          const outcome = passed === null ? 'skipped' : passed ? 'passed' : 'failed';
          return (
            <li key={label} data-outcome={outcome}>
              <span role="img" aria-label={text.outcomes[outcome]}>
                {SIGNS[outcome]}
              </span>
              {label}
            </li>
          );
        })}
      </ul>
    </details>
  );
}

/** Names the function too, where an exercise has more than one. */
function labelOf(id: CodeId, functionName: string, caseName: string): string {
  return FUNCTIONS[id].length > 1 ? `${functionName}, ${caseName}` : caseName;
}
