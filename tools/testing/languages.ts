import { ALL_LANGUAGES, SOURCE_LANGUAGE } from '../../src/text/languages.ts';

/** The tests that take every figure and exercise through its states are slow, so they leave the translations to CI. */
export const SWEPT_LANGUAGES = process.env.CI ? ALL_LANGUAGES : [SOURCE_LANGUAGE];
