import type { ReactElement } from 'react';
import { fill } from '../../text/fill.ts';
import { PageLink } from '../layout/PageLink.tsx';
import { useRendering } from '../server/context.ts';
import { pagesBy } from '../server/pages.ts';

export function ChapterCards(): ReactElement {
  const { page } = useRendering();
  return (
    <ol className="chapter-cards wide">
      {pagesBy('chapter', page.language).map((chapter) => (
        <li key={chapter.slug}>
          <PageLink to={chapter} data-chapter={chapter.slug}>
            <span className="number">{chapter.chapter}</span> <strong>{chapter.title}</strong>{' '}
            <span className="about">{chapter.description}</span>
          </PageLink>
        </li>
      ))}
    </ol>
  );
}

export function StartLink(): ReactElement | undefined {
  const { page, text } = useRendering();
  const [first] = pagesBy('chapter', page.language);
  return (
    first && (
      <p className="start">
        <PageLink to={first} className="button primary">
          {fill(text.start, { number: Number(first.chapter) })}
        </PageLink>
      </p>
    )
  );
}
