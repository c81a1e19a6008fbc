// What both ends of envelope.proto agree on.
export * from './generated/envelope';

export const PROTOCOL_VERSION = 1;

/** How many requests a client may have sent from its first pending one on, and so how many replies are kept for it. */
export const WINDOW = 8;

/** The size of the largest frame that a client may send. */
export const MAX_FRAME_BYTES = 64 * 1024;

/** The id of the one entry of a model that is a single value. */
export const VALUE_ID = '';
