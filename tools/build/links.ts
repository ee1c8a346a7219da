import { parse } from 'node-html-parser';

const ORIGIN = 'https://site.invalid';

/** Describes each link, in pages keyed by file name, that leads to no page, no anchor or no other file. */
export function findDeadLinks(
  pages: ReadonlyMap<string, string>,
  hasFile: (path: string) => boolean,
): string[] {
  const trees = [...pages].map(([file, html]) => ({ file, tree: parse(html) }));
  const ids = new Map(
    trees.map(({ file, tree }) => [file, tree.querySelectorAll('[id]').map(({ id }) => id)]),
  );
  const problems: string[] = [];
  for (const { file, tree } of trees) {
    const repeated = ids.get(file)?.filter((id, index, all) => all.indexOf(id) !== index) ?? [];
    problems.push(...repeated.map((id) => `${file}: two elements have the id "${id}"`));
    for (const link of tree.querySelectorAll('a[href]')) {
      const href = link.getAttribute('href') ?? '';
      const { origin, pathname, hash } = new URL(href, `${ORIGIN}/${file}`);
      if (origin !== ORIGIN) continue;
      const target = pathname.replace(/\/$/, '/index.html').slice(1);
      if (!ids.has(target) && !hasFile(target)) problems.push(`${file}: "${href}" leads to no page`);
      else if (hash && !ids.get(target)?.includes(hash.slice(1)))
        problems.push(`${file}: "${href}" leads to no anchor`);
    }
  }
  return problems;
}
