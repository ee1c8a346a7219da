import type { LaunchOptions } from 'playwright-core';
import { findChromium, findFirefox } from './find.ts';

export function chromiumOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] };
}

/** An ordinary Firefox, driven over WebDriver BiDi, that makes no requests of its own. */
export function firefoxOptions(): LaunchOptions {
  return {
    channel: 'moz-firefox',
    executablePath: findFirefox(),
    firefoxUserPrefs: {
      'app.update.enabled': false,
      'app.normandy.enabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'toolkit.telemetry.enabled': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
    },
  };
}
