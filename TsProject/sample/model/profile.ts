import { defineModule, Store } from 'puerstage';
import { DEFAULT_PORT } from '../shared/definitions';

/** Who plays, and on which server. It starts as the last sign-in left it. */
export const Profile = defineModule('profile', {
  create(services) {
    const { PlayerPrefs } = CS.UnityEngine;
    const name = PlayerPrefs.GetString('name', 'Lamplighter');
    const port = PlayerPrefs.GetString('port', `${DEFAULT_PORT}`);
    return new Store({ name, port }, services);
  },
});

export function rememberProfile({ name, port }: { name: string; port: string }): void {
  const { PlayerPrefs } = CS.UnityEngine;
  PlayerPrefs.SetString('name', name);
  PlayerPrefs.SetString('port', port);
  PlayerPrefs.Save();
}

export function isProfileRemembered(): boolean {
  return CS.UnityEngine.PlayerPrefs.HasKey('name');
}
