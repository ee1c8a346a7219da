import { checkBall, checkNotNegative, checkObject, checkSegment, checkVec2, reject } from '../checks.ts';
import { MAX_EVENTS } from '../tolerances.ts';
import type { Ball, Segment, Vec2 } from '../types.ts';
import { copy, ZERO } from '../vec2.ts';
import { indexWalls, type WallSearch } from './broad-phase.ts';
import { checkOptions, checkRestitution } from './checks.ts';
import { contactsOf } from './contacts.ts';
import { Fleet } from './fleet.ts';
import { placeClear } from './overlap.ts';
import { stepAll, timeOfNextBounce, type Rules } from './step.ts';
import type { StepReport, World, WorldOptions } from './types.ts';
import { prepareWall, type Wall } from './wall.ts';

/** Balls among fixed walls. The balls pass through each other, and never through a wall. */
export function createWorld(options: WorldOptions): World {
  checkOptions(options);
  return new BallWorld(options);
}

class BallWorld implements World {
  #fleet = new Fleet();
  #walls: Map<number, Wall>;
  #nextWallId: number;
  #rules: Rules;
  // Each of these three is made when first needed, and dropped when it goes out of date.
  #search?: WallSearch;
  #ballsSnapshot?: Ball[];
  #wallsSnapshot?: Map<number, Segment>;

  constructor({ walls, balls, gravity = ZERO, restitution = 1, maxEvents = MAX_EVENTS }: WorldOptions) {
    for (const ball of balls) this.#fleet.launch(ball);
    this.#walls = new Map(walls.map((wall, id) => [id, prepareWall(id, wall)]));
    this.#nextWallId = walls.length;
    const wallsNear: WallSearch = (a, b, c, margin) =>
      (this.#search ??= indexWalls([...this.#walls.values()]))(a, b, c, margin);
    this.#rules = { gravity: copy(gravity), restitution, maxEvents, wallsNear };
  }

  get balls(): readonly Ball[] {
    return (this.#ballsSnapshot ??= this.#fleet.balls());
  }

  get walls(): ReadonlyMap<number, Segment> {
    return (this.#wallsSnapshot ??= new Map(
      Array.from(this.#walls, ([id, { start, end }]) => [id, { start: copy(start), end: copy(end) }]),
    ));
  }

  get gravity(): Vec2 {
    return copy(this.#rules.gravity);
  }

  set gravity(gravity: Vec2) {
    checkVec2(gravity, 'gravity');
    this.#rules.gravity = copy(gravity);
    this.#replan();
  }

  get restitution(): number {
    return this.#rules.restitution;
  }

  set restitution(restitution: number) {
    checkRestitution(restitution);
    this.#rules.restitution = restitution;
  }

  step(seconds: number): StepReport {
    checkNotNegative(seconds, 'seconds');
    this.#ballsSnapshot = undefined;
    return stepAll(this.#fleet, seconds, this.#rules);
  }

  stepToBounce(seconds: number): StepReport {
    checkNotNegative(seconds, 'seconds');
    return this.step(timeOfNextBounce(this.#fleet, seconds, this.#rules));
  }

  addWall(wall: Segment): number {
    checkSegment(wall, 'wall');
    const id = this.#nextWallId++;
    this.#putWall(prepareWall(id, wall));
    return id;
  }

  moveWall(id: number, wall: Segment): void {
    this.#checkWallId(id);
    checkSegment(wall, 'wall');
    this.#putWall(prepareWall(id, wall));
  }

  removeWall(id: number): void {
    this.#checkWallId(id);
    this.#walls.delete(id);
    this.#search = this.#wallsSnapshot = undefined;
    this.#replan();
  }

  addBall(ball: Ball): number {
    checkBall(ball, 'ball');
    this.#ballsSnapshot = undefined;
    this.#fleet.launch(ball);
    return this.#fleet.size - 1;
  }

  setBall(index: number, changes: Partial<Ball>): void {
    checkObject(changes, 'changes');
    this.#checkBallIndex(index);
    const ball = { ...this.#fleet.ball(index), ...changes };
    checkBall(ball, 'changes');
    this.#ballsSnapshot = undefined;
    this.#fleet.launch(ball, index);
  }

  removeBall(index: number): void {
    this.#checkBallIndex(index);
    this.#ballsSnapshot = undefined;
    this.#fleet.remove(index);
  }

  #putWall(wall: Wall): void {
    this.#walls.set(wall.id, wall);
    this.#search = this.#wallsSnapshot = undefined;
    this.#replan((ball) =>
      contactsOf(ball, [wall]).length > 0
        ? { ...ball, position: placeClear(ball, this.#rules.wallsNear) }
        : ball,
    );
  }

  /** Every leg was planned for the world as it was. */
  #replan(adjust = (ball: Ball): Ball => ball): void {
    this.#ballsSnapshot = undefined;
    this.#fleet.balls().forEach((ball, index) => this.#fleet.launch(adjust(ball), index));
  }

  #checkWallId(id: number): void {
    if (!this.#walls.has(id)) reject('id', 'the id of a wall in this world', id);
  }

  #checkBallIndex(index: number): void {
    const isBall = Number.isInteger(index) && index >= 0 && index < this.#fleet.size;
    if (!isBall) reject('index', 'the index of a ball in this world', index);
  }
}
