import { createStore } from './store.ts';

export const FIRST_SEED = 1;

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

export function markSolved(id: string): void {
  progress.update('exercises', id, (old) => ({ solved: true, seed: old?.seed ?? FIRST_SEED }));
}

export function saveSeed(id: string, seed: number): void {
  progress.update('exercises', id, (old) => ({ solved: old?.solved ?? false, seed }));
}

export function saveDraft(id: string, source: string, passed: boolean): void {
  progress.update('drafts', id, () => ({ source, passed }));
}

export function savePlace(chapter: string, section: string): void {
  progress.update('places', chapter, () => ({ section }));
}
