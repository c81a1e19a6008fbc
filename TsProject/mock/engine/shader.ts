import { Float, mismatch, Str } from '../interop/values';
import { perWorld } from '../world';
import { OpaqueAsset } from './opaque-asset';
import { Color, ColorValue } from './structs';

/** They outlast each Unity, since a file takes its ids once, as it loads. An id is a place here, plus 1. */
const propertyNames: string[] = [];

/** A shader's property is given by its name, or by the id of that. */
export function propertyName(nameOrId: unknown): string {
  const name = typeof nameOrId === 'number' ? propertyNames[nameOrId - 1] : nameOrId;
  if (typeof name === 'string') return name;
  throw mismatch("A shader's property", 'a name, or what Shader.PropertyToID gave', nameOrId);
}

const globals = perWorld(() => ({ floats: new Map<string, number>(), colors: new Map<string, Color>() }));
const found = perWorld(() => new Map<string, Shader>());

/** Its source is not read. */
export class Shader extends OpaqueAsset {
  static PropertyToID(name: string): number {
    const wanted = Str.take(name, 'Shader.PropertyToID');
    return propertyNames.indexOf(wanted) + 1 || propertyNames.push(wanted);
  }

  /** It finds any name. A player finds only the shaders that its build holds. */
  static Find(name: string): Shader {
    const wanted = Str.take(name, 'Shader.Find');
    const shader = found().get(wanted) ?? new Shader(wanted);
    found().set(wanted, shader);
    return shader;
  }

  static GetGlobalFloat(name: string | number): number {
    return globals().floats.get(propertyName(name)) ?? 0;
  }

  static SetGlobalFloat(name: string | number, value: number): void {
    globals().floats.set(propertyName(name), Float.take(value, 'Shader.SetGlobalFloat'));
  }

  static GetGlobalColor(name: string | number): Color {
    return ColorValue.give(globals().colors.get(propertyName(name)) ?? new Color());
  }

  static SetGlobalColor(name: string | number, value: Color): void {
    globals().colors.set(propertyName(name), ColorValue.take(value, 'Shader.SetGlobalColor'));
  }
}
