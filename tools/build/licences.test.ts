import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { completeLicences, LICENCES } from './licences.ts';

test.each(['src/exercise/code/sandbox/compiler.ts', 'src/site/offline/worker.ts'])(
  'every package bundled into %s has its notice',
  async (entry) => {
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'silent',
      build: { write: false, license: { fileName: 'found.json' }, lib: { entry, formats: ['es'] } },
    });
    const found = JSON.parse(output.find(({ fileName }) => fileName === 'found.json').source);
    const out = mkdtempSync(join(tmpdir(), 'tip-to-tail-'));
    onTestFinished(() => rmSync(out, { recursive: true }));
    completeLicences(out);
    const notices = readFileSync(join(out, LICENCES), 'utf8');
    expect(found.length).toBeGreaterThan(1);
    expect(found.map(({ name }) => name).filter((name) => !notices.includes(`## ${name}\n`))).toEqual([]);
  },
  60_000,
);
