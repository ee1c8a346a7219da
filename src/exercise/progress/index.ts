import { createStore } from './store.ts';

/** The reader's progress. Safe to import on the server, where nothing reads it. */
export const progress = createStore(() => window.localStorage);

if (typeof window !== 'undefined') {
  window.addEventListener('storage', progress.refresh);
  // A page brought back by the Back button has missed its storage events.
  window.addEventListener('pageshow', progress.refresh);
}

export function exerciseKey(chapter: string, id: string): string {
  return `${chapter}/${id}`;
}

/** The seed until one is stored: the key's FNV-1a hash, so that exercises with like generators open differently. */
export function firstSeed(key: string): number {
  return (
    [...key].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 0
  );
}

export function markSolved(key: string): void {
  progress.update('exercises', key, (old) => ({ solved: true, seed: old?.seed ?? firstSeed(key) }));
}

export function saveSeed(key: string, seed: number): void {
  progress.update('exercises', key, (old) => ({ solved: old?.solved ?? false, seed }));
}

export function saveDraft(id: string, source: string, passed: boolean): void {
  progress.update('drafts', id, () => ({ source, passed }));
}

export function savePlace(chapter: string, section: string): void {
  progress.update('places', chapter, () => ({ section }));
}
