import { ChapterCards } from '../mdx/ChapterCards.tsx';
import type { Page } from './pages.ts';
import { siteText } from './strings.ts';

const { title, description, advice } = siteText('en').notFound;

export const NOT_FOUND: Page = {
  slug: '404',
  language: 'en',
  path: '404.html',
  fullWidth: true,
  title,
  headline: title,
  description,
  Content: () => (
    <>
      <p>{advice}</p>
      <ChapterCards />
    </>
  ),
};
