// The worker that compiles. Deeply nested generics take a parser exponential time, so it is watched too.
import { parse, type ArrowFunctionExpression, type BlockStatement, type ExpressionStatement } from 'acorn';
import { transform } from 'sucrase';
import type { CodeId } from '../catalog.ts';
import { type Fault, isFault, LONGEST_SOURCE } from './fault.ts';
import { lockDown } from './inside.ts';

export interface Unit {
  id: CodeId | null;
  code: string;
}

export interface CompiledUnit extends Unit {
  /** The names declared at its top level, exported or not. */
  declared: string[];
}

const PREAMBLE = /^"use strict";(Object\.defineProperty\(exports, "__esModule", \{value: true\}\);)?/;

/** Throws on a syntax error. Sucrase lets some by, such as a name declared twice, and Firefox would not say where. */
function declaredIn(code: string): string[] {
  const [wrapper] = parse(`(exports) => {${code}\n}`, { ecmaVersion: 'latest' }).body;
  const { body } = (wrapper as ExpressionStatement).expression as ArrowFunctionExpression;
  return (body as BlockStatement).body.flatMap((statement) => {
    if (statement.type === 'FunctionDeclaration') return statement.id.name;
    if (statement.type !== 'VariableDeclaration') return [];
    return statement.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? id.name : []));
  });
}

/** Drops the types and turns `export` into assignments to `exports`. Every line stays where it was. */
function compile({ id, code: source }: Unit): CompiledUnit | Fault {
  if (source.length > LONGEST_SOURCE) return { kind: 'tooLong', id, line: null };
  let code: string;
  let declared: string[];
  try {
    code = transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
    declared = declaredIn(code);
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    if (!loc) return { kind: 'tooNested', id, line: null };
    return { kind: 'syntax', id, line: loc.line, message: message.replace(/ \(\d+:\d+\)$/, '') };
  }
  const importLine = code.split('\n').findIndex((line) => /(var _\w+ = |Wildcard\()require\(/.test(line));
  if (importLine >= 0) return { kind: 'import', id, line: importLine + 1 };
  return { id, declared, code: code.replace(PREAMBLE, '').replace(/^ (?=function|const|let)/gm, '') };
}

export function serve(): void {
  const { listen, reply } = lockDown<Unit[], CompiledUnit[] | Fault>();
  listen((units) => {
    const compiled = units.map(compile);
    reply(compiled.find(isFault) ?? (compiled as CompiledUnit[]));
  });
}
