import type { MockUnity, SceneMock } from 'puerstage/mock';
import { ARENA, Died, type Fighter, HealthChanged, JoinFight, Strike } from './stage/messages';

const HERO_HEALTH = 100;
const STRIKE_DAMAGE = 10;
const BLOW_DAMAGE = 20;
const SECONDS_A_BLOW = 2;

/** Stands in for the sample's C#, in tests and in the preview. */
export default function mockSample(unity: MockUnity): void {
  unity.mockScene(ARENA, () => mockFight(unity));
}

/** Plays by the rules of Fight.cs. */
function mockFight({ csharp }: MockUnity): SceneMock {
  const hero = { fighter: 'hero' as Fighter, health: 0, maxHealth: 0 };
  const warden = { ...hero, fighter: 'warden' as Fighter };
  let level = 0;
  let windUp = 0;
  const isOn = (): boolean => hero.health > 0 && warden.health > 0;

  function hurt(target: typeof hero, damage: number): void {
    target.health = Math.max(target.health - damage, 0);
    report(target);
  }

  function report(target: typeof hero): void {
    csharp.send(HealthChanged, target);
    if (target.health === 0) csharp.send(Died, target);
  }

  const subscriptions = [
    csharp.subscribe(JoinFight, (asked) => {
      if (asked.level !== level) {
        level = asked.level;
        hero.health = hero.maxHealth = HERO_HEALTH;
        warden.health = warden.maxHealth = 30 + 20 * level;
      }
      [hero, warden].forEach(report);
    }),
    csharp.subscribe(Strike, () => isOn() && hurt(warden, STRIKE_DAMAGE)),
  ];

  return {
    update(seconds) {
      if (!isOn() || (windUp += seconds) < SECONDS_A_BLOW) return;
      windUp = 0;
      hurt(hero, BLOW_DAMAGE);
    },
    unload: () => subscriptions.forEach((unsubscribe) => unsubscribe()),
  };
}
