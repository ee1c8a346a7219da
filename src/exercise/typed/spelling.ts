import { MAX_LENGTH, refuse } from './reading.ts';

const plain = (text: string): string => text.normalize('NFKC');

/** What Unicode normalisation would flatten into something else: 2³ into 23, 1½ into 11⁄2. */
function spellRaised(text: string): string {
  return text
    .replace(/([\d０-９]*)([¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+)/g, (_, whole: string, part: string) =>
      whole ? `(${whole}+${plain(part)})` : `(${plain(part)})`,
    )
    .replace(/(?<![\d)])³√/g, '∛')
    .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, (power) => `^(${plain(power)})`)
    .replace(/[º˚]/g, '°')
    .replace(/ᵀ/g, '');
}

const SPELLINGS: [RegExp, string][] = [
  [/[\p{Cf}"“”`$]|\ufe0f|\u20d7|\\left|\\right|\b(?:math|mathf|np)\./gu, ''],
  [/\s|\\[, ]/g, ' '],
  [/\\[dt]?frac\{((?:[^{}]|\{[^{}]*\})*)\}\{((?:[^{}]|\{[^{}]*\})*)\}/g, '(($1)/($2))'],
  [/[\p{Pd}−˗➖ー─負]|\b(?:minus|negative)\b ?/gu, '-'],
  [/➕|\bplus\b/g, '+'],
  [/\+\/-|^\+-/g, '±'],
  [/\*\*|[ˆ∧]/g, '^'],
  [/[×✕✖⨯·⋅∙•∗・]|\\?times|\\cdot/g, '*'],
  [/[÷⁄∕➗]|\\div|\bover\b/g, '/'],
  [/\\?sqrt|(?:square )?root(?: of)?|根號/g, '√'],
  [/cbrt/g, '∛'],
  [/(?<![a-z])\\?pi(?![a-z])/g, 'π'],
  // Only between two values: elsewhere x names a component.
  [/(?<=[\d)π] ?)x(?= *[-\d.(√π])/g, '*'],
  [/[≈≒≅≃]|~=|\\approx/g, '='],
  [/[。٫]/g, '.'],
  [/、/g, ','],
  [/[{[【〔「⟨〈《<]/g, '('],
  [/[}\]】〕」⟩〉》>]/g, ')'],
  [/ +/g, ' '],
  [/(?<=^|= ?) ?(?:~|about|approx(?:imately|\.)?|大?約|每秒)/g, ''],
  [/[ .,;=?]+$/g, ''],
];

const UNIT = `(?:${[
  '(?:sq\\.? ?|square |cubic )?(?:(?:kilo|centi|milli)?met(?:er|re)s?|[kcm]?m|pixels?|px|units?|u|tiles?|cells?|squares?|blocks?|f(?:ee|oo)?t|inch(?:es)?|in|yd|yards?|miles?|mi)',
  '(?:milli)?sec(?:ond)?s?|[mμ]?s|min(?:ute)?s?|h(?:ou)?rs?|h|frames?|ticks?|steps?|fps|hz|mph|kph|kmh|mps|rpm|kg|n|f',
  'deg(?:ree)?s?|rad(?:ian)?s?|°|\\^\\\\circ|bounces?|hits?',
  '(?:平方)?(?:公尺|公分|公里|公釐|毫米|米|像素|畫素|個?單位長?|格)|毫?秒鐘?|分鐘|小時|[弧弳]?度|弳|影格|幀|次',
].join('|')})(?![a-z])(?:\\^(?:-?\\d|\\(-?\\d\\))| squared|平方|(?<=/s)2)?`;
const UNITS = `${UNIT}(?: ?(?:[/*每]|per)? ?${UNIT})*`;
const UNITS_AFTER_VALUE = new RegExp(`(?<=[\\d.)π]) ?(?:(?:/|per )?${UNITS}|\\(${UNITS}\\))`, 'g');

/** Rewrites an answer in one spelling: lower case, ASCII signs, round brackets, √, ∛ and π, and no units. */
export function respell(typed: string): string {
  if (typed.length > MAX_LENGTH) refuse('tooLong', { limit: `${MAX_LENGTH}` });
  let text = plain(spellRaised(typed)).toLowerCase();
  for (const [pattern, replacement] of SPELLINGS) text = text.replace(pattern, replacement);
  // The space keeps "5m30cm" two numbers.
  text = text.replace(UNITS_AFTER_VALUE, ' ').replace(/ +/g, ' ').trim();
  return text || refuse(typed.trim() ? 'incomplete' : 'empty');
}

export function checkBrackets(text: string): void {
  let depth = 0;
  for (const character of text) {
    if (character === '(') depth++;
    if (character === ')' && --depth < 0) refuse('unopened');
  }
  if (depth > 0) refuse('unclosed');
}
