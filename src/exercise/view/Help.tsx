import { useState, type ReactElement, type ReactNode } from 'react';
import { fill, type Values } from '../../text/fill.ts';
import type { ExerciseText } from '../definition.ts';
import type Words from '../text/en.ts';
import { Rich } from './Rich.tsx';

interface Props {
  text: Pick<ExerciseText, 'hints' | 'solution'>;
  values: Values;
  words: typeof Words;
  /** The HTML of a choice's right option. */
  rightOption?: string;
  isExplained?: boolean;
  onSolution?(): void;
  children: ReactNode;
}

/** Hints, one at a time, and the worked solution. A spent button stays in place, to keep the focus. */
export function Help(props: Props): ReactElement {
  const { text, values, words, rightOption, isExplained, onSolution, children } = props;
  const [hintsShown, setHintsShown] = useState(0);
  const [wasAsked, setAsked] = useState(false);
  const count = text.hints.length;
  const showsSolution = wasAsked || Boolean(isExplained);
  return (
    <>
      <div aria-live="polite">
        {text.hints.slice(0, hintsShown).map((html, index) => (
          <div className="help" key={index} data-hint="">
            <strong>{fill(words.hintNumber, { number: index + 1, count })}</strong>
            <Rich {...{ html, values }} />
          </div>
        ))}
        {showsSolution && (
          <div className="help" data-solution="">
            <strong>{words.solution}</strong>
            {rightOption && (
              <p className="right-option">
                <Rich as="span" html={rightOption} values={values} />
              </p>
            )}
            <Rich html={text.solution} values={values} />
          </div>
        )}
      </div>
      <div className="exercise-actions">
        {count > 0 && (
          <button
            type="button"
            aria-disabled={hintsShown >= count}
            onClick={() => setHintsShown(hintsShown + 1)}
          >
            {hintsShown === 0 ? words.hint : words.nextHint}
          </button>
        )}
        <button
          type="button"
          aria-disabled={showsSolution}
          onClick={() => {
            if (showsSolution) return;
            setAsked(true);
            onSolution?.();
          }}
        >
          {words.showSolution}
        </button>
        {children}
      </div>
    </>
  );
}
