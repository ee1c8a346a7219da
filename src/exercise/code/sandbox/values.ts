const MOST_ITEMS = 12;
const MOST_CHARACTERS = 300;
/** Room for a table of balls, so that the one that differs is not cut off. */
const MOST_CHARACTERS_IN_A_CASE = 1200;
const MOST_ITEMS_COPIED = 200;

export function clip(text: string, most = MOST_CHARACTERS): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

/** An object's fields, with those that its class gives by getters. */
function fieldsOf(value: object): [string, unknown][] {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (!prototype || prototype === Object.prototype) return Object.entries(value);
  const inherited = Object.entries(Object.getOwnPropertyDescriptors(prototype));
  const getters = inherited.flatMap(([key, { get }]) => (get && key !== '__proto__' ? key : []));
  return [...Object.keys(value), ...getters].map((key) => [key, (value as Record<string, unknown>)[key]]);
}

function asCode(value: unknown, round: (n: number) => number, depth: number): string {
  if (typeof value === 'number') return String(round(value));
  if (typeof value === 'string') return JSON.stringify(clip(value));
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value !== 'object' || value === null || value instanceof Error) return clip(String(value));
  if (value instanceof Promise) return 'Promise';
  if (depth === 0) return '…';
  const inner = (item: unknown): string => asCode(item, round, depth - 1);
  const list = (items: string[], size: number): string =>
    [...items, ...(size > MOST_ITEMS ? ['…'] : [])].join(', ');
  if (Array.isArray(value)) return `[${list(value.slice(0, MOST_ITEMS).map(inner), value.length)}]`;
  const entries = Object.entries(value);
  const fields = entries.slice(0, MOST_ITEMS).map(([key, item]) => `${key}: ${inner(item)}`);
  return fields.length > 0 ? `{ ${list(fields, entries.length)} }` : '{}';
}

/** Any value as short code, however large or circular it is. */
export function show(value: unknown): string {
  return clip(asCode(value, (n) => n, 3));
}

/** A case's input or answer, without the digits that rounding leaves, but with enough to show a failure. */
export function showRounded(value: unknown): string {
  const round = (n: number): number => (Math.abs(n) < 1e-12 ? 0 : Number(n.toPrecision(7)));
  return clip(asCode(value, round, 4), MOST_CHARACTERS_IN_A_CASE);
}

/** Keeps only what an answer can be made of, so that it can be sent to the page. */
export function plainCopy(value: unknown, parents: object[] = []): unknown {
  if (typeof value === 'string') return clip(value);
  if (value === null || ['number', 'boolean', 'undefined'].includes(typeof value)) return value;
  if (typeof value !== 'object' || parents.length === 6 || parents.includes(value)) return typeof value;
  const inner = (item: unknown): unknown => plainCopy(item, [...parents, value]);
  if (Array.isArray(value)) return value.slice(0, MOST_ITEMS_COPIED).map(inner);
  const fields = fieldsOf(value).slice(0, MOST_ITEMS_COPIED);
  return Object.fromEntries(fields.map(([key, item]) => [key, inner(item)]));
}
