import { useId, type ReactElement } from 'react';
import type { Values } from '../../text/fill.ts';
import { Rich } from './Rich.tsx';

interface Props {
  /** Each option's name and HTML, in order. */
  options: [string, string][];
  values: Values;
  chosen: string;
  promptId: string;
  onChange(option: string): void;
}

export function Options({ options, values, chosen, promptId, onChange }: Props): ReactElement {
  const name = useId();
  return (
    <div className="options" role="radiogroup" aria-labelledby={promptId}>
      {options.map(([option, html]) => (
        <label key={option}>
          <input type="radio" name={name} value={option} checked={option === chosen} onChange={() => onChange(option)} />
          <Rich as="span" html={html} values={values} />
        </label>
      ))}
    </div>
  );
}
