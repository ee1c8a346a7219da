import { memo, useEffect, useRef, type ReactElement } from 'react';
import type { FigureText, Scene } from '../definition.ts';
import type { Tone } from '../tones.ts';
import { withCells } from './Cell.tsx';
import { Formula } from './Formula.tsx';

interface Props {
  scene: Scene;
  text: FigureText;
  formulas: Readonly<Record<string, string>>;
  isChanging: boolean;
}

/** Stops a line from breaking in the middle of "A × B". */
const keepProductsWhole = (note: string): string => note.replace(/ ([×·]) /g, '\u00a0$1\u00a0');

interface ReadoutProps {
  name: string;
  title?: string;
  value: string;
  tone: Tone;
  isChanging: boolean;
}

const Readout = memo(function Readout({ name, title, value, tone, isChanging }: ReadoutProps): ReactElement {
  return (
    <div>
      <dt>{title}</dt>
      <dd data-readout={name} className={`tone-${tone}`}>
        {withCells(value, isChanging)}
      </dd>
    </div>
  );
});

/** A scene's readouts, formulas and note. */
export function Numbers({ scene, text, formulas, isChanging }: Props): ReactElement | null {
  const ref = useRef<HTMLDivElement>(null);

  // Never shrinking keeps the controls below still under the reader's finger when a note comes and goes.
  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    let width = 0;
    const observer = new ResizeObserver(() => {
      if (element.offsetWidth !== width) element.parentElement?.style.removeProperty('min-height');
      width = element.offsetWidth;
      element.parentElement?.style.setProperty('min-height', `${element.parentElement.offsetHeight}px`);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const shown = scene.formulas ?? Object.keys(formulas);
  const readouts = Object.entries(scene.readouts ?? {});
  if (shown.length + readouts.length === 0 && scene.note === undefined) return null;
  return (
    <div className="numbers">
      <div ref={ref}>
        {readouts.length > 0 && (
          <dl className="readouts">
            {readouts.map(([name, { value, tone = 'ink' }]) => (
              <Readout key={name} {...{ name, value, tone, isChanging }} title={text.readouts?.[name]} />
            ))}
          </dl>
        )}
        {shown.length > 0 && (
          <div className="formulas">
            {shown.map((name) => (
              <Formula
                key={name}
                html={formulas[name] ?? ''}
                values={scene.values ?? {}}
                isChanging={isChanging}
              />
            ))}
          </div>
        )}
        {scene.note && <p className="note">{withCells(keepProductsWhole(scene.note), isChanging)}</p>}
      </div>
    </div>
  );
}
