import type { Backstage } from './backstage';
import { outcomeOf } from './command-queue';
import type { Context } from './context';
import type { Gate } from './gate';
import type { Destination } from './guards';
import { matchLink } from './links';
import type { Outcome } from './navigation';
import type { Opener } from './opener';
import type { Route } from './routes';

interface Errand {
  readonly url: string;
  readonly link: Destination;
  /** The scene that the player was on when the link came. */
  readonly origin: Context;
  /** Where a guard last sent the player instead. */
  detour?: Route;
  isHeld?: boolean;
}

/** Follows deep links. One that a guard redirects, to a login say, is held until the guard allows it. */
export class LinkFollower {
  /** The newest link, until it has been followed or given up. */
  private errand: Errand | undefined;

  constructor(
    private readonly backstage: Backstage,
    private readonly gate: Gate,
    private readonly opener: Opener,
  ) {}

  async open(url: string): Promise<Outcome> {
    const { contexts, registry, services } = this.backstage;
    if (this.errand?.url === url && !this.errand.isHeld) return 'cancelled';
    try {
      this.errand = { url, link: matchLink(registry.routes, url), origin: contexts.current };
    } catch (thrown) {
      return outcomeOf(thrown, services);
    }
    return this.run(this.errand);
  }

  /** Tries the held link again. The player has moved, so its guard may have changed its mind. */
  retry(): void {
    if (this.errand?.isHeld) void this.run(this.errand);
  }

  private async run(errand: Errand): Promise<Outcome> {
    errand.isHeld = false;
    try {
      return await this.follow(errand);
    } catch (thrown) {
      return outcomeOf(thrown, this.backstage.services);
    } finally {
      if (this.errand === errand && !this.errand.isHeld) this.errand = undefined;
    }
  }

  private async follow(errand: Errand): Promise<Outcome> {
    const { opener } = this;
    const { contexts, screens, services } = this.backstage;
    const { route, data } = errand.link;
    const target = opener.contextFor(errand.link);
    const beneath = (route.link?.under ?? []).map((scene) => opener.contextFor({ route: scene, data: {} }));
    const shown = screens.all.filter(
      (screen) => !screen.isLeaving && (!screen.layer || screen.route === errand.detour),
    );

    return this.gate.check([...beneath, target], services.scope, async ({ refusal, hasAsked }) => {
      if (this.errand !== errand) return 'cancelled';
      if (refusal === false) return 'blocked';
      if (refusal) {
        // The player moved while a slow guard thought, perhaps by signing in, so its verdict is stale.
        if (errand.detour && !hasAsked && shown.some(({ isLeaving }) => isLeaving))
          return this.follow(errand);
        const isNew = errand.detour !== refusal.route;
        errand.detour = refusal.route;
        const outcome = isNew ? await opener.redirect(refusal, {}, [route.name]) : 'blocked';
        const hasBackedOut =
          contexts.current === errand.origin && !screens.all.some((screen) => screen.route === refusal.route);
        errand.isHeld = !hasAsked && !hasBackedOut;
        return outcome;
      }
      if (route.kind === 'scene' && beneath.length > 0) return opener.replaceStack([...beneath, target]);
      const outcome = beneath.length > 0 ? await opener.replaceStack(beneath) : 'done';
      return outcome === 'done' ? opener.enqueue(target, { given: data }) : outcome;
    });
  }
}
