// Filling a thousand circles takes half of a frame. So the worker that moves a crowd paints it too, on its own core.
import type { Palette } from '../../../figure/draw/paint.ts';
import type { Moment } from '../model/moment.ts';

/** How the page paints what moves. `width` is in the canvas's own pixels. */
export interface Look {
  width: number;
  palette: Palette;
}

/** A picture that comes late leaves one waiting from then on, which covers for the next late one. */
const MOST_WAITING = 3;

/** Where the page says how it wants its pictures, and takes them in turn, one to a frame. */
export class Easel {
  look: Look | undefined;
  #offered: { moment: Moment; look: Look; picture: ImageBitmap } | undefined;
  #waiting: ImageBitmap[] = [];

  offer(moment: Moment, look: Look, picture: ImageBitmap): void {
    this.#offered?.picture.close();
    this.#offered = { moment, look, picture };
  }

  /**
   * Lines up the picture on offer, if it is of this moment and in the page's present look. If not, those that wait
   * are out of date too, and the page must paint for itself.
   */
  lineUp(moment: Moment): boolean {
    const [offered, look] = [this.#offered, this.look];
    if (
      offered?.moment !== moment ||
      offered.look.width !== look?.width ||
      offered.look.palette !== look.palette
    ) {
      for (const picture of this.#waiting.splice(0)) picture.close();
      return false;
    }
    this.#offered = undefined;
    if (this.#waiting.push(offered.picture) > MOST_WAITING) this.take()?.close();
    return true;
  }

  /** The oldest picture, which the caller must close. */
  take(): ImageBitmap | undefined {
    return this.#waiting.shift();
  }
}
