// The dev server on a throwaway project, and real Chromium.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { readConfig } from '../../TsProject/cli/config';
import { startDevServer } from '../../TsProject/cli/dev';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe', 'msedge.exe'];

/** The `CHROMIUM` variable, or the first such browser on the PATH. */
function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return (
    process.env.CHROMIUM ??
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
}

/** Gives a suite a browser. Where there is none the suite is skipped, except in CI. */
export function useBrowser() {
  const holder = { browser: undefined };
  before(async function () {
    if (!findChromium()) {
      if (process.env.CI === 'true') throw new Error('Put Chromium on the PATH, or name it in CHROMIUM.');
      this.skip();
    }
    holder.browser = await launchChromium();
  });
  after(() => holder.browser?.close());
  return holder;
}

/** A project that has this checkout installed as `puerstage`, and copies of `folders`. */
export function createProject(settings, folders = []) {
  const project = realpathSync(mkdtempSync(join(tmpdir(), 'puerstage-preview-')));
  for (const folder of ['TsProject/typings', ...folders])
    cpSync(folder, join(project, folder), { recursive: true });
  mkdirSync(join(project, 'node_modules'));
  for (const [name, source] of [
    ['puerstage', '.'],
    ['protobufjs', 'node_modules/protobufjs'],
  ])
    symlinkSync(resolve(source), join(project, 'node_modules', name), 'junction');
  writeFileSync(join(project, 'package.json'), JSON.stringify({ puerstage: settings }));
  return project;
}

export function copySample() {
  const { puerstage } = JSON.parse(readFileSync('package.json', 'utf8'));
  return createProject(puerstage, ['Assets/Sample', 'TsProject/sample']);
}

/** Serves `project`, and opens its preview. */
export async function openPreview(browser, project, pageOptions = {}) {
  const printed = [];
  const print = (_, text) => printed.push(text);
  const server = await startDevServer(readConfig(project), { port: 0, typeCheck: false, print });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...pageOptions });
  const pageErrors = [];
  page.on('pageerror', (error) => pageErrors.push(error.stack));
  page.setDefaultTimeout(20_000);
  await page.goto(`http://localhost:${server.port}/`);
  const game = page.getByRole('application');
  return {
    page,
    game,
    printed,
    pageErrors,
    /** The element of an object, by names such as `Equipment/WeaponsButton`. Names between may be left out. */
    node: (path) =>
      game
        .locator(
          path
            .split('/')
            .map((name) => `:is([data-name="${name}"], [data-name="${name}(Clone)"])`)
            .join(' '),
        )
        .first(),
    async close() {
      await page.close();
      await server.close();
    },
  };
}
