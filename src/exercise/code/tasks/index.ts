import type { FunctionName } from '../catalog.ts';
import { moveBallTask } from './frame.ts';
import { lineImpactTask, pointImpactTask } from './impacts.ts';
import { segmentImpactTask } from './segment.ts';
import type { Task } from './task.ts';
import { addTask, crossTask, dotTask, reflectTask, signedDistanceTask, subtractTask } from './vectors.ts';

export const TASKS: Record<FunctionName, Task> = {
  add: addTask,
  subtract: subtractTask,
  dot: dotTask,
  cross: crossTask,
  signedDistance: signedDistanceTask,
  lineImpact: lineImpactTask,
  reflect: reflectTask,
  pointImpact: pointImpactTask,
  segmentImpact: segmentImpactTask,
  moveBall: moveBallTask,
};
