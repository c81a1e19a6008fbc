import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import { asFields, type Fields } from './model';

/** One object of a Unity file. */
export interface UnityDocument {
  readonly id: string;
  /** Such as `GameObject` or `MonoBehaviour`. */
  readonly className: string;
  /** It only stands for an object inside a nested prefab. */
  readonly isStripped: boolean;
  readonly fields: Fields;
}

/** Unity's headers are not YAML, so the text is split at them and each body is parsed alone. */
export function parseDocuments(text: string): UnityDocument[] {
  const [, ...parts] = text.split(/^--- !u!\d+ &(-?\d+)( stripped)?\r?\n/m);
  const documents: UnityDocument[] = [];
  for (let i = 0; i < parts.length; i += 3) {
    const [id = '', stripped, body = ''] = parts.slice(i, i + 3);
    // Text that ends in a newline has its closing quote in column 0, which YAML forbids.
    const parsed = load(body.replace(/^'/gm, "    '"), { schema: FAILSAFE_SCHEMA }) as Fields;
    for (const [className, fields] of Object.entries(parsed)) {
      documents.push({ id, className, isStripped: stripped !== undefined, fields: asFields(fields) });
    }
  }
  return documents;
}
