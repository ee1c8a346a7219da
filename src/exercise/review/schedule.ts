import type { Entries } from '../progress/format.ts';

type Review = Omit<Entries['reviews'], 'at'>;

/** Days until the next review, by streak. */
const INTERVALS = [0, 1, 3, 7, 15, 30, 60];
const DAY_MS = 86_400_000;

/** A local date as YYYY-MM-DD, so that "tomorrow" starts at the reader's midnight. */
export function dayOf(now: Date, daysLater = 0): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + daysLater))
    .toISOString()
    .slice(0, 10);
}

export function isDue(review: Review | undefined, now: Date): boolean {
  return !review || review.due <= dayOf(now);
}

export function daysUntil(day: string, now: Date): number {
  return (Date.parse(day) - Date.parse(dayOf(now))) / DAY_MS;
}

/**
 * A miss stays due until it is right, and is then due tomorrow. What was known at first sight skips that
 * step. Practising early does not push the next review away.
 */
export function reschedule(old: Review | undefined, remembered: boolean, now: Date): Review {
  if (remembered && old && !isDue(old, now)) return { streak: old.streak, due: old.due };
  const streak = remembered ? (old?.streak ?? 1) + 1 : 0;
  return { streak, due: dayOf(now, INTERVALS[Math.min(streak, INTERVALS.length - 1)]) };
}
