import type { Ball } from '../../../core/types.ts';
import type { Held, Order, Outcome, Runner } from '../simulation/orders.ts';
import type Text from '../text/en.ts';
import { without } from './edits.ts';
import { historyOf, record, redo, undo, type History } from './history.ts';
import { carriedOver, startOf, type Moment, type Stop } from './moment.ts';
import { MOST, type Scene, type Selection, type TableWall } from './scene.ts';

export type Notice = keyof (typeof Text)['notices'];

export interface SessionState {
  history: History<Scene>;
  moment: Moment;
  isPlaying: boolean;
  /** The share of the time asked for that the simulation has lately managed. */
  keepingUp: number;
  held: Held;
  selection: Selection | null;
  stop: Stop | null;
  notice: Notice | null;
}

/** The most seconds that are saved up while the simulation is busy. A heavy scene slows down instead. */
const LONGEST_DEBT = 0.1;
const NOTHING_HELD: Held = { left: false, right: false };

/** Everything that the reader can do, apart from how they do it. */
export class Session {
  state: SessionState;
  /** The state, less the frames of play since anything else changed. Most of the page shows only this. */
  settled: SessionState;
  /** Hears of every scene that the reader makes. */
  onEdit?: (scene: Scene) => void;
  readonly #runner: Runner;
  readonly #listeners = new Set<() => void>();
  /** The order that the runner is working on. */
  #busy: Promise<void> | null = null;
  /** Whether the runner's table differs from the one on show. */
  #isStale = true;
  /** Counts returns to the start, after which an outcome on its way is of no use. */
  #restarts = 0;
  #seconds = { owed: 0, asked: 0, done: 0 };

  constructor(scene: Scene, runner: Runner) {
    this.#runner = runner;
    this.state = this.settled = openingState(historyOf(scene));
  }

  get scene(): Scene {
    return this.state.history.present;
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Shows a scene that the reader did not just make, so `onEdit` does not hear of it. */
  open(history: History<Scene>): void {
    this.#restart(openingState(history));
  }

  edit(change: (scene: Scene) => Scene, gesture?: string): void {
    this.#goTo(record(this.state.history, change, gesture), this.state.selection);
  }

  endGesture(): void {
    if (this.state.history.gesture) this.#set({ history: { ...this.state.history, gesture: undefined } });
  }

  undo = (): void => void (this.state.history.past.length > 0 && this.#goTo(undo(this.state.history), null));
  redo = (): void =>
    void (this.state.history.future.length > 0 && this.#goTo(redo(this.state.history), null));

  addWall(wall: TableWall): void {
    const { walls } = this.scene;
    if (walls.length >= MOST.walls) return this.tell('wallsFull');
    this.edit((scene) => ({ ...scene, walls: [...walls, wall] }));
    this.select({ kind: 'wall', index: walls.length });
  }

  addBall(ball: Ball): void {
    const { balls } = this.scene;
    if (balls.length >= MOST.balls) return this.tell('ballsFull');
    this.edit((scene) => ({ ...scene, balls: [...balls, ball] }));
    this.select({ kind: 'ball', index: balls.length });
  }

  setWall(index: number, wall: TableWall, gesture?: string): void {
    this.edit((scene) => ({ ...scene, walls: scene.walls.with(index, wall) }), gesture);
  }

  /** The ball starts from here from now on. Time stops, or it would fly out of the reader's hand. */
  setBall(index: number, ball: Ball, gesture?: string): void {
    this.pause();
    this.edit((scene) => ({ ...scene, balls: scene.balls.with(index, ball) }), gesture);
  }

  /** Changes how the selected ball starts, or with none selected, how all do. They go back to their starts. */
  changeBalls(change: (ball: Ball) => Ball, gesture: string): void {
    const { selection } = this.state;
    const only = selection?.kind === 'ball' ? selection.index : null;
    if (only !== null) this.pause();
    const changeChosen = (ball: Ball, index: number): Ball =>
      index === (only ?? index) ? change(ball) : ball;
    if (this.scene.balls.length > 0)
      this.edit((scene) => ({ ...scene, balls: scene.balls.map(changeChosen) }), gesture);
  }

  remove(selection: Selection | null): void {
    if (!selection) return;
    const history = record(this.state.history, (scene) => without(scene, selection));
    this.#goTo(history, null);
  }

  select = (selection: Selection | null): void => this.#set({ selection, stop: null });
  tell = (notice: Notice | null): void => this.#set({ notice });
  pause = (): void => this.#set({ isPlaying: false, held: NOTHING_HELD });
  play = (): void => this.#set({ isPlaying: true, selection: null, stop: null, notice: this.#lastingNotice });
  rewind = (): void => this.#restart({ moment: startOf(this.scene), stop: null });

  hold(hand: keyof Held, isDown: boolean): void {
    if (this.state.held[hand] !== isDown) this.#set({ held: { ...this.state.held, [hand]: isDown } });
  }

  async advance(seconds: number): Promise<void> {
    const tally = this.#seconds;
    tally.owed = Math.max(seconds, Math.min(tally.owed + seconds, LONGEST_DEBT));
    tally.asked += seconds;
    if (this.#busy) return;
    const [go, { time }, isFirst] = [tally.owed, this.state.moment, this.#isStale];
    tally.owed = 0;
    await this.#run(go, ({ moment }) => {
      tally.done += moment.time - time;
      // Starting up takes a while, and says nothing of the scene's pace.
      const isMeasured = !isFirst && tally.asked >= 1;
      const { keepingUp, isPlaying, selection } = this.state;
      this.#set(
        { moment, keepingUp: isMeasured ? tally.done / tally.asked : keepingUp },
        isPlaying && selection?.kind !== 'ball',
      );
      if (isFirst || isMeasured) tally.asked = tally.done = 0;
    });
    // A frame that came while the runner was busy need not wait for the next.
    if (tally.owed > 0 && this.state.isPlaying) void this.advance(0);
  }

  toNextImpact = async (): Promise<void> => {
    this.pause();
    while (this.#busy) await this.#busy;
    const { scene } = this;
    await this.#run('toImpact', ({ moment, stop }) => {
      const isWanted = scene === this.scene && !this.state.isPlaying;
      if (isWanted && stop) return this.#set({ moment, stop, selection: null, notice: null });
      // The runner has looked ahead, and the table stays as it was.
      this.#isStale = true;
      if (isWanted) this.#set({ stop: null, notice: 'noImpact' });
    });
  };

  /** `take` gets the outcome with any edits made since, unless the reader has gone back to a start. */
  #run(go: Order['go'], take: (outcome: Outcome) => void): Promise<void> {
    const [{ scene }, { moment, held }, restarts] = [this, this.state, this.#restarts];
    const from = this.#isStale ? { scene, moment } : undefined;
    this.#isStale = false;
    return (this.#busy = this.#runner({ go, held, from }).then((outcome) => {
      this.#busy = null;
      if (restarts !== this.#restarts) return;
      if (typeof outcome !== 'string')
        return take({ ...outcome, moment: carriedOver(outcome.moment, scene, this.scene) });
      this.#isStale = true;
      this.#set({ isPlaying: false, notice: outcome });
    }));
  }

  /** Acting clears a notice, except the warning that acting itself raises. */
  get #lastingNotice(): Notice | null {
    return this.state.notice === 'cannotSave' ? 'cannotSave' : null;
  }

  #restart(changes: Partial<SessionState>): void {
    this.#restarts++;
    this.#isStale = true;
    this.#seconds.owed = 0;
    this.#set(changes);
  }

  #goTo(history: History<Scene>, selection: Selection | null): void {
    const moment = carriedOver(this.state.moment, this.scene, history.present);
    this.#isStale = true;
    this.#set({ history, moment, selection, stop: null, notice: this.#lastingNotice });
    this.onEdit?.(history.present);
  }

  #set(changes: Partial<SessionState>, isOnlyAFrame = false): void {
    this.state = { ...this.state, ...changes };
    if (!isOnlyAFrame) this.settled = this.state;
    for (const listener of this.#listeners) listener();
  }
}

function openingState(history: History<Scene>): SessionState {
  const moment = startOf(history.present);
  return {
    history,
    moment,
    isPlaying: false,
    keepingUp: 1,
    held: NOTHING_HELD,
    selection: null,
    stop: null,
    notice: null,
  };
}
