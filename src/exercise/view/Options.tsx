import { useId, type ReactElement } from 'react';
import { plain, type Values } from '../../text/fill.ts';
import { fillSlots } from '../../text/slots.ts';
import { oneLine } from './one-line.ts';
import { Rich } from './Rich.tsx';

interface Props {
  /** Each option's name and HTML, in order. */
  options: [string, string][];
  values: Values;
  chosen: string;
  promptId: string;
  onChange(option: string): void;
}

/** Options of a word or two share a row. */
const SHORT_OPTION = 16;

export function Options({ options, values, chosen, promptId, onChange }: Props): ReactElement {
  const name = useId();
  const areShort = options.every(([, html]) => html.length <= SHORT_OPTION);
  return (
    <div
      className="options"
      data-short={areShort ? '' : undefined}
      role="radiogroup"
      aria-labelledby={promptId}
    >
      {options.map(([option, html]) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            value={option}
            // Browsers leave MathML out of a control's name, so an option that is a formula would have none.
            aria-label={oneLine(fillSlots(html, values, plain))}
            checked={option === chosen}
            onChange={() => onChange(option)}
          />
          <Rich as="span" html={html} values={values} />
        </label>
      ))}
    </div>
  );
}
