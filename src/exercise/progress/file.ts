import { emptyProgress, FORMAT_VERSION, isId, isObject, TABLES, toEntry } from './format.ts';
import type { Entries, Progress, Table } from './format.ts';
import type { ProgressStore } from './store.ts';

const FORMAT_NAME = 'tip-to-tail-progress';
export const MAX_FILE_BYTES = 5 * 1024 * 1024;
/** Ten times what the whole course produces. Each entry costs a write, so a flood would freeze the page. */
const MAX_ENTRIES = 2000;

export type Refusal = {
  cause:
    | 'tooLarge'
    | 'tooMany'
    | 'unreadable'
    | 'empty'
    | 'notText'
    | 'notJson'
    | 'notProgress'
    | 'newer'
    | 'damaged';
  /** The newer version's number, or the path of the damaged part. */
  detail?: string;
};

export function exportProgress({ exercises, reviews, drafts, places }: Progress): string {
  const file = { format: FORMAT_NAME, version: FORMAT_VERSION, exercises, reviews, drafts, places };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Notepad saves UTF-16 as well as UTF-8. The decoder drops a byte order mark. */
function decodeText(bytes: Uint8Array): string | null {
  const [first, second] = bytes;
  const encoding =
    first === 0xff || second === 0 ? 'utf-16le' : first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function toProgress(file: unknown): Progress | Refusal {
  if (!isObject(file) || file.format !== FORMAT_NAME) return { cause: 'notProgress' };
  const { version } = file;
  if (typeof version === 'number' && version > FORMAT_VERSION)
    return { cause: 'newer', detail: `${version}` };
  if (version !== FORMAT_VERSION) return { cause: 'damaged', detail: 'version' };
  const result = emptyProgress();
  let count = 0;
  for (const table of TABLES) {
    const entries = file[table];
    if (!isObject(entries)) return { cause: 'damaged', detail: table };
    for (const [id, value] of Object.entries(entries)) {
      const entry = isId(id) && toEntry(table, value);
      if (!entry) return { cause: 'damaged', detail: `${table}: ${id.slice(0, 100)}` };
      if (++count > MAX_ENTRIES) return { cause: 'tooMany' };
      Object.assign(result[table], { [id]: entry });
    }
  }
  return result;
}

/** Checks the whole file, and touches nothing. */
export async function readProgressFile(file: Blob): Promise<Progress | Refusal> {
  if (file.size > MAX_FILE_BYTES) return { cause: 'tooLarge' };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { cause: 'unreadable' };
  const text = decodeText(new Uint8Array(bytes))?.trim();
  if (text === undefined) return { cause: 'notText' };
  if (text === '') return { cause: 'empty' };
  try {
    return toProgress(JSON.parse(text));
  } catch {
    return { cause: 'notJson' };
  }
}

/** Adds to what is there: the later of two entries wins, and what is solved on either side stays solved. */
export function mergeProgress(store: ProgressStore, incoming: Progress): void {
  function merge<T extends Table>(table: T): void {
    for (const [id, entry] of Object.entries(incoming[table]) as [string, Entries[T]][]) {
      store.update(table, id, (old) => {
        const later = old && old.at > entry.at ? old : entry;
        const solved = [old, entry].some((side) => side && 'solved' in side && side.solved);
        return solved ? { ...later, solved } : later;
      });
    }
  }
  store.batch(() => TABLES.forEach(merge));
}
