import { listen, memoryStorage, SyncServer, wsTransport } from 'puerstage/server';
import { rules } from '../../TsProject/sample/server/rules';
import { Bag, models, Money, SellItem } from '../../TsProject/sample/shared/definitions';
import { createClient, drain } from '../runtime/sync/rig';
import { median, printRatio } from './measure';

const ROUNDS = 15;
const SALES_A_ROUND = 200;
const CONNECTIONS = 1000;
const SALES_A_CONNECTION = 10;

const itemOf = (id) => ({ id, name: 'Sword', type: 'weapon', price: 1 });

function serverWith(bagSize) {
  const onNewPlayer = (player) => {
    for (let id = 1; id <= bagSize; id++) player.model(Bag).set(id, itemOf(id));
  };
  return new SyncServer({ ...rules, onNewPlayer, storage: memoryStorage(), authenticate: (name) => name });
}

/** A client and a server whose frames are carried by hand, so that each side is timed alone. */
async function shop(bagSize) {
  const server = serverWith(bagSize);
  let client, onSent;
  const nextFrame = () => new Promise((resolve) => (onSent = resolve));
  const socket = { send: (frame) => onSent(frame), close() {} };
  const connection = server.accept(socket);
  const game = createClient({ open: (_, listener) => ((client = listener), socket) }, { models });
  const online = game.sync.connect(game.scope);
  await drain();
  onSent = (hello) => ((onSent = client.onFrame), connection.onFrame(hello));
  client.onOpen();
  await online;
  game.sync.model(Money).listen('gold', game.scope, () => undefined);
  for (let id = 1; id <= 10; id++) game.sync.model(Bag).listen(`${id}`, game.scope, () => undefined);

  return async function sellAndRestock(itemId) {
    game.kernel.tick(0.02, 0.02);
    let sent = nextFrame();
    const start = performance.now();
    const sale = game.request(SellItem, { itemId });
    const request = await sent;
    const asked = performance.now();
    sent = nextFrame();
    connection.onFrame(request);
    const reply = await sent;
    const served = performance.now();
    client.onFrame(reply);
    if ((await sale).code !== 'ok') throw new Error('The sale was refused.');
    const end = performance.now();
    onSent = client.onFrame;
    await server.update('ada', (player) => player.model(Bag).set(itemId, itemOf(itemId)));
    return {
      client: asked - start + end - served,
      server: served - asked,
      bytes: request.length + reply.length,
    };
  };
}

async function bagSizes() {
  const shops = [await shop(10), await shop(10_000)];
  const samples = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, sell] of shops.entries()) {
      for (let sale = 0; sale < SALES_A_ROUND; sale++) samples[index].push(await sell(1 + (sale % 10)));
    }
  }
  const both = (key) => samples.map((sales) => median(sales.map((sale) => sale[key])));
  const [few, many] = both('bytes');
  console.log(`One sale, request and reply: ${few} bytes from a bag of 10, ${many} from a bag of 10,000`);
  for (const side of ['client', 'server']) {
    const [small, large] = both(side);
    console.log(`One sale on the ${side}, bag of 10: ${(small * 1000).toFixed(0)} µs`);
    printRatio(`The ${side}'s time with a bag of 10,000, over a bag of 10`, large / small, { atMost: 2 });
  }
}

async function crowd() {
  const server = serverWith(SALES_A_CONNECTION);
  const listener = await listen(server);
  const games = Array.from({ length: CONNECTIONS }, (_, index) =>
    createClient(wsTransport, { models, url: listener.url, credential: `player-${index}` }),
  );
  const frames = setInterval(() => games.forEach(({ kernel }) => kernel.tick(0.1, 0.1)), 100);
  const giveUp = setTimeout(() => games.forEach(({ kernel }) => kernel.dispose()), 60_000);
  await Promise.all(games.map(({ sync, scope }) => sync.connect(scope)));
  const start = performance.now();
  await Promise.allSettled(
    games.map(async ({ request }) => {
      for (let itemId = 1; itemId <= SALES_A_CONNECTION; itemId++) await request(SellItem, { itemId });
    }),
  );
  const seconds = (performance.now() - start) / 1000;
  const counted = games.reduce((sum, game) => sum + game.state().money.gold, 0);
  clearInterval(frames);
  clearTimeout(giveUp);
  for (const { kernel } of games) kernel.dispose();
  await listener.close();
  const asked = CONNECTIONS * SALES_A_CONNECTION;
  console.log(
    `${CONNECTIONS} loopback connections: ${counted} of ${asked} sales counted, in ${seconds.toFixed(1)} s`,
  );
  if (counted !== asked) process.exitCode = 1;
}

void bagSizes().then(crowd);
