import { createHash } from 'node:crypto';
import type { ReactElement } from 'react';
import { fill } from '../../text/fill.ts';
import { LANGUAGES } from '../../text/languages.ts';
import { useRendering } from '../server/context.ts';
import { translationsOf } from '../server/pages.ts';
import { SITE_URL } from '../server/settings.ts';
import { SKIPPING_SCRIPT } from '../skipping.ts';
import { THEME_SCRIPT } from '../theme.ts';

const HEAD_SCRIPT = `${THEME_SCRIPT};${SKIPPING_SCRIPT}`;

const POLICY = [
  "default-src 'self'",
  `script-src 'self' 'sha256-${createHash('sha256').update(HEAD_SCRIPT).digest('base64')}'`,
  // KaTeX lays formulas out with style attributes.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
].join('; ');

export function Head(): ReactElement {
  const { page, text } = useRendering();
  const title = fill(text.pageTitle, { title: page.title });
  return (
    <>
      <title>{title}</title>
      <meta name="description" content={page.description} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={page.description} />
      {SITE_URL && <link rel="canonical" href={new URL(page.path, SITE_URL).href} />}
      {SITE_URL &&
        translationsOf(page).map(({ language, path }) => (
          <link
            key={language}
            rel="alternate"
            hrefLang={LANGUAGES[language].tag}
            href={new URL(path, SITE_URL).href}
          />
        ))}
      {/* The dev server injects inline scripts of its own. */}
      {import.meta.env.PROD && <meta httpEquiv="Content-Security-Policy" content={POLICY} />}
      <script dangerouslySetInnerHTML={{ __html: HEAD_SCRIPT }} />
    </>
  );
}
