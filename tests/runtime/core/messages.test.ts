import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { Cancelled, defineMessage, MessageRegistry, Scope } from 'puerstage';
import { useErrors } from './support';

const Hit = defineMessage('Hit');
const Died = defineMessage('Died');

describe('MessageRegistry', () => {
  const errors = useErrors();
  let messages, scope, heard;
  const hear = (name) => (payload) => heard.push(`${name}${payload ?? ''}`);
  beforeEach(() => ([messages, scope, heard] = [new MessageRegistry(errors), new Scope(), []]));

  it('runs survivors once, the removed never, and newcomers next time', () => {
    const stopA = messages.on(Hit, scope, (n) => {
      hear('a')(n);
      stopA();
      stopB();
      messages.on(Hit, scope, hear('d'));
    });
    const stopB = messages.on(Hit, scope, hear('b'));
    messages.on(Hit, scope, hear('c'));
    messages.send(Hit, 1);
    messages.send(Hit, 2);
    assert.deepEqual(heard, ['a1', 'c1', 'c2', 'd2']);
  });

  it('reports a handler that throws or rejects, and goes on', async () => {
    messages.on(Hit, scope, () => assert.fail('now'));
    messages.on(Hit, scope, () => Promise.reject(new Error('later')));
    messages.on(Hit, scope, () => Promise.reject(new Cancelled()));
    messages.on(Hit, scope, hear('a'));
    messages.send(Hit);
    messages.send(Hit, 1, 'key');
    await setImmediate();
    assert.deepEqual(heard, ['a', 'a1']);
    const causes = ['now', 'now', 'later', 'later'];
    assert.deepEqual(
      errors.take(),
      causes.map((cause) => `A handler of 'Hit' threw: ${cause}`),
    );
  });

  it('reports the message of a thrown value that is no Error', async () => {
    messages.on(Hit, scope, () => Promise.reject({ code: 3, message: 'No network' }));
    messages.send(Hit);
    await setImmediate();
    assert.deepEqual(errors.take(), ["A handler of 'Hit' threw: No network"]);
  });

  it('works on after onError itself has thrown, however often', () => {
    const strict = new MessageRegistry({ onError: (error) => assert.fail(error) });
    const stop = strict.on(Hit, scope, () => assert.fail('boom'));
    for (let i = 0; i < 30; i++) assert.throws(() => strict.send(Hit), /boom/);
    stop();
    strict.on(Hit, scope, hear('a'));
    strict.send(Hit);
    assert.deepEqual(heard, ['a']);
  });

  it('skips a scope while one above it is paused', () => {
    scope.pause();
    messages.on(Hit, scope.child(), hear('a'));
    messages.send(Hit, 1);
    scope.resume();
    messages.send(Hit, 2);
    assert.deepEqual(heard, ['a2']);
  });

  it('calls no handler of a scope that has begun to end', () => {
    messages.on(Hit, scope, hear('a'));
    scope.add(() => messages.send(Hit));
    scope.dispose();
    messages.on(Hit, scope, hear('b'));
    messages.send(Hit);
    assert.deepEqual(heard, []);
  });

  it('reports by name a required message that nobody hears', () => {
    const Save = defineMessage('Save', { required: true });
    messages.send(Hit);
    messages.on(Save, scope, hear('a'), { key: 1 });
    messages.send(Save, '', 1);
    assert.deepEqual(errors.take(), []);
    messages.send(Save, '', 2);
    scope.dispose();
    messages.send(Save);
    assert.deepEqual(
      errors.take(),
      Array(2).fill("'Save' is required, but was sent with no handler to hear it."),
    );
  });

  it('counts a handler removed during this send as nobody', () => {
    const Save = defineMessage('Save', { required: true });
    const stop = messages.on(Save, scope, hear('a'));
    messages.on(Hit, scope, () => {
      stop();
      messages.send(Save);
    });
    messages.send(Hit);
    assert.match(errors.take().join(), /'Save' is required/);
  });

  it('calls a once handler once, even if it sends the message again', () => {
    messages.once(Hit, scope, (n) => heard.push(n) && messages.send(Hit, n + 1));
    messages.send(Hit, 1);
    assert.deepEqual(heard, [1]);
  });

  it('awaits the next message, unless the scope ends first', async () => {
    const [hit, died] = [messages.next(Hit, scope, { key: 'orc' }), messages.next(Died, scope)];
    messages.send(Hit, 1, 'elf');
    messages.send(Hit, 2, 'orc');
    assert.equal(await hit, 2);
    scope.dispose();
    await assert.rejects(died, Cancelled);
  });

  it('holds posts, in order, and what they post, for the frame after', () => {
    const child = messages.child();
    child.on(Hit, scope, (n) => heard.push(n) && n === 1 && messages.post(Hit, 3));
    child.post(Hit, 1);
    messages.post(Hit, 2);
    assert.deepEqual(heard, []);
    messages.sendPosted();
    assert.deepEqual(heard, [1, 2]);
    messages.sendPosted();
    assert.deepEqual(heard, [1, 2, 3]);
  });

  it('lets a child hear its parent, but not a parent its child or a child its sibling', () => {
    const [left, right] = [messages.child(), messages.child()];
    left.child().on(Hit, scope, hear('grandchild'));
    messages.on(Hit, scope, hear('parent'));
    right.on(Hit, scope, hear('right'));
    messages.send(Hit, 1);
    left.send(Hit, 2);
    assert.deepEqual(heard, ['grandchild1', 'parent1', 'right1', 'grandchild2']);
  });

  it('stops a message that sends itself twice over, with one error, and works afterwards', () => {
    let calls = 0;
    const stop = messages.on(Hit, scope, () => {
      calls++;
      messages.send(Hit);
      messages.send(Hit);
    });
    messages.send(Hit);
    assert.equal(calls, 16);
    assert.match(errors.take().join('|'), /^'Hit' was dropped, 16 sends deep[^|]*$/);
    stop();
    messages.on(Hit, scope, hear('a'));
    messages.send(Hit);
    assert.deepEqual(heard, ['a']);
  });
});
