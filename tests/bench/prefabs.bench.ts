import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import { nodesOf } from '../../TsProject/prefabs/model';
import { UnityProject } from '../../TsProject/prefabs/project';
import { prefabOf, writeProject } from '../prefabs/unity-files';
import { compare, printRatio } from './measure';

const [SCREEN, CELL] = ['Assets/Screen.prefab', 'Assets/Cell.prefab'];
const SAMPLE = 'Assets/Sample/Resources/UI';
/** The fields of an Image and a Text as the sample has them, so that objects are of their real size. */
const fieldsBefore = (name) =>
  readFileSync(`${SAMPLE}/Widgets/ItemCell.prefab`, 'utf8')
    .split(/^--- .*\n/m)
    .find((body) => body.includes(name))
    .replace(/^[^]*m_Script: .*\n/, '')
    .trim();
const label = { name: 'Label', scripts: { Text: fieldsBefore('m_Text:') } };
const row = { name: 'Row', scripts: { Image: fieldsBefore('m_Sprite:') }, children: Array(9).fill(label) };

/** Unity writes these for every instance. */
const changes = [
  [10, 'm_Name', 'Cell'],
  ...['Pivot', 'AnchorMax', 'AnchorMin', 'SizeDelta', 'AnchoredPosition'].flatMap((name) =>
    [...'xy'].map((axis) => [11, `m_${name}.${axis}`, 0]),
  ),
  ...['LocalPosition', 'LocalRotation', 'LocalEulerAnglesHint'].flatMap((name) =>
    [...'xyz'].map((axis) => [11, `m_${name}.${axis}`, 0]),
  ),
];

/** Each job starts from nothing: it opens the project, and reads its files from disk. */
function jobsFor(folder, files) {
  const parse = (file) =>
    readFileSync(join(folder, file), 'utf8')
      .split(/^--- .*\n/m)
      .slice(1)
      .map((body) => load(body, { schema: FAILSAFE_SCHEMA }));
  return { read: () => new UnityProject(folder).prefab(files[0]), parse: () => files.map(parse) };
}

async function measure(title, child, sources) {
  const folders = [20, 200].map((rows) =>
    writeProject({ [SCREEN]: prefabOf({ children: Array(rows).fill(child) }), [CELL]: prefabOf(row) }),
  );
  const [small, large] = folders.map((folder) => jobsFor(folder, [SCREEN, ...sources]));
  // Ten small reads to a sample, so that both sizes pay for their share of garbage collection.
  const tenSmall = () => Array.from({ length: 10 }, () => void small.read());
  const times = await compare({ tenSmall, large: large.read, parse: large.parse }, { samples: 3 });
  console.log(`${title}, ${nodesOf(large.read()).length} objects: ${times.large.toFixed(1)} ms`);
  printRatio('  Ten times the objects, time', times.large / (times.tenSmall / 10), { atMost: 12 });
  printRatio("  Over js-yaml's bare parse", times.large / times.parse, { atMost: 2 });
  for (const folder of folders) rmSync(folder, { recursive: true });
}

async function main() {
  await measure('A prefab of its own objects', row, []);
  await measure('A prefab of nested instances', { source: CELL, changes }, [CELL]);
  const files = ['Equipment', 'Widgets/CurrencyBar', 'Widgets/ItemCell'].map(
    (name) => `${SAMPLE}/${name}.prefab`,
  );
  const { read, parse } = await compare(jobsFor('.', files), { samples: 20 });
  console.log(`The sample's Equipment, finding its sources in the project included: ${read.toFixed(1)} ms`);
  printRatio("  Over js-yaml's bare parse", read / parse, { atMost: 2 });
}

void main();
