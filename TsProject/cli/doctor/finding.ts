export interface Finding {
  readonly problem: string;
  readonly remedy?: string;
  /** The editor plays without it; only a player build is held up. */
  readonly isForPlayers?: boolean;
}
