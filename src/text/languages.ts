/** Keyed by the name of the language's files: `en.mdx`, `en.ts`. */
export const LANGUAGES = {
  en: { tag: 'en', prefix: '' },
  'zh-hant': { tag: 'zh-Hant', prefix: 'zh-hant/' },
} as const;

export type Language = keyof typeof LANGUAGES;
