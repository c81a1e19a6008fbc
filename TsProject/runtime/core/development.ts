/** `puerstage build` defines this as true. It does not exist anywhere else. */
declare const PUERSTAGE_RELEASE: true | undefined;

/** Whether to make the checks that a released game does without. */
export const IS_DEVELOPMENT = typeof PUERSTAGE_RELEASE === 'undefined';
