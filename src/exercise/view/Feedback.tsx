import type { ReactElement } from 'react';
import { fill, type Values } from '../../text/fill.ts';
import type { ExerciseText } from '../definition.ts';
import type { Verdict } from '../grade.ts';
import type Words from '../text/en.ts';
import { Rich } from './Rich.tsx';

interface Props {
  verdict: Verdict;
  text: ExerciseText;
  values: Values;
  words: typeof Words;
}

function explain({ verdict, text, values, words }: Props): ReactElement | null {
  if (verdict.result === 'right') return null;
  if (verdict.result === 'unread') return <p>{fill(words.causes[verdict.cause], verdict.values ?? {})}</p>;
  const { mistake, slip = 'other' } = verdict;
  const html = mistake ? text.mistakes?.[mistake] : slip === 'other' && text.miss;
  if (html) return <Rich html={html} values={{ ...values, ...verdict.values }} />;
  return text.hints.length > 0 ? <p>{words.slips[slip]}</p> : null;
}

export function Feedback(props: Props): ReactElement {
  const { verdict, words } = props;
  const reason = verdict.result === 'wrong' ? verdict.mistake : undefined;
  return (
    <div className="feedback" data-result={verdict.result} data-mistake={reason}>
      <strong>{words[verdict.result]}</strong> {explain(props)}
    </div>
  );
}
