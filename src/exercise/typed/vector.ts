import { evaluate } from './expression.ts';
import { evaluateSteps } from './number.ts';
import { attempt, refuse, type Reading } from './reading.ts';
import { checkBrackets, respell } from './spelling.ts';

const AXES = ['x', 'y', 'z'];
/** The "v =" or "(x, y) =" in front, but not the "x =" of "x = 1, y = 2" or of "{x: 1, y: 2}". */
const NAME = /^(?:(?![xyz] ?[=:] ?[^ (]|[^=:]*\( ?[xyz] ?[=:])(?:[^=:,;]*|\([xyz, ]+\) ?)[=:] ?)*/;
const CONSTRUCTOR = /^(?:new )?(?:vec|float|point)[a-z]*\d?[df]? ?(?=\()/;
/** A space with a whole value on either side: "1 -2" has one, "1 - 2" has none. */
const GAP = /(?<![-+*/^√∛=:]) (?![*/^=:]|[-+] )/y;

function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    if (text[index] === '(') depth++;
    if (text[index] === ')') depth--;
    separator.lastIndex = index;
    if (depth !== 0 || !separator.test(text)) continue;
    parts.push(text.slice(start, index).trim());
    start = index + 1;
  }
  return [...parts, text.slice(start).trim()];
}

/** Semicolons come first, as those who write 1,5 use them to separate. */
function splitList(text: string): string[] | undefined {
  const list = text.trim().replace(/,$/, '');
  return [/;/y, /,/y, GAP]
    .map((separator) => splitOutsideBrackets(list, separator))
    .find((parts) => parts.length > 1);
}

/** Components named x, y and z may come in any order. */
function readList(parts: string[]): number[] {
  const names = parts.map((part) => /^([xyz]) ?[=:]/.exec(part)?.[1]);
  if (!names.some(Boolean)) return parts.map(evaluateSteps);
  return parts.map((_, axis) =>
    evaluateSteps(parts[names.indexOf(AXES[axis] ?? '')] ?? refuse('componentNames')),
  );
}

/** 3i − 4j + k. */
function readUnitVectors(text: string, size: number): number[] | undefined {
  const terms = [...text.matchAll(/([^ijk]*)([ijk])/g)];
  if (!/^(?:[^a-z,;]*[ijk](?= ?[-+]|$))+$/.test(text)) return undefined;
  const components = Array<number>(text.includes('k') ? 3 : Math.min(size, 3)).fill(0);
  for (const [, factor = '', letter = ''] of terms) {
    const axis = 'ijk'.indexOf(letter);
    components[axis] =
      (components[axis] ?? 0) + evaluate(/^[-+ ]*$|\* ?$/.test(factor) ? `${factor}1` : factor);
  }
  return components;
}

/** A bracketed list, alone or scaled: (3, 4), −(3, 4), (1/5)(3, 4), (3, 4)/5. */
function readBracketed(text: string): number[] | undefined {
  for (let open = text.indexOf('('); open >= 0; open = text.indexOf('(', open + 1)) {
    let [close, depth] = [open, 1];
    while (depth > 0) depth += text[++close] === '(' ? 1 : text[close] === ')' ? -1 : 0;
    const parts = splitList(text.slice(open + 1, close));
    if (!parts) continue;
    const [before, after] = [text.slice(0, open).trim(), text.slice(close + 1).trim()];
    const times = /[\d)π]$/.test(before) ? '*' : '';
    const scaled = (component: number): number => evaluate(`${before}${times}(${component})${after}`);
    // Anything but a scaling, such as (3, 4) + 1, has no meaning.
    if (scaled(0) !== 0 || scaled(2) !== 2 * scaled(1)) refuse('severalNumbers');
    return readList(parts).map(scaled);
  }
  return undefined;
}

function readComponents(typed: string, size: number): number[] {
  const text = respell(typed).replace(NAME, '').replace(CONSTRUCTOR, '');
  checkBrackets(text);
  const parts = splitList(text);
  const isScaled = parts?.length === 2 && /\([^()]*[,;]/.test(text);
  const components =
    readUnitVectors(text, size) ?? (parts && !isScaled ? readList(parts) : readBracketed(text));
  if (!components) evaluateSteps(text);
  return components ?? refuse('isNumber', { size: `${size}` });
}

/** Here a comma separates components, so 1,5 is [1, 5]. */
export function readVector(typed: string, size: number): Reading<number[]> {
  return attempt(() => {
    const components = readComponents(typed, size);
    if (components.length !== size)
      refuse('componentCount', { size: `${size}`, count: `${components.length}` });
    return components.every(Number.isFinite) ? components : refuse('tooBig');
  });
}
