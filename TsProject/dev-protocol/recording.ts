/** An object on screen, as the test driver names one. */
export type RecordedTarget =
  | string
  | { readonly text: string; readonly within?: string }
  | { readonly path: string; readonly beside?: string; readonly index?: number };

/** A call that a test makes: its name, and then its arguments. They are data, and never code. */
export type Step =
  | readonly ['click' | 'waitFor' | 'waitUntilGone', RecordedTarget]
  | readonly ['longPress' | 'slide' | 'choose', RecordedTarget, number]
  | readonly ['toggle', RecordedTarget, boolean]
  | readonly ['type', RecordedTarget, string, { readonly end: 'blur' | 'submit' }]
  | readonly ['drag' | 'scroll', RecordedTarget, { readonly x: number; readonly y: number }]
  | readonly ['pressBack']
  | readonly ['chooseLanguage', string]
  | readonly ['setScreenSize', number, number]
  | readonly ['setSafeArea', number, number, number, number];

/** What a player did and saw, from the game's start. */
export interface Recording {
  readonly title: string;
  readonly steps: readonly Step[];
}
