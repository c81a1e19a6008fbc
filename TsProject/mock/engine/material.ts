import { asFields, asList, asText, type Field, type Fields } from '../../prefabs/model';
import { CsArray, CsList, PRIMITIVES } from '../interop/collections';
import { Float, instanceOf, Int, Str } from '../interop/values';
import { OpaqueAsset } from './opaque-asset';
import { Texture } from './pictures';
import { propertyName, Shader } from './shader';
import { Color, ColorValue, Vector2, Vector2Value, Vector4, Vector4Value } from './structs';

type Saved = ConstructorParameters<typeof OpaqueAsset>;
type Name = string | number;

/** By the name under which a file keeps each kind. As in Unity, an int is a float, and a vector a colour. */
interface Kinds {
  m_Floats: number;
  m_Colors: Color;
  m_TexEnvs: Texture | null;
  m_Offset: Vector2;
  m_Scale: Vector2;
  floatArrays: readonly number[];
  keywords: boolean;
}

function savedAs(source: Material | Shader | Saved[0], place: [Saved[1]?, Saved[2]?]): Saved {
  if (source instanceof Material) return [() => source.name, source.$source, () => source.$values];
  if (source instanceof Shader) return [() => source.name];
  if (typeof source === 'string' || typeof source === 'function') return [source, ...place];
  throw new TypeError('new Material takes a Shader, or the Material to copy.');
}

/** A file that Unity 5 saved, and that nobody has changed since, has each property as a pair. */
function valueIn(entry: Fields, name: string): Field | undefined {
  return asFields(entry.first).name === name ? entry.second : entry[name];
}

/** It keeps the values that it was saved with or is given. Its shader is not read, so it takes any property. */
export class Material extends OpaqueAsset {
  private readonly $given: Map<string, unknown>;
  private $shader: Shader | undefined;

  /** A script gives a shader, or the material to copy. */
  constructor(source: Material | Shader | Saved[0], ...place: [Saved[1]?, Saved[2]?]) {
    super(...savedAs(source, place));
    this.$wasMade = source instanceof OpaqueAsset;
    this.$given = new Map(source instanceof Material ? source.$given : []);
    this.$shader =
      source instanceof Material ? source.$shader : source instanceof Shader ? source : undefined;
  }

  /** A copy of `shared` for one renderer or label, unless it is the copy that this one has already. */
  static $own(shared: Material | null, own: Material | undefined): Material {
    if (shared === own) return shared;
    const copy = new Material(shared ?? new Material(''));
    return Object.assign(copy, { $name: () => `${shared?.name ?? ''} (Instance)` });
  }

  get shader(): Shader | null {
    return this.$native(this.$shader) ?? this.$resolve(this.$field('m_Shader'), Shader);
  }

  set shader(shader: Shader | null) {
    this.$shader = instanceOf(Shader, this.$native(shader), 'Material.shader');
  }

  get color(): Color {
    return this.GetColor('_Color');
  }

  set color(color: Color) {
    this.SetColor('_Color', color);
  }

  get mainTexture(): Texture | null {
    return this.GetTexture('_MainTex');
  }

  set mainTexture(texture: Texture | null) {
    this.SetTexture('_MainTex', texture);
  }

  get mainTextureOffset(): Vector2 {
    return this.GetTextureOffset('_MainTex');
  }

  set mainTextureOffset(offset: Vector2) {
    this.SetTextureOffset('_MainTex', offset);
  }

  get mainTextureScale(): Vector2 {
    return this.GetTextureScale('_MainTex');
  }

  set mainTextureScale(scale: Vector2) {
    this.SetTextureScale('_MainTex', scale);
  }

  HasProperty(name: Name): boolean {
    return (['m_Floats', 'm_Colors', 'm_TexEnvs'] as const).some(
      (list) => this.$get(list, name, () => null) !== undefined,
    );
  }

  GetFloat(name: Name): number {
    return this.$get('m_Floats', name, Float.read) ?? this.$refuse(name);
  }

  SetFloat(name: Name, value: number): void {
    this.$set('m_Floats', name, Float.take(value, 'Material.SetFloat'));
  }

  GetInt(name: Name): number {
    return this.GetFloat(name) | 0;
  }

  SetInt(name: Name, value: number): void {
    this.SetFloat(name, Int.take(value, 'Material.SetInt'));
  }

  GetColor(name: Name): Color {
    return ColorValue.give(this.$color(name));
  }

  SetColor(name: Name, value: Color): void {
    this.$set('m_Colors', name, ColorValue.take(value, 'Material.SetColor'));
  }

  GetVector(name: Name): Vector4 {
    return new Vector4(...this.$color(name).$values);
  }

  SetVector(name: Name, value: Vector4): void {
    this.SetColor(name, new Color(...Vector4Value.take(value, 'Material.SetVector').$values));
  }

  GetTexture(name: Name): Texture | null {
    const texture = this.$get('m_TexEnvs', name, (saved) =>
      this.$resolve(asFields(saved).m_Texture, Texture),
    );
    return texture === undefined ? this.$refuse(name) : texture;
  }

  SetTexture(name: Name, value: Texture | null): void {
    this.$set('m_TexEnvs', name, value == null ? null : instanceOf(Texture, value, 'Material.SetTexture'));
  }

  GetTextureOffset(name: Name): Vector2 {
    return this.$tiling('m_Offset', name);
  }

  SetTextureOffset(name: Name, value: Vector2): void {
    this.$set('m_Offset', name, Vector2Value.take(value, 'Material.SetTextureOffset'));
  }

  GetTextureScale(name: Name): Vector2 {
    return this.$tiling('m_Scale', name);
  }

  SetTextureScale(name: Name, value: Vector2): void {
    this.$set('m_Scale', name, Vector2Value.take(value, 'Material.SetTextureScale'));
  }

  GetFloatArray(name: Name): CsArray<number> | null {
    const values = this.$get('floatArrays', name, () => null);
    return values ? new CsArray(PRIMITIVES.Single, [...values]) : null;
  }

  SetFloatArray(name: Name, values: CsArray<number> | CsList<number>): void {
    const where = 'Material.SetFloatArray';
    const { $items } = values instanceof CsList ? values : instanceOf(CsArray, values, where);
    if ($items.length === 0) throw new Error(`ArgumentException: ${where} takes no empty array.`);
    this.$set(
      'floatArrays',
      name,
      $items.map((value) => Float.take(value, where)),
    );
  }

  /** Older files have all the keywords in one text. */
  IsKeywordEnabled(keyword: string): boolean {
    const name = Str.take(keyword, 'Material.IsKeywordEnabled');
    const saved = [
      ...asList(this.$field('m_ValidKeywords')),
      ...asText(this.$field('m_ShaderKeywords')).split(' '),
    ];
    return this.$get('keywords', name, () => null) ?? saved.includes(name);
  }

  EnableKeyword(keyword: string): void {
    this.$set('keywords', Str.take(keyword, 'Material.EnableKeyword'), true);
  }

  DisableKeyword(keyword: string): void {
    this.$set('keywords', Str.take(keyword, 'Material.DisableKeyword'), false);
  }

  override $clone(): Material {
    return new Material(this);
  }

  private $color(name: Name): Color {
    return this.$get('m_Colors', name, (saved) => ColorValue.read(saved, () => null)) ?? this.$refuse(name);
  }

  /** A file keeps these with the texture. */
  private $tiling(part: 'm_Offset' | 'm_Scale', name: Name): Vector2 {
    const read = (saved: Field): Vector2 => Vector2Value.read(asFields(saved)[part] ?? {}, () => null);
    return Vector2Value.give(this.$get(part, name, read, 'm_TexEnvs') ?? this.$refuse(name));
  }

  private $refuse(name: Name): never {
    throw new Error(
      `The material '${this.name}' was not saved with a '${propertyName(name)}' of that type, and none was set. ` +
        "Unity logs an error unless the shader declares it, and the mock cannot read a shader's default. " +
        'Check the name, or set the value first.',
    );
  }

  private $get<List extends keyof Kinds>(
    list: List,
    nameOrId: Name,
    read: (saved: Field) => Kinds[List] | null,
    savedIn: keyof Kinds = list,
  ): Kinds[List] | null | undefined {
    const name = propertyName(this.$native(nameOrId));
    if (this.$given.has(`${list}/${name}`)) return this.$given.get(`${list}/${name}`) as Kinds[List];
    const entries = asList(asFields(this.$field('m_SavedProperties'))[savedIn]);
    const saved = entries.map((entry) => valueIn(asFields(entry), name)).find(Boolean);
    return saved === undefined ? undefined : read(saved);
  }

  private $set<List extends keyof Kinds>(list: List, nameOrId: Name, value: Kinds[List]): void {
    this.$given.set(`${list}/${propertyName(this.$native(nameOrId))}`, value);
  }

  private $field(name: string): Field | undefined {
    return this.$values?.serialized?.fields[name];
  }

  private $resolve<T>(reference: Field | undefined, type: abstract new (...saved: Saved) => T): T | null {
    return ((reference && this.$values?.resolve(reference, type)) ?? null) as T | null;
  }
}
