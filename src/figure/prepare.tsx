// Runs at build time only.
import { renderToStaticMarkup } from 'react-dom/server';
import { typeset } from '../text/typeset.ts';
import type { FigureDefinition } from './definition.ts';
import { layOut } from './draw/layout.ts';
import { Still } from './draw/Still.tsx';
import type { Panel } from './panels.ts';

const STILL_HEIGHT = 400;

export function typesetFormulas({
  formulas = {},
}: Pick<FigureDefinition, 'formulas'>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(formulas).map(([name, tex]) => [name, typeset(`\\displaystyle ${tex}`)]),
  );
}

export function drawStill(panel: Panel): string {
  const size = { width: Math.round(STILL_HEIGHT * panel.aspect), height: STILL_HEIGHT };
  return renderToStaticMarkup(<Still drawing={layOut(panel, size)} size={size} />);
}
