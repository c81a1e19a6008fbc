import { CsArray } from '../../interop/collections';
import { CsObject } from '../../interop/strict';
import { runsOf, type TextPart } from '../../layout/rich-text';
import { type Line, typeset } from '../../layout/typeset';
import { TMP_ENUMS } from './text-enums';
import { textInMesh } from './text-mesh';
import type { TMP_Text } from './tmp-text';

/** A sprite's character is this, plus its index. */
const FIRST_SPRITE = 0xe000;
const INVISIBLE = /[^\S\t]|[\u200b\u00ad]/;

/** A struct that a script only reads. */
function infoWith<Fields extends object>(
  ...names: (keyof Fields)[]
): new (fields: Fields) => CsObject & Fields {
  class Info extends CsObject {
    constructor(fields: Fields) {
      super();
      Object.assign(this, fields);
    }
  }
  for (const name of names) Object.defineProperty(Info.prototype, name, { writable: true });
  return Info as never;
}

interface Span {
  readonly firstCharacterIndex: number;
  readonly lastCharacterIndex: number;
}

interface LineFields extends Span {
  readonly characterCount: number;
  readonly visibleCharacterCount: number;
  readonly firstVisibleCharacterIndex: number;
  readonly lastVisibleCharacterIndex: number;
}

interface CharacterFields {
  /** A `char` is a number to a script. */
  readonly character: number;
  readonly isVisible: boolean;
  readonly lineNumber: number;
  readonly pageNumber: number;
}

export const TMP_PageInfo = infoWith<Span>('firstCharacterIndex', 'lastCharacterIndex');
export const TMP_CharacterInfo = infoWith<CharacterFields>(
  'character',
  'isVisible',
  'lineNumber',
  'pageNumber',
);
export const TMP_LineInfo = infoWith<LineFields>(
  ...(['firstCharacterIndex', 'lastCharacterIndex', 'characterCount', 'visibleCharacterCount'] as const),
  ...(['firstVisibleCharacterIndex', 'lastVisibleCharacterIndex'] as const),
);

export class TMP_LinkInfo extends CsObject {
  constructor(
    private readonly $id: string,
    private readonly $first: number,
    private readonly $text: readonly string[],
  ) {
    super();
  }

  get linkTextfirstCharacterIndex(): number {
    return this.$first;
  }

  get linkTextLength(): number {
    return this.$text.length;
  }

  GetLinkID(): string {
    return this.$id;
  }

  GetLinkText(): string {
    return this.$text.join('');
  }
}

interface Description {
  readonly characters: CharacterFields[];
  readonly lines: LineFields[];
  readonly pages: Span[];
  readonly links: TMP_LinkInfo[];
}

function readParts(parts: readonly TextPart[]): { characters: string[]; links: TMP_LinkInfo[] } {
  const characters: string[] = [];
  const links: TMP_LinkInfo[] = [];
  let open: [id: string, first: number] | undefined;
  for (const part of parts) {
    if (typeof part === 'string') for (const character of part) characters.push(character);
    else if (/^<sprite/i.test(part.tag)) {
      const index = Number(/(?:sprite|index)=(\d+)/i.exec(part.tag)?.[1] ?? 0);
      characters.push(String.fromCharCode(FIRST_SPRITE + index));
    } else if (/^<link/i.test(part.tag)) open = [/="?([^">]*)/.exec(part.tag)?.[1] ?? '', characters.length];
    else if (open && /^<\/link/i.test(part.tag)) {
      links.push(new TMP_LinkInfo(...open, characters.slice(open[1])));
      open = undefined;
    }
  }
  return { characters, links };
}

const lengthOf = ({ runs, ending }: Line): number =>
  Array.from(runs.map(({ text }) => text).join('') + ending).length;

function describe(label: TMP_Text, text: string | null): Description {
  const parts = label.$parse(text);
  const { characters, links } = readParts(parts);
  const { $style, $room } = label;
  const { fontSize } = label.$blockIn($room);
  const { lines } = typeset(runsOf(parts, $style.tags), $style, fontSize, $style.wraps ? $room.x : Infinity);
  const pageHeight = label.overflowMode === TMP_ENUMS.TextOverflowModes.Page ? $room.y : Infinity;
  const found: Description = { characters: [], lines: [], pages: [], links };
  let page = { top: 0, number: 0, first: 0 };
  for (const [lineNumber, line] of lines.entries()) {
    const first = found.characters.length;
    const own = characters.slice(first, first + lengthOf(line));
    if (lineNumber > 0 && line.bottom - page.top > pageHeight)
      page = { top: line.top, number: page.number + 1, first };
    const visible = own.flatMap((character, index) => (INVISIBLE.test(character) ? [] : first + index));
    for (const character of own) {
      const code = (character.codePointAt(0) as number) & 0xffff;
      const isVisible = !INVISIBLE.test(character) && found.characters.length < label.maxVisibleCharacters;
      found.characters.push(
        new TMP_CharacterInfo({ character: code, isVisible, lineNumber, pageNumber: page.number }),
      );
    }
    const lastCharacterIndex = first + own.length - 1;
    found.pages[page.number] = new TMP_PageInfo({ firstCharacterIndex: page.first, lastCharacterIndex });
    found.lines.push(
      new TMP_LineInfo({
        ...{ firstCharacterIndex: first, lastCharacterIndex, characterCount: own.length },
        visibleCharacterCount: visible.length,
        firstVisibleCharacterIndex: visible[0] ?? first,
        lastVisibleCharacterIndex: visible[visible.length - 1] ?? first,
      }),
    );
  }
  return found;
}

/** It says which characters are on which line and page, and not where. It counts those that overflow too. */
export class TMP_TextInfo extends CsObject {
  #known: { readonly causes: readonly unknown[]; readonly found: Description } | undefined;

  constructor(private readonly $label: TMP_Text) {
    super();
  }

  get characterCount(): number {
    return this.$found.characters.length;
  }

  get lineCount(): number {
    return this.$found.lines.length;
  }

  get pageCount(): number {
    return this.$found.pages.length;
  }

  get linkCount(): number {
    return this.$found.links.length;
  }

  get characterInfo(): CsArray<CharacterFields> {
    return new CsArray(TMP_CharacterInfo, this.$found.characters);
  }

  get lineInfo(): CsArray<LineFields> {
    return new CsArray(TMP_LineInfo, this.$found.lines);
  }

  get pageInfo(): CsArray<Span> {
    return new CsArray(TMP_PageInfo, this.$found.pages);
  }

  get linkInfo(): CsArray<TMP_LinkInfo> {
    return new CsArray(TMP_LinkInfo, this.$found.links);
  }

  /** A label's block is another object whenever one of its settings has changed. */
  private get $found(): Description {
    const { $label } = this;
    const { $room } = $label;
    const text = textInMesh($label);
    const causes = [text, $label.$blockIn($room), $room.y, $label.maxVisibleCharacters];
    if (!this.#known?.causes.every((cause, index) => cause === causes[index]))
      this.#known = { causes, found: describe($label, text) };
    return this.#known.found;
  }
}
