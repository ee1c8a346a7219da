import { runParts } from '../parts.ts';
import { casts } from './casts.ts';
import { crowd } from './crowd.ts';
import { memory, scaling } from './scaling.ts';
import { wedge } from './wedge.ts';

await runParts({ casts, crowd, scaling, memory, wedge }, process.argv.slice(2));
