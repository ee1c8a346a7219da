import type { ReactElement } from 'react';
import { FORMULAS } from '../../../content/playground/view/impact.ts';
import { stillOf } from '../../../content/playground/view/marks.ts';
import { openingScene } from '../../../content/playground/view/Playground.tsx';
import { drawStill, typesetFormulas } from '../../figure/prepare.tsx';
import { useRendering } from '../server/context.ts';
import { Island } from '../server/Island.tsx';
import { stringsIn } from '../server/strings.ts';

export function Playground(): ReactElement {
  const { language } = useRendering().page;
  const text = stringsIn('content/playground/text', language);
  const kit = stringsIn('src/figure/text', language);
  return (
    <Island
      name="playground"
      className="wide bleed"
      props={{ text, kit, formulas: typesetFormulas({ formulas: FORMULAS }) }}
      serverProps={{ still: drawStill(stillOf(openingScene())) }}
    />
  );
}
