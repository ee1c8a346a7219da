import { lazy, memo, Suspense, useState, type ReactElement } from 'react';
import { fill } from '../../text/fill.ts';
import { written } from '../handles.ts';
import type { Tone } from '../tones.ts';
import { Cell } from './Cell.tsx';
import type { PartProps, Standing } from './part.ts';
import type { ValueField as Field } from './ValueField.tsx';

const ValueField = lazy(async () => ({
  default: (await import('./ValueField.tsx')).ValueField,
})) as unknown as typeof Field;

interface Props<State extends object> extends PartProps<State>, Pick<Standing, 'readNumbers'> {
  state: State;
  held: string | null;
  isChanging: boolean;
}

interface ButtonProps {
  name: string;
  title?: string;
  hint: string;
  tone: Tone;
  value: string;
  isOpen: boolean;
  isHeld: boolean;
  isChanging: boolean;
  onToggle(opener: HTMLElement | null): void;
}

/** What a value will look like once its handle has left the grid's lines. */
const withTenths = (value: string): string =>
  value.replace(/[\d.]+/g, (number) => (number.includes('.') ? number : `${number}.0`));

const ValueButton = memo(function ValueButton(props: ButtonProps): ReactElement {
  const { name, title, hint, tone, value, isOpen, isHeld, isChanging, onToggle } = props;
  return (
    <button
      type="button"
      data-coordinates={name}
      aria-expanded={isOpen}
      title={fill(hint, { name: title ?? name })}
      onClick={({ currentTarget }) => onToggle(isOpen ? null : currentTarget)}
    >
      {title}{' '}
      <b className={`tone-${tone}`}>
        <Cell text={value} isChanging={isChanging} room={isHeld ? withTenths(value) : value} />
      </b>
    </button>
  );
});

/** Each handle's value, which a reader can press to type another. */
export function Coordinates<State extends object>(props: Props<State>): ReactElement | null {
  const { definition, text, kit, state, held, isChanging } = props;
  const [opener, setOpener] = useState<HTMLElement | null>(null);
  const open = opener?.dataset.coordinates;
  // A tip's value has its height in it, and the view is no part of the working.
  const handles = Object.entries(definition.handles ?? {}).filter(
    ([, { steering }]) => steering?.kind !== 'lift' && steering?.kind !== 'orbit',
  );
  if (handles.length === 0) return null;
  return (
    <div className="handle-values" role="group" aria-label={kit.coordinates}>
      {handles.map(([name, handle]) => (
        <ValueButton
          key={name}
          {...{ name, isChanging }}
          title={text.handles?.[name]}
          hint={kit.typeValue}
          tone={handle.tone}
          value={written(handle, state)}
          isOpen={name === open}
          isHeld={name === held}
          onToggle={setOpener}
        />
      ))}
      {open && (
        <Suspense>
          <ValueField
            key={open}
            {...props}
            name={open}
            onClose={() => {
              opener.focus();
              setOpener(null);
            }}
          />
        </Suspense>
      )}
    </div>
  );
}
