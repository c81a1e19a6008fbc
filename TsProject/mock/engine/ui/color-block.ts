import { asFields } from '../../../prefabs/model';
import { CsObject } from '../../interop/strict';
import { Float, instanceOf, type Kind } from '../../interop/values';
import { Color, ColorValue } from '../structs';

const grey = (level: number, alpha = 255): Color =>
  new Color(level / 255, level / 255, level / 255, alpha / 255);

/** Each member's type, and its value in a new control. */
const MEMBERS: readonly (readonly [name: string, kind: Kind<unknown>, usual: unknown])[] = [
  ['normalColor', ColorValue, grey(255)],
  ['highlightedColor', ColorValue, grey(245)],
  ['pressedColor', ColorValue, grey(200)],
  ['selectedColor', ColorValue, grey(245)],
  ['disabledColor', ColorValue, grey(200, 128)],
  ['colorMultiplier', Float, 1],
  ['fadeDuration', Float, Math.fround(0.1)],
];

/** A struct of colours. The mock keeps them, and tints nothing. */
export class ColorBlock extends CsObject {
  declare normalColor: Color;
  declare pressedColor: Color;
  declare disabledColor: Color;
  declare colorMultiplier: number;
  $values: unknown[] = MEMBERS.map(([, kind]) => (kind === Float ? 0 : Color.clear));

  static {
    MEMBERS.forEach(([name, kind], index) =>
      Object.defineProperty(this.prototype, name, {
        get(this: ColorBlock) {
          return kind.take(this.$values[index], name);
        },
        set(this: ColorBlock, value: unknown) {
          this.$values[index] = kind.take(value, `ColorBlock.${name}`);
        },
      }),
    );
  }

  static get defaultColorBlock(): ColorBlock {
    return ColorBlockValue.read({}, () => null);
  }
}

const blockOf = ($values: unknown[]): ColorBlock => Object.assign(new ColorBlock(), { $values });

export const ColorBlockValue: Required<Kind<ColorBlock>> = {
  take: (value, where) => ColorBlockValue.give(instanceOf(ColorBlock, value, where)),
  give: (block) => blockOf([...block.$values]),
  read: (field, resolve) =>
    blockOf(
      MEMBERS.map(([name, kind, usual]) => {
        const saved = asFields(field)[`m_${name.charAt(0).toUpperCase()}${name.slice(1)}`];
        return saved === undefined ? usual : kind.read?.(saved, resolve);
      }),
    ),
};
