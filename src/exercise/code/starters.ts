import { CODE_IDS, type CodeId, FUNCTIONS, type FunctionName, idsBefore } from './catalog.ts';
import { referenceSource } from './references.ts';

const TYPES = {
  Vec2: '{ x: number, y: number }',
  Segment: '{ start: Vec2, end: Vec2 }',
  Ball: '{ position: Vec2, velocity: Vec2, radius: number }',
  Hit: '{ time: number, normal: Vec2 }',
  OnBounce: '(ball: Ball, wall: Segment) => Ball',
};

/** Of the right type, so that the very first run already draws a picture. */
const PLACEHOLDERS: Record<FunctionName, string> = {
  add: '{ x: 0, y: 0 }',
  subtract: '{ x: 0, y: 0 }',
  dot: '0',
  cross: '0',
  signedDistance: '0',
  lineImpact: 'null',
  reflect: 'velocity',
  pointImpact: 'null',
  segmentImpact: 'null',
  moveBall: 'ball',
};

/** The reference solution's signatures with empty bodies, under a reminder of the types that they use. */
export function starterOf(id: CodeId, comments: Record<FunctionName, string>): string {
  const lines = referenceSource(id).split(/\r?\n/);
  const functions = FUNCTIONS[id].map((name) => {
    const signature = lines.find((line) => line.startsWith(`export function ${name}(`));
    return `${signature}\n  // ${comments[name]}\n  return ${PLACEHOLDERS[name]};\n}\n`;
  });
  const types = Object.entries(TYPES)
    .filter(([name]) => name === 'Vec2' || functions.some((code) => code.includes(`: ${name}`)))
    .map(([name, fields]) => `// ${name} = ${fields}\n`);
  return [types.join(''), ...functions].join('\n');
}

/** What an exercise offers, such as "scale(a, factor)". The first comes before the helpers are taught. */
export function callableIn(id: CodeId): string[] {
  if (id === CODE_IDS[0]) return [];
  const sources = ['given' as const, ...idsBefore(id)].map(referenceSource).join('\n');
  return (sources.match(/(?<=^export function ).*?\)/gm) ?? []).map((call) => call.replace(/: \w+/g, ''));
}
