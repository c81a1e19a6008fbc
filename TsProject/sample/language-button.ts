import type { BaseViewComponent } from 'puerstage';
import type { Texts } from './generated/text';

type View = BaseViewComponent<{
  readonly languageButton: CS.UnityEngine.UI.Button;
  readonly languageText: CS.UnityEngine.UI.Text;
}>;

/**
 * A press chooses the next language. By itself the button names that one, so that its readers can find it. Beside a
 * label it is read as a setting, and names the current one.
 */
export function offerLanguages(
  view: View,
  texts: ReturnType<typeof Texts.create>,
  named: 'next' | 'current' = 'next',
): void {
  const { languages, language } = texts;
  const after = (steps: number) =>
    languages[(languages.findIndex(({ tag }) => tag === language.get()) + steps) % languages.length];
  language.listenGet(view.scope, () =>
    view.setText(view.ui.languageText, after(named === 'next' ? 1 : 0)?.name ?? ''),
  );
  view.onClick(view.ui.languageButton, () => texts.choose(after(1)?.tag));
}
