import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { ProjectError } from '../../TsProject/prefabs/errors';
import { nodesOf } from '../../TsProject/prefabs/model';
import { UnityProject } from '../../TsProject/prefabs/project';
import {
  instance,
  object,
  prefab,
  prefabOf,
  script,
  stripped,
  useProjects,
  writeProject,
} from './unity-files';

const [A, B] = ['Assets/A.prefab', 'Assets/B.prefab'];
const good = prefabOf({
  scripts: { Button: 'm_Target: {fileID: 22}\n  m_Calls:\n  - m_Name: a' },
  children: [{ scripts: { Text: "m_Text: 'Hi\n\n'" } }, {}],
});
const overriding = (...change) => prefab(instance(1000, B, { changes: [change] }));

/** A, and under it `levels` prefabs, each of which holds the next `width` times. */
function tower(levels, width) {
  const file = (level) => (level === 0 ? A : `Assets/${level}.prefab`);
  const holder = (level) =>
    prefabOf({ children: level < levels ? Array(width).fill({ source: file(level + 1) }) : [] });
  return Object.fromEntries(Array.from({ length: levels + 1 }, (_, level) => [file(level), holder(level)]));
}
const chain = (depth) =>
  prefabOf(
    Array(depth - 1)
      .fill(0)
      .reduce((child) => ({ children: [child] }), {}),
  );

describe('a prefab that cannot be read', () => {
  const write = useProjects();
  const refuses = (folder, message) =>
    assert.throws(
      () => new UnityProject(folder).prefab(A),
      (error) =>
        error instanceof ProjectError &&
        /^Assets\/\w+\.prefab /.test(error.message) &&
        message.test(error.message),
    );

  for (const [problem, files, message] of [
    ['is binary', { [A]: Buffer.from([0, 0, 1, 0x9c, 0xff]) }, /binary.*Force Text/],
    ['is UTF-16', { [A]: Buffer.from(good, 'utf16le') }, /save it as UTF-8/],
    ['is an LFS pointer', { [A]: 'version https://git-lfs.github.com/spec/v1\nsize 1\n' }, /git lfs pull/],
    [
      'has a conflict',
      { [A]: good.replace('  m_Name', '<<<<<<< HEAD\n  m_Name') },
      /conflict marker on line 8/,
    ],
    ['is empty', { [A]: '' }, /empty/],
    ['is not there', {}, /does not exist/],
    ['is not YAML', { [A]: good.replace('  m_Name', ' m_Name') }, /line 8 does not parse/],
    [
      'is cut short',
      { [A]: good.slice(0, good.lastIndexOf('--- !u!1 ')) },
      /object 31, which it does not hold/,
    ],
    ['repeats an id', { [A]: good + object(30, 'Again') }, /repeats the id 30/],
    ['has two roots', { [A]: good + object(90, 'Other') }, /2 root objects/],
    [
      'has a loop of parents',
      { [A]: good + object(80, 'X', { father: 91 }) + object(90, 'Y', { father: 81 }) },
      /own ancestors/,
    ],
    ['lacks a source', { [A]: prefab(instance(1, B)) }, /missing prefab.*GUID [0-9a-f]{32}/],
    [
      'holds itself',
      { [A]: prefab(instance(1, B)), [B]: prefab(instance(1, A)) },
      /A.prefab > Assets\/B.prefab > Assets\/A/,
    ],
    ['is too deep', { [A]: chain(1001) }, /1,000 levels/],
    ['nests too deep', tower(65, 1), /more than 64 deep/],
    ['nests into billions of objects', tower(12, 10), /100,000 objects/],
    ['asks for a huge list', { [A]: overriding(12, 'm_Calls.Array.size', 2e9), [B]: good }, /list elements/],
    ['overrides too deep', { [A]: overriding(12, 'a.'.repeat(9000), 1), [B]: good }, /100 levels/],
  ]) {
    it(`says so when it ${problem}`, () => refuses(write(files), message));
  }

  it('says so when it is too large', () => {
    const folder = write({ [A]: good });
    truncateSync(join(folder, A), 64 * 2 ** 20 + 1);
    refuses(folder, /64 MB/);
  });

  it('reads one that is just within the limits', () => {
    assert.equal(nodesOf(new UnityProject(write({ [A]: chain(1000) })).prefab(A)).length, 1000);
    assert.equal(nodesOf(new UnityProject(write(tower(64, 1))).prefab(A)).length, 65);
  });

  it('gives a tree or one of its own errors, however it is damaged', () => {
    const changes = [
      [10, 'm_Name', 'N'],
      [12, 'm_Calls.Array.size', 2],
      [12, 'm_Calls.Array.data[1].m_Name', '', 11],
    ];
    const holder = prefab(
      object(10, 'A', { children: [1] }),
      instance(1000, B, {
        parent: 11,
        changes,
        removedObjects: [30],
        removedComponents: [22],
        added: [[51, 0]],
      }),
      stripped(1, 1000, 11),
      stripped(2, 1000, 20, 'GameObject'),
      object(50, 'Added', { father: 1 }),
      script(70, 2, 'Image'),
    );
    const junk = fc.oneof(
      fc.constantFrom(
        '',
        '0',
        '1',
        '10',
        '11',
        '51',
        '1000',
        '-1',
        '[]',
        '{}',
        '{a: [b]}',
        '*x',
        '&x',
        '"',
        "'",
        '\n',
        '\0',
        ' stripped',
        '__proto__',
        'constructor',
        'Transform',
        '9'.repeat(30),
      ),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    const pieces = [/\d+/g, /\w+/g, /\{[^}]*\}/g, /.*\n/g, /(?<=: ).*/g, /--- [^]*?\n(?=---|$)/g, /[^]/g];
    const damage = fc.record({
      file: fc.constantFrom(A, B),
      piece: fc.constantFrom(...pieces),
      place: fc.nat(),
      junk,
      copy: fc.option(fc.nat(), { freq: 2 }),
    });
    const folder = write({});
    const outcomes = { read: 0, refused: 0 };
    fc.assert(
      fc.property(fc.array(damage, { minLength: 1, maxLength: 3 }), (damages) => {
        const files = { [A]: holder, [B]: good };
        for (const { file, piece, place, junk, copy } of damages) {
          const matches = [...files[file].matchAll(piece)];
          const { 0: old, index } = matches[place % matches.length];
          const put = copy === null ? junk : matches[copy % matches.length][0];
          files[file] = files[file].slice(0, index) + put + files[file].slice(index + old.length);
        }
        try {
          const nodes = nodesOf(new UnityProject(writeProject(files, folder)).prefab(A));
          assert.equal(new Set(nodes).size, nodes.length);
          for (const { components } of nodes) assert.match(components[0].type, /Transform$/);
          outcomes.read++;
        } catch (error) {
          if (!(error instanceof ProjectError)) throw error;
          outcomes.refused++;
        }
      }),
      { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 600) },
    );
    assert.ok(outcomes.read > 50 && outcomes.refused > 50, JSON.stringify(outcomes));
  });
});
