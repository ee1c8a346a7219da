import { renderToStaticMarkup } from 'react-dom/server';
import theme from '../styles/theme.css?inline';
import { THEME_SCRIPT } from '../theme.ts';
import { SITE_URL } from './settings.ts';
import { siteText } from './strings.ts';

const STYLE = `
html { background: var(--page); color: var(--tone-ink); font: 1.2rem/1.6 Georgia, serif; }
main { max-width: 30rem; margin: 14vh auto; padding: 1rem; }
a { color: var(--tone-b); }`;

/** Tries each folder above the missing page, deepest first, until one holds the site's icon. */
const FIND_HOME = `
(async () => {
  for (let url = new URL('.', location); url.pathname !== '/'; url = new URL('..', url)) {
    const { ok } = await fetch(url + 'favicon.svg', { method: 'HEAD' });
    if (ok) return document.querySelector('a').href = url;
  }
})();`;

/** A host serves this page at any depth, where relative addresses mean nothing, so it loads no other file. */
export function renderNotFound(): string {
  const { name, notFound } = siteText('en');
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${notFound.title} · ${name}`}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: theme + STYLE }} />
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
      </head>
      <body>
        <main>
          <svg
            width="160"
            height="70"
            aria-hidden="true"
            fill="none"
            stroke="currentColor"
            strokeWidth="4"
            strokeLinecap="round"
          >
            <path className="tone-a" d="M4 64 100 32m-20-4 20 4-13 15" />
            <circle className="tone-muted" cx="132" cy="22" r="18" strokeWidth="2" strokeDasharray="1 7" />
          </svg>
          <h1>{notFound.title}</h1>
          <p>{notFound.advice}</p>
          <a href={SITE_URL?.pathname ?? '/'}>{notFound.home}</a>
        </main>
        {!SITE_URL && <script dangerouslySetInnerHTML={{ __html: FIND_HOME }} />}
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
