import type { Document } from '../../src/site/server/routes.ts';

/** Puts a rendered page into index.html. */
export function fillTemplate(template: string, { language, head, body }: Document): string {
  // Functions, because a replacement string would give the dollar signs in a page a meaning.
  return template
    .replace('<html lang="en">', () => `<html lang="${language}">`)
    .replace('<!--head-->', () => head)
    .replace('<!--body-->', () => body);
}
