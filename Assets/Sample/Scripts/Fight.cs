using System;
using PuerStage;
using UnityEngine;

namespace Lanternfall
{
    /// <summary>
    /// A duel with the Fog Warden. It knows nothing of the HUD: <c>stage/messages.ts</c> lists what they say to
    /// each other.
    /// </summary>
    public sealed class Fight : MonoBehaviour
    {
        const int HeroHealth = 100;
        const int StrikeDamage = 10;
        const int BlowDamage = 20;
        const float SecondsABlow = 2;

        readonly Fighter hero = new Fighter { fighter = "hero" };
        readonly Fighter warden = new Fighter { fighter = "warden" };
        IDisposable[] subscriptions;
        int level;
        float windUp;

        bool IsOn => hero.health > 0 && warden.health > 0;

        void OnEnable() =>
            subscriptions = new[]
            {
                StageMessages.Subscribe("JoinFight", json => Join(JsonUtility.FromJson<Entry>(json).level)),
                StageMessages.Subscribe("Strike", _ => Hurt(warden, StrikeDamage)),
            };

        void OnDisable() => Array.ForEach(subscriptions, subscription => subscription.Dispose());

        void Update()
        {
            if (!IsOn)
                return;
            windUp += Time.deltaTime;
            if (windUp >= SecondsABlow)
            {
                windUp = 0;
                Hurt(hero, BlowDamage);
            }
            // The fog swells as a blow nears.
            transform.localScale = Vector3.one * (1 + windUp / SecondsABlow);
        }

        /// <summary>A HUD joins again after a hot reload, and finds the fight as it stands.</summary>
        void Join(int askedLevel)
        {
            if (askedLevel != level)
            {
                level = askedLevel;
                hero.health = hero.maxHealth = HeroHealth;
                warden.health = warden.maxHealth = 30 + 20 * level;
            }
            Report(hero);
            Report(warden);
        }

        void Hurt(Fighter target, int damage)
        {
            if (!IsOn)
                return;
            target.health = Math.Max(target.health - damage, 0);
            Report(target);
        }

        static void Report(Fighter target)
        {
            var json = JsonUtility.ToJson(target);
            StageMessages.Send("HealthChanged", json);
            if (target.health == 0)
                StageMessages.Send("Died", json);
        }

        [Serializable]
        public sealed class Entry
        {
            public int level;
        }

        [Serializable]
        public sealed class Fighter
        {
            public string fighter;
            public int health;
            public int maxHealth;
        }
    }
}
