// The dev server on a throwaway project, and real Chromium.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual, promisify } from 'node:util';
import { readConfig } from '../../TsProject/cli/config';
import { startDevServer } from '../../TsProject/cli/dev';
import { save } from '../cli/dev/project';
import { writeProject } from '../prefabs/unity-files';
import { useChromium } from '../support/chromium';

/** Only a failing test waits this long. */
const PATIENCE_MS = 45_000;

/** Waits until `read` gives `expected`. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  let actual;
  while (!isDeepStrictEqual((actual = await read()), expected) && Date.now() < deadline) await setTimeout(25);
  assert.deepEqual(actual, expected);
}

/** A project that has this checkout installed as `puerstage`, with `files` and copies of `folders`. */
function createProject({ settings, files, folders }) {
  const manifest = JSON.stringify({ puerstage: settings });
  const project = realpathSync(writeProject({ 'package.json': manifest, ...files }));
  for (const folder of ['TsProject/typings', ...folders])
    cpSync(folder, join(project, folder), { recursive: true });
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(resolve('.'), join(project, 'node_modules/puerstage'), 'junction');
  symlinkSync(resolve('node_modules/@bufbuild'), join(project, 'node_modules/@bufbuild'), 'junction');
  return project;
}

/** Serves a project to a suite, and loads it afresh for each test. */
export function usePreview({ settings, files = {}, folders = [], typeCheck = false }) {
  const preview = {
    project: '',
    page: undefined,
    /** The terminal's lines. */
    printed: [],
    /** The element of an object, by names such as `Equipment/WeaponsButton`. Names between may be left out. */
    node(path) {
      const named = (name) => `:is([data-name="${name}"], [data-name="${name}(Clone)"])`;
      return preview.page.locator(path.split('/').map(named).join(' ')).first();
    },
    see: (text) => preview.page.getByRole('application').getByText(text, { exact: true }).first().waitFor(),
    /** Replaces the text of an input field, and presses Enter. */
    async type(path, text) {
      const { keyboard } = preview.page;
      await preview.node(path).click();
      await preview.node(path).locator('.editing').waitFor();
      await keyboard.press('ControlOrMeta+a');
      await keyboard.type(text);
      await keyboard.press('Enter');
      await preview.node(path).locator('.editing').waitFor({ state: 'detached' });
    },
    /** The back key is dropped during a transition, so it waits until a finger could reach `path`. */
    async pressBack(path) {
      await preview.node(path).hover();
      await preview.page.keyboard.press('Escape');
    },
    /** Writes a file of the project. */
    save: (path, contents) => save(preview.project, path, contents),
    open: (query = '') => preview.page.goto(`http://localhost:${server.port}/${query}`),
    /** Stops the dev server, runs `meanwhile`, and starts another on its port. */
    async restartServer(meanwhile) {
      await server.close();
      await meanwhile();
      await startServer(server.port);
    },
    /** Presses Record, and waits for the game to have started again. */
    async record() {
      await preview.page.getByRole('button', { name: 'Record' }).click();
      await preview.page.getByText('Recording.').waitFor();
    },
    async saveTest(title) {
      await preview.page.getByLabel("The test's title").fill(title);
      await preview.page.getByRole('button', { name: 'Save test' }).click();
      const said = await preview.page.getByText(/^(Saved|Not saved)/).textContent();
      assert.match(said, /^Saved /);
      const file = join(preview.project, said.slice('Saved '.length));
      return { file, text: readFileSync(file, 'utf8') };
    },
    /** Saves the recording, runs it with mocha in a process of its own, and gives its text. */
    async saveAndRun(title) {
      const { file, text } = await preview.saveTest(title);
      const mocha = [require.resolve('mocha/bin/mocha.js'), '--no-config', '--timeout=60000', file];
      const loader = ['-C', 'puerstage-source', '-r', require.resolve('ts-node/register/transpile-only')];
      const env = { ...process.env, TS_NODE_PROJECT: resolve('tsconfig.json') };
      const { stdout } = await promisify(execFile)(process.execPath, [...loader, ...mocha], {
        cwd: preview.project,
        env,
      }).catch((failure) => assert.fail(`${text}\n${failure.stdout}${failure.stderr}`));
      assert.match(stdout, /1 passing/);
      return text;
    },
    /** The rows of one of the inspector's panels. */
    rows: (panel) =>
      preview.page.locator(`#${panel} .row`).evaluateAll((rows) =>
        rows.map((row) =>
          [...row.children]
            .map((cell) => cell.textContent)
            .join(' ')
            .trim(),
        ),
      ),
  };
  const pageErrors = [];
  const chromium = useChromium();
  let server;

  async function startServer(port) {
    const print = (_, text) => preview.printed.push(text);
    server = await startDevServer(readConfig(preview.project), { port, typeCheck, print });
  }

  before(async () => {
    preview.project = createProject({ settings, files, folders });
    await startServer(0);
    preview.page = await chromium.browser.newPage({ viewport: { width: 1280, height: 800 } });
    preview.page.on('pageerror', (error) => pageErrors.push(error.stack));
    preview.page.setDefaultTimeout(PATIENCE_MS);
  });
  beforeEach(() => preview.page.goto(`http://localhost:${server.port}/`));
  afterEach(async () => {
    await preview.page.evaluate(() => localStorage.clear());
    assert.deepEqual(pageErrors.splice(0), []);
  });
  after(async () => {
    await server?.close();
    if (preview.project) rmSync(preview.project, { recursive: true });
  });
  return preview;
}
