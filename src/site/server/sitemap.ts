import { LANGUAGES } from '../../text/languages.ts';
import { PAGES, translationsOf, type Page } from './pages.ts';

export function renderSitemap(site: URL): string {
  const address = ({ path }: Page): string => new URL(path, site).href.replaceAll('&', '&amp;');
  const alternate = (page: Page): string =>
    `<xhtml:link rel="alternate" hreflang="${LANGUAGES[page.language].tag}" href="${address(page)}"/>`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...PAGES.map(
      (page) => `<url><loc>${address(page)}</loc>${translationsOf(page).map(alternate).join('')}</url>`,
    ),
    '</urlset>\n',
  ].join('\n');
}
