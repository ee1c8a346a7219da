import { createContext, use } from 'react';
import { LANGUAGES } from '../../text/languages.ts';
import type SiteText from '../text/en.ts';
import type { Page } from './pages.ts';

/** The page being rendered. */
export interface Rendering {
  page: Page;
  text: typeof SiteText;
  /** The way from this page to the site's root: "./", "../". */
  root: string;
  /** Source files whose code the page runs as soon as it loads. Islands add to it. */
  modules: Set<string>;
  islandCount: number;
}

export const RenderingContext = createContext<Rendering | null>(null);

export function useRendering(): Rendering {
  const rendering = use(RenderingContext);
  if (!rendering) throw new Error('This component renders only inside a page, at build time');
  return rendering;
}

/** Turns "/vectors/#sum" into a relative address in the page's own language. */
export function addressOf(path: string, { root, page }: Rendering): string {
  return root + LANGUAGES[page.language].prefix + path.slice(1);
}
