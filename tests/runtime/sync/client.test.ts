import assert from 'node:assert/strict';
import { Cancelled, Player } from 'puerstage';
import { memoryStorage } from 'puerstage/server';
import { defineRequest, OutcomeUnknown, RequestFailed, RequestNotSent } from 'puerstage/sync';
import { ClientFrame, ServerFrame } from '../../../TsProject/runtime/sync/protocol';
import { addGold } from '../../../TsProject/sample/server/money';
import { Bag, Money, SellItem } from '../../../TsProject/sample/shared/definitions';
import { createRig, drain } from './rig';

const sell = (client, itemId) => client.request(SellItem, { itemId });
const goldOf = (client) => client.sync.model(Money).get('gold');
const losing = (kind) => ({
  drop: (direction, frame) => kind in (direction === 'to-server' ? ClientFrame : ServerFrame).decode(frame),
});

describe('the sync client', () => {
  let rig, ada;
  beforeEach(async () => {
    rig = createRig();
    ada = await rig.online();
  });
  afterEach(() => assert.deepEqual([...rig.errors, ...ada.errors], []));

  it('writes every model before any listener runs, and resolves after that', async () => {
    const heard = [];
    ada.sync.model(Bag).listen('1', ada.scope, () => heard.push(`bag, at ${goldOf(ada)}`));
    ada.sync
      .model(Money)
      .listen('gold', ada.scope, () => heard.push(`gold, with ${ada.sync.model(Bag).get('1')}`));
    heard.push(await sell(ada, 1));
    assert.deepEqual(heard, [
      'bag, at 125',
      'gold, with undefined',
      { code: 'ok', body: { itemId: 1 }, result: { earned: 25 } },
    ]);
  });

  it('throws on a write from game code', () => {
    assert.throws(() => ada.sync.model(Money).set('gold', 1e6), /Only sync writes to 'money'/);
    assert.throws(() => ada.sync.model(Bag).delete('1'), /Only sync writes to 'bag'/);
    assert.equal(goldOf(ada), 100);
  });

  for (const kind of ['request', 'reply']) {
    it(`applies a request once when its ${kind} is lost`, async () => {
      rig.network.faults = losing(kind);
      const sale = sell(ada, 1);
      await rig.pass(5);
      rig.network.faults = {};
      assert.equal((await rig.finish(sale)).code, 'ok');
      assert.equal(goldOf(ada), 125);
    });
  }

  it('keeps requests that are made while it is disconnected, and runs them in order', async () => {
    rig.network.disconnect();
    const ids = Array.from({ length: 20 }, (_, i) => 1 + (i >> 1));
    const responses = await rig.finish(Promise.all(ids.map((id) => sell(ada, id))));
    assert.deepEqual(
      responses.map(({ code }) => code),
      ids.map((_, i) => (i % 2 ? 'no-such-item' : 'ok')),
    );
  });

  it('fails a call as unknown at its deadline, and shows the truth later', async () => {
    rig.network.faults = { drop: (direction) => direction === 'to-client' };
    await assert.rejects(rig.finish(sell(ada, 1)), { name: 'OutcomeUnknown' });
    rig.network.faults = {};
    await rig.finish(ada.sync.connect(ada.scope));
    assert.equal(goldOf(ada), 125);
  });

  for (const [end, bringAbout] of Object.entries({
    'its deadline': () => rig.pass(31),
    disconnecting: () => ada.sync.disconnect(),
  })) {
    it(`tells a call that was never sent from one that was, at ${end}`, async () => {
      const { network, server } = rig;
      network.faults = losing('reply');
      const sent = sell(ada, 1).catch((error) => error);
      await drain();
      network.server = undefined;
      network.disconnect();
      await rig.pass(1);
      const unsent = sell(ada, 2).catch((error) => error);
      await bringAbout();
      assert.equal((await sent).name, 'OutcomeUnknown');
      assert.match((await unsent).message, /was never sent, and so was not applied/);
      assert.ok((await unsent) instanceof RequestNotSent);
      assert.ok((await unsent) instanceof OutcomeUnknown, 'one catch takes every call that had no answer');
      Object.assign(network, { server, faults: {} });
      await rig.finish(ada.sync.connect(ada.scope));
      await rig.pass(5);
      assert.equal(goldOf(ada), 125);
    });
  }

  it('never meets an old reply after a relaunch', async () => {
    await sell(ada, 1);
    ada.kernel.dispose();
    assert.equal((await sell(await rig.online(), 2)).result.earned, 30);
  });

  it('is refused a request that the server no longer remembers', async () => {
    rig.network.faults = { drop: (direction) => direction === 'to-client' };
    const sale = sell(ada, 1);
    sale.catch(() => undefined);
    await drain();
    rig.network.faults = {};
    rig.network.disconnect();
    // No frames run, so that Ada stays away.
    for (let boot = 0; boot < 16; boot++) {
      const other = await rig.online();
      await sell(other, 9999);
      other.kernel.dispose();
    }
    await assert.rejects(rig.finish(sale), /older than the replies/);
    assert.equal((await rig.finish(sell(ada, 1))).code, 'no-such-item');
  });

  it('takes pushes, and a snapshot after a lost one', async () => {
    await rig.server.update('ada', (player) => addGold(player, 1));
    await drain();
    assert.equal(goldOf(ada), 101);
    rig.network.faults = losing('push');
    await rig.server.update('ada', (player) => player.model(Bag).delete(3));
    await rig.pass(6);
    assert.equal(ada.sync.model(Bag).get('3'), undefined);
    assert.deepEqual(ada.state(), await rig.stateOf('ada'));
  });

  it('tells only the listeners of what a snapshot changes', async () => {
    const heard = [];
    for (const id of ['1', '2']) ada.sync.model(Bag).listen(id, ada.scope, () => heard.push(id));
    rig.network.disconnect();
    await rig.server.update('ada', (player) => player.model(Bag).delete(2));
    await rig.pass(1);
    assert.deepEqual(heard, ['2']);
  });

  it('notices a silent connection, and backs off while the server is away', async () => {
    const statuses = [];
    ada.sync.status.listen(ada.scope, (status) => statuses.push(status));
    const { network, server } = rig;
    const open = network.open.bind(network);
    let attempts = 0;
    network.open = (...parameters) => (attempts++, open(...parameters));
    network.faults = { loss: 1 };
    network.server = undefined;
    await rig.pass(60);
    assert.ok(attempts >= 6 && attempts <= 11, `${attempts} attempts`);
    Object.assign(network, { server, faults: {} });
    await rig.pass(16);
    assert.deepEqual(statuses, ['reconnecting', 'online']);
  });

  it('counts no pause against a deadline, and tests the connection on waking', async () => {
    rig.network.faults = { loss: 1 };
    const sale = sell(ada, 1);
    ada.kernel.tick(0.3, 3600);
    await rig.pass(3.1);
    assert.equal(ada.sync.status.get(), 'reconnecting');
    rig.network.faults = {};
    assert.equal((await rig.finish(sale)).code, 'ok');
  });

  it('resumes after a hot reload, with its models and its requests but no saved credential', async () => {
    rig = createRig({ authenticate: () => 'ada' });
    const before = await rig.online({ credential: 'secret-token' });
    rig.network.faults = losing('reply');
    const sent = assert.rejects(sell(before, 1), Cancelled);
    await drain();
    rig.network.faults = losing('request');
    const lost = assert.rejects(sell(before, 2), Cancelled);
    const saved = before.kernel.saveState();
    before.kernel.dispose();
    await Promise.all([sent, lost]);
    assert.doesNotMatch(JSON.stringify(saved), /secret-token/);

    rig.network.faults = {};
    const after = rig.client({ credential: 'secret-token', saved });
    assert.equal(goldOf(after), 100);
    assert.equal((await rig.finish(sell(after, 3))).result.earned, 35);
    assert.equal(goldOf(after), 100 + 25 + 30 + 50 + 35);
  });

  it('still applies the changes of a request whose scope has ended', async () => {
    const screen = ada.scope.child();
    const sale = ada.sync.request(SellItem, { itemId: 1 }, screen);
    screen.dispose();
    await assert.rejects(sale, Cancelled);
    await drain();
    assert.equal(goldOf(ada), 125);
  });

  it('does not resend to a server that has lost its data', async () => {
    rig.network.faults = losing('reply');
    const sale = sell(ada, 1);
    await drain();
    await rig.restartServer(memoryStorage());
    await assert.rejects(rig.finish(sale), OutcomeUnknown);
    assert.equal((await rig.stateOf('ada')).money.gold, 100);
  });

  it('leaves nothing of a player behind on disconnecting', async () => {
    rig.network.faults = losing('request');
    const sale = sell(ada, 1);
    ada.sync.disconnect();
    await assert.rejects(sale, OutcomeUnknown);
    await rig.pass(20);
    assert.deepEqual(ada.state(), { money: { gold: 0 }, bag: {}, tasks: {} });
    assert.equal(ada.sync.status.get(), 'offline');
  });

  it('never runs a request as the player who logs in after it was made', async () => {
    const shared = createRig({ authenticate: (name) => (name === 'stale' ? undefined : name) });
    let credential = 'ada';
    const phone = await shared.online({ endpoint: () => ({ url: '', credential }) });
    const logIn = (name) => ((credential = name), shared.finish(phone.sync.connect(phone.scope)));
    const failures = [];
    const ask = (kind) => failures.push(assert.rejects(sell(phone, 1), kind));

    credential = 'stale';
    shared.server.disconnect('ada');
    await shared.pass(1);
    assert.equal(phone.sync.status.get(), 'denied');
    ask(OutcomeUnknown);
    await logIn('bob');

    phone.sync.disconnect();
    ask(/nobody is logged in/);
    const refused = logIn('stale');
    ask(/refused the login/);
    await refused;
    ask(/nobody is logged in/);
    await logIn('bob');

    await shared.finish(Promise.all(failures));
    for (const name of ['ada', 'bob']) assert.equal((await shared.stateOf(name)).money.gold, 100);
  });

  const firstAnswers = {
    'named another player': () => ({ url: '', credential: 'ada' }),
    'named another server': () => ({ url: 'elsewhere', credential: 'bob' }),
    failed: () => assert.fail('no token'),
  };
  for (const [how, first] of Object.entries(firstAnswers)) {
    it(`fails a request made before the first welcome, when the endpoint then ${how}`, async () => {
      const { network, server } = rig;
      network.server = undefined;
      let endpoint = first;
      const phone = rig.client({ endpoint: () => endpoint() });
      const login = phone.sync.connect(phone.scope);
      const failure = assert.rejects(sell(phone, 1), { name: 'RequestFailed', message: /login changed/ });
      await drain();
      endpoint = () => ({ url: '', credential: 'bob' });
      network.server = server;
      const again = phone.sync.connect(phone.scope);
      const sale = sell(phone, 2);
      await rig.finish(Promise.all([login, again, failure, sale]));
      assert.equal((await rig.stateOf('bob')).money.gold, 130);
    });
  }

  it('keeps a request made before the first welcome while the login stays the same', async () => {
    const { network, server } = rig;
    network.server = undefined;
    const bob = rig.client({ credential: 'bob' });
    const both = Promise.all([bob.sync.connect(bob.scope), sell(bob, 1)]);
    await rig.pass(3);
    network.server = server;
    assert.equal((await rig.finish(both))[1].code, 'ok');
  });

  it('tells who is signed in, with their models in place, from the first welcome until it disconnects', async () => {
    const phone = rig.client({ credential: 'bob' });
    const heard = [];
    phone.sync.playerId.listenGet(phone.scope, (id) => heard.push([id, goldOf(phone)]));
    await phone.sync.connect(phone.scope);
    rig.network.disconnect();
    assert.equal(
      rig.client({ credential: 'bob', saved: phone.kernel.saveState() }).sync.playerId.get(),
      'bob',
    );
    await rig.pass(2);
    phone.sync.disconnect();
    assert.deepEqual(heard, [
      [undefined, 0],
      ['bob', 100],
      [undefined, 0],
    ]);
  });

  it("signs the game's Player in, and out only on disconnecting", async () => {
    const phone = rig.client({ credential: 'bob' });
    const player = phone.kernel.get(Player);
    void phone.sync.connect(phone.scope);
    assert.equal(await player.whenKnown(), 'bob');
    rig.network.disconnect();
    assert.equal(player.id.get(), 'bob');
    phone.sync.disconnect();
    assert.equal(player.id.get(), undefined);
  });

  it('keeps its models and requests while an expired token is renewed', async () => {
    let [valid, credential] = ['first', 'first'];
    const strict = createRig({ authenticate: (token) => (token === valid ? 'ada' : undefined) });
    const phone = await strict.online({ endpoint: () => ({ url: '', credential }) });
    valid = 'second';
    strict.server.disconnect('ada');
    const sale = sell(phone, 1);
    await strict.pass(1);
    assert.deepEqual([phone.sync.status.get(), goldOf(phone)], ['denied', 100]);
    credential = valid;
    await phone.sync.connect(phone.scope);
    assert.equal((await strict.finish(sale)).code, 'ok');
  });

  it('applies nothing of changes that it cannot read whole', async () => {
    const decode = (bytes) => (bytes.length > 100 ? assert.fail('unreadable') : Bag.codec.decode(bytes));
    const phone = await rig.online({ models: [Money, { ...Bag, codec: { ...Bag.codec, decode } }] });
    const before = phone.state();
    await rig.server.update('ada', (player) => {
      player.model(Money).set({ gold: 1 });
      player.model(Bag).set(1, { ...before.bag[1], name: 'a'.repeat(100) });
    });
    await rig.pass(3);
    assert.deepEqual(phone.state(), before);
    assert.match(phone.errors[0].message, /same .proto/);
  });

  it('stops when it is denied, and tries a new credential when asked', async () => {
    const strict = createRig({ authenticate: (token) => (token === 'fresh' ? 'ada' : undefined) });
    const tokens = ['stale', 'fresh'];
    const client = strict.client({ endpoint: async () => ({ url: '', credential: tokens.shift() }) });
    assert.equal(await client.sync.connect(client.scope), 'denied');
    await strict.pass(20);
    assert.deepEqual(tokens, ['fresh']);
    assert.equal(await client.sync.connect(client.scope), 'online');
  });

  it('says what is wrong with a request that cannot be served', async () => {
    await assert.rejects(sell(ada, 1.5), /Sale.itemId must be a whole number/);
    await assert.rejects(ada.request(defineRequest('buy')), RequestFailed);
    const Shout = defineRequest('shout', { body: Bag.codec });
    const body = { id: 0, name: 'a'.repeat(70_000), type: 'weapon', price: 0 };
    await assert.rejects(ada.request(Shout, body), /'shout' was not applied: its body is 70004 bytes/);
  });
});
