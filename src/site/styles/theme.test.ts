import { readFileSync } from 'node:fs';
import * as culori from 'culori';
import { describe, expect, test } from 'vitest';

const css = readFileSync('src/site/styles/theme.css', 'utf8');
const TEXT_TONES = ['a', 'b', 'velocity', 'result', 'impact', 'normal', 'bug', 'ink', 'muted'];
/** The tones of arrows that are drawn side by side. */
const NEIGHBOURS = [
  'a b',
  'a result',
  'b result',
  'a velocity',
  'b velocity',
  'velocity result',
  'velocity normal',
  'b normal',
  'velocity impact',
  'velocity bug',
];
const EYES = {
  protanopia: culori.filterDeficiencyProt(1),
  deuteranopia: culori.filterDeficiencyDeuter(1),
  tritanopia: culori.filterDeficiencyTrit(1),
};

describe.each([
  ['light', 1],
  ['dark', 2],
])('the %s theme', (_, index) => {
  const color = (name) =>
    culori.rgb(new RegExp(`--(?:tone-)?${name}: light-dark\\((#\\w+), (#\\w+)\\)`).exec(css)[index]);

  test.each(['page', 'wash', 'paper'])('every tone is readable as text on %s', (background) => {
    expect(TEXT_TONES.filter((tone) => culori.wcagContrast(color(tone), color(background)) < 4.5)).toEqual(
      [],
    );
  });

  // About 2 is the least difference that can be seen at all. Labels and dashes are the second cue.
  test.each(Object.keys(EYES))('with %s, neighbouring tones are at least 9 apart in CIEDE2000', (eyes) => {
    const apart = (pair) =>
      culori.differenceCiede2000()(...pair.split(' ').map((tone) => EYES[eyes](color(tone))));
    expect(NEIGHBOURS.filter((pair) => apart(pair) < 9)).toEqual([]);
  });
});
