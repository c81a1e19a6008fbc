import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import fc from 'fast-check';
import { loadSync } from 'protobufjs';
import { defineValue } from 'puerstage/sync';
import { readConfig } from '../../../TsProject/cli/config';
import { UserError } from '../../../TsProject/cli/errors';
import { generateProtobuf } from '../../../TsProject/cli/protobuf/generate';
import { openInQuickJs } from '../../support/quickjs';

const KINDS = join(__dirname, 'kinds.proto');
const ZERO = {
  small: 0,
  signed: '0',
  unsigned: '0',
  count: 0,
  text: '',
  real: 0,
  data: new Uint8Array(),
  mood: 'CALM',
  list: [],
  byName: {},
  byId: {},
};
const HARD = {
  signed: '-9223372036854775808',
  unsigned: '18446744073709551615',
  count: Number.MAX_SAFE_INTEGER,
  text: '剑𝄞🗡️'.repeat(3000),
  mood: 'ANGRY',
  list: ['9007199254740993'],
  byName: JSON.parse('{ "__proto__": { "constructor": "x" }, "toString": {} }'),
  byId: { '-9007199254740993': true },
  maybe: 0,
  left: false,
};

describe('code generated from a .proto file', () => {
  let project, Kinds;
  const generate = (files) => {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
    return generateProtobuf({ project, entry: '', settings: { proto: Object.keys(files)[0] } });
  };
  const roundTrip = (value) => Kinds.decode(new Uint8Array(Kinds.encode(value)));

  before(async () => {
    // Inside the repository, where 'puerstage/sync' resolves.
    mkdirSync('artifacts', { recursive: true });
    project = resolve(mkdtempSync('artifacts/proto-'));
    for (const { path, text } of generate({ 'kinds.proto': readFileSync(KINDS) })) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    ({ Kinds } = require(join(project, 'generated/kinds.ts')));
  });
  after(() => rmSync(project, { recursive: true }));

  it('is up to date in this repository', () => {
    const files = generateProtobuf(readConfig('.'));
    assert.equal(files.length, 4);
    for (const { path, text } of files)
      assert.equal(readFileSync(path, 'utf8').replaceAll('\r\n', '\n'), text, path);
  });

  it('reads back what it writes', () => {
    const long = (min, max) => fc.bigInt({ min, max }).map(String);
    const fields = fc.record({
      small: fc.integer(),
      signed: long(-(2n ** 63n), 2n ** 63n - 1n),
      count: fc.maxSafeInteger(),
      text: fc.string({ unit: 'binary' }),
      data: fc.uint8Array(),
      list: fc.array(long(0n, 2n ** 64n - 1n)),
    });
    fc.assert(
      fc.property(fields, (some) => {
        const value = { ...ZERO, ...some, inner: { ...ZERO, ...some } };
        assert.deepEqual(roundTrip(value), value);
      }),
      { seed: 1 },
    );
    assert.deepEqual(roundTrip({ ...ZERO, ...HARD }), { ...ZERO, ...HARD });
    assert.equal(Kinds.encode(ZERO).length, 0);
  });

  it("writes the bytes that the .proto describes, as protobufjs's own reader finds", () => {
    const type = loadSync(KINDS).lookupType('Kinds');
    const sent = {
      signed: HARD.signed,
      unsigned: HARD.unsigned,
      list: HARD.list,
      mood: 'ANGRY',
      byName: { a: {} },
    };
    assert.deepEqual(
      type.toObject(type.decode(Kinds.encode({ ...ZERO, ...sent })), { longs: String, enums: String }),
      sent,
    );
    assert.equal(Kinds.decode(type.encode({ mood: 3 }).finish()).mood, 'UNRECOGNIZED');
    assert.throws(
      () => Kinds.decode(type.encode({ count: '9007199254740993' }).finish()),
      /Kinds.count must be/,
    );
  });

  it('gives the same bytes and values in QuickJS, with no eval', async () => {
    const file = join(project, 'subject.ts');
    writeFileSync(
      file,
      `import { Kinds } from './generated/kinds';
      export async function run(json) {
        globalThis.eval = globalThis.Function = undefined;
        let deep = Kinds.decode(new Uint8Array());
        for (let i = 0; i < 24; i++) deep = { ...deep, inner: deep };
        Kinds.decode(Kinds.encode(deep));
        const bytes = Kinds.encode({ ...JSON.parse(json), data: new Uint8Array() });
        return { bytes: [...bytes], json: JSON.stringify(Kinds.decode(bytes)) };
      }`,
    );
    const value = { ...ZERO, ...HARD };
    const { bytes, json } = (await openInQuickJs(file)).call('run', JSON.stringify(value));
    assert.deepEqual(bytes, [...Kinds.encode(value)]);
    assert.deepEqual(JSON.parse(json), { ...value, data: {} });
  });

  it('refuses, by name, a value that the wire would change', () => {
    const loop = { ...ZERO };
    loop.inner = loop;
    for (const [fields, message] of [
      [{ small: 2 ** 31 }, /Kinds.small must be a whole number/],
      [{ small: undefined }, /Kinds.small must be/],
      [{ signed: 5 }, /Kinds.signed must be a string of digits/],
      [{ list: ['18446744073709551616'] }, /Kinds.list\[0\] must be/],
      [{ text: '\ud83d' }, /Kinds.text must be/],
      [{ real: NaN }, /Kinds.real must be a finite number/],
      [{ mood: 'SAD' }, /Kinds.mood must be one of CALM, ANGRY/],
      [{ byId: { '01': true } }, /A key of Kinds.byId/],
      [{ left: true, right: '' }, /oneof 'choice'/],
      [loop, /nested at most 24 deep/],
    ])
      assert.throws(() => Kinds.encode({ ...ZERO, ...fields }), message);
    assert.throws(() => defineValue('kinds', Kinds), /no place for bytes/);
  });

  it('follows imports, reads proto2, and is the same with a BOM and CRLF', () => {
    const text =
      'import "b.proto";\nmessage A {\n  optional B b = 1;\n  optional int32 id = 2;\n  required int32 n = 3;\n}\n';
    const clean = generate({ 'a.proto': text, 'b.proto': 'message B {}' });
    assert.match(clean[0].text, /b\?: B;\s+readonly id\?: number;\s+readonly n: number/);
    assert.deepEqual(generate({ 'a.proto': `\ufeff${text.replaceAll('\n', '\r\n')}` }), clean);
  });

  it('names the file and the mistake', () => {
    for (const [text, message] of [
      ['syntax = "proto3";\nmessage A { int32 = 1; }', /bad.proto: .*line 2/],
      ['syntax = "proto3"; message A { Missing m = 1; }', /bad.proto: .*Missing/],
      ['import "gone.proto";', /gone.proto/],
      ['message A { message B {} } message A_B {}', /both be exported as A_B/],
      [Buffer.from('message A {}', 'utf16le'), /not UTF-8/],
    ])
      assert.throws(
        () => generate({ 'bad.proto': text }),
        (error) => error instanceof UserError && message.test(error.message),
      );
  });
});
