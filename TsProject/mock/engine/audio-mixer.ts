import { asFields, asList, asText, type Fields } from '../../prefabs/model';
import { boxOf } from '../interop/puer';
import { Float, Str } from '../interop/values';
import { AudioSource } from './audio';
import { OpaqueAsset } from './opaque-asset';
import { defineProperties, reference } from './properties';
import { UnityObject } from './unity-object';

const fieldsOf = (asset: UnityObject | null | undefined): Fields => asset?.$values?.serialized?.fields ?? {};

/** Another object of the mixer's file. */
const linked = (asset: UnityObject, field: string): UnityObject | null =>
  (asset.$values?.resolve(fieldsOf(asset)[field] ?? {}, UnityObject) ?? null) as UnityObject | null;

/** It keeps the parameters that its file exposes. Each method answers whether there is one of that name. */
export class AudioMixer extends OpaqueAsset {
  private readonly $given = new Map<string, number>();

  SetFloat(name: string, value: number): boolean {
    const id = this.$idOf(name);
    const given = Float.take(value, 'AudioMixer.SetFloat');
    if (id !== undefined) this.$given.set(id, given);
    return id !== undefined;
  }

  /** One that was not set is as the start snapshot has it. */
  GetFloat(name: string, value: unknown): boolean {
    const id = this.$idOf(name);
    const saved = asFields(fieldsOf(linked(this, 'm_StartSnapshot')).m_FloatValues);
    boxOf(value, 'AudioMixer.GetFloat').$value =
      id === undefined ? 0 : (this.$given.get(id) ?? Float.read(saved[id] ?? '0'));
    return id !== undefined;
  }

  ClearFloat(name: string): boolean {
    const id = this.$idOf(name);
    if (id !== undefined) this.$given.delete(id);
    return id !== undefined;
  }

  private $idOf(name: string): string | undefined {
    const wanted = Str.take(name, 'AudioMixer');
    const exposed = asList(fieldsOf(this).m_ExposedParameters).map(asFields);
    const parameter = exposed.find((each) => each.name === wanted);
    return parameter && asText(parameter.guid);
  }
}

export class AudioMixerGroup extends OpaqueAsset {
  get audioMixer(): UnityObject | null {
    return linked(this, 'm_AudioMixer');
  }
}

/** The members of AudioSource that concern a mixer. */
export class AudioRouting extends AudioSource {
  declare outputAudioMixerGroup: AudioMixerGroup | null;

  static {
    defineProperties(this, {
      outputAudioMixerGroup: reference(AudioMixerGroup, 'OutputAudioMixerGroup'),
    });
  }
}
