import type { Scope } from '../core/scope';
import type { Context } from './context';
import type { Navigator, Outcome } from './navigation';
import { type Owner, Presenter } from './presenter';
import type { Layer, Route } from './routes';
import type { ScreenDefinition } from './screen-registry';
import type { Placement, Transition } from './view';

/** What a screen asks of navigation. */
export interface Director extends Pick<Owner, 'services' | 'limits'> {
  requestsFor(
    screen: LiveScreen,
  ): Navigator & { close(screen: LiveScreen, result: unknown): Promise<Outcome> };
  tapBackdrop(screen: LiveScreen): void;
  acceptsInput(screen: LiveScreen): boolean;
}

/** `entering` begins at the commit. */
export type Phase = 'loading' | 'entering' | 'shown' | 'leaving';

/** A context while it is on screen, or on its way there. */
export class LiveScreen {
  readonly route: Route;
  readonly layer: Layer | undefined;
  readonly presenter: Presenter;
  readonly navigator: Navigator;
  readonly close: (result: unknown) => Promise<Outcome>;
  phase: Phase = 'loading';
  /** What a layer was opened with, and so closes with. */
  transition: Transition | undefined;
  /** Set by the first `close`. */
  isClosing = false;

  constructor(
    readonly context: Context,
    /** Unlike a context's parent, it is kept after the screen is gone. */
    readonly parent: LiveScreen | undefined,
    /** The group that it is in, by its own route or by its opener's. */
    readonly group: string | undefined,
    readonly scope: Scope,
    { route, View, Mediator }: ScreenDefinition,
    private readonly director: Director,
  ) {
    this.route = route;
    this.layer = route.kind === 'layer' ? route : undefined;
    this.transition = route.transition;
    const requests = (this.navigator = director.requestsFor(this));
    this.close = (result) => requests.close(this, result);
    const owner: Owner = {
      services: director.services,
      limits: director.limits,
      data: context.data,
      navigator: requests,
      close: this.close,
      acceptsInput: () => director.acceptsInput(this),
    };
    this.presenter = new Presenter({ name: route.name, View, Mediator, owner, scope });
  }

  /** From here on, what the screen asks for is cancelled. */
  get isLeaving(): boolean {
    return this.phase === 'leaving' || this.scope.isEnded;
  }

  /** This screen, then each one that it lies on. */
  lineage(): LiveScreen[] {
    const screens: LiveScreen[] = [this];
    for (let screen = this.parent; screen; screen = screen.parent) screens.push(screen);
    return screens;
  }

  placement(behind: boolean): Placement {
    const { layer } = this;
    const onTap = (): void => {
      if (layer?.tapToClose && this.director.acceptsInput(this)) this.director.tapBackdrop(this);
    };
    return {
      parent: this.parent?.presenter.view,
      group: this.group,
      slot: layer?.slot,
      behind,
      backdrop: layer?.modal ? { onTap } : undefined,
    };
  }
}

/** Ends `screens` at once, last first. */
export function dispose(screens: readonly LiveScreen[]): void {
  for (const screen of [...screens].reverse()) screen.scope.dispose();
}
