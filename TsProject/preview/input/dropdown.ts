import type { Chooser } from '../../mock/engine/ui';
import { byId, element } from '../dom';
import type { PreviewUnity } from '../preview-unity';

/** The mock builds no list from a dropdown's template, so the page shows one of its own. */
export function openDropdown(dropdown: Chooser, { left, bottom, width }: DOMRect, unity: PreviewUnity): void {
  const list = byId('options');
  const options = dropdown.options.$items.map(({ text }, index) => {
    const option = element('button', '', text);
    option.role = 'option';
    option.ariaSelected = `${index === dropdown.value}`;
    option.onclick = () => {
      list.hidePopover();
      unity.act(() => dropdown.$isDestroyed || (dropdown.value = index));
    };
    return option;
  });
  list.replaceChildren(...options);
  list.showPopover();
  const top = Math.min(bottom, innerHeight - list.offsetHeight);
  Object.assign(list.style, { left: `${left}px`, top: `${top}px`, minWidth: `${width}px` });
}
