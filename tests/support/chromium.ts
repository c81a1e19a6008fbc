import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe', 'msedge.exe'];

/** The `CHROMIUM` variable, or the first such browser on the PATH. */
function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return (
    process.env.CHROMIUM ??
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}

/** Gives a suite a browser. With no Chromium the suite is skipped, or in CI fails. */
export function useChromium() {
  const running = { browser: undefined };
  before(async function () {
    const executablePath = findChromium();
    if (!executablePath) {
      const advice = 'Put Chromium on the PATH, or name it in CHROMIUM.';
      if (process.env.CI === 'true') throw new Error(advice);
      console.log(`Skipped '${this.test.parent.title}'. ${advice}`);
      this.skip();
    }
    running.browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });
  after(() => running.browser?.close());
  return running;
}
