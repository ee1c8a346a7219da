import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { exportProgress, MAX_FILE_BYTES, mergeProgress, readProgressFile } from './file.ts';
import { createStore } from './store.ts';
import { fakeStorage } from './testing/storage.ts';

const text = readFileSync(new URL('fixtures/export-v1.json', import.meta.url), 'utf8');
const { format, version, ...tables } = JSON.parse(text);
const read = (content) => readProgressFile(new Blob([content]));
const changed = (change) => JSON.stringify({ format, version, ...tables, ...change });

function emptyStore(now = 0) {
  const storage = fakeStorage();
  return createStore(
    () => storage,
    () => now,
  );
}

test('version 1 imports, and exports as it came', async () => {
  const [store, listener] = [emptyStore(), vi.fn()];
  store.subscribe(listener);
  mergeProgress(store, await read(text));
  expect(listener).toHaveBeenCalledOnce();
  expect(JSON.parse(exportProgress(store.snapshot()))).toEqual(JSON.parse(text));
});

test.each([
  ['a BOM and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['UTF-16 and no BOM', Buffer.from(text, 'utf16le')],
])('a file saved again with %s imports', async (_, content) => {
  expect(await read(content)).toEqual(tables);
});

const flood = Object.fromEntries(Array.from({ length: 2001 }, (_, id) => [id, { section: '', at: 0 }]));

test.each([
  [{ cause: 'tooLarge' }, text + ' '.repeat(MAX_FILE_BYTES)],
  [{ cause: 'tooMany' }, changed({ places: flood })],
  [{ cause: 'empty' }, ' \n'],
  [{ cause: 'notText' }, Buffer.from([0x89, 0x50, 0x4e, 0x47])],
  [{ cause: 'notJson' }, text.slice(0, 200)],
  [{ cause: 'notProgress' }, '[1, 2]'],
  [{ cause: 'notProgress' }, '{"version": 1}'],
  [{ cause: 'newer', detail: '2' }, changed({ version: 2 })],
  [{ cause: 'damaged', detail: 'version' }, changed({ version: '1' })],
  [{ cause: 'damaged', detail: 'drafts' }, changed({ drafts: [] })],
  [
    { cause: 'damaged', detail: 'reviews: a' },
    changed({ reviews: { a: { streak: 1, due: '2026-13-40', at: 1 } } }),
  ],
  [{ cause: 'damaged', detail: 'drafts: __proto__' }, text.replace('"dot"', '"__proto__"')],
])('refuses with %j', async (refusal, content) => {
  expect(await read(content)).toEqual(refusal);
});

test('an import keeps later work, and unsolves nothing', async () => {
  const store = emptyStore(2e12);
  store.update('drafts', 'dot', () => ({ source: 'later', passed: false }));
  store.update('exercises', 'ball-vs-line/impact-time', () => ({ solved: false, seed: 9 }));
  store.update('exercises', 'ball-vs-line/aim', () => ({ solved: true, seed: 3, at: 1 }));
  mergeProgress(store, await read(text));
  expect(store.snapshot()).toMatchObject({
    drafts: { dot: { source: 'later' } },
    exercises: {
      'ball-vs-line/impact-time': { solved: true, seed: 9 },
      'ball-vs-line/aim': { solved: true, seed: 12 },
    },
  });
});
