import { createContext, use } from 'react';
import { LANGUAGES } from '../../text/languages.ts';
import type SiteText from '../text/en.ts';
import { PAGES, type Page } from './pages.ts';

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

/** Turns "/vectors/#sum" into a relative address, in the page's own language once there is a translation. */
export function addressOf(path: string, { root, page }: Rendering): string {
  const versions = PAGES.filter(({ slug }) => slug === path.split('/')[1]);
  const isUntranslated = versions.length > 0 && !versions.some(({ language }) => language === page.language);
  return root + (isUntranslated ? '' : LANGUAGES[page.language].prefix) + path.slice(1);
}
