import type { Manifest } from 'vite';
import type { Document } from '../../src/site/server/routes.ts';

/** The fonts of a page's first screen. Fetched early, they are there before the text is laid out. */
const EARLY_FONTS = /(source-serif-4|inter)-latin-wght-normal|KaTeX_Main-Regular.*woff2/;

/** Points the built index.html at the assets from a page's own depth, and names those that it will need. */
export function linkAssets(template: string, { root, modules }: Document, manifest: Manifest): string {
  const scripts = new Set<string>();
  const collect = (source: string): void => {
    const chunk = manifest[source];
    if (!chunk || chunk.isEntry || scripts.has(chunk.file)) return;
    scripts.add(chunk.file);
    chunk.imports?.forEach(collect);
  };
  modules.forEach(collect);
  const fonts = Object.values(manifest).filter(({ file }) => EARLY_FONTS.test(file));
  const links = [
    ...fonts.map(
      ({ file }) => `<link rel="preload" as="font" type="font/woff2" crossorigin href="./${file}">`,
    ),
    ...[...scripts]
      .filter((file) => !template.includes(file))
      .map((file) => `<link rel="modulepreload" crossorigin href="./${file}">`),
  ];
  return template.replace('</head>', `${links.join('')}</head>`).replaceAll('="./', `="${root}`);
}
