import { CsArray, CsList, PRIMITIVES } from '../interop/collections';
import { addMembers, CsObject } from '../interop/strict';
import { CsException, MissingReferenceException, ObjectMembers, Type } from '../interop/system';
import { TypeTable } from '../interop/type-table';
import { addComponent, createGameObject } from './add-component';
import { Addressables, AsyncOperationHandle, TypedHandle } from './addressables';
import {
  AnimationClip,
  Animator,
  AnimatorStateInfo,
  AnimatorUpdateMode,
  RuntimeAnimatorController,
} from './animator';
import * as application from './application';
import { Assert } from './assertions';
import { AsyncInstantiation, AsyncOperation } from './async-operation';
import { AudioClip, AudioListener, AudioSource } from './audio';
import { AudioMixer, AudioMixerGroup, AudioRouting } from './audio-mixer';
import { Behaviour, MonoBehaviour, UIBehaviour } from './behaviour';
import { Camera, CameraClearFlags } from './camera';
import { Debug, Profiler } from './debug';
import {
  BaseEventData,
  EventSystem,
  InputButton,
  PointerEventData,
  StandaloneInputModule,
} from './event-system';
import { Entry, EventTrigger, EventTriggerType } from './event-trigger';
import { GenericUnityEvent, UnityEvent, UnityEventBase, UnityEventCallState } from './events';
import { ExecuteEvents, HANDLER_TYPES } from './execute-events';
import { Input, KeyCode, Touch, TouchPhase } from './input';
import { instantiate } from './instantiate';
import { JsonUtility } from './json-utility';
import { Material } from './material';
import { Bounds } from './math/bounds';
import { Color32, ColorUtility } from './math/color';
import { AnimationCurve, Keyframe } from './math/curve';
import { Mathf } from './math/mathf';
import { Matrix4x4 } from './math/matrix';
import { Random, RandomState } from './math/random';
import { Vector2Int } from './math/vectors';
import { Messaging, SendMessageOptions } from './messaging';
import { Component, GameObject, Transform } from './objects';
import { TextAsset } from './opaque-asset';
import { MinMaxCurve, ParticleSystemCurveMode } from './particles/min-max-curve';
import * as particles from './particles/particle-system';
import { Sprite, SpriteMeshType, Texture, Texture2D, TextureFormat } from './pictures';
import { PlayerPrefs } from './player-prefs';
import { RectTransform } from './rect-transform';
import { RectTransformUtility } from './rect-transform-utility';
import * as renderTexture from './render-texture';
import * as renderers from './renderers';
import { ResourceRequest, Resources } from './resources';
import { LoadSceneMode, Scene, SceneManager } from './scenes';
import * as screen from './screen';
import { ScriptableObject } from './scriptable-object';
import { FindObjectsInactive, FindObjectsSortMode, GameObjectSearch, ObjectSearch } from './search';
import { Shader } from './shader';
import { Color, Quaternion, Rect, Vector2, Vector3, Vector4 } from './structs';
import { Time } from './time';
import { Space, TransformSpace } from './transform-space';
import { addUiTypes } from './ui/types';
import { UnityObject } from './unity-object';
import * as video from './video';

// Making objects needs every class of the scene, and those need Object, so it is joined on here.
Object.defineProperty(GameObject.prototype, 'AddComponent', { value: addComponent, configurable: true });
Object.defineProperty(UnityObject, 'Instantiate', { value: instantiate, configurable: true });
addMembers(CsObject, ObjectMembers);
addMembers(UnityObject, ObjectSearch);
addMembers(UnityObject, AsyncInstantiation);
addMembers(GameObject, GameObjectSearch);
addMembers(GameObject, Messaging);
addMembers(Component, Messaging);
addMembers(Transform, TransformSpace);
addMembers(AudioSource, AudioRouting);
const ScriptGameObject = new Proxy(GameObject, {
  construct: (_, parameters: Parameters<typeof createGameObject>) => createGameObject(...parameters),
});

/** Adds the parts of .NET, Unity and TextMeshPro that are mocked. */
function addEngineTypes(table: TypeTable): void {
  const { MainModule, EmissionModule, ...particleSystem } = particles;
  table.addAll('System', {
    ...PRIMITIVES,
    Type,
    Exception: CsException,
    Array: CsArray,
    'Collections.Generic.List$1': CsList,
  });
  table.addAll('UnityEngine', {
    ...{ Color, Color32, ColorUtility, Quaternion, Rect, Vector2, Vector3, Vector4, Space },
    ...{ Bounds, Vector2Int, Mathf, Random, 'Random.State': RandomState, AnimationCurve, Keyframe },
    ...{ ScriptableObject, Material, AnimationClip, RuntimeAnimatorController },
    ...{ Camera, RectTransformUtility, FindObjectsInactive, FindObjectsSortMode },
    ...{ SendMessageOptions, Input, KeyCode, Touch, TouchPhase, JsonUtility, MissingReferenceException },
    ...{ Object: UnityObject, Sprite, TextAsset, Texture, Texture2D },
    ...{ GameObject: ScriptGameObject, Component, Behaviour, MonoBehaviour, Transform, RectTransform },
    ...{ Animator, AnimatorStateInfo, AnimatorUpdateMode },
    ...{ AudioClip, AudioListener, AudioSource },
    ...{ Debug, PlayerPrefs, ...screen, Time, 'Assertions.Assert': Assert, 'Profiling.Profiler': Profiler },
    ...{ ...renderers, ...renderTexture, Shader, Matrix4x4, CameraClearFlags, SpriteMeshType, TextureFormat },
    ...{ ...particleSystem, ParticleSystemCurveMode },
    ...{ ...application, AsyncOperation, ResourceRequest, Resources },
    'Events.UnityEventBase': UnityEventBase,
    'Events.UnityEventCallState': UnityEventCallState,
    'Events.UnityEvent': UnityEvent,
    'Events.UnityEvent$1': GenericUnityEvent,
    'Events.UnityEvent$2': GenericUnityEvent,
    'AddressableAssets.Addressables': Addressables,
  });
  table.addAll('UnityEngine.ResourceManagement.AsyncOperations', {
    AsyncOperationHandle,
    AsyncOperationHandle$1: TypedHandle,
  });
  table.addAll('UnityEngine.ParticleSystem', { MainModule, EmissionModule, MinMaxCurve });
  table.addAll('UnityEngine.Audio', { AudioMixer, AudioMixerGroup });
  table.addAll('UnityEngine.Video', video);
  table.addAll('UnityEngine.SceneManagement', { LoadSceneMode, Scene, SceneManager });
  table.addAll('UnityEngine.EventSystems', {
    ...{ EventSystem, StandaloneInputModule, UIBehaviour, EventTrigger, EventTriggerType },
    ...{ BaseEventData, PointerEventData, 'PointerEventData.InputButton': InputButton },
    ...{ ExecuteEvents, ...HANDLER_TYPES },
    'EventTrigger.Entry': Entry,
  });
  addUiTypes(table);
}

/** Every mocked type. Each Unity adds its own for as long as it lasts. */
export const TYPES = new TypeTable();
addEngineTypes(TYPES);
