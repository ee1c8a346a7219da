import { type CodeId, FUNCTIONS, GIVEN } from '../catalog.ts';
import { referenceSource } from '../references.ts';
import { compile } from './compile.ts';
import type { CompiledUnit } from './compiler.ts';
import { type Fault, isFault, NOWHERE, type Place } from './fault.ts';
import type { Program } from './sandbox.ts';

/** The reader's code, for the exercises where it is to be used. */
export type Sources = Partial<Record<CodeId, string>>;

interface Layout {
  before: string;
  after: string;
  /** A comment to put above each exercise; null stands for the given helpers. */
  heading?: (id: CodeId | null) => string;
}

const countLines = (text: string): number => text.split(/\r\n|[\n\r\u2028\u2029]/).length;

const EXPORTED_FUNCTION = /(?<=^\}) exports\.(\w+) = \1;$/gm;

/**
 * Returns the wanted functions with or without `export`, since the chapters' listings have none. The compiler's
 * `} exports.add = add;` goes, so that functions read as they were written.
 */
function withReturn({ code, declared }: CompiledUnit, wanted: readonly string[]): string {
  const names = wanted.filter((name) => declared.includes(name));
  return `${code.replace(EXPORTED_FUNCTION, '').trimEnd()}\nreturn { ${[...names, '...exports'].join(', ')} };`;
}

/**
 * One script in which `loadFunctions()` returns the functions of `ids`, the reader's or else the reference
 * ones. Each exercise has its own scope, so its helpers clash with nothing.
 */
export async function link(ids: CodeId[], sources: Sources, layout: Layout): Promise<Program | Fault> {
  const units = await compile([
    { id: null, code: referenceSource('given') },
    ...ids.map((id) => ({ id, code: sources[id] ?? referenceSource(id) })),
  ]);
  if (isFault(units)) return units;

  let text = `'use strict';\n${layout.before}\nfunction loadFunctions() {\n`;
  const spans: { id: CodeId; first: number; count: number }[] = [];
  for (const unit of units) {
    const { id, code } = unit;
    const wanted = id ? FUNCTIONS[id] : GIVEN;
    if (layout.heading) text += `\n// ${layout.heading(id)}`;
    text += `\nconst { ${wanted.join(', ')} } = ((exports) => {\n`;
    if (id && id in sources) spans.push({ id, first: countLines(text), count: countLines(code) });
    text += `${withReturn(unit, wanted)}\n})({});\n`;
  }
  text += `\nreturn { ${ids.flatMap((id) => FUNCTIONS[id]).join(', ')} };\n}\n\n${layout.after}\n`;

  function locate(lines: number[]): Place {
    for (const line of lines) {
      const span = spans.find(({ first, count }) => line >= first && line < first + count);
      if (span) return { id: span.id, line: line - span.first + 1 };
    }
    return NOWHERE;
  }
  return { text, locate };
}
