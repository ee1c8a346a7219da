import { createHighlighterCoreSync } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import typescript from 'shiki/langs/typescript.mjs';
import dark from 'shiki/themes/github-dark-default.mjs';
import light from 'shiki/themes/github-light-high-contrast.mjs';

const highlighter = createHighlighterCoreSync({
  langs: [typescript],
  themes: [light, dark],
  engine: createJavaScriptRegexEngine(),
});

/** TypeScript as HTML, coloured for both themes. */
export function highlight(code: string): string {
  return highlighter.codeToHtml(code, {
    lang: 'typescript',
    themes: { light: 'github-light-high-contrast', dark: 'github-dark-default' },
    defaultColor: 'light-dark()',
    colorsRendering: 'none',
    rootStyle: false,
  });
}
