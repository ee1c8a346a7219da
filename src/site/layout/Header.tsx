import type { ReactElement } from 'react';
import { addressOf, useRendering } from '../server/context.ts';
import { menuIn } from '../server/pages.ts';
import { IconButton } from './IconButton.tsx';
import { LanguageSwitches } from './OtherLanguages.tsx';
import { PageLink } from './PageLink.tsx';
import { SearchButton } from './Search.tsx';

export function Header(): ReactElement {
  const rendering = useRendering();
  const { page, text } = rendering;
  const menu = menuIn(page.language);
  return (
    <header
      className="site-header"
      data-site-root={rendering.root}
      data-full-width={page.fullWidth ? '' : undefined}
    >
      <a className="site-name" href={addressOf('/', rendering)}>
        <svg
          viewBox="2 4 28 26"
          aria-hidden="true"
          fill="none"
          strokeWidth="3"
          strokeLinecap="round"
          strokeLinejoin="round"
        >
          <path className="tone-a" stroke="currentColor" d="M5 27 12 10m-5.5 3L12 10l2 6" />
          <path className="tone-b" stroke="currentColor" d="m15 8 12 5m-3-5.5 3 5.5-6 2" />
        </svg>
        {text.name}
      </a>
      {menu.length > 0 && (
        <nav aria-label={text.otherPages}>
          {menu.map((other) => (
            <PageLink key={other.slug} to={other} />
          ))}
        </nav>
      )}
      <LanguageSwitches />
      <SearchButton />
      <IconButton data-theme-button="" label={text.darkTheme}>
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" strokeWidth="1.7" />
        <path d="M10 2a8 8 0 0 0 0 16z" />
      </IconButton>
      <IconButton className="icon menu-button" popoverTarget="contents" label={text.menu}>
        <path d="M2 4h16M2 10h16M2 16h16" stroke="currentColor" strokeWidth="1.7" />
      </IconButton>
    </header>
  );
}
