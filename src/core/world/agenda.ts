import { after, type Instant } from './clock.ts';

/**
 * The next event of everything in a world, each in a numbered slot. It is a knockout tournament: every match holds
 * the earlier of the two below it, so a changed time replays only the matches on its way to the final.
 */
export class Agenda<Owner> {
  readonly owners: (Owner | undefined)[] = [];
  #freeSlots: number[] = [];
  /** Match `i` is between `2i` and `2i + 1`. The slots themselves come last, from `#capacity` on. */
  #capacity = 1;
  /** Each has its time, then a match's winner or a slot's remainder. Side by side, they come from memory in one fetch. */
  #matches = new Float64Array([Infinity, 0, Infinity, 0]);
  #isPlayed = false;

  /** Returns a slot, with no event in it yet. */
  join(owner: Owner): number {
    const slot = this.#freeSlots.pop() ?? this.owners.length;
    if (slot === this.#capacity) this.#grow();
    this.owners[slot] = owner;
    return slot;
  }

  leave(slot: number): void {
    this.cancel(slot);
    this.owners[slot] = undefined;
    this.#freeSlots.push(slot);
  }

  cancel(slot: number): void {
    this.schedule(slot, { time: 0, remainder: 0 }, Infinity);
  }

  schedule(slot: number, from: Instant, seconds: number): void {
    const { time, remainder } = after(from, seconds);
    this.#matches[2 * (this.#capacity + slot)] = time;
    this.#matches[2 * (this.#capacity + slot) + 1] = remainder;
    if (!this.#isPlayed) return;
    for (let match = (this.#capacity + slot) >> 1; match > 0; match >>= 1) {
      const before = this.#winnerOf(match);
      if (this.#play(match) === before && before !== slot) break;
    }
  }

  instantOf(slot: number): Instant {
    return {
      time: this.#timeOf(this.#capacity + slot),
      remainder: this.#remainderOf(slot),
    };
  }

  /** The slot whose event comes first. */
  first(): number {
    if (!this.#isPlayed) for (let match = this.#capacity - 1; match > 0; match--) this.#play(match);
    this.#isPlayed = true;
    return this.#winnerOf(1);
  }

  /** Saves playing the matches until `first` is next asked. */
  forgetOrder(): void {
    this.#isPlayed = false;
  }

  #play(match: number): number {
    const left = 2 * match;
    const leftTime = this.#timeOf(left);
    const rightTime = this.#timeOf(left + 1);
    let winner = left + Number(rightTime < leftTime);
    if (
      rightTime === leftTime &&
      this.#remainderOf(this.#winnerOf(left + 1)) < this.#remainderOf(this.#winnerOf(left))
    )
      winner++;
    this.#matches[2 * match] = this.#timeOf(winner);
    return (this.#matches[2 * match + 1] = this.#winnerOf(winner));
  }

  #timeOf(match: number): number {
    return this.#matches[2 * match] as number;
  }

  #winnerOf(match: number): number {
    return match < this.#capacity ? (this.#matches[2 * match + 1] as number) | 0 : match - this.#capacity;
  }

  #remainderOf(slot: number): number {
    return this.#matches[2 * (this.#capacity + slot) + 1] as number;
  }

  #grow(): void {
    const slots = this.#matches.subarray(2 * this.#capacity);
    const capacity = (this.#capacity *= 2);
    this.#matches = new Float64Array(4 * capacity);
    for (let slot = 0; slot < capacity; slot++) this.#matches[2 * (capacity + slot)] = Infinity;
    this.#matches.set(slots, 2 * capacity);
    this.#isPlayed = false;
  }
}
