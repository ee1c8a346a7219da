import type { Box } from './box.ts';

/** Each level's cells are this many times as wide as the last's. */
const GROWTH = 4;
/** Sets the rows of cells apart among the buckets. */
const ROW_STRIDE = 0x9e3779b1;
const NONE = -1;

interface Level {
  cell: number;
  slots: Set<number>;
  /** The first slot in each. */
  buckets: Int32Array;
}

/**
 * Finds boxes of any sizes, anywhere, as they move. A box is filed under the cell of its bottom left corner, on the
 * first level whose cells are as large as it is. A level's cells share buckets, so empty space takes no memory.
 */
export class Grid {
  #cell: number;
  #levels: Level[] = [];
  #levelOf: (Level | undefined)[] = [];
  /** For each slot: left, bottom, right and top. */
  #boxes = new Float64Array(0);
  /** For each slot: the key of its cell, and the next slot in its bucket. */
  #entries = new Int32Array(0);

  /** `cell` is the width that suits most boxes. */
  constructor(cell: number) {
    this.#cell = cell;
  }

  place(slot: number, { left, bottom, right, top }: Box): void {
    while (4 * slot >= this.#boxes.length) this.#grow();
    const boxes = this.#boxes;
    boxes[4 * slot] = left;
    boxes[4 * slot + 1] = bottom;
    boxes[4 * slot + 2] = right;
    boxes[4 * slot + 3] = top;
    const size = Math.min(Math.max(right - left, top - bottom), Number.MAX_VALUE / GROWTH);
    let level = this.#levelOf[slot];
    if (level && size <= level.cell && 2 * GROWTH * size > level.cell) this.#unlink(slot, level);
    else {
      this.remove(slot);
      level = this.#levelOf[slot] = this.#levelFor(size);
      if (2 * level.slots.size >= level.buckets.length) this.#addBuckets(level);
      level.slots.add(slot);
    }
    this.#entries[2 * slot] = keyOf(Math.floor(left / level.cell), Math.floor(bottom / level.cell));
    this.#link(slot, level);
  }

  remove(slot: number): void {
    const level = this.#levelOf[slot];
    if (!level) return;
    this.#unlink(slot, level);
    this.#levelOf[slot] = undefined;
    level.slots.delete(slot);
    if (level.slots.size === 0) this.#levels.splice(this.#levels.indexOf(level), 1);
  }

  /** The slots whose boxes overlap this one. */
  search(box: Box): number[] {
    const found: number[] = [];
    const entries = this.#entries;
    for (const level of this.#levels) {
      const { buckets } = level;
      const firstColumn = Math.floor(box.left / level.cell) - 1;
      const firstRow = Math.floor(box.bottom / level.cell) - 1;
      const columns = Math.floor(box.right / level.cell) - firstColumn + 1;
      const rows = Math.floor(box.top / level.cell) - firstRow + 1;
      if (!(columns * rows < level.slots.size)) {
        for (const slot of level.slots) if (this.#overlaps(slot, box)) found.push(slot);
        continue;
      }
      for (let row = 0; row < rows; row++) {
        const firstKey = keyOf(firstColumn, firstRow + row);
        for (let column = 0; column < columns; column++) {
          const key = (firstKey + column) | 0;
          let slot = buckets[key & (buckets.length - 1)] as number;
          for (; slot !== NONE; slot = entries[2 * slot + 1] as number) {
            if (this.#overlaps(slot, box) && entries[2 * slot] === key) found.push(slot);
          }
        }
      }
    }
    return found;
  }

  /** It makes all four comparisons: that is quicker than guessing wrong which will fail. */
  #overlaps(slot: number, { left, bottom, right, top }: Box): boolean {
    const boxes = this.#boxes;
    return (
      (Number((boxes[4 * slot] as number) <= right) &
        Number((boxes[4 * slot + 1] as number) <= top) &
        Number((boxes[4 * slot + 2] as number) >= left) &
        Number((boxes[4 * slot + 3] as number) >= bottom)) ===
      1
    );
  }

  #levelFor(size: number): Level {
    let cell = this.#cell;
    while (cell < size) cell *= GROWTH;
    while (cell > 2 * GROWTH * size && size > 0) cell /= GROWTH;
    let level = this.#levels.find((each) => each.cell === cell);
    if (!level) this.#levels.push((level = { cell, slots: new Set(), buckets: new Int32Array(0) }));
    return level;
  }

  #bucketOf(slot: number, buckets: Int32Array): number {
    return (this.#entries[2 * slot] as number) & (buckets.length - 1);
  }

  #link(slot: number, { buckets }: Level): void {
    const bucket = this.#bucketOf(slot, buckets);
    this.#entries[2 * slot + 1] = buckets[bucket] as number;
    buckets[bucket] = slot;
  }

  #unlink(slot: number, { buckets }: Level): void {
    const entries = this.#entries;
    const bucket = this.#bucketOf(slot, buckets);
    const next = entries[2 * slot + 1] as number;
    let previous = buckets[bucket] as number;
    if (previous === slot) buckets[bucket] = next;
    else {
      while (entries[2 * previous + 1] !== slot) previous = entries[2 * previous + 1] as number;
      entries[2 * previous + 1] = next;
    }
  }

  #grow(): void {
    const [boxes, entries] = [this.#boxes, this.#entries];
    const capacity = Math.max(entries.length, 16);
    this.#boxes = new Float64Array(4 * capacity);
    this.#boxes.set(boxes);
    this.#entries = new Int32Array(2 * capacity);
    this.#entries.set(entries);
  }

  #addBuckets(level: Level): void {
    level.buckets = new Int32Array(Math.max(2 * level.buckets.length, 16)).fill(NONE);
    for (const slot of level.slots) this.#link(slot, level);
  }
}

function keyOf(column: number, row: number): number {
  return ((column | 0) + Math.imul(row | 0, ROW_STRIDE)) | 0;
}
