import type { Backstage } from './backstage';
import { outcomeOf } from './command-queue';
import type { Gate } from './gate';
import type { Destination } from './guards';
import { matchLink } from './links';
import type { Outcome } from './navigation';
import type { Opener } from './opener';

/** Follows deep links. One that a guard redirects, to a login say, is held until the guard allows it. */
export class LinkFollower {
  private held: Destination | undefined;
  private newest: Destination | undefined;

  constructor(
    private readonly backstage: Backstage,
    private readonly gate: Gate,
    private readonly opener: Opener,
  ) {}

  async open(url: string): Promise<Outcome> {
    const { registry, services } = this.backstage;
    try {
      return await this.follow(matchLink(registry.routes, url), false);
    } catch (thrown) {
      return outcomeOf(thrown, services);
    }
  }

  /** Tries the held link again. The player has moved, so its guard may have changed its mind. */
  retry(): void {
    if (!this.held) return;
    this.follow(this.held, true).catch((thrown: unknown) => outcomeOf(thrown, this.backstage.services));
  }

  private async follow(link: Destination, isRetry: boolean): Promise<Outcome> {
    const { opener } = this;
    const { route } = link;
    const target = opener.contextFor(link);
    const beneath = (route.link?.under ?? []).map((scene) => opener.contextFor({ route: scene, data: {} }));
    this.held = undefined;
    this.newest = link;

    return this.gate.check([...beneath, target], async ({ refusal }) => {
      if (this.newest !== link) return 'cancelled';
      if (refusal === false) return 'blocked';
      if (refusal) {
        const outcome = isRetry ? 'blocked' : await opener.redirect(refusal, {}, [route.name]);
        if (this.newest === link) this.held = link;
        return outcome;
      }
      if (route.kind === 'scene' && beneath.length > 0)
        return opener.replaceStack([...beneath, target], true);
      const outcome = beneath.length > 0 ? await opener.replaceStack(beneath, true) : 'done';
      return outcome === 'done' ? opener.enqueue(target, { given: link.data }) : outcome;
    });
  }
}
