import { defineModule, defineStore, type Game, type GameDefinition, withFake } from 'puerstage';
import { typeOf } from './type-of';

declare const game: Game;
declare const definition: GameDefinition;
const Player = defineStore('player', { gold: 1 });
const Ads = defineModule('ads', {
  create: (services) => ({ shown: 0, reward: () => services.get(Player).get('gold') }),
  keep: ['shown'],
});

typeOf(game.get(Ads).reward()).is<number>(true);
withFake(definition, Ads, () => ({ shown: 1, reward: () => 5 }));

// @ts-expect-error: a fake has the whole of its module's type
withFake(definition, Ads, () => ({ shown: 1 }));
// @ts-expect-error: no such field to keep
defineModule('ads', { create: () => ({ shown: 0 }), keep: ['shwon'] });
// @ts-expect-error: a name is not a token
game.get('ads');
