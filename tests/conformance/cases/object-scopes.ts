import { defineMessage, Objects } from 'puerstage';
import { equal } from '../expect';

const scopeOf = (t, gameObject) => t.game.get(Objects).scopeOf(gameObject);

export const objectScopes = {
  async 'it ends with an object that was never active, which asking does not activate'(t) {
    const parent = t.node('Hidden');
    parent.gameObject.SetActive(false);
    const { gameObject } = t.node('Child', parent);
    const idle = t.host.OpenIds;
    const scope = scopeOf(t, gameObject);
    equal(
      [scope.isPaused, scope === scopeOf(t, gameObject), gameObject.activeInHierarchy],
      [true, true, false],
    );
    CS.UnityEngine.Object.Destroy(parent.gameObject);
    await t.frames(2);
    equal([scope.isEnded, t.host.OpenIds, scopeOf(t, gameObject).isEnded], [true, idle, true]);
  },

  async 'it hears no messages while an ancestor is inactive'(t) {
    const Ping = defineMessage('Ping');
    const parent = t.node('Parent');
    const heard = [];
    t.game.messages.on(Ping, scopeOf(t, t.node('Child', parent).gameObject), (n) => heard.push(n));
    for (const [n, isActive] of [true, false, true].entries()) {
      parent.gameObject.SetActive(isActive);
      await t.frames(1);
      t.game.messages.send(Ping, n);
    }
    equal(heard, [0, 2]);
  },

  'one that was disposed leaves its object, which can have another'(t) {
    const { gameObject } = t.node('Pooled');
    scopeOf(t, gameObject).dispose();
    equal([gameObject.activeSelf, scopeOf(t, gameObject).isEnded], [true, false]);
  },
};
