/** TextMeshPro's labels, by shape, so that a project without TextMeshPro needs no typings for it. */
interface TextMeshProLabel {
  text: string;
  richText: boolean;
  parseCtrlCharacters: boolean;
}

export type Label = CS.UnityEngine.UI.Text | TextMeshProLabel;

/** Shows `text` as it was typed: tags and escapes in it have no effect. */
export function setLiteralText(label: Label, text: string): void {
  if ('supportRichText' in label) {
    label.supportRichText = false;
    label.text = text;
    return;
  }
  label.richText = false;
  label.parseCtrlCharacters = false;
  // TextMeshPro stops at a NUL, and converts \u whatever its settings; a zero-width space breaks that up.
  label.text = text.replace(/\0/g, '').replace(/\\(?=u)/gi, '\\\u200b');
}
