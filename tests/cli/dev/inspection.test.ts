import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { readConfig } from '../../../TsProject/cli/config';
import { isPage } from '../../../TsProject/cli/dev/admission';
import { saveRecording } from '../../../TsProject/cli/dev/recorded-test';
import { tempFolder } from '../../typings/support';
import { devProject, useDevServers } from './support';

const ofType =
  (wanted) =>
  ({ type }) =>
    type === wanted;

describe("the inspector's traffic", () => {
  const serve = useDevServers();

  it('goes between a page and the game that it chose, and no game may ask or save', async () => {
    const server = await serve();
    const page = await server.connect({ headers: { origin: `http://127.0.0.1:${server.port}` } });
    const [chosen, other] = [await server.connect(), await server.connect()];
    page.send({ type: 'inspect', game: null, isFirst: true });
    const { games } = await page.next(ofType('games'));
    assert.deepEqual(
      games.map(({ label }) => label),
      ['unity', 'unity'],
    );
    page.send({ type: 'inspect', game: games[0].id, isFirst: true });
    assert.deepEqual(await chosen.next(ofType('ask')), { type: 'ask', isFirst: true, isBinary: true });

    other.send({ type: 'report', text: 'unasked' });
    other.send({ type: 'inspect', game: games[0].id });
    assert.equal((await once(other.socket, 'close'))[0], 1008);
    chosen.send({ type: 'report', text: 'asked' });
    assert.equal((await page.next(ofType('relayed'))).text, 'asked');
    chosen.send({ type: 'save', recording: { title: 'mine', steps: [] } });
    assert.equal((await once(chosen.socket, 'close'))[0], 1008);
    assert.ok(!existsSync(join(server.project, 'TsProject/recordings')));
  });

  it('takes no phone for a page, whatever headers it sends', () => {
    const headers = { host: '192.168.1.5:7420', origin: 'http://192.168.1.5:7420' };
    assert.ok(!isPage({ headers, socket: { localAddress: '192.168.1.5', remoteAddress: '192.168.1.9' } }));
  });
});

describe('a saved recording', () => {
  let project;
  const save = (title, steps = []) => saveRecording(readConfig(project), { title, steps });
  beforeEach(() => (project = devProject()));

  it('gives the driver each text as it was, and runs none', async () => {
    const texts = [
      "');throw 1;('",
      '");throw 1;("',
      '\\',
      "\\'",
      '`${1}`',
      '\n\r\u2028\u2029\0',
      '\ud83d',
      '艾达😀',
    ];
    const steps = texts.map((text) => ['type', { path: text, beside: text }, text, { end: 'blur' }]);
    const code = readFileSync(join(project, save(texts.join(''), steps)), 'utf8').replace(/^import .*/gm, '');
    const calls = [];
    const unity = { boot: () => undefined, type: (...given) => calls.push(['type', ...given]) };
    const scope = { it: (title, test) => calls.push(title) && test(), withUnity: (_, test) => test(unity) };
    await runInNewContext(code, { ...scope, setUp: () => undefined, game: {} });
    assert.equal(JSON.stringify(calls), JSON.stringify([texts.join(''), ...steps]));
  });

  it('is refused whole if a step is no call of the driver, or holds more than data', () => {
    const steps = [
      ['constructor'],
      ['click(); evil'],
      ['click', { 'a: evil(), b': 1 }],
      ['click', { text: {} }],
      ['click', null],
      'click',
    ];
    for (const step of steps) assert.throws(() => save('bad', [step]), /not a recording/);
    assert.ok(!existsSync(join(project, 'TsProject/recordings')));
  });

  it('says why a change of language cannot be saved for a game with no generated text', () => {
    assert.throws(() => save('ru', [['chooseLanguage', 'ru']]), /has no "puerstage\.text"/);
  });

  it('stays in its folder whatever its title, and replaces no file', () => {
    assert.deepEqual(
      ['../../A b', '..\\a/B', 'con', '', '商店'].map((title) => save(title)),
      ['a-b-1', 'a-b-2', 'con-1', 'recording-1', '商店-1'].map(
        (name) => `TsProject/recordings/${name}.test.ts`,
      ),
    );
  });

  it('follows no link out of the project', () => {
    const outside = tempFolder();
    symlinkSync(outside, join(project, 'TsProject/recordings'), 'junction');
    assert.throws(() => save('out'), /outside the project/);
    assert.deepEqual(readdirSync(outside), []);
  });
});
