import type { ReactElement, ReactNode } from 'react';
import type { ExerciseDefinition } from '../definition.ts';
import type Words from '../text/en.ts';

interface Props {
  id: string;
  kind: ExerciseDefinition['kind'] | 'code';
  heading: string;
  isSolved: boolean;
  words: typeof Words;
  children: ReactNode;
}

/** The frame around an exercise in its chapter. */
export function ExerciseBox({ id, kind, heading, isSolved, words, children }: Props): ReactElement {
  const isCode = kind === 'code';
  return (
    <div
      // The game links to each of its functions.
      id={isCode ? id : undefined}
      className={isCode ? 'exercise code-exercise' : 'exercise'}
      role="group"
      aria-label={heading}
      data-exercise={id}
      data-kind={kind}
      data-solved={isSolved ? '' : undefined}
    >
      <p className="eyebrow">
        <span>{heading}</span>
        {isSolved && <span className="solved">{words.solved}</span>}
      </p>
      {children}
    </div>
  );
}
