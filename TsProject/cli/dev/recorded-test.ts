import { existsSync, mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { Step } from '../../dev-protocol/recording';
import { replaceFileSync } from '../../files/replace-file';
import type { Config } from '../config';
import { UserError } from '../errors';
import { textSettingsOf } from '../text/settings';
import { isWithin } from './outside-inputs';

const FOLDER = 'recordings';
const LONGEST_NAME = 60;
const MOST_LEVELS = 2;

type DriverCall = Exclude<Step[0], 'chooseLanguage'>;

/** Whether each call is awaited. No other name reaches the file. */
const CALLS: Readonly<Record<DriverCall, boolean>> = {
  choose: true,
  click: true,
  drag: true,
  longPress: true,
  pressBack: true,
  scroll: true,
  setSafeArea: true,
  setScreenSize: false,
  slide: true,
  toggle: true,
  type: true,
  waitFor: true,
  waitUntilGone: true,
};
const FIELDS = ['text', 'within', 'path', 'beside', 'index', 'end', 'x', 'y'];

/**
 * Writes a play-through as a new test beside the game's entry, and gives its path in the project. The game's own
 * code runs in the page that sent it, so nothing in `recording` is trusted.
 */
export function saveRecording(config: Config, recording: unknown): string {
  const { project, entry } = config;
  const { title, steps } = Object(recording) as Record<string, unknown>;
  if (typeof title !== 'string' || !Array.isArray(steps)) throw notARecording();
  const folder = join(dirname(entry), FOLDER);
  const text = testOf(title, steps, config, folder);
  const existing = existsSync(folder) ? folder : dirname(folder);
  if (!isWithin(realpathSync(project), realpathSync(existing)))
    throw new UserError(`${folder} lies outside the project, so no test is saved there.`);

  mkdirSync(folder, { recursive: true });
  // The folder's own entries count, not what they link to.
  const taken = new Set(readdirSync(folder).map((name) => name.toLowerCase()));
  if (!taken.has('setup.ts')) replaceFileSync(join(folder, 'setup.ts'), setUpOf(config, folder));
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['recording'];
  const stem = Array.from(words.join('-')).slice(0, LONGEST_NAME).join('');
  // The number also keeps it from being a name that Windows reserves, such as `con`.
  let number = 1;
  while (taken.has(`${stem}-${number}.test.ts`)) number++;
  const file = join(folder, `${stem}-${number}.test.ts`);
  replaceFileSync(file, text);
  return relative(project, file).replaceAll('\\', '/');
}

function testOf(title: string, steps: readonly unknown[], config: Config, folder: string): string {
  const calls = steps.map(callOf);
  const needsTexts = steps.some((step) => (step as Step)[0] === 'chooseLanguage');
  // The device was chosen before the game started.
  const start = steps.findIndex((step) => !(step as Step)[0].startsWith('set'));
  calls.splice(
    start < 0 ? calls.length : start,
    0,
    `${needsTexts ? 'const running = ' : ''}await unity.boot(game);`,
  );
  return `import { withUnity } from 'puerstage/mock';
import game from ${literalOf(specifierOf(folder, config.entry))};
${needsTexts ? textsImportOf(config, folder) : ''}import { setUp } from './setup';

it(${literalOf(title)}, () =>
  withUnity({ project: '.' }, async (unity) => {
    setUp(unity);
${calls.map((call) => `    ${call}\n`).join('')}  }));
`;
}

function textsImportOf(config: Config, folder: string): string {
  const module = textSettingsOf(config)?.output;
  if (module === undefined)
    throw new UserError(
      'A test chooses a language through the generated Texts, and package.json has no "puerstage.text". Record again without the language menu.',
    );
  return `import { Texts } from ${literalOf(specifierOf(folder, module))};\n`;
}

function setUpOf({ project, settings: { mocks } }: Config, folder: string): string {
  const from = typeof mocks === 'string' && literalOf(specifierOf(folder, resolve(project, mocks)));
  return `import type { MockUnity } from 'puerstage/mock';
${from ? `import mockGame from ${from};\n` : ''}
/** Runs before each recorded test. For a game with a server, give it one here with \`unity.useNetwork\`. */
export function setUp(${from ? '' : '_'}unity: MockUnity): void {${from ? '\n  mockGame(unity);\n' : ''}}
`;
}

function specifierOf(folder: string, file: string): string {
  const path = relative(folder, file).replaceAll('\\', '/').replace(/\.ts$/, '');
  return path.startsWith('../') ? path : `./${path}`;
}

function callOf(step: unknown): string {
  const [name, ...given] = Array.isArray(step) ? (step as unknown[]) : [];
  const list = given.map((each) => literalOf(each)).join(', ');
  if (name === 'chooseLanguage') return `running.get(Texts).choose(${list});\n    await unity.settle();`;
  if (typeof name !== 'string' || !Object.hasOwn(CALLS, name)) throw notARecording();
  return `${CALLS[name as DriverCall] ? 'await ' : ''}unity.${name}(${list});`;
}

function literalOf(value: unknown, level = 1): string {
  if (typeof value === 'boolean' || Number.isFinite(value)) return String(value);
  if (typeof value === 'string') {
    const json = JSON.stringify(value).replace(
      /[\u2028\u2029]/g,
      (mark) => `\\u${mark.charCodeAt(0).toString(16)}`,
    );
    return /['"]/.test(value) ? json : `'${json.slice(1, -1)}'`;
  }
  if (typeof value !== 'object' || value === null || level === MOST_LEVELS) throw notARecording();
  const fields = Object.entries(value).map(([field, each]) => {
    if (!FIELDS.includes(field)) throw notARecording();
    return `${field}: ${literalOf(each, level + 1)}`;
  });
  return `{ ${fields.join(', ')} }`;
}

function notARecording(): UserError {
  return new UserError('That is not a recording.');
}
