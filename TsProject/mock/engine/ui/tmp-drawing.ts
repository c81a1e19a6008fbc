import { Int } from '../../interop/values';
import { Material } from '../material';
import { defineProperties, reference, saved } from '../properties';
import { TMP_TextInfo } from './text-info';
import { TMP_Text } from './tmp-text';

/** The members of TMP_Text that concern its mesh and its material. */
export class TextDrawing extends TMP_Text {
  declare private $textInfo?: TMP_TextInfo;
  declare private $ownMaterial?: Material;

  declare pageToDisplay: number;
  declare fontSharedMaterial: Material | null;

  static {
    defineProperties(this, {
      pageToDisplay: saved(Int, 'm_pageToDisplay', 1),
      fontSharedMaterial: reference(Material, 'm_sharedMaterial'),
    });
  }

  get textInfo(): TMP_TextInfo {
    return (this.$textInfo ??= new TMP_TextInfo(this));
  }

  /** Reading it gives this label a copy of its own, so that a change reaches no other. */
  get fontMaterial(): Material {
    return (this.fontSharedMaterial = this.$ownMaterial =
      Material.$own(this.fontSharedMaterial, this.$ownMaterial));
  }

  set fontMaterial(material: Material) {
    this.fontSharedMaterial = material;
  }

  /** As in Unity, the label then has this text. */
  GetTextInfo(text: string): TMP_TextInfo {
    this.text = text;
    this.ForceMeshUpdate(true);
    return this.textInfo;
  }
}
