import { asFields, asText, type Field, type Fields, idOf } from '../../prefabs/model';
import { Color, Vector2, Vector3 } from './structs';

/** Reads a component's fields from a prefab. A field that the file lacks keeps the given default. */
export class Serialized {
  constructor(
    private readonly fields: Fields,
    private readonly parts: ReadonlyMap<string, unknown>,
  ) {}

  within(name: string): Serialized {
    return new Serialized(asFields(this.fields[name]), this.parts);
  }

  text(name: string): string {
    return asText(this.fields[name]);
  }

  number(name: string, initial: number): number {
    return numberOf(this.fields[name], initial);
  }

  flag(name: string, initial: boolean): boolean {
    return this.number(name, Number(initial)) !== 0;
  }

  vector2(name: string, initial: Vector2): Vector2 {
    const { x, y } = asFields(this.fields[name]);
    return new Vector2(numberOf(x, initial.x), numberOf(y, initial.y));
  }

  vector3(name: string, initial: Vector3): Vector3 {
    const { x, y, z } = asFields(this.fields[name]);
    return new Vector3(numberOf(x, initial.x), numberOf(y, initial.y), numberOf(z, initial.z));
  }

  color(name: string): Color {
    const { r, g, b, a } = asFields(this.fields[name]);
    return new Color(numberOf(r, 1), numberOf(g, 1), numberOf(b, 1), numberOf(a, 1));
  }

  reference<T>(name: string, type: abstract new (...parameters: never[]) => T): T | null {
    const part = this.parts.get(idOf(this.fields[name]));
    return part instanceof type ? part : null;
  }
}

function numberOf(field: Field | undefined, initial: number): number {
  return typeof field === 'string' && field !== '' ? Number(field) : initial;
}
