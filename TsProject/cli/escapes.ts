/** Spells control characters and line breaks as `\uXXXX`, which TypeScript, C# and people all read. */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A string literal of TypeScript or C#: one line, which reads in the order that it compiles in. */
export function stringLiteral(text: string): string {
  return escapeControls(JSON.stringify(text));
}
