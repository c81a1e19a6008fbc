declare namespace puer {
  function $typeof(type: new (...args: never[]) => unknown): CS.System.Type;
}

declare namespace CS {
  const __keep_incompatibility: unique symbol;
  namespace System {
    class Type {
      protected [__keep_incompatibility]: never;
      get FullName(): string;
    }
  }
  namespace UnityEngine {
    class Vector2 {
      protected [__keep_incompatibility]: never;
      x: number;
      y: number;
      constructor($x: number, $y: number);
    }
    class Vector3 {
      protected [__keep_incompatibility]: never;
      x: number;
      y: number;
      z: number;
      constructor($x: number, $y: number, $z: number);
    }
    class Color {
      protected [__keep_incompatibility]: never;
      r: number;
      g: number;
      b: number;
      a: number;
      constructor($r: number, $g: number, $b: number, $a: number);
    }
    class Rect {
      protected [__keep_incompatibility]: never;
      width: number;
      height: number;
      min: Vector2;
      max: Vector2;
    }
    class Object {
      protected [__keep_incompatibility]: never;
      name: string;
      static op_Implicit($exists: Object): boolean;
      static Destroy($obj: Object): void;
      static Instantiate($original: Object, $parent: Transform, $instantiateInWorldSpace: boolean): Object;
    }
    class GameObject extends Object {
      get transform(): Transform;
      get activeSelf(): boolean;
      SetActive($value: boolean): void;
      GetComponent($type: System.Type): Component;
      AddComponent($componentType: System.Type): Component;
    }
    class Component extends Object {
      get transform(): Transform;
      get gameObject(): GameObject;
      GetComponent($type: System.Type): Component;
    }
    class Transform extends Component {
      parent: Transform;
      localScale: Vector3;
      get childCount(): number;
      Find($n: string): Transform;
      GetChild($index: number): Transform;
      SetAsFirstSibling(): void;
      SetAsLastSibling(): void;
    }
    class RectTransform extends Transform {
      anchorMin: Vector2;
      anchorMax: Vector2;
      anchoredPosition: Vector2;
      sizeDelta: Vector2;
      get rect(): Rect;
      SetSizeWithCurrentAnchors($axis: RectTransform.Axis, $size: number): void;
      SetInsetAndSizeFromParentEdge($edge: RectTransform.Edge, $inset: number, $size: number): void;
    }
    namespace RectTransform {
      enum Axis {
        Horizontal = 0,
        Vertical = 1,
      }
      enum Edge {
        Left = 0,
        Right = 1,
        Top = 2,
        Bottom = 3,
      }
    }
    class Behaviour extends Component {
      enabled: boolean;
    }
    class CanvasGroup extends Behaviour {
      alpha: number;
    }
    enum AnimatorUpdateMode {
      Normal = 0,
      Fixed = 1,
      UnscaledTime = 2,
    }
    class AnimatorStateInfo {
      protected [__keep_incompatibility]: never;
      get normalizedTime(): number;
      IsName($name: string): boolean;
    }
    class Animator extends Behaviour {
      updateMode: AnimatorUpdateMode;
      static StringToHash($name: string): number;
      HasState($layerIndex: number, $stateID: number): boolean;
      Play($stateName: string, $layer: number, $normalizedTime: number): void;
      Update($deltaTime: number): void;
      GetCurrentAnimatorStateInfo($layerIndex: number): AnimatorStateInfo;
    }
    class Debug {
      static Log($message: unknown): void;
      static LogError($message: unknown): void;
    }
    class Application {
      static Quit(): void;
    }
  }
  namespace UnityEngine.UI {
    class Graphic extends Behaviour {
      color: Color;
    }
    class Image extends Graphic {
      fillAmount: number;
    }
    class Text extends Graphic {
      text: string;
      supportRichText: boolean;
    }
    class Button extends Behaviour {
      interactable: boolean;
      targetGraphic: Graphic;
    }
    class ScrollRect extends Behaviour {
      content: RectTransform;
      vertical: boolean;
    }
  }
  namespace PuerStage {
    class Bridge {
      static get Current(): Bridge;
      get Assets(): AssetBridge;
      get Controls(): ControlBridge;
      get Ui(): UiBridge;
      get Device(): DeviceBridge;
      get Storage(): StorageBridge;
      Release($id: number): void;
    }
    class AssetBridge {
      Load($key: string, $type: System.Type): number;
      Get($id: number): UnityEngine.Object;
    }
    class ControlBridge {
      OnClick($button: UnityEngine.UI.Button): number;
      OnScroll($scrollRect: UnityEngine.UI.ScrollRect): number;
    }
    class UiBridge {
      get Root(): UnityEngine.RectTransform;
      CreateNode($name: string, $parent: UnityEngine.Transform): UnityEngine.RectTransform;
      CreateShield($name: string, $parent: UnityEngine.Transform, $opacity: number): UnityEngine.UI.Button;
      FitRoot($root: UnityEngine.Transform): void;
    }
    class DeviceBridge {
      get SafeArea(): UnityEngine.Rect;
      TakeLaunchLink(): string;
    }
    class StorageBridge {
      Exists($name: string): boolean;
      Read($name: string): string;
      Write($name: string, $text: string): void;
      Delete($name: string): void;
    }
  }
}
