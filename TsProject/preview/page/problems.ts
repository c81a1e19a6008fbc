import { byId, element } from '../dom';

const MOST_SHOWN = 3;

/** Errors, on a card that keeps clear of the game. The first few stay, since the later ones often follow from them. */
export class Problems {
  private readonly card = byId('problems');
  private readonly list = byId('problem-list');
  private readonly texts = new Set<string>();

  constructor() {
    byId('dismiss', 'button').onclick = () => this.clear();
  }

  add(text: string): void {
    if (this.texts.size === MOST_SHOWN || this.texts.has(text)) return;
    this.texts.add(text);
    const [heading = '', ...rest] = text.split('\n');
    this.list.append(element('pre', '', element('strong', '', heading), rest.join('\n')));
    this.card.hidden = false;
  }

  clear(): void {
    this.texts.clear();
    this.list.replaceChildren();
    this.card.hidden = true;
  }
}
