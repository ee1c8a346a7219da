import type { CodeId } from './catalog.ts';

const FILES = import.meta.glob<string>('./solutions/*.ts', { query: '?raw', import: 'default', eager: true });

/** A reference solution as a reader would write it: in the editor, earlier functions need no import. */
export function referenceSource(id: CodeId | 'given'): string {
  const source = FILES[`./solutions/${id.replace('code-', '')}.ts`];
  if (source === undefined) throw new RangeError(`${id} has no reference solution.`);
  return source.replace(/^import .*\r?\n/gm, '').trimStart();
}
