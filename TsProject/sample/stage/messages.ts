// What passes between the HUD and Assets/Sample/Scripts/Fight.cs.
import { defineExternalMessage, defineMessage } from 'puerstage';

export type Fighter = 'hero' | 'warden';

export interface Health {
  readonly fighter: Fighter;
  readonly health: number;
  readonly maxHealth: number;
}

/** The Unity scene that holds the fight. */
export const ARENA = 'Arena';

/** Starts the fight or, after a hot reload, asks how it stands. */
export const JoinFight = defineMessage<{ level: number }>('JoinFight');
export const Strike = defineMessage('Strike');

export const HealthChanged = defineExternalMessage('HealthChanged', parseHealth);
export const Died = defineExternalMessage('Died', parseHealth);

function parseHealth(json: unknown): Health {
  const { fighter, health, maxHealth } = json as Record<string, unknown>;
  if (fighter !== 'hero' && fighter !== 'warden') throw new Error('Its fighter is unknown.');
  if (typeof health !== 'number' || typeof maxHealth !== 'number') throw new Error('Its health is missing.');
  return { fighter, health, maxHealth };
}
