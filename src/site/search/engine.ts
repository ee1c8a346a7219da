import MiniSearch from 'minisearch';

export interface Section {
  /** From the language's root: "bounce/#stuck-ball". */
  address: string;
  page: string;
  title: string;
  text: string;
  /** The glossary's words, in both languages, for what this section introduces. */
  terms: string[];
  /** Under 1 for a section that repeats what another teaches. */
  weight: number;
}

const MOST_RESULTS = 8;
const HAN = /\p{Script=Han}/u;

const fold = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

/** Han has no spaces, and a dictionary splits 內積 wrongly, so it is cut into overlapping pairs. */
export function wordsOf(text: string): string[] {
  return (fold(text).match(/\p{Script=Han}+|[\p{Script=Latin}\p{Script=Greek}\d]+/gu) ?? []).flatMap((run) =>
    HAN.test(run) && run.length > 2 ? [...run].slice(1).map((_, index) => run.slice(index, index + 2)) : run,
  );
}

export function createSearch(sections: Section[]): (query: string) => Section[] {
  const index = new MiniSearch<Section>({
    idField: 'address',
    fields: ['page', 'title', 'text', 'terms'],
    tokenize: wordsOf,
  });
  index.addAll(sections);
  const byAddress = new Map(sections.map((section) => [section.address, section]));
  const matches = (query: string, combineWith: 'AND' | 'OR'): Section[] =>
    index
      .search(query, {
        combineWith,
        prefix: (word) => word.length > 2 || HAN.test(word),
        fuzzy: (word) => word.length > 5 && 0.15,
        boost: { terms: 6, title: 4, page: 2 },
        boostDocument: (address: string) => byAddress.get(address)?.weight ?? 1,
      })
      .flatMap(({ id }) => byAddress.get(id) ?? []);

  return (query) => {
    const definitions = sections.filter(({ terms }) => terms.some((term) => fold(term) === fold(query)));
    const withEveryWord = matches(query, 'AND');
    const found = withEveryWord.length > 0 ? withEveryWord : matches(query, 'OR');
    return [...new Set([...definitions, ...found])].slice(0, MOST_RESULTS);
  };
}

/** A stretch of `text` around the query's first appearance, split so that the match can be marked. */
export function snippet(text: string, query: string): [before: string, match: string, after: string] {
  const reach = HAN.test(text) ? 20 : 45;
  const match = [fold(query), ...wordsOf(query)].find((word) => text.toLowerCase().includes(word)) ?? '';
  const start = text.toLowerCase().indexOf(match);
  const end = start + match.length;
  const before =
    start > reach ? `…${text.slice(start - reach, start).replace(/^\w*\s/, '')}` : text.slice(0, start);
  return [before, text.slice(start, end), text.slice(end, end + 5 * reach)];
}
