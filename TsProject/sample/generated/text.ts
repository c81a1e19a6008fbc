// Written by `puerstage generate` from the text tables. Do not edit.
import { definePhrases, defineTexts, type TextArgument } from 'puerstage/kit';
import enText from './text/en';
import ruText from './text/ru';
import zhText from './text/zh';

export type LanguageTag = 'en' | 'ru' | 'zh';

/** The arguments of each key. */
export interface TextKeys {
  /** All */
  "All": undefined;
  /** Appraisal */
  "Appraisal": undefined;
  /** Appraise */
  "Appraise": undefined;
  /** Armour */
  "Armour": undefined;
  /** CHAPTER ONE */
  "CHAPTER ONE": undefined;
  /** Camp */
  "Camp": undefined;
  /** Equipment */
  "Equipment": undefined;
  /** FIGHT */
  "FIGHT": undefined;
  /** Fog Warden */
  "Fog Warden": undefined;
  /** Gear */
  "Gear": undefined;
  /** Hold to sell at once */
  "Hold to sell at once": undefined;
  /** How to play */
  "How to play": undefined;
  /** Keep the last light burning */
  "Keep the last light burning": undefined;
  /** LANTERNFALL */
  "LANTERNFALL": undefined;
  /** Language */
  "Language": undefined;
  /** Lighting the way... */
  "Lighting the way...": undefined;
  /** Mail */
  "Mail": undefined;
  /** Mailbox */
  "Mailbox": undefined;
  /** Merchant's Coat */
  "Merchant's Coat": undefined;
  /** Music */
  "Music": undefined;
  /** Name */
  "Name": undefined;
  /** No */
  "No": undefined;
  /** Notice board */
  "Notice board": undefined;
  /** Pedlar's Dagger */
  "Pedlar's Dagger": undefined;
  /** RETRY */
  "RETRY": undefined;
  /** Reconnecting... */
  "Reconnecting...": undefined;
  /** START */
  "START": undefined;
  /** STRIKE */
  "STRIKE": undefined;
  /** Say something */
  "Say something": undefined;
  /** See my gear */
  "See my gear": undefined;
  /** Send */
  "Send": undefined;
  /** Server port, or host and port */
  "Server port, or host and port": undefined;
  /** Settings */
  "Settings": undefined;
  /** Skip */
  "Skip": undefined;
  /** Sounds */
  "Sounds": undefined;
  /** TO BATTLE */
  "TO BATTLE": undefined;
  /** Tasks */
  "Tasks": undefined;
  /** Tavern */
  "Tavern": undefined;
  /** The Drowned Road */
  "The Drowned Road": undefined;
  /** The smith would pay */
  "The smith would pay": undefined;
  /** Weapons */
  "Weapons": undefined;
  /** Yes */
  "Yes": undefined;
  /** You */
  "You": undefined;
  /** Nothing to sell */
  "appraisal.empty": undefined;
  /** Finest: {item} */
  "appraisal.finest": { "item": TextArgument };
  /** {count, plural, one {# item} other {# items}} */
  "count.all": { "count": number };
  /** {count, plural, one {# piece} other {# pieces}} of armour */
  "count.armour": { "count": number };
  /** {count, plural, one {# weapon} other {# weapons}} */
  "count.weapon": { "count": number };
  /** {amount, number, ::group-off} gold */
  "gold": { "amount": number };
  /** Take the gold. */
  "guide.agree": undefined;
  /** Now face the Fog Warden. */
  "guide.fight": undefined;
  /** Your gear is in here. */
  "guide.gear": undefined;
  /** Pick something to sell. */
  "guide.item": undefined;
  /** A warden was seen past the mill. Go armed. */
  "letter.fog.body": undefined;
  /** The watchtower */
  "letter.fog.sender": undefined;
  /** Fog on the old road */
  "letter.fog.subject": undefined;
  /** New blades are in your bag. Sell what you cannot carry. */
  "letter.gift.body": undefined;
  /** The smithy */
  "letter.gift.sender": undefined;
  /** A gift for the road */
  "letter.gift.subject": undefined;
  /** Nine nights are left at this rate. */
  "letter.oil.body": undefined;
  /** The stores */
  "letter.oil.sender": undefined;
  /** Oil is running low */
  "letter.oil.subject": undefined;
  /** Type a port from 1 to 65535, or on a phone a host and port, such as 192.168.1.5:7350. */
  "login.badPort": undefined;
  /** Connecting... */
  "login.connecting": undefined;
  /** Type a name first. */
  "login.denied": undefined;
  /** No server answers there. Run "npm start" in the project, and try again. */
  "login.offline": undefined;
  /** The server is newer than this game. */
  "login.outdated": undefined;
  /** Ashen {thing} {grade} */
  "make.Ashen": { "thing": TextArgument; "grade": TextArgument; "kind": string };
  /** Ember {thing} {grade} */
  "make.Ember": { "thing": TextArgument; "grade": TextArgument; "kind": string };
  /** Gilded {thing} {grade} */
  "make.Gilded": { "thing": TextArgument; "grade": TextArgument; "kind": string };
  /** Moonlit {thing} {grade} */
  "make.Moonlit": { "thing": TextArgument; "grade": TextArgument; "kind": string };
  /** Rusty {thing} {grade} */
  "make.Rusty": { "thing": TextArgument; "grade": TextArgument; "kind": string };
  /** A new day in {seconds, duration} */
  "notice.day": { "seconds": number };
  /** The board cannot be read just now. */
  "notice.failed": undefined;
  /** Reading the board... */
  "notice.loading": undefined;
  /** Leave the game? */
  "quit": undefined;
  /** It rang twice at dusk. The old folk have packed their carts. */
  "rumour.bell.text": undefined;
  /** A bell under the lake */
  "rumour.bell.title": undefined;
  /** There has been no wind for a week, and no miller for a year. */
  "rumour.mill.text": undefined;
  /** The mill turns at night */
  "rumour.mill.title": undefined;
  /** It burns green, and the wardens will not come near it. */
  "rumour.oil.text": undefined;
  /** Oil from the marsh */
  "rumour.oil.title": undefined;
  /** You said that last night. */
  "saying.again": undefined;
  /** Aye. */
  "saying.aye": undefined;
  /** Evening. */
  "saying.evening": undefined;
  /** I took the old road past the mill, and the fog was so thick that I lost sight of my own lantern. Nev */
  "saying.fog": undefined;
  /** The smith pays well for anything with an edge, if you can carry it back. */
  "saying.smith": undefined;
  /** Sold {item} */
  "sell.done": { "item": TextArgument };
  /** {item} is gone already */
  "sell.gone": { "item": TextArgument };
  /** Sell {item} for {price} gold? */
  "sell.question": { "item": TextArgument; "price": number };
  /** No answer yet. Check your bag later. */
  "sell.unknown": undefined;
  /** No connection. Nothing was sold. */
  "sell.unsent": undefined;
  /** Selling... */
  "sell.waiting": undefined;
  /** The ferryman */
  "speaker.ferryman": undefined;
  /** Maud */
  "speaker.maud": undefined;
  /** Old Wick */
  "speaker.wick": undefined;
  /** DEFEAT */
  "stage.defeat": undefined;
  /** Stage {level} */
  "stage.level": { "level": TextArgument };
  /** Retreat from the fight? */
  "stage.retreat": undefined;
  /** VICTORY */
  "stage.victory": undefined;
  /** Done */
  "task.done": undefined;
  /** Hold {goal} gold */
  "task.hold": { "goal": number };
  /** Task done: {title}. See your tasks? */
  "task.news": { "title": TextArgument };
  /** {gold} and the {item} */
  "task.reward": { "gold": TextArgument; "item": TextArgument };
  /** Night {night} */
  "tavern.night": { "night": TextArgument };
  /** Bow */
  "thing.Bow": undefined;
  /** Cloak */
  "thing.Cloak": undefined;
  /** Helm */
  "thing.Helm": undefined;
  /** Shield */
  "thing.Shield": undefined;
  /** Spear */
  "thing.Spear": undefined;
  /** Sword */
  "thing.Sword": undefined;
}

/** Makes a phrase from a key and its arguments. */
export const t = definePhrases<TextKeys>();

/** The game's languages, and the player's choice. Get it in the game's `setup`. */
export const Texts = defineTexts<LanguageTag>([enText, ruText, zhText]);
