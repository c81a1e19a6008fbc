import { Compound, declareCompound } from '../../interop/compound';
import { Float } from '../../interop/values';
import { Color, ColorValue } from '../structs';

const grey = (level: number, alpha = 255): Color =>
  new Color(level / 255, level / 255, level / 255, alpha / 255);

/** A struct of colours. The mock keeps them, and tints nothing. */
export class ColorBlock extends Compound {
  declare normalColor: Color;
  declare pressedColor: Color;
  declare disabledColor: Color;
  declare colorMultiplier: number;

  static get defaultColorBlock(): ColorBlock {
    return ColorBlockValue.read({}, () => null);
  }
}

const tint = [ColorValue, Color.clear] as const;

export const ColorBlockValue = declareCompound(
  ColorBlock,
  {
    ...{ normalColor: tint, highlightedColor: tint, pressedColor: tint, selectedColor: tint },
    ...{ disabledColor: tint, colorMultiplier: [Float, 0], fadeDuration: [Float, 0] },
  },
  {
    ...{ normalColor: grey(255), highlightedColor: grey(245), pressedColor: grey(200) },
    ...{ selectedColor: grey(245), disabledColor: grey(200, 128) },
    ...{ colorMultiplier: 1, fadeDuration: Math.fround(0.1) },
  },
);
