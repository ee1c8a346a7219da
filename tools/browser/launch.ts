import type { LaunchOptions } from 'playwright-core';
import { findChromium } from './find.ts';

export function chromiumOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] };
}
