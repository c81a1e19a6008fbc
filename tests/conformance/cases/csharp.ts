import { CSharp, defineMessage, TaskCancelled } from 'puerstage';
import { equal, matches, throws } from '../expect';
import { Damaged, Paused } from '../stage';

function listen(t, message, options?) {
  const heard = [];
  t.game.messages.on(message, t.game.scope, (payload) => void heard.push(payload), options);
  return heard;
}

/** Gives a list that holds how the wait ended, once it has. */
function follow(t, task, scope = t.game.scope) {
  const ends = [];
  t.game
    .get(CSharp)
    .task(task, scope)
    .then(
      (result) => ends.push(result),
      (error) => ends.push(error),
    );
  return ends;
}

export const csharpMessages = {
  async 'they arrive parsed and in order, on a later frame'(t) {
    const [damages, pauses] = [listen(t, Damaged), listen(t, Paused)];
    t.host.Send('Damaged', '{\n"enemy": "狼 🐺\\n", "amount": 1.5}');
    t.host.Send('Paused', null);
    t.host.Send('Damaged', '{"enemy": "bat", "amount": 2}');
    equal(damages, []);
    await t.frames(2);
    equal(damages, [
      { enemy: '狼 🐺\n', amount: 1.5 },
      { enemy: 'bat', amount: 2 },
    ]);
    equal(pauses, [undefined]);
  },

  async 'one reaches only the handlers of its key'(t) {
    const heard = listen(t, Damaged, { key: 'bat' });
    for (const enemy of ['wolf', 'bat']) t.host.Send('Damaged', JSON.stringify({ enemy, amount: 1 }));
    await t.frames(2);
    equal(heard, [{ enemy: 'bat', amount: 1 }]);
  },

  async 'an unknown name or a bad payload is an error that names it, and stops no other'(t) {
    const heard = listen(t, Damaged);
    t.host.Send('Damagd', '{}');
    for (const json of ['{"enemy": ', null, '{"enemy": "bat"}', '{"enemy": "bat", "amount": 3}'])
      t.host.Send('Damaged', json);
    await t.frames(2);
    const [unknown, ...unparsed] = t.errors.splice(0);
    matches(unknown, /^C# sent 'Damagd', which is not in defineGame's external messages/);
    for (const error of unparsed) matches(error, /^C# sent 'Damaged' with a payload that does not parse/);
    matches(unparsed[2], /It has no amount\.$/);
    equal([unparsed.length, heard], [3, [{ enemy: 'bat', amount: 3 }]]);
  },

  async 'C# hears what the script sends, after the call'(t) {
    const Fired = defineMessage('Fired');
    const csharp = t.game.get(CSharp);
    t.host.Subscribe('Fired');
    csharp.send(Fired, { at: '狼', power: 0.5 });
    csharp.send(Fired);
    throws(() => csharp.send(Fired, 1n), /^'Fired' could not be sent to C#/);
    equal(t.host.Heard, '');
    await t.frames(2);
    equal(t.host.Heard, '[{"at":"狼","power":0.5}][]');
  },
};

export const csharpTasks = {
  async 'one gives its result, and holds no id afterwards'(t) {
    const idle = t.host.OpenIds;
    const ends = follow(t, t.host.StartTask());
    await t.frames(3);
    equal(ends, []);
    t.host.ResolveTask('token');
    await t.frames(3);
    equal([ends, t.host.OpenIds], [['token'], idle]);
  },

  async 'one with no result gives undefined'(t) {
    const ends = follow(t, t.host.StartPlainTask());
    t.host.ResolveTask('unused');
    await t.frames(3);
    equal(ends, [undefined]);
  },

  async 'a fault is an Error with its type and message'(t) {
    const ends = follow(t, t.host.StartTask());
    t.host.FaultTask('No answer.');
    await t.frames(3);
    equal([ends[0] instanceof Error, ends[0].message], [true, 'TimeoutException: No answer.']);
  },

  async 'a cancelled one rejects, and is no error if nobody catches that'(t) {
    const task = t.host.StartTask();
    const ends = follow(t, task);
    if (!t.host.isMock) void t.game.get(CSharp).task(task, t.game.scope);
    t.host.CancelTask();
    await t.frames(3);
    equal([ends[0] instanceof TaskCancelled, t.errors], [true, []]);
  },

  async 'a result that comes after its scope has ended is dropped'(t) {
    const idle = t.host.OpenIds;
    const scope = t.game.scope.child();
    const ends = follow(t, t.host.StartTask(), scope);
    scope.dispose();
    equal(t.host.OpenIds, idle);
    t.host.ResolveTask('late');
    await t.frames(3);
    equal(
      ends.map((end) => [end.name, end instanceof TaskCancelled]),
      [['Cancelled', false]],
    );
  },

  async 'null is an error'(t) {
    const ends = follow(t, null);
    await t.frames(1);
    matches(ends[0].message, /^C# gave null to wait for/);
  },
};
