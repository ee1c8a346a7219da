/** The functions that each exercise asks for, in course order. Each may call those before it. */
export const FUNCTIONS = {
  'code-add-subtract': ['add', 'subtract'],
  'code-dot': ['dot'],
  'code-cross': ['cross'],
  'code-signed-distance': ['signedDistance'],
  'code-line-impact': ['lineImpact'],
  'code-reflect': ['reflect'],
  'code-point-impact': ['pointImpact'],
  'code-segment-impact': ['segmentImpact'],
  'code-frame-loop': ['moveBall'],
} as const;

export type CodeId = keyof typeof FUNCTIONS;
export type FunctionName = (typeof FUNCTIONS)[CodeId][number];

export const CODE_IDS = Object.keys(FUNCTIONS) as CodeId[];

/** Where each exercise is set. */
export const CHAPTERS: Record<CodeId, string> = {
  'code-add-subtract': 'vectors',
  'code-dot': 'dot-product',
  'code-cross': 'left-or-right',
  'code-signed-distance': 'left-or-right',
  'code-line-impact': 'ball-vs-line',
  'code-reflect': 'bounce',
  'code-point-impact': 'ends-and-corners',
  'code-segment-impact': 'ends-and-corners',
  'code-frame-loop': 'game-loop',
};

/** Helpers that no exercise asks for, and every one may call. */
export const GIVEN = ['scale', 'length', 'normalize', 'advance'] as const;

export function idsBefore(id: CodeId): CodeId[] {
  return CODE_IDS.slice(0, CODE_IDS.indexOf(id));
}
