import { readFileSync } from 'node:fs';
import type { ReactElement } from 'react';
import { createHighlighterCoreSync } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import typescript from 'shiki/langs/typescript.mjs';
import dark from 'shiki/themes/github-dark-default.mjs';
import light from 'shiki/themes/github-light-high-contrast.mjs';
import { fill } from '../../text/fill.ts';
import { useRendering } from '../server/context.ts';
import { excerpt } from './excerpt.ts';

const highlighter = createHighlighterCoreSync({
  langs: [typescript],
  themes: [light, dark],
  engine: createJavaScriptRegexEngine(),
});

/** Prints the declarations named in `show`, separated by spaces, from a real source file. */
export function Listing({ file, show }: { file: string; show: string }): ReactElement {
  const { text } = useRendering();
  const source = readFileSync(file, 'utf8');
  const code = show
    .split(' ')
    .map((name) => excerpt(source, name))
    .join('\n\n');
  const html = highlighter.codeToHtml(code, {
    lang: 'typescript',
    themes: { light: 'github-light-high-contrast', dark: 'github-dark-default' },
    defaultColor: 'light-dark()',
    colorsRendering: 'none',
    rootStyle: false,
  });
  return (
    <div className="listing wide bleed" role="group" aria-label={fill(text.listing, { file })}>
      <div dangerouslySetInnerHTML={{ __html: html }} />
      <p aria-hidden="true">{file}</p>
    </div>
  );
}
