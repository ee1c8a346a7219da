// The renderer's entry: everything that the build writes, keyed by its file in dist/.
import { deckFile, renderDeck } from './exercises.ts';
import { renderNotFound } from './not-found.tsx';
import { PAGES } from './pages.ts';
import { renderPage, type Document } from './render.tsx';

export type { Document };

export function documents(): Map<string, () => Promise<Document>> {
  return new Map(PAGES.map((page) => [`${page.path}index.html`, () => renderPage(page)]));
}

/** Files that are written as they are, such as JSON that pages fetch on demand. */
export function dataFiles(): Map<string, () => Promise<string>> {
  const files = new Map([['404.html', async () => renderNotFound()]]);
  for (const page of PAGES) if (page.chapter) files.set(deckFile(page), () => renderDeck(page));
  return files;
}
