import assert from 'node:assert/strict';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { listen, memoryStorage } from 'puerstage/server';
import { createSampleServer } from '../../../TsProject/sample/server/server';
import { useChromium } from '../../support/chromium';

describe("sync on the browser's WebSocket", () => {
  const chromium = useChromium();

  it('sells an item, and another after its connection was closed', async () => {
    const server = createSampleServer(memoryStorage());
    const listener = await listen(server);
    after(() => listener.close());
    const { outputFiles } = buildSync({
      entryPoints: [join(__dirname, 'browser-client.ts')],
      bundle: true,
      conditions: ['puerstage-source'],
      globalName: 'client',
      write: false,
    });
    const page = await chromium.browser.newPage();
    await page.addScriptTag({ content: outputFiles[0].text });
    const sell = await page.evaluateHandle((url) => globalThis.client.logIn(url), listener.url);

    assert.deepEqual(await sell.evaluate((sell) => sell(1)), ['ok', 125]);
    server.disconnect('ada');
    assert.deepEqual(await sell.evaluate((sell) => sell(2)), ['ok', 125 + 30 + 50]);
  });
});
