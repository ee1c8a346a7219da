import type { ReactElement } from 'react';
import type { FigureText } from '../../figure/definition.ts';
import { drawStill, typesetFormulas } from '../../figure/prepare.tsx';
import { loadFigure } from '../figures.ts';
import { useRendering } from '../server/context.ts';
import { Island } from '../server/Island.tsx';
import { stringsIn } from '../server/strings.ts';

/** One of the figures in this page's `figures` folder. */
export function Figure({ id }: { id: string }): Promise<ReactElement> {
  const { page, modules } = useRendering();
  const folder = `content/${page.slug}/figures`;
  modules.add(`${folder}/index.ts`);
  return loadFigure(page.slug, id).then((definition) => {
    const text = stringsIn<Record<string, FigureText>>(folder, page.language)[id];
    if (!text) throw new Error(`${folder}/${page.language}.ts has no strings for "${id}"`);
    const kit = stringsIn('src/figure/text', page.language);
    return (
      <Island
        name="figure"
        className="wide bleed"
        props={{ page: page.slug, id, text, kit, formulas: typesetFormulas(definition) }}
        serverProps={{ stills: definition.scene(definition.initial, text).panels.map(drawStill) }}
      />
    );
  });
}
