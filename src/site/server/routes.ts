// The renderer's entry: everything that the build writes, keyed by its file in dist/.
import { deckFile, renderDeck } from './exercises.ts';
import { NOT_FOUND } from './not-found.tsx';
import { PAGES } from './pages.ts';
import { renderPage, type Document } from './render.tsx';
import { SITE_URL } from './settings.ts';

export type { Document };

export function documents(): Map<string, () => Promise<Document>> {
  return new Map([
    ...PAGES.map((page) => [`${page.path}index.html`, () => renderPage(page)] as const),
    // A host serves this one at any depth, so it alone cannot use relative addresses.
    [NOT_FOUND.path, () => renderPage(NOT_FOUND, SITE_URL?.pathname ?? '/')],
  ]);
}

/** JSON that pages fetch on demand. */
export function dataFiles(): Map<string, () => Promise<string>> {
  const chapters = PAGES.filter((page) => page.chapter);
  return new Map(chapters.map((chapter) => [deckFile(chapter), () => renderDeck(chapter)]));
}
