import { TEXT_TOOL, type TextTool } from '../../runtime/kit/text/tool';
import { byId, element } from '../dom';
import type { PreviewUnity } from '../preview-unity';
import { toPseudoLanguage } from './pseudo-language';

const PSEUDO = 'pseudo';

/** The menu shows while the game has text tables. It chooses as the player would, but for the pseudo-language. */
export function setUpLanguageMenu(unity: PreviewUnity): void {
  const menu = Object.assign(element('select'), { ariaLabel: 'Language', hidden: true });
  byId('device', 'select').before(menu);
  /** The game does not save this choice, so it is made again after each hot reload. */
  let isPseudo = false;

  const meet: TextTool = (texts, scope) => {
    const { languages, language } = texts;
    const applyPseudo = (): void => texts.rewriteWith(isPseudo ? toPseudoLanguage : undefined);
    menu.replaceChildren(
      ...languages.map(({ tag, name }) => new Option(`${name} · ${tag}`, tag)),
      new Option('Pseudo-language', PSEUDO),
    );
    menu.value = isPseudo ? PSEUDO : language.get();
    menu.hidden = false;
    scope.add(() => (menu.hidden = true));
    applyPseudo();

    language.listen(scope, (tag) => {
      // The pseudo-language is made from the fallback, so any other is the game's own choice.
      isPseudo &&= tag === languages[0]?.tag;
      if (!isPseudo) menu.value = tag;
      applyPseudo();
    });
    menu.onchange = () => {
      const tag = menu.value === PSEUDO ? undefined : menu.value;
      unity.act(() => {
        unity.onLanguage?.(tag);
        isPseudo = tag === undefined;
        texts.choose(tag ?? languages[0]?.tag);
        applyPseudo();
      });
    };
  };
  Reflect.set(globalThis, TEXT_TOOL, meet);
}
