import { Bool, clamp, Float, Int, NullableString, Str } from '../../interop/values';
import { MonoBehaviour } from '../behaviour';
import { defineProperties, reference, saved } from '../properties';
import type { RectTransform } from '../rect-transform';
import { Color, ColorValue, Rect, RectValue } from '../structs';
import { Sprite, Texture } from '../unity-object';

export class Graphic extends MonoBehaviour {
  declare color: Color;
  declare raycastTarget: boolean;

  static {
    defineProperties(this, {
      color: saved(ColorValue, 'm_Color', Color.white),
      raycastTarget: saved(Bool, 'm_RaycastTarget', true),
    });
  }

  get rectTransform(): RectTransform {
    return this.transform as RectTransform;
  }
}

export class Image extends Graphic {
  declare sprite: Sprite | null;
  declare fillAmount: number;
  declare preserveAspect: boolean;

  static {
    defineProperties(this, {
      sprite: reference(Sprite, 'm_Sprite'),
      fillAmount: saved(Float, 'm_FillAmount', 1, (image, amount) => {
        image.$state.fillAmount = clamp(amount, 0, 1);
      }),
      preserveAspect: saved(Bool, 'm_PreserveAspect', false),
    });
  }
}

export class RawImage extends Graphic {
  declare texture: Texture | null;
  declare uvRect: Rect;

  static {
    defineProperties(this, {
      texture: reference(Texture, 'm_Texture'),
      uvRect: saved(RectValue, 'm_UVRect', new Rect(0, 0, 1, 1)),
    });
  }
}

/** Some text that shows, or a tag that takes effect. */
export type TextPart = string | { readonly tag: string };

/** The groups of `tags`, if it has any, are a text to take literally and a line break. */
function splitAtTags(text: string, tags: RegExp): TextPart[] {
  const parts: TextPart[] = [];
  let end = 0;
  for (const { 0: tag, 1: literal, 2: lineBreak, index } of text.matchAll(tags)) {
    parts.push(text.slice(end, index), literal ?? (lineBreak ? '\n' : { tag }));
    end = index + tag.length;
  }
  return [...parts, text.slice(end)];
}

/** Either kind of text. */
export abstract class Label extends Graphic {
  declare text: string | null;
  declare fontSize: number;

  abstract get $parts(): TextPart[];

  /** What a player reads: the text, less the tags and escapes that take effect. */
  get $shown(): string {
    return this.$parts.filter((part) => typeof part === 'string').join('');
  }
}

const LEGACY_TAGS = /<\/?(?:b|i|size|color|material|quad)(?:[= ][^<>]*)?>/gi;

export class Text extends Label {
  declare text: string;
  declare supportRichText: boolean;

  static {
    defineProperties(this, {
      text: saved(Str, 'm_Text', ''),
      supportRichText: saved(Bool, 'm_FontData.m_RichText', true),
      fontSize: saved(Int, 'm_FontData.m_FontSize', 14),
    });
  }

  get $parts(): TextPart[] {
    return this.supportRichText ? splitAtTags(this.text, LEGACY_TAGS) : [this.text];
  }
}

const TMP_TAG_NAMES =
  'a|align|allcaps|alpha|b|color|cspace|font|font-weight|gradient|i|indent|line-height|line-indent|link|' +
  'lowercase|margin|mark|material|mspace|nobr|page|pos|rotate|s|size|smallcaps|space|sprite|style|sub|sup|u|' +
  'uppercase|voffset|width|#[\\da-f]{3,8}';
const TMP_TAGS = new RegExp(
  `<noparse>([^]*?)(?:</noparse>|$)|(<br>)|</?(?:${TMP_TAG_NAMES})(?:[= ][^<>]*)?>`,
  'gi',
);
const TMP_ESCAPES = /\\(?:u([\da-fA-F]{4})|U(000[\da-fA-F]{5})|([nrtv\\]))/g;
const CONTROL_CHARACTERS: Record<string, string> = { n: '\n', r: '\r', t: '\t', v: '\v', '\\': '\\' };

/** As in Unity 6, which converts `\u0041` whatever the settings are. */
export class TMP_Text extends Label {
  declare richText: boolean;
  declare parseCtrlCharacters: boolean;

  static {
    defineProperties(this, {
      text: saved(NullableString, 'm_text', null),
      color: saved(ColorValue, 'm_fontColor', Color.white),
      richText: saved(Bool, 'm_isRichText', true),
      parseCtrlCharacters: saved(Bool, 'm_parseCtrlCharacters', true),
      fontSize: saved(Float, 'm_fontSize', 36),
    });
  }

  get alpha(): number {
    return this.color.a;
  }

  set alpha(a: number) {
    this.color = Object.assign(this.color, { a });
  }

  get $parts(): TextPart[] {
    const [beforeNul = ''] = (this.text ?? '').split('\0');
    const text = beforeNul.replace(TMP_ESCAPES, (escape, short?: string, long?: string, control?: string) => {
      if (control === undefined) return String.fromCodePoint(parseInt(short ?? long ?? '', 16));
      return this.parseCtrlCharacters ? (CONTROL_CHARACTERS[control] as string) : escape;
    });
    const parts = this.richText ? splitAtTags(text, TMP_TAGS) : [text];
    return parts.map((part) => (typeof part === 'string' ? part.replace(/\u200b/g, '') : part));
  }
}

export class TextMeshProUGUI extends TMP_Text {}
export class TextMeshPro extends TMP_Text {}
