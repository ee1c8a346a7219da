export const FORMAT_VERSION = 1;

/** When an entry was last changed, in milliseconds since 1970. */
type Stamped = { at: number };

export type Entries = {
  /** `seed` picks the numbers that the reader is shown. */
  exercises: Stamped & { solved: boolean; seed: number };
  /** `streak` picks the gap between reviews; `due` is a local date, YYYY-MM-DD. */
  reviews: Stamped & { streak: number; due: string };
  /** `passed` is about this very source. */
  drafts: Stamped & { source: string; passed: boolean };
  /** By chapter: the id of the heading last read, or '' for the top. */
  places: Stamped & { section: string };
};

export type Table = keyof Entries;
export type Progress = { [T in Table]: Partial<Record<string, Entries[T]>> };

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === 'string';
const isFlag: Check = (value) => typeof value === 'boolean';
const isCount: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
const isDay: Check = (value) =>
  isText(value) && /^\d{4}-\d\d-\d\d$/.test(`${value}`) && Date.parse(`${value}`) > 0;

const FIELDS: { [T in Table]: Record<keyof Entries[T], Check> } = {
  exercises: { solved: isFlag, seed: isCount, at: isCount },
  reviews: { streak: isCount, due: isDay, at: isCount },
  drafts: { source: isText, passed: isFlag, at: isCount },
  places: { section: isText, at: isCount },
};

export const TABLES = Object.keys(FIELDS) as Table[];

export function emptyProgress(): Progress {
  return { exercises: {}, reviews: {}, drafts: {}, places: {} };
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isId(id: string): boolean {
  return /^[a-z\d][\w./-]{0,99}$/i.test(id);
}

/** A copy with the known fields alone, or null if one of them is missing or wrong. */
export function toEntry<T extends Table>(table: T, value: unknown): Entries[T] | null {
  const fields = Object.entries<Check>(FIELDS[table]);
  if (!isObject(value) || !fields.every(([name, check]) => check(value[name]))) return null;
  return Object.fromEntries(fields.map(([name]) => [name, value[name]])) as Entries[T];
}
