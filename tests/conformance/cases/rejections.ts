import { Cancelled } from 'puerstage';
import { equal } from '../expect';

/** A promise that is rejected with no handler. Only PuerTS has the alarm, so the mock's hands raise it. */
function reject(t, reason) {
  const promise = Promise.reject(reason);
  if (t.host.isMock) t.host.raiseAlarm(promise, reason);
  return promise;
}

async function passJobs() {
  for (let i = 0; i < 20; i++) await undefined;
}

export const rejections = {
  async 'one that nobody handles reaches onError once, whatever its reason'(t) {
    void reject(t, new Error('boom'));
    void reject(t, 'a faulted task');
    await t.frames(3);
    equal(
      t.errors
        .splice(0)
        .map((message) => message.replace('A promise was rejected and nothing handled it: ', '')),
      ['boom', 'a faulted task'],
    );
  },

  async 'one that is caught or awaited many jobs later is no error'(t) {
    const [caught, awaited] = [reject(t, new Error('caught')), reject(t, new Error('awaited'))];
    await passJobs();
    const heard = [await caught.catch(({ message }) => message)];
    try {
      await awaited;
    } catch ({ message }) {
      heard.push(message);
    }
    equal(heard, ['caught', 'awaited']);
  },

  async "Cancelled is no error, nor is an earlier bundle's copy of it"(t) {
    void reject(t, new Cancelled());
    void reject(t, Object.assign(new Error('ended'), { name: 'Cancelled' }));
    await t.frames(3);
    equal(t.errors, []);
  },
};
