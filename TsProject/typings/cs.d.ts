// Written by `puerstage typings`, format 1. Do not edit.

// Only functions, so that this merges with PuerTS's own declaration of `puer`.
declare namespace puer {
  /** A box to pass as a `ref` or `out` argument. */
  function $ref<T>(value?: T): CS.$Ref<T>;
  function $unref<T>(box: CS.$Ref<T>): T;
  function $set<T>(box: CS.$Ref<T>, value: T): void;
  /** A faulted task rejects with a string, and a cancelled one never settles. */
  function $promise<T>(task: CS.$Task<T>): Promise<T>;
  /** Closes a generic class over classes or enums. IL2CPP has the result only if C# uses it too. */
  function $generic<T extends new (...args: any[]) => any>(definition: T, ...typeArguments: object[]): T;
  /** Closes a generic method over classes or enums. IL2CPP has the result only if C# uses it too. */
  function $genericMethod(type: new (...args: any[]) => any, name: string, ...typeArguments: object[]): (...args: any[]) => any;
  function $typeof(type: new (...args: any[]) => any): CS.System.Type;
  /** @deprecated PuerTS finds extension methods by itself. */
  function $extension(type: Function, extensions: Function): void;
  function on(event: string, listener: Function, prepend?: boolean): void;
  function off(event: string, listener: Function): void;
  function emit(event: string, ...args: any[]): boolean;
  function loadFile(path: string): { content: string; debugpath: string };
}

declare namespace CS {
  /** Keeps an object literal, or another class with the same members, from passing for a C# class. */
  const __keep_incompatibility: unique symbol;
  interface $Ref<T> {
    __doNoAccess: T;
  }
  namespace System {
    interface Array$1<T> extends CS.System.Array {
      get_Item($index: number): T;
      set_Item($index: number, $value: T): void;
    }
  }
  type $Task<T> = CS.System.Threading.Tasks.Task$1<T>;
  namespace PuerStage {
    /** @assembly PuerStage */
    class AddressablesLoader extends CS.System.Object implements CS.PuerStage.IAssetLoader {
      protected [__keep_incompatibility]: never;
      constructor();
      Load($key: string, $type: CS.System.Type): CS.PuerStage.IAssetLoad;
    }
    /** @assembly PuerStage */
    class AssetBridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      Load($key: string, $type: CS.System.Type): number;
      Get($id: number): CS.UnityEngine.Object;
    }
    /** @assembly PuerStage */
    class BindingBridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      Bind($control: CS.UnityEngine.Component, $onValueChanged: CS.UnityEngine.Events.UnityEventBase): number;
      MarkShown($id: number): void;
    }
    /** @assembly PuerStage */
    class Bridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      static get Current(): CS.PuerStage.Bridge;
      get Assets(): CS.PuerStage.AssetBridge;
      get Bindings(): CS.PuerStage.BindingBridge;
      get Controls(): CS.PuerStage.ControlBridge;
      get Device(): CS.PuerStage.DeviceBridge;
      get Lists(): CS.PuerStage.ListBridge;
      get Messages(): CS.PuerStage.MessageBridge;
      get Objects(): CS.PuerStage.ObjectBridge;
      get Sockets(): CS.PuerStage.SocketBridge;
      get Storage(): CS.PuerStage.StorageBridge;
      get Ui(): CS.PuerStage.UiBridge;
      get Waits(): CS.PuerStage.WaitBridge;
      get IsOnTrial(): boolean;
      ReportStart($state: number, $reason: string): void;
      Release($id: number): void;
    }
    /** @assembly PuerStage */
    class ControlBridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      OnClick($button: CS.UnityEngine.UI.Button): number;
      OnEvent($source: CS.UnityEngine.Events.UnityEventBase): number;
      OnPress($target: CS.UnityEngine.GameObject): number;
      OnLongPress($target: CS.UnityEngine.GameObject, $seconds: number): number;
      OnDrag($target: CS.UnityEngine.GameObject): number;
    }
    /** @assembly PuerStage */
    class DeviceBridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      get SafeArea(): CS.UnityEngine.Rect;
      get Now(): number;
      TakeLaunchLink(): string;
    }
    /** @assembly PuerStage */
    class HttpCall extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor($method: string, $url: string, $maxBytes: number, $followsRedirects: boolean);
      get IsTooLarge(): boolean;
      get Status(): number;
      get Error(): string;
      get Headers(): string;
      SetHeader($name: string, $value: string): void;
      SetText($text: string): void;
      Send(): CS.UnityEngine.AsyncOperation;
      ReadText(): string;
      Dispose(): void;
    }
    /** @assembly PuerStage */
    interface IAssetLoad extends CS.System.IDisposable {
      readonly IsDone: boolean;
      readonly Progress: number;
      readonly Asset: CS.UnityEngine.Object;
      readonly Error: string;
    }
    /** @assembly PuerStage */
    interface IAssetLoader {
      Load($key: string, $type: CS.System.Type): CS.PuerStage.IAssetLoad;
    }
    /** @assembly PuerStage */
    interface IBundleSource {
      Read(): string;
      OnRejected($reason: string): void;
    }
    /** @assembly PuerStage */
    class ListBridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      Open($scrollRect: CS.UnityEngine.UI.ScrollRect, $isVertical: boolean, $tellsEveryMove: boolean): number;
      HasLayout($node: CS.UnityEngine.Transform): boolean;
      SizeOf($node: CS.UnityEngine.RectTransform, $isHeight: boolean): number;
      OffsetOf($id: number): number;
      ViewOf($id: number): number;
      BreadthOf($id: number): number;
      SetLength($id: number, $length: number): void;
      MoveTo($id: number, $offset: number): void;
      Halt($id: number): void;
      Watch($id: number, $from: number, $to: number, $isDue: boolean): void;
      Place($id: number, $cell: CS.UnityEngine.RectTransform, $start: number, $inset: number, $length: number, $breadth: number): void;
      Measure($id: number, $cell: CS.UnityEngine.RectTransform): number;
      PrepareTemplate($template: CS.UnityEngine.GameObject): void;
      Copy($template: CS.UnityEngine.GameObject, $parent: CS.UnityEngine.Transform): CS.UnityEngine.RectTransform;
      Interrupt($cell: CS.UnityEngine.GameObject): void;
    }
    /** @assembly PuerStage */
    class MessageBridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      Send($name: string, $json: string): void;
      BeginAttempt(): void;
      EndAttempts(): void;
    }
    /** @assembly PuerStage */
    class MotionBridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      static SetAnchoredPosition($node: CS.UnityEngine.RectTransform, $x: number, $y: number): void;
      static SetLocalPosition($node: CS.UnityEngine.Transform, $x: number, $y: number, $z: number): void;
      static SetSizeDelta($node: CS.UnityEngine.RectTransform, $x: number, $y: number): void;
      static SetLocalScale($node: CS.UnityEngine.Transform, $x: number, $y: number, $z: number): void;
      static SetLocalEulerAngles($node: CS.UnityEngine.Transform, $x: number, $y: number, $z: number): void;
      static SetColor($graphic: CS.UnityEngine.UI.Graphic, $r: number, $g: number, $b: number, $a: number): void;
      static SetAlpha($graphic: CS.UnityEngine.UI.Graphic, $a: number): void;
      static PlaceOver($node: CS.UnityEngine.RectTransform, $target: CS.UnityEngine.Transform, $camera: CS.UnityEngine.Camera, $height: number): boolean;
    }
    /** @assembly PuerStage */
    class ObjectBridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      Watch($target: CS.UnityEngine.GameObject): number;
    }
    /** @assembly PuerStage */
    class ResourcesLoader extends CS.System.Object implements CS.PuerStage.IAssetLoader {
      protected [__keep_incompatibility]: never;
      constructor();
      Load($key: string, $type: CS.System.Type): CS.PuerStage.IAssetLoad;
    }
    /** @assembly PuerStage */
    interface ScriptCallback {
      ($id: number, $x: number, $y: number, $text: string): boolean;
      Invoke?: ($id: number, $x: number, $y: number, $text: string) => boolean;
    }
    var ScriptCallback: { new ($func: ($id: number, $x: number, $y: number, $text: string) => boolean): ScriptCallback };
    /** @assembly PuerStage */
    class SocketBridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      Open($url: string): number;
    }
    /** @assembly PuerStage */
    class StageHost extends CS.UnityEngine.MonoBehaviour {
      protected [__keep_incompatibility]: never;
      constructor();
      static get Current(): CS.PuerStage.StageHost;
      get IsRunning(): boolean;
      get BootsOnStart(): boolean;
      set BootsOnStart(value: boolean);
      get ReadsBackKey(): boolean;
      set ReadsBackKey(value: boolean);
      get Root(): CS.UnityEngine.RectTransform;
      set Root(value: CS.UnityEngine.RectTransform);
      get AssetLoader(): CS.PuerStage.IAssetLoader;
      set AssetLoader(value: CS.PuerStage.IAssetLoader);
      get BundleSource(): CS.PuerStage.IBundleSource;
      set BundleSource(value: CS.PuerStage.IBundleSource);
      SetSortingRange($lowest: number, $highest: number): void;
      Boot(): void;
      Shutdown(): void;
      HandleBack(): boolean;
    }
    /** @assembly PuerStage */
    class StageMessages extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      static Send($name: string, $json?: string): void;
      static Subscribe($name: string, $handler: CS.System.Action$1<string>): CS.System.IDisposable;
    }
    /** @assembly PuerStage */
    class StorageBridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      Exists($name: string): boolean;
      Read($name: string): string;
      Write($name: string, $text: string): void;
      Delete($name: string): void;
    }
    /** @assembly PuerStage */
    class UiBridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      get Root(): CS.UnityEngine.RectTransform;
      CreateNode($name: string, $parent: CS.UnityEngine.Transform): CS.UnityEngine.RectTransform;
      CreateShield($name: string, $parent: CS.UnityEngine.Transform, $opacity: number): CS.UnityEngine.UI.Button;
      FitRoot($root: CS.UnityEngine.Transform): void;
      LabelsUnder($node: CS.UnityEngine.GameObject): CS.System.Array$1<CS.UnityEngine.UI.Graphic>;
    }
    /** @assembly PuerStage */
    class WaitBridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      ForTask($task: CS.$Task<any>): number;
      ForOperation($operation: CS.UnityEngine.AsyncOperation): number;
    }
    /** @assembly PuerStage */
    class YooAssetLoader extends CS.System.Object implements CS.PuerStage.IAssetLoader {
      protected [__keep_incompatibility]: never;
      constructor(...$packageNames: string[]);
      Load($key: string, $type: CS.System.Type): CS.PuerStage.IAssetLoad;
    }
  }
  namespace System {
    /** @assembly mscorlib */
    interface Action {
      (): void;
      Invoke?: () => void;
    }
    var Action: { new ($func: () => void): Action };
    /** @assembly mscorlib */
    interface Action$1<T> {
      ($obj: T): void;
      Invoke?: ($obj: T) => void;
    }
    /** @assembly mscorlib */
    interface Action$2<T1, T2> {
      ($arg1: T1, $arg2: T2): void;
      Invoke?: ($arg1: T1, $arg2: T2) => void;
    }
    /** @assembly mscorlib */
    class AggregateException extends CS.System.Exception {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class Array extends CS.System.Object implements CS.System.Collections.ICollection, CS.System.Collections.IEnumerable, CS.System.Collections.IList, CS.System.Collections.IStructuralComparable, CS.System.Collections.IStructuralEquatable, CS.System.ICloneable {
      protected [__keep_incompatibility]: never;
      static BinarySearch($array: CS.System.Array, $index: number, $length: number, $value: any): number;
      static BinarySearch($array: CS.System.Array, $index: number, $length: number, $value: any, $comparer: CS.System.Collections.IComparer): number;
      static BinarySearch($array: CS.System.Array, $value: any): number;
      static BinarySearch($array: CS.System.Array, $value: any, $comparer: CS.System.Collections.IComparer): number;
      static Clear($array: CS.System.Array, $index: number, $length: number): void;
      static ConstrainedCopy($sourceArray: CS.System.Array, $sourceIndex: number, $destinationArray: CS.System.Array, $destinationIndex: number, $length: number): void;
      static Copy($sourceArray: CS.System.Array, $destinationArray: CS.System.Array, $length: number): void;
      static Copy($sourceArray: CS.System.Array, $destinationArray: CS.System.Array, $length: bigint): void;
      static Copy($sourceArray: CS.System.Array, $sourceIndex: number, $destinationArray: CS.System.Array, $destinationIndex: number, $length: number): void;
      static Copy($sourceArray: CS.System.Array, $sourceIndex: bigint, $destinationArray: CS.System.Array, $destinationIndex: bigint, $length: bigint): void;
      static CreateInstance($elementType: CS.System.Type, $length: number): CS.System.Array;
      static CreateInstance($elementType: CS.System.Type, $length1: number, $length2: number): CS.System.Array;
      static CreateInstance($elementType: CS.System.Type, $length1: number, $length2: number, $length3: number): CS.System.Array;
      static CreateInstance($elementType: CS.System.Type, ...$lengths: number[]): CS.System.Array;
      static CreateInstance($elementType: CS.System.Type, $lengths: CS.System.Array$1<number>, $lowerBounds: CS.System.Array$1<number>): CS.System.Array;
      static CreateInstance($elementType: CS.System.Type, ...$lengths: bigint[]): CS.System.Array;
      static IndexOf($array: CS.System.Array, $value: any): number;
      static IndexOf($array: CS.System.Array, $value: any, $startIndex: number): number;
      static IndexOf($array: CS.System.Array, $value: any, $startIndex: number, $count: number): number;
      static LastIndexOf($array: CS.System.Array, $value: any): number;
      static LastIndexOf($array: CS.System.Array, $value: any, $startIndex: number): number;
      static LastIndexOf($array: CS.System.Array, $value: any, $startIndex: number, $count: number): number;
      static Reverse($array: CS.System.Array): void;
      static Reverse($array: CS.System.Array, $index: number, $length: number): void;
      static Sort($array: CS.System.Array): void;
      static Sort($keys: CS.System.Array, $items: CS.System.Array): void;
      static Sort($keys: CS.System.Array, $items: CS.System.Array, $comparer: CS.System.Collections.IComparer): void;
      static Sort($keys: CS.System.Array, $items: CS.System.Array, $index: number, $length: number): void;
      static Sort($keys: CS.System.Array, $items: CS.System.Array, $index: number, $length: number, $comparer: CS.System.Collections.IComparer): void;
      static Sort($array: CS.System.Array, $comparer: CS.System.Collections.IComparer): void;
      static Sort($array: CS.System.Array, $index: number, $length: number): void;
      static Sort($array: CS.System.Array, $index: number, $length: number, $comparer: CS.System.Collections.IComparer): void;
      get IsFixedSize(): boolean;
      get IsReadOnly(): boolean;
      get IsSynchronized(): boolean;
      get Length(): number;
      get LongLength(): bigint;
      get Rank(): number;
      get SyncRoot(): any;
      Clone(): any;
      CopyTo($array: CS.System.Array, $index: number): void;
      CopyTo($array: CS.System.Array, $index: bigint): void;
      GetEnumerator(): CS.System.Collections.IEnumerator;
      GetLength($dimension: number): number;
      GetLongLength($dimension: number): bigint;
      GetLowerBound($dimension: number): number;
      GetUpperBound($dimension: number): number;
      GetValue($index: number): any;
      GetValue($index1: number, $index2: number): any;
      GetValue($index1: number, $index2: number, $index3: number): any;
      GetValue(...$indices: number[]): any;
      GetValue($index: bigint): any;
      GetValue($index1: bigint, $index2: bigint): any;
      GetValue($index1: bigint, $index2: bigint, $index3: bigint): any;
      GetValue(...$indices: bigint[]): any;
      Initialize(): void;
      SetValue($value: any, $index: number): void;
      SetValue($value: any, $index1: number, $index2: number): void;
      SetValue($value: any, $index1: number, $index2: number, $index3: number): void;
      SetValue($value: any, ...$indices: number[]): void;
      SetValue($value: any, $index: bigint): void;
      SetValue($value: any, $index1: bigint, $index2: bigint): void;
      SetValue($value: any, $index1: bigint, $index2: bigint, $index3: bigint): void;
      SetValue($value: any, ...$indices: bigint[]): void;
      Equals(this: 'PuerTS cannot reach an overload that a subclass hides', $obj: any): boolean;
      GetHashCode(this: 'PuerTS cannot reach an overload that a subclass hides'): number;
    }
    /** @assembly mscorlib */
    interface AsyncCallback {
      ($ar: CS.System.IAsyncResult): void;
      Invoke?: ($ar: CS.System.IAsyncResult) => void;
    }
    var AsyncCallback: { new ($func: ($ar: CS.System.IAsyncResult) => void): AsyncCallback };
    /** @assembly mscorlib */
    class Attribute extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      static GetCustomAttribute($element: CS.System.Reflection.Assembly, $attributeType: CS.System.Type): CS.System.Attribute;
      static GetCustomAttribute($element: CS.System.Reflection.Assembly, $attributeType: CS.System.Type, $inherit: boolean): CS.System.Attribute;
      static GetCustomAttribute($element: CS.System.Reflection.MemberInfo, $attributeType: CS.System.Type): CS.System.Attribute;
      static GetCustomAttribute($element: CS.System.Reflection.MemberInfo, $attributeType: CS.System.Type, $inherit: boolean): CS.System.Attribute;
      static GetCustomAttribute($element: CS.System.Reflection.Module, $attributeType: CS.System.Type): CS.System.Attribute;
      static GetCustomAttribute($element: CS.System.Reflection.Module, $attributeType: CS.System.Type, $inherit: boolean): CS.System.Attribute;
      static GetCustomAttribute($element: CS.System.Reflection.ParameterInfo, $attributeType: CS.System.Type): CS.System.Attribute;
      static GetCustomAttribute($element: CS.System.Reflection.ParameterInfo, $attributeType: CS.System.Type, $inherit: boolean): CS.System.Attribute;
      static GetCustomAttributes($element: CS.System.Reflection.Assembly): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.Assembly, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.Assembly, $attributeType: CS.System.Type): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.Assembly, $attributeType: CS.System.Type, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.MemberInfo): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.MemberInfo, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.MemberInfo, $type: CS.System.Type): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.MemberInfo, $type: CS.System.Type, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.Module): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.Module, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.Module, $attributeType: CS.System.Type): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.Module, $attributeType: CS.System.Type, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.ParameterInfo): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.ParameterInfo, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.ParameterInfo, $attributeType: CS.System.Type): CS.System.Array$1<CS.System.Attribute>;
      static GetCustomAttributes($element: CS.System.Reflection.ParameterInfo, $attributeType: CS.System.Type, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      static IsDefined($element: CS.System.Reflection.Assembly, $attributeType: CS.System.Type): boolean;
      static IsDefined($element: CS.System.Reflection.Assembly, $attributeType: CS.System.Type, $inherit: boolean): boolean;
      static IsDefined($element: CS.System.Reflection.MemberInfo, $attributeType: CS.System.Type): boolean;
      static IsDefined($element: CS.System.Reflection.MemberInfo, $attributeType: CS.System.Type, $inherit: boolean): boolean;
      static IsDefined($element: CS.System.Reflection.Module, $attributeType: CS.System.Type): boolean;
      static IsDefined($element: CS.System.Reflection.Module, $attributeType: CS.System.Type, $inherit: boolean): boolean;
      static IsDefined($element: CS.System.Reflection.ParameterInfo, $attributeType: CS.System.Type): boolean;
      static IsDefined($element: CS.System.Reflection.ParameterInfo, $attributeType: CS.System.Type, $inherit: boolean): boolean;
      get TypeId(): any;
      IsDefaultAttribute(): boolean;
      Match($obj: any): boolean;
    }
    /** @assembly mscorlib */
    class Boolean extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<boolean>, CS.System.IConvertible, CS.System.IEquatable$1<boolean> {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class Byte extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class Char extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number> {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    interface Comparison$1<T> {
      ($x: T, $y: T): number;
      Invoke?: ($x: T, $y: T) => number;
    }
    /** @assembly mscorlib */
    interface Converter$2<TInput, TOutput> {
      ($input: TInput): TOutput;
      Invoke?: ($input: TInput) => TOutput;
    }
    /** @assembly mscorlib */
    class Delegate extends CS.System.Object implements CS.System.ICloneable, CS.System.Runtime.Serialization.ISerializable {
      protected [__keep_incompatibility]: never;
      static Combine($a: globalThis.Function, $b: globalThis.Function): globalThis.Function;
      static Combine(...$delegates: globalThis.Function[]): globalThis.Function;
      static CreateDelegate($type: CS.System.Type, $firstArgument: any, $method: CS.System.Reflection.MethodInfo): globalThis.Function;
      static CreateDelegate($type: CS.System.Type, $firstArgument: any, $method: CS.System.Reflection.MethodInfo, $throwOnBindFailure: boolean): globalThis.Function;
      static CreateDelegate($type: CS.System.Type, $target: any, $method: string): globalThis.Function;
      static CreateDelegate($type: CS.System.Type, $target: any, $method: string, $ignoreCase: boolean): globalThis.Function;
      static CreateDelegate($type: CS.System.Type, $target: any, $method: string, $ignoreCase: boolean, $throwOnBindFailure: boolean): globalThis.Function;
      static CreateDelegate($type: CS.System.Type, $method: CS.System.Reflection.MethodInfo): globalThis.Function;
      static CreateDelegate($type: CS.System.Type, $method: CS.System.Reflection.MethodInfo, $throwOnBindFailure: boolean): globalThis.Function;
      static CreateDelegate($type: CS.System.Type, $target: CS.System.Type, $method: string): globalThis.Function;
      static CreateDelegate($type: CS.System.Type, $target: CS.System.Type, $method: string, $ignoreCase: boolean): globalThis.Function;
      static CreateDelegate($type: CS.System.Type, $target: CS.System.Type, $method: string, $ignoreCase: boolean, $throwOnBindFailure: boolean): globalThis.Function;
      static op_Equality($d1: globalThis.Function, $d2: globalThis.Function): boolean;
      static op_Inequality($d1: globalThis.Function, $d2: globalThis.Function): boolean;
      static Remove($source: globalThis.Function, $value: globalThis.Function): globalThis.Function;
      static RemoveAll($source: globalThis.Function, $value: globalThis.Function): globalThis.Function;
      get Method(): CS.System.Reflection.MethodInfo;
      get Target(): any;
      Clone(): any;
      DynamicInvoke(...$args: any[]): any;
      GetInvocationList(): CS.System.Array$1<globalThis.Function>;
      GetObjectData($info: CS.System.Runtime.Serialization.SerializationInfo, $context: CS.System.Runtime.Serialization.StreamingContext): void;
    }
    /** @assembly mscorlib */
    class Double extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class Enum extends CS.System.ValueType implements CS.System.IComparable, CS.System.IConvertible, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
      static Format($enumType: CS.System.Type, $value: any, $format: string): string;
      static GetName($enumType: CS.System.Type, $value: any): string;
      static GetNames($enumType: CS.System.Type): CS.System.Array$1<string>;
      static GetUnderlyingType($enumType: CS.System.Type): CS.System.Type;
      static GetValues($enumType: CS.System.Type): CS.System.Array;
      static IsDefined($enumType: CS.System.Type, $value: any): boolean;
      static Parse($enumType: CS.System.Type, $value: string): any;
      static Parse($enumType: CS.System.Type, $value: string, $ignoreCase: boolean): any;
      static ToObject($enumType: CS.System.Type, $value: number): any;
      static ToObject($enumType: CS.System.Type, $value: bigint): any;
      static ToObject($enumType: CS.System.Type, $value: any): any;
      static TryParse($enumType: CS.System.Type, $value: string, $ignoreCase: boolean, $result: CS.$Ref<any>): boolean;
      static TryParse($enumType: CS.System.Type, $value: string, $result: CS.$Ref<any>): boolean;
      CompareTo($target: any): number;
      GetTypeCode(): CS.System.TypeCode;
      HasFlag($flag: CS.System.Enum): boolean;
      ToString(): string;
      ToString($format: string): string;
      /** @deprecated The provider argument is not used. Please use ToString(). */
      ToString($provider: CS.System.IFormatProvider): string;
      /** @deprecated The provider argument is not used. Please use ToString(String). */
      ToString($format: string, $provider: CS.System.IFormatProvider): string;
    }
    /** @assembly mscorlib */
    class Exception extends CS.System.Object implements CS.System.Runtime.Serialization.ISerializable {
      protected [__keep_incompatibility]: never;
      constructor();
      constructor($message: string);
      constructor($message: string, $innerException: CS.System.Exception);
      get Data(): CS.System.Collections.IDictionary;
      get HelpLink(): string;
      set HelpLink(value: string);
      get HResult(): number;
      get InnerException(): CS.System.Exception;
      get Message(): string;
      get Source(): string;
      set Source(value: string);
      get StackTrace(): string;
      get TargetSite(): CS.System.Reflection.MethodBase;
      GetBaseException(): CS.System.Exception;
      GetObjectData($info: CS.System.Runtime.Serialization.SerializationInfo, $context: CS.System.Runtime.Serialization.StreamingContext): void;
    }
    /** @assembly mscorlib */
    interface Func$1<TResult> {
      (): TResult;
      Invoke?: () => TResult;
    }
    /** @assembly mscorlib */
    interface Func$2<T, TResult> {
      ($arg: T): TResult;
      Invoke?: ($arg: T) => TResult;
    }
    /** @assembly mscorlib */
    interface Func$3<T1, T2, TResult> {
      ($arg1: T1, $arg2: T2): TResult;
      Invoke?: ($arg1: T1, $arg2: T2) => TResult;
    }
    /** @assembly mscorlib */
    interface Func$4<T1, T2, T3, TResult> {
      ($arg1: T1, $arg2: T2, $arg3: T3): TResult;
      Invoke?: ($arg1: T1, $arg2: T2, $arg3: T3) => TResult;
    }
    /** @assembly mscorlib */
    class Guid extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<CS.System.Guid>, CS.System.IEquatable$1<CS.System.Guid>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    interface IAsyncResult {
    }
    /** @assembly mscorlib */
    interface ICloneable {
    }
    /** @assembly mscorlib */
    interface IComparable {
    }
    /** @assembly mscorlib */
    interface IComparable$1<T> {
    }
    /** @assembly mscorlib */
    interface IConvertible {
    }
    /** @assembly mscorlib */
    interface IDisposable {
    }
    /** @assembly mscorlib */
    interface IEquatable$1<T> {
    }
    /** @assembly mscorlib */
    interface IFormatProvider {
    }
    /** @assembly mscorlib */
    interface IFormattable {
    }
    /** @assembly mscorlib */
    class Int16 extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class Int32 extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class Int64 extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<bigint>, CS.System.IConvertible, CS.System.IEquatable$1<bigint>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class IntPtr extends CS.System.ValueType implements CS.System.IEquatable$1<CS.System.IntPtr>, CS.System.Runtime.Serialization.ISerializable {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    interface MulticastDelegate {
      (...$args: any[]): any;
      Invoke?: (...$args: any[]) => any;
    }
    var MulticastDelegate: { new ($func: (...$args: any[]) => any): MulticastDelegate };
    /** @assembly mscorlib */
    class Nullable$1<T> extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static Equals($objA: any, $objB: any): boolean;
      static ReferenceEquals($objA: any, $objB: any): boolean;
      Equals($obj: any): boolean;
      GetHashCode(): number;
      GetType(): CS.System.Type;
      ToString(): string;
    }
    /** @assembly mscorlib */
    interface Predicate$1<T> {
      ($obj: T): boolean;
      Invoke?: ($obj: T) => boolean;
    }
    /** @assembly mscorlib */
    class RuntimeTypeHandle extends CS.System.ValueType implements CS.System.Runtime.Serialization.ISerializable {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class SByte extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class Single extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class String extends CS.System.Object implements CS.System.Collections.Generic.IEnumerable$1<number>, CS.System.Collections.IEnumerable, CS.System.ICloneable, CS.System.IComparable, CS.System.IComparable$1<string>, CS.System.IConvertible, CS.System.IEquatable$1<string> {
      protected [__keep_incompatibility]: never;
      static Equals(this: 'PuerTS cannot reach an overload that a subclass hides', $objA: any, $objB: any): boolean;
    }
    /** @assembly mscorlib */
    class SystemException extends CS.System.Exception {
      protected [__keep_incompatibility]: never;
      constructor();
      constructor($message: string);
      constructor($message: string, $innerException: CS.System.Exception);
    }
    /** @assembly mscorlib */
    class TimeSpan extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<CS.System.TimeSpan>, CS.System.IEquatable$1<CS.System.TimeSpan>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
      static Equals(this: 'PuerTS cannot reach an overload that a subclass hides', $objA: any, $objB: any): boolean;
    }
    /** @assembly mscorlib */
    class Type extends CS.System.Reflection.MemberInfo implements CS.System.Reflection.IReflect {
      protected [__keep_incompatibility]: never;
      static readonly Delimiter: number;
      static readonly EmptyTypes: CS.System.Array$1<CS.System.Type>;
      static readonly FilterAttribute: CS.System.Reflection.MemberFilter;
      static readonly FilterName: CS.System.Reflection.MemberFilter;
      static readonly FilterNameIgnoreCase: CS.System.Reflection.MemberFilter;
      static readonly Missing: any;
      static get DefaultBinder(): CS.System.Reflection.Binder;
      static GetType($typeName: string): CS.System.Type;
      static GetType($typeName: string, $throwOnError: boolean): CS.System.Type;
      static GetType($typeName: string, $throwOnError: boolean, $ignoreCase: boolean): CS.System.Type;
      static GetType($typeName: string, $assemblyResolver: CS.System.Func$2<CS.System.Reflection.AssemblyName, CS.System.Reflection.Assembly>, $typeResolver: CS.System.Func$4<CS.System.Reflection.Assembly, string, boolean, CS.System.Type>): CS.System.Type;
      static GetType($typeName: string, $assemblyResolver: CS.System.Func$2<CS.System.Reflection.AssemblyName, CS.System.Reflection.Assembly>, $typeResolver: CS.System.Func$4<CS.System.Reflection.Assembly, string, boolean, CS.System.Type>, $throwOnError: boolean): CS.System.Type;
      static GetType($typeName: string, $assemblyResolver: CS.System.Func$2<CS.System.Reflection.AssemblyName, CS.System.Reflection.Assembly>, $typeResolver: CS.System.Func$4<CS.System.Reflection.Assembly, string, boolean, CS.System.Type>, $throwOnError: boolean, $ignoreCase: boolean): CS.System.Type;
      static GetTypeArray($args: CS.System.Array$1<any>): CS.System.Array$1<CS.System.Type>;
      static GetTypeCode($type: CS.System.Type): CS.System.TypeCode;
      static GetTypeFromCLSID($clsid: CS.System.Guid): CS.System.Type;
      static GetTypeFromCLSID($clsid: CS.System.Guid, $throwOnError: boolean): CS.System.Type;
      static GetTypeFromCLSID($clsid: CS.System.Guid, $server: string): CS.System.Type;
      static GetTypeFromCLSID($clsid: CS.System.Guid, $server: string, $throwOnError: boolean): CS.System.Type;
      static GetTypeFromHandle($handle: CS.System.RuntimeTypeHandle): CS.System.Type;
      static GetTypeFromProgID($progID: string): CS.System.Type;
      static GetTypeFromProgID($progID: string, $throwOnError: boolean): CS.System.Type;
      static GetTypeFromProgID($progID: string, $server: string): CS.System.Type;
      static GetTypeFromProgID($progID: string, $server: string, $throwOnError: boolean): CS.System.Type;
      static GetTypeHandle($o: any): CS.System.RuntimeTypeHandle;
      static MakeGenericMethodParameter($position: number): CS.System.Type;
      static op_Equality($left: CS.System.Type, $right: CS.System.Type): boolean;
      static op_Equality(this: 'PuerTS cannot reach an overload that a subclass hides', $left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
      static op_Inequality($left: CS.System.Type, $right: CS.System.Type): boolean;
      static op_Inequality(this: 'PuerTS cannot reach an overload that a subclass hides', $left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
      static ReflectionOnlyGetType($typeName: string, $throwIfNotFound: boolean, $ignoreCase: boolean): CS.System.Type;
      get Assembly(): CS.System.Reflection.Assembly;
      get AssemblyQualifiedName(): string;
      get Attributes(): CS.System.Reflection.TypeAttributes;
      get BaseType(): CS.System.Type;
      get ContainsGenericParameters(): boolean;
      get DeclaringMethod(): CS.System.Reflection.MethodBase;
      get FullName(): string;
      get GenericParameterAttributes(): CS.System.Reflection.GenericParameterAttributes;
      get GenericParameterPosition(): number;
      get GenericTypeArguments(): CS.System.Array$1<CS.System.Type>;
      get GUID(): CS.System.Guid;
      get HasElementType(): boolean;
      get IsAbstract(): boolean;
      get IsAnsiClass(): boolean;
      get IsArray(): boolean;
      get IsAutoClass(): boolean;
      get IsAutoLayout(): boolean;
      get IsByRef(): boolean;
      get IsByRefLike(): boolean;
      get IsClass(): boolean;
      get IsCOMObject(): boolean;
      get IsConstructedGenericType(): boolean;
      get IsContextful(): boolean;
      get IsEnum(): boolean;
      get IsExplicitLayout(): boolean;
      get IsGenericMethodParameter(): boolean;
      get IsGenericParameter(): boolean;
      get IsGenericType(): boolean;
      get IsGenericTypeDefinition(): boolean;
      get IsGenericTypeParameter(): boolean;
      get IsImport(): boolean;
      get IsInterface(): boolean;
      get IsLayoutSequential(): boolean;
      get IsMarshalByRef(): boolean;
      get IsNested(): boolean;
      get IsNestedAssembly(): boolean;
      get IsNestedFamANDAssem(): boolean;
      get IsNestedFamily(): boolean;
      get IsNestedFamORAssem(): boolean;
      get IsNestedPrivate(): boolean;
      get IsNestedPublic(): boolean;
      get IsNotPublic(): boolean;
      get IsPointer(): boolean;
      get IsPrimitive(): boolean;
      get IsPublic(): boolean;
      get IsSealed(): boolean;
      get IsSecurityCritical(): boolean;
      get IsSecuritySafeCritical(): boolean;
      get IsSecurityTransparent(): boolean;
      get IsSerializable(): boolean;
      get IsSignatureType(): boolean;
      get IsSpecialName(): boolean;
      get IsSZArray(): boolean;
      get IsTypeDefinition(): boolean;
      get IsUnicodeClass(): boolean;
      get IsValueType(): boolean;
      get IsVariableBoundArray(): boolean;
      get IsVisible(): boolean;
      get Namespace(): string;
      get StructLayoutAttribute(): CS.System.Runtime.InteropServices.StructLayoutAttribute;
      get TypeHandle(): CS.System.RuntimeTypeHandle;
      get TypeInitializer(): CS.System.Reflection.ConstructorInfo;
      get UnderlyingSystemType(): CS.System.Type;
      Equals($o: any): boolean;
      Equals($o: CS.System.Type): boolean;
      FindInterfaces($filter: CS.System.Reflection.TypeFilter, $filterCriteria: any): CS.System.Array$1<CS.System.Type>;
      FindMembers($memberType: CS.System.Reflection.MemberTypes, $bindingAttr: CS.System.Reflection.BindingFlags, $filter: CS.System.Reflection.MemberFilter, $filterCriteria: any): CS.System.Array$1<CS.System.Reflection.MemberInfo>;
      GetArrayRank(): number;
      GetConstructor($bindingAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $callConvention: CS.System.Reflection.CallingConventions, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.ConstructorInfo;
      GetConstructor($bindingAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.ConstructorInfo;
      GetConstructor($types: CS.System.Array$1<CS.System.Type>): CS.System.Reflection.ConstructorInfo;
      GetConstructors(): CS.System.Array$1<CS.System.Reflection.ConstructorInfo>;
      GetConstructors($bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.ConstructorInfo>;
      GetDefaultMembers(): CS.System.Array$1<CS.System.Reflection.MemberInfo>;
      GetElementType(): CS.System.Type;
      GetEnumName($value: any): string;
      GetEnumNames(): CS.System.Array$1<string>;
      GetEnumUnderlyingType(): CS.System.Type;
      GetEnumValues(): CS.System.Array;
      GetEvent($name: string): CS.System.Reflection.EventInfo;
      GetEvent($name: string, $bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Reflection.EventInfo;
      GetEvents(): CS.System.Array$1<CS.System.Reflection.EventInfo>;
      GetEvents($bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.EventInfo>;
      GetField($name: string): CS.System.Reflection.FieldInfo;
      GetField($name: string, $bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Reflection.FieldInfo;
      GetFields(): CS.System.Array$1<CS.System.Reflection.FieldInfo>;
      GetFields($bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.FieldInfo>;
      GetGenericArguments(): CS.System.Array$1<CS.System.Type>;
      GetGenericParameterConstraints(): CS.System.Array$1<CS.System.Type>;
      GetGenericTypeDefinition(): CS.System.Type;
      GetInterface($name: string): CS.System.Type;
      GetInterface($name: string, $ignoreCase: boolean): CS.System.Type;
      GetInterfaceMap($interfaceType: CS.System.Type): CS.System.Reflection.InterfaceMapping;
      GetInterfaces(): CS.System.Array$1<CS.System.Type>;
      GetMember($name: string): CS.System.Array$1<CS.System.Reflection.MemberInfo>;
      GetMember($name: string, $bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.MemberInfo>;
      GetMember($name: string, $type: CS.System.Reflection.MemberTypes, $bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.MemberInfo>;
      GetMembers(): CS.System.Array$1<CS.System.Reflection.MemberInfo>;
      GetMembers($bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.MemberInfo>;
      GetMethod($name: string): CS.System.Reflection.MethodInfo;
      GetMethod($name: string, $genericParameterCount: number, $bindingAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $callConvention: CS.System.Reflection.CallingConventions, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.MethodInfo;
      GetMethod($name: string, $genericParameterCount: number, $bindingAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.MethodInfo;
      GetMethod($name: string, $genericParameterCount: number, $types: CS.System.Array$1<CS.System.Type>): CS.System.Reflection.MethodInfo;
      GetMethod($name: string, $genericParameterCount: number, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.MethodInfo;
      GetMethod($name: string, $bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Reflection.MethodInfo;
      GetMethod($name: string, $bindingAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $callConvention: CS.System.Reflection.CallingConventions, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.MethodInfo;
      GetMethod($name: string, $bindingAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.MethodInfo;
      GetMethod($name: string, $types: CS.System.Array$1<CS.System.Type>): CS.System.Reflection.MethodInfo;
      GetMethod($name: string, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.MethodInfo;
      GetMethods(): CS.System.Array$1<CS.System.Reflection.MethodInfo>;
      GetMethods($bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.MethodInfo>;
      GetNestedType($name: string): CS.System.Type;
      GetNestedType($name: string, $bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Type;
      GetNestedTypes(): CS.System.Array$1<CS.System.Type>;
      GetNestedTypes($bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Type>;
      GetProperties(): CS.System.Array$1<CS.System.Reflection.PropertyInfo>;
      GetProperties($bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.PropertyInfo>;
      GetProperty($name: string): CS.System.Reflection.PropertyInfo;
      GetProperty($name: string, $bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Reflection.PropertyInfo;
      GetProperty($name: string, $bindingAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $returnType: CS.System.Type, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.PropertyInfo;
      GetProperty($name: string, $returnType: CS.System.Type): CS.System.Reflection.PropertyInfo;
      GetProperty($name: string, $returnType: CS.System.Type, $types: CS.System.Array$1<CS.System.Type>): CS.System.Reflection.PropertyInfo;
      GetProperty($name: string, $returnType: CS.System.Type, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.PropertyInfo;
      GetProperty($name: string, $types: CS.System.Array$1<CS.System.Type>): CS.System.Reflection.PropertyInfo;
      InvokeMember($name: string, $invokeAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $target: any, $args: CS.System.Array$1<any>): any;
      InvokeMember($name: string, $invokeAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $target: any, $args: CS.System.Array$1<any>, $culture: CS.System.Globalization.CultureInfo): any;
      InvokeMember($name: string, $invokeAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $target: any, $args: CS.System.Array$1<any>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>, $culture: CS.System.Globalization.CultureInfo, $namedParameters: CS.System.Array$1<string>): any;
      IsAssignableFrom($c: CS.System.Type): boolean;
      IsEnumDefined($value: any): boolean;
      IsEquivalentTo($other: CS.System.Type): boolean;
      IsInstanceOfType($o: any): boolean;
      IsSubclassOf($c: CS.System.Type): boolean;
      MakeArrayType(): CS.System.Type;
      MakeArrayType($rank: number): CS.System.Type;
      MakeByRefType(): CS.System.Type;
      MakeGenericType(...$typeArguments: CS.System.Type[]): CS.System.Type;
      MakePointerType(): CS.System.Type;
    }
    /** @assembly mscorlib */
    enum TypeCode {
      Boolean = 3,
      Byte = 6,
      Char = 4,
      DateTime = 16,
      DBNull = 2,
      Decimal = 15,
      Double = 14,
      Empty = 0,
      Int16 = 7,
      Int32 = 9,
      Int64 = 11,
      Object = 1,
      SByte = 5,
      Single = 13,
      String = 18,
      UInt16 = 8,
      UInt32 = 10,
      UInt64 = 12,
    }
    /** @assembly mscorlib */
    class UInt16 extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class UInt32 extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class UInt64 extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<bigint>, CS.System.IConvertible, CS.System.IEquatable$1<bigint>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class ValueType extends CS.System.Object {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class Void extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
    }
  }
  namespace System.Collections.Generic {
    /** @assembly mscorlib */
    interface ICollection$1<T> extends CS.System.Collections.Generic.IEnumerable$1<T>, CS.System.Collections.IEnumerable {
    }
    /** @assembly mscorlib */
    interface IComparer$1<T> {
    }
    /** @assembly mscorlib */
    interface IEnumerable$1<T> extends CS.System.Collections.IEnumerable {
    }
    /** @assembly mscorlib */
    interface IEnumerator$1<T> extends CS.System.Collections.IEnumerator, CS.System.IDisposable {
    }
    /** @assembly mscorlib */
    interface IList$1<T> extends CS.System.Collections.Generic.ICollection$1<T>, CS.System.Collections.Generic.IEnumerable$1<T>, CS.System.Collections.IEnumerable {
    }
    /** @assembly mscorlib */
    interface IReadOnlyCollection$1<T> extends CS.System.Collections.Generic.IEnumerable$1<T>, CS.System.Collections.IEnumerable {
    }
    /** @assembly mscorlib */
    interface IReadOnlyList$1<T> extends CS.System.Collections.Generic.IEnumerable$1<T>, CS.System.Collections.IEnumerable, CS.System.Collections.Generic.IReadOnlyCollection$1<T> {
    }
    /** @assembly mscorlib */
    class List$1<T> extends CS.System.Object implements CS.System.Collections.Generic.ICollection$1<T>, CS.System.Collections.Generic.IEnumerable$1<T>, CS.System.Collections.IEnumerable, CS.System.Collections.Generic.IList$1<T>, CS.System.Collections.Generic.IReadOnlyCollection$1<T>, CS.System.Collections.Generic.IReadOnlyList$1<T>, CS.System.Collections.ICollection, CS.System.Collections.IList {
      protected [__keep_incompatibility]: never;
      constructor();
      constructor($collection: CS.System.Collections.Generic.IEnumerable$1<T>);
      constructor($capacity: number);
      get Capacity(): number;
      set Capacity(value: number);
      get Count(): number;
      get_Item($index: number): T;
      set_Item($index: number, $value: T): void;
      Add($item: T): void;
      AddRange($collection: CS.System.Collections.Generic.IEnumerable$1<T>): void;
      AsReadOnly(): CS.System.Collections.ObjectModel.ReadOnlyCollection$1<T>;
      BinarySearch($index: number, $count: number, $item: T, $comparer: CS.System.Collections.Generic.IComparer$1<T>): number;
      BinarySearch($item: T): number;
      BinarySearch($item: T, $comparer: CS.System.Collections.Generic.IComparer$1<T>): number;
      Clear(): void;
      Contains($item: T): boolean;
      CopyTo($index: number, $array: CS.System.Array$1<T>, $arrayIndex: number, $count: number): void;
      CopyTo($array: CS.System.Array$1<T>): void;
      CopyTo($array: CS.System.Array$1<T>, $arrayIndex: number): void;
      Exists($match: CS.System.Predicate$1<T>): boolean;
      Find($match: CS.System.Predicate$1<T>): T;
      FindAll($match: CS.System.Predicate$1<T>): CS.System.Collections.Generic.List$1<T>;
      FindIndex($startIndex: number, $count: number, $match: CS.System.Predicate$1<T>): number;
      FindIndex($startIndex: number, $match: CS.System.Predicate$1<T>): number;
      FindIndex($match: CS.System.Predicate$1<T>): number;
      FindLast($match: CS.System.Predicate$1<T>): T;
      FindLastIndex($startIndex: number, $count: number, $match: CS.System.Predicate$1<T>): number;
      FindLastIndex($startIndex: number, $match: CS.System.Predicate$1<T>): number;
      FindLastIndex($match: CS.System.Predicate$1<T>): number;
      ForEach($action: CS.System.Action$1<T>): void;
      GetEnumerator(): CS.System.Collections.Generic.List$1.Enumerator<T>;
      GetRange($index: number, $count: number): CS.System.Collections.Generic.List$1<T>;
      IndexOf($item: T): number;
      IndexOf($item: T, $index: number): number;
      IndexOf($item: T, $index: number, $count: number): number;
      Insert($index: number, $item: T): void;
      InsertRange($index: number, $collection: CS.System.Collections.Generic.IEnumerable$1<T>): void;
      LastIndexOf($item: T): number;
      LastIndexOf($item: T, $index: number): number;
      LastIndexOf($item: T, $index: number, $count: number): number;
      Remove($item: T): boolean;
      RemoveAll($match: CS.System.Predicate$1<T>): number;
      RemoveAt($index: number): void;
      RemoveRange($index: number, $count: number): void;
      Reverse(): void;
      Reverse($index: number, $count: number): void;
      Sort(): void;
      Sort($comparer: CS.System.Collections.Generic.IComparer$1<T>): void;
      Sort($comparison: CS.System.Comparison$1<T>): void;
      Sort($index: number, $count: number, $comparer: CS.System.Collections.Generic.IComparer$1<T>): void;
      ToArray(): CS.System.Array$1<T>;
      TrimExcess(): void;
      TrueForAll($match: CS.System.Predicate$1<T>): boolean;
      [globalThis.Symbol.iterator](): globalThis.IterableIterator<T>;
    }
  }
  namespace System.Collections.Generic.List$1 {
    /** @assembly mscorlib */
    class Enumerator<T> extends CS.System.ValueType implements CS.System.Collections.Generic.IEnumerator$1<T>, CS.System.Collections.IEnumerator, CS.System.IDisposable {
      protected [__keep_incompatibility]: never;
      get Current(): T;
      Dispose(): void;
      MoveNext(): boolean;
    }
  }
  namespace System.Collections {
    /** @assembly mscorlib */
    interface ICollection extends CS.System.Collections.IEnumerable {
    }
    /** @assembly mscorlib */
    interface IComparer {
    }
    /** @assembly mscorlib */
    interface IDictionary extends CS.System.Collections.ICollection, CS.System.Collections.IEnumerable {
    }
    /** @assembly mscorlib */
    interface IEnumerable {
    }
    /** @assembly mscorlib */
    interface IEnumerator {
    }
    /** @assembly mscorlib */
    interface IList extends CS.System.Collections.ICollection, CS.System.Collections.IEnumerable {
    }
    /** @assembly mscorlib */
    interface IStructuralComparable {
    }
    /** @assembly mscorlib */
    interface IStructuralEquatable {
    }
  }
  namespace System.Collections.ObjectModel {
    /** @assembly mscorlib */
    class ReadOnlyCollection$1<T> extends CS.System.Object implements CS.System.Collections.Generic.ICollection$1<T>, CS.System.Collections.Generic.IEnumerable$1<T>, CS.System.Collections.IEnumerable, CS.System.Collections.Generic.IList$1<T>, CS.System.Collections.Generic.IReadOnlyCollection$1<T>, CS.System.Collections.Generic.IReadOnlyList$1<T>, CS.System.Collections.ICollection, CS.System.Collections.IList {
      protected [__keep_incompatibility]: never;
      [globalThis.Symbol.iterator](): globalThis.IterableIterator<T>;
    }
  }
  namespace System.Globalization {
    /** @assembly mscorlib */
    class CultureInfo extends CS.System.Object implements CS.System.ICloneable, CS.System.IFormatProvider {
      protected [__keep_incompatibility]: never;
    }
  }
  namespace System.Reflection {
    /** @assembly mscorlib */
    class Assembly extends CS.System.Object implements CS.System.Reflection.ICustomAttributeProvider, CS.System.Runtime.Serialization.ISerializable {
      protected [__keep_incompatibility]: never;
      GetType(this: 'PuerTS cannot reach an overload that a subclass hides'): CS.System.Type;
    }
    /** @assembly mscorlib */
    class AssemblyName extends CS.System.Object implements CS.System.ICloneable, CS.System.Runtime.Serialization.IDeserializationCallback, CS.System.Runtime.Serialization.ISerializable {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class Binder extends CS.System.Object {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    enum BindingFlags {
      CreateInstance = 512,
      DeclaredOnly = 2,
      Default = 0,
      DoNotWrapExceptions = 33554432,
      ExactBinding = 65536,
      FlattenHierarchy = 64,
      GetField = 1024,
      GetProperty = 4096,
      IgnoreCase = 1,
      IgnoreReturn = 16777216,
      Instance = 4,
      InvokeMethod = 256,
      NonPublic = 32,
      OptionalParamBinding = 262144,
      Public = 16,
      PutDispProperty = 16384,
      PutRefDispProperty = 32768,
      SetField = 2048,
      SetProperty = 8192,
      Static = 8,
      SuppressChangeType = 131072,
    }
    /** @assembly mscorlib */
    enum CallingConventions {
      Any = 3,
      ExplicitThis = 64,
      HasThis = 32,
      Standard = 1,
      VarArgs = 2,
    }
    /** @assembly mscorlib */
    class ConstructorInfo extends CS.System.Reflection.MethodBase {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class CustomAttributeData extends CS.System.Object {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class EventInfo extends CS.System.Reflection.MemberInfo {
      protected [__keep_incompatibility]: never;
      static op_Equality(this: 'PuerTS cannot reach an overload that a subclass hides', $left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
      static op_Inequality(this: 'PuerTS cannot reach an overload that a subclass hides', $left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
    }
    /** @assembly mscorlib */
    class FieldInfo extends CS.System.Reflection.MemberInfo {
      protected [__keep_incompatibility]: never;
      static op_Equality(this: 'PuerTS cannot reach an overload that a subclass hides', $left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
      static op_Inequality(this: 'PuerTS cannot reach an overload that a subclass hides', $left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
    }
    /** @assembly mscorlib */
    enum GenericParameterAttributes {
      Contravariant = 2,
      Covariant = 1,
      DefaultConstructorConstraint = 16,
      None = 0,
      NotNullableValueTypeConstraint = 8,
      ReferenceTypeConstraint = 4,
      SpecialConstraintMask = 28,
      VarianceMask = 3,
    }
    /** @assembly mscorlib */
    interface ICustomAttributeProvider {
    }
    /** @assembly mscorlib */
    interface IReflect {
    }
    /** @assembly mscorlib */
    class InterfaceMapping extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    interface MemberFilter {
      ($m: CS.System.Reflection.MemberInfo, $filterCriteria: any): boolean;
      Invoke?: ($m: CS.System.Reflection.MemberInfo, $filterCriteria: any) => boolean;
    }
    var MemberFilter: { new ($func: ($m: CS.System.Reflection.MemberInfo, $filterCriteria: any) => boolean): MemberFilter };
    /** @assembly mscorlib */
    class MemberInfo extends CS.System.Object implements CS.System.Reflection.ICustomAttributeProvider {
      protected [__keep_incompatibility]: never;
      static op_Equality($left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
      static op_Inequality($left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
      get CustomAttributes(): CS.System.Collections.Generic.IEnumerable$1<CS.System.Reflection.CustomAttributeData>;
      get DeclaringType(): CS.System.Type;
      get MemberType(): CS.System.Reflection.MemberTypes;
      get MetadataToken(): number;
      get Module(): CS.System.Reflection.Module;
      get Name(): string;
      get ReflectedType(): CS.System.Type;
      GetCustomAttributes($inherit: boolean): CS.System.Array$1<any>;
      GetCustomAttributes($attributeType: CS.System.Type, $inherit: boolean): CS.System.Array$1<any>;
      GetCustomAttributesData(): CS.System.Collections.Generic.IList$1<CS.System.Reflection.CustomAttributeData>;
      HasSameMetadataDefinitionAs($other: CS.System.Reflection.MemberInfo): boolean;
      IsDefined($attributeType: CS.System.Type, $inherit: boolean): boolean;
    }
    /** @assembly mscorlib */
    enum MemberTypes {
      All = 191,
      Constructor = 1,
      Custom = 64,
      Event = 2,
      Field = 4,
      Method = 8,
      NestedType = 128,
      Property = 16,
      TypeInfo = 32,
    }
    /** @assembly mscorlib */
    class MethodBase extends CS.System.Reflection.MemberInfo {
      protected [__keep_incompatibility]: never;
      static op_Equality(this: 'PuerTS cannot reach an overload that a subclass hides', $left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
      static op_Inequality(this: 'PuerTS cannot reach an overload that a subclass hides', $left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
    }
    /** @assembly mscorlib */
    class MethodInfo extends CS.System.Reflection.MethodBase {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class Module extends CS.System.Object implements CS.System.Reflection.ICustomAttributeProvider, CS.System.Runtime.Serialization.ISerializable {
      protected [__keep_incompatibility]: never;
      GetType(this: 'PuerTS cannot reach an overload that a subclass hides'): CS.System.Type;
    }
    /** @assembly mscorlib */
    class ParameterInfo extends CS.System.Object implements CS.System.Reflection.ICustomAttributeProvider, CS.System.Runtime.Serialization.IObjectReference {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class ParameterModifier extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class PropertyInfo extends CS.System.Reflection.MemberInfo {
      protected [__keep_incompatibility]: never;
      static op_Equality(this: 'PuerTS cannot reach an overload that a subclass hides', $left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
      static op_Inequality(this: 'PuerTS cannot reach an overload that a subclass hides', $left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
    }
    /** @assembly mscorlib */
    enum TypeAttributes {
      Abstract = 128,
      AnsiClass = 0,
      AutoClass = 131072,
      AutoLayout = 0,
      BeforeFieldInit = 1048576,
      Class = 0,
      ClassSemanticsMask = 32,
      CustomFormatClass = 196608,
      CustomFormatMask = 12582912,
      ExplicitLayout = 16,
      HasSecurity = 262144,
      Import = 4096,
      Interface = 32,
      LayoutMask = 24,
      NestedAssembly = 5,
      NestedFamANDAssem = 6,
      NestedFamily = 4,
      NestedFamORAssem = 7,
      NestedPrivate = 3,
      NestedPublic = 2,
      NotPublic = 0,
      Public = 1,
      ReservedMask = 264192,
      RTSpecialName = 2048,
      Sealed = 256,
      SequentialLayout = 8,
      Serializable = 8192,
      SpecialName = 1024,
      StringFormatMask = 196608,
      UnicodeClass = 65536,
      VisibilityMask = 7,
      WindowsRuntime = 16384,
    }
    /** @assembly mscorlib */
    interface TypeFilter {
      ($m: CS.System.Type, $filterCriteria: any): boolean;
      Invoke?: ($m: CS.System.Type, $filterCriteria: any) => boolean;
    }
    var TypeFilter: { new ($func: ($m: CS.System.Type, $filterCriteria: any) => boolean): TypeFilter };
  }
  namespace System.Runtime.CompilerServices {
    /** @assembly mscorlib */
    class ConfiguredTaskAwaitable extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class ConfiguredTaskAwaitable$1<TResult> extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    interface ICriticalNotifyCompletion extends CS.System.Runtime.CompilerServices.INotifyCompletion {
    }
    /** @assembly mscorlib */
    interface INotifyCompletion {
    }
    /** @assembly mscorlib */
    class TaskAwaiter extends CS.System.ValueType implements CS.System.Runtime.CompilerServices.ICriticalNotifyCompletion, CS.System.Runtime.CompilerServices.INotifyCompletion {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class TaskAwaiter$1<TResult> extends CS.System.ValueType implements CS.System.Runtime.CompilerServices.ICriticalNotifyCompletion, CS.System.Runtime.CompilerServices.INotifyCompletion {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class YieldAwaitable extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
    }
  }
  namespace System.Runtime.InteropServices {
    /** @assembly mscorlib */
    class StructLayoutAttribute extends CS.System.Attribute {
      protected [__keep_incompatibility]: never;
    }
  }
  namespace System.Runtime.Serialization {
    /** @assembly mscorlib */
    interface IDeserializationCallback {
    }
    /** @assembly mscorlib */
    interface IObjectReference {
    }
    /** @assembly mscorlib */
    interface ISerializable {
    }
    /** @assembly mscorlib */
    class SerializationInfo extends CS.System.Object {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class StreamingContext extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
    }
  }
  namespace System.Threading {
    /** @assembly mscorlib */
    class CancellationToken extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
    }
  }
  namespace System.Threading.Tasks {
    /** @assembly mscorlib */
    class Task extends CS.System.Object implements CS.System.IAsyncResult, CS.System.IDisposable {
      protected [__keep_incompatibility]: never;
      constructor($action: CS.System.Action);
      constructor($action: CS.System.Action, $cancellationToken: CS.System.Threading.CancellationToken);
      constructor($action: CS.System.Action, $cancellationToken: CS.System.Threading.CancellationToken, $creationOptions: CS.System.Threading.Tasks.TaskCreationOptions);
      constructor($action: CS.System.Action, $creationOptions: CS.System.Threading.Tasks.TaskCreationOptions);
      constructor($action: CS.System.Action$1<any>, $state: any);
      constructor($action: CS.System.Action$1<any>, $state: any, $cancellationToken: CS.System.Threading.CancellationToken);
      constructor($action: CS.System.Action$1<any>, $state: any, $cancellationToken: CS.System.Threading.CancellationToken, $creationOptions: CS.System.Threading.Tasks.TaskCreationOptions);
      constructor($action: CS.System.Action$1<any>, $state: any, $creationOptions: CS.System.Threading.Tasks.TaskCreationOptions);
      static get CompletedTask(): CS.$Task<any>;
      static get CurrentId(): number | null;
      static get Factory(): CS.System.Threading.Tasks.TaskFactory;
      static Delay($millisecondsDelay: number): CS.$Task<any>;
      static Delay($millisecondsDelay: number, $cancellationToken: CS.System.Threading.CancellationToken): CS.$Task<any>;
      static Delay($delay: CS.System.TimeSpan): CS.$Task<any>;
      static Delay($delay: CS.System.TimeSpan, $cancellationToken: CS.System.Threading.CancellationToken): CS.$Task<any>;
      static FromCanceled($cancellationToken: CS.System.Threading.CancellationToken): CS.$Task<any>;
      static FromException($exception: CS.System.Exception): CS.$Task<any>;
      static Run($action: CS.System.Action): CS.$Task<any>;
      static Run($action: CS.System.Action, $cancellationToken: CS.System.Threading.CancellationToken): CS.$Task<any>;
      static Run($function: CS.System.Func$1<CS.$Task<any>>): CS.$Task<any>;
      static Run($function: CS.System.Func$1<CS.$Task<any>>, $cancellationToken: CS.System.Threading.CancellationToken): CS.$Task<any>;
      static WaitAll(...$tasks: CS.$Task<any>[]): void;
      static WaitAll($tasks: CS.System.Array$1<CS.$Task<any>>, $millisecondsTimeout: number): boolean;
      static WaitAll($tasks: CS.System.Array$1<CS.$Task<any>>, $millisecondsTimeout: number, $cancellationToken: CS.System.Threading.CancellationToken): boolean;
      static WaitAll($tasks: CS.System.Array$1<CS.$Task<any>>, $cancellationToken: CS.System.Threading.CancellationToken): void;
      static WaitAll($tasks: CS.System.Array$1<CS.$Task<any>>, $timeout: CS.System.TimeSpan): boolean;
      static WaitAny(...$tasks: CS.$Task<any>[]): number;
      static WaitAny($tasks: CS.System.Array$1<CS.$Task<any>>, $millisecondsTimeout: number): number;
      static WaitAny($tasks: CS.System.Array$1<CS.$Task<any>>, $millisecondsTimeout: number, $cancellationToken: CS.System.Threading.CancellationToken): number;
      static WaitAny($tasks: CS.System.Array$1<CS.$Task<any>>, $cancellationToken: CS.System.Threading.CancellationToken): number;
      static WaitAny($tasks: CS.System.Array$1<CS.$Task<any>>, $timeout: CS.System.TimeSpan): number;
      static WhenAll($tasks: CS.System.Collections.Generic.IEnumerable$1<CS.$Task<any>>): CS.$Task<any>;
      static WhenAll(...$tasks: CS.$Task<any>[]): CS.$Task<any>;
      static WhenAny($tasks: CS.System.Collections.Generic.IEnumerable$1<CS.$Task<any>>): CS.System.Threading.Tasks.Task$1<CS.$Task<any>>;
      static WhenAny(...$tasks: CS.$Task<any>[]): CS.System.Threading.Tasks.Task$1<CS.$Task<any>>;
      static Yield(): CS.System.Runtime.CompilerServices.YieldAwaitable;
      get AsyncState(): any;
      get CreationOptions(): CS.System.Threading.Tasks.TaskCreationOptions;
      get Exception(): CS.System.AggregateException;
      get Id(): number;
      get IsCanceled(): boolean;
      get IsCompleted(): boolean;
      get IsCompletedSuccessfully(): boolean;
      get IsFaulted(): boolean;
      get Status(): CS.System.Threading.Tasks.TaskStatus;
      ConfigureAwait($continueOnCapturedContext: boolean): CS.System.Runtime.CompilerServices.ConfiguredTaskAwaitable;
      ContinueWith($continuationAction: CS.System.Action$2<CS.$Task<any>, any>, $state: any): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$2<CS.$Task<any>, any>, $state: any, $cancellationToken: CS.System.Threading.CancellationToken): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$2<CS.$Task<any>, any>, $state: any, $cancellationToken: CS.System.Threading.CancellationToken, $continuationOptions: CS.System.Threading.Tasks.TaskContinuationOptions, $scheduler: CS.System.Threading.Tasks.TaskScheduler): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$2<CS.$Task<any>, any>, $state: any, $continuationOptions: CS.System.Threading.Tasks.TaskContinuationOptions): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$2<CS.$Task<any>, any>, $state: any, $scheduler: CS.System.Threading.Tasks.TaskScheduler): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$1<CS.$Task<any>>): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$1<CS.$Task<any>>, $cancellationToken: CS.System.Threading.CancellationToken): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$1<CS.$Task<any>>, $cancellationToken: CS.System.Threading.CancellationToken, $continuationOptions: CS.System.Threading.Tasks.TaskContinuationOptions, $scheduler: CS.System.Threading.Tasks.TaskScheduler): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$1<CS.$Task<any>>, $continuationOptions: CS.System.Threading.Tasks.TaskContinuationOptions): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$1<CS.$Task<any>>, $scheduler: CS.System.Threading.Tasks.TaskScheduler): CS.$Task<any>;
      Dispose(): void;
      GetAwaiter(): CS.System.Runtime.CompilerServices.TaskAwaiter;
      RunSynchronously(): void;
      RunSynchronously($scheduler: CS.System.Threading.Tasks.TaskScheduler): void;
      Start(): void;
      Start($scheduler: CS.System.Threading.Tasks.TaskScheduler): void;
      Wait(): void;
      Wait($millisecondsTimeout: number): boolean;
      Wait($millisecondsTimeout: number, $cancellationToken: CS.System.Threading.CancellationToken): boolean;
      Wait($cancellationToken: CS.System.Threading.CancellationToken): void;
      Wait($timeout: CS.System.TimeSpan): boolean;
    }
    /** @assembly mscorlib */
    class Task$1<TResult> extends CS.System.Threading.Tasks.Task {
      protected [__keep_incompatibility]: never;
      constructor($function: CS.System.Func$2<any, TResult>, $state: any);
      constructor($function: CS.System.Func$2<any, TResult>, $state: any, $cancellationToken: CS.System.Threading.CancellationToken);
      constructor($function: CS.System.Func$2<any, TResult>, $state: any, $cancellationToken: CS.System.Threading.CancellationToken, $creationOptions: CS.System.Threading.Tasks.TaskCreationOptions);
      constructor($function: CS.System.Func$2<any, TResult>, $state: any, $creationOptions: CS.System.Threading.Tasks.TaskCreationOptions);
      constructor($function: CS.System.Func$1<TResult>);
      constructor($function: CS.System.Func$1<TResult>, $cancellationToken: CS.System.Threading.CancellationToken);
      constructor($function: CS.System.Func$1<TResult>, $cancellationToken: CS.System.Threading.CancellationToken, $creationOptions: CS.System.Threading.Tasks.TaskCreationOptions);
      constructor($function: CS.System.Func$1<TResult>, $creationOptions: CS.System.Threading.Tasks.TaskCreationOptions);
      static get Factory(): CS.System.Threading.Tasks.TaskFactory$1<any> & CS.System.Threading.Tasks.TaskFactory;
      get Result(): TResult;
      ConfigureAwait($continueOnCapturedContext: boolean): CS.System.Runtime.CompilerServices.ConfiguredTaskAwaitable$1<TResult>;
      ConfigureAwait($continueOnCapturedContext: boolean): CS.System.Runtime.CompilerServices.ConfiguredTaskAwaitable;
      ContinueWith($continuationAction: CS.System.Action$2<CS.System.Threading.Tasks.Task$1<TResult>, any>, $state: any): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$2<CS.System.Threading.Tasks.Task$1<TResult>, any>, $state: any, $cancellationToken: CS.System.Threading.CancellationToken): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$2<CS.System.Threading.Tasks.Task$1<TResult>, any>, $state: any, $cancellationToken: CS.System.Threading.CancellationToken, $continuationOptions: CS.System.Threading.Tasks.TaskContinuationOptions, $scheduler: CS.System.Threading.Tasks.TaskScheduler): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$2<CS.System.Threading.Tasks.Task$1<TResult>, any>, $state: any, $continuationOptions: CS.System.Threading.Tasks.TaskContinuationOptions): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$2<CS.System.Threading.Tasks.Task$1<TResult>, any>, $state: any, $scheduler: CS.System.Threading.Tasks.TaskScheduler): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$1<CS.System.Threading.Tasks.Task$1<TResult>>): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$1<CS.System.Threading.Tasks.Task$1<TResult>>, $cancellationToken: CS.System.Threading.CancellationToken): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$1<CS.System.Threading.Tasks.Task$1<TResult>>, $cancellationToken: CS.System.Threading.CancellationToken, $continuationOptions: CS.System.Threading.Tasks.TaskContinuationOptions, $scheduler: CS.System.Threading.Tasks.TaskScheduler): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$1<CS.System.Threading.Tasks.Task$1<TResult>>, $continuationOptions: CS.System.Threading.Tasks.TaskContinuationOptions): CS.$Task<any>;
      ContinueWith($continuationAction: CS.System.Action$1<CS.System.Threading.Tasks.Task$1<TResult>>, $scheduler: CS.System.Threading.Tasks.TaskScheduler): CS.$Task<any>;
      ContinueWith(this: 'PuerTS cannot reach an overload that a subclass hides', $continuationAction: CS.System.Action$2<CS.$Task<any>, any>, $state: any): CS.$Task<any>;
      ContinueWith(this: 'PuerTS cannot reach an overload that a subclass hides', $continuationAction: CS.System.Action$2<CS.$Task<any>, any>, $state: any, $cancellationToken: CS.System.Threading.CancellationToken): CS.$Task<any>;
      ContinueWith(this: 'PuerTS cannot reach an overload that a subclass hides', $continuationAction: CS.System.Action$2<CS.$Task<any>, any>, $state: any, $cancellationToken: CS.System.Threading.CancellationToken, $continuationOptions: CS.System.Threading.Tasks.TaskContinuationOptions, $scheduler: CS.System.Threading.Tasks.TaskScheduler): CS.$Task<any>;
      ContinueWith(this: 'PuerTS cannot reach an overload that a subclass hides', $continuationAction: CS.System.Action$2<CS.$Task<any>, any>, $state: any, $continuationOptions: CS.System.Threading.Tasks.TaskContinuationOptions): CS.$Task<any>;
      ContinueWith(this: 'PuerTS cannot reach an overload that a subclass hides', $continuationAction: CS.System.Action$2<CS.$Task<any>, any>, $state: any, $scheduler: CS.System.Threading.Tasks.TaskScheduler): CS.$Task<any>;
      ContinueWith(this: 'PuerTS cannot reach an overload that a subclass hides', $continuationAction: CS.System.Action$1<CS.$Task<any>>): CS.$Task<any>;
      ContinueWith(this: 'PuerTS cannot reach an overload that a subclass hides', $continuationAction: CS.System.Action$1<CS.$Task<any>>, $cancellationToken: CS.System.Threading.CancellationToken): CS.$Task<any>;
      ContinueWith(this: 'PuerTS cannot reach an overload that a subclass hides', $continuationAction: CS.System.Action$1<CS.$Task<any>>, $cancellationToken: CS.System.Threading.CancellationToken, $continuationOptions: CS.System.Threading.Tasks.TaskContinuationOptions, $scheduler: CS.System.Threading.Tasks.TaskScheduler): CS.$Task<any>;
      ContinueWith(this: 'PuerTS cannot reach an overload that a subclass hides', $continuationAction: CS.System.Action$1<CS.$Task<any>>, $continuationOptions: CS.System.Threading.Tasks.TaskContinuationOptions): CS.$Task<any>;
      ContinueWith(this: 'PuerTS cannot reach an overload that a subclass hides', $continuationAction: CS.System.Action$1<CS.$Task<any>>, $scheduler: CS.System.Threading.Tasks.TaskScheduler): CS.$Task<any>;
      GetAwaiter(): CS.System.Runtime.CompilerServices.TaskAwaiter$1<TResult>;
      GetAwaiter(): CS.System.Runtime.CompilerServices.TaskAwaiter;
    }
    /** @assembly mscorlib */
    enum TaskContinuationOptions {
      AttachedToParent = 4,
      DenyChildAttach = 8,
      ExecuteSynchronously = 524288,
      HideScheduler = 16,
      LazyCancellation = 32,
      LongRunning = 2,
      None = 0,
      NotOnCanceled = 262144,
      NotOnFaulted = 131072,
      NotOnRanToCompletion = 65536,
      OnlyOnCanceled = 196608,
      OnlyOnFaulted = 327680,
      OnlyOnRanToCompletion = 393216,
      PreferFairness = 1,
      RunContinuationsAsynchronously = 64,
    }
    /** @assembly mscorlib */
    enum TaskCreationOptions {
      AttachedToParent = 4,
      DenyChildAttach = 8,
      HideScheduler = 16,
      LongRunning = 2,
      None = 0,
      PreferFairness = 1,
      RunContinuationsAsynchronously = 64,
    }
    /** @assembly mscorlib */
    class TaskFactory extends CS.System.Object {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class TaskFactory$1<TResult> extends CS.System.Object {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    class TaskScheduler extends CS.System.Object {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly mscorlib */
    enum TaskStatus {
      Canceled = 6,
      Created = 0,
      Faulted = 7,
      RanToCompletion = 5,
      Running = 3,
      WaitingForActivation = 1,
      WaitingForChildrenToComplete = 4,
      WaitingToRun = 2,
    }
  }
  namespace TMPro {
    /** @assembly Unity.TextMeshPro */
    enum FontStyles {
      Normal = 0,
      Bold = 1,
      Italic = 2,
      Underline = 4,
      LowerCase = 8,
      UpperCase = 16,
      Strikethrough = 64,
    }
    /** @assembly Unity.TextMeshPro */
    class TMP_Dropdown extends CS.UnityEngine.UI.Selectable {
      protected [__keep_incompatibility]: never;
      get captionText(): CS.TMPro.TMP_Text;
      set captionText(value: CS.TMPro.TMP_Text);
      get itemText(): CS.TMPro.TMP_Text;
      set itemText(value: CS.TMPro.TMP_Text);
      get placeholder(): CS.UnityEngine.UI.Graphic;
      set placeholder(value: CS.UnityEngine.UI.Graphic);
      get value(): number;
      set value(value: number);
      get options(): CS.System.Collections.Generic.List$1<CS.TMPro.TMP_Dropdown.OptionData>;
      get onValueChanged(): CS.TMPro.TMP_Dropdown.DropdownEvent;
      SetValueWithoutNotify($input: number): void;
      ClearOptions(): void;
      RefreshShownValue(): void;
      AddOptions($options: CS.System.Collections.Generic.List$1<CS.TMPro.TMP_Dropdown.OptionData>): void;
      AddOptions($options: CS.System.Collections.Generic.List$1<string>): void;
    }
    /** @assembly Unity.TextMeshPro */
    class TMP_FontAsset extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly Unity.TextMeshPro */
    class TMP_InputField extends CS.UnityEngine.UI.Selectable {
      protected [__keep_incompatibility]: never;
      get contentType(): CS.TMPro.TMP_InputField.ContentType;
      set contentType(value: CS.TMPro.TMP_InputField.ContentType);
      get textComponent(): CS.TMPro.TMP_Text;
      set textComponent(value: CS.TMPro.TMP_Text);
      get placeholder(): CS.UnityEngine.UI.Graphic;
      set placeholder(value: CS.UnityEngine.UI.Graphic);
      get characterLimit(): number;
      set characterLimit(value: number);
      get readOnly(): boolean;
      set readOnly(value: boolean);
      get text(): string;
      set text(value: string);
      get richText(): boolean;
      set richText(value: boolean);
      get isFocused(): boolean;
      get onValueChanged(): CS.TMPro.TMP_InputField.OnChangeEvent;
      get onEndEdit(): CS.TMPro.TMP_InputField.SubmitEvent;
      get onSubmit(): CS.TMPro.TMP_InputField.SubmitEvent;
      ForceLabelUpdate(): void;
      SetTextWithoutNotify($input: string): void;
      ActivateInputField(): void;
      DeactivateInputField($clearSelection?: boolean): void;
    }
    /** @assembly Unity.TextMeshPro */
    class TMP_Text extends CS.UnityEngine.UI.MaskableGraphic {
      protected [__keep_incompatibility]: never;
      get font(): CS.TMPro.TMP_FontAsset;
      set font(value: CS.TMPro.TMP_FontAsset);
      get alignment(): CS.TMPro.TextAlignmentOptions;
      set alignment(value: CS.TMPro.TextAlignmentOptions);
      get fontStyle(): CS.TMPro.FontStyles;
      set fontStyle(value: CS.TMPro.FontStyles);
      get overflowMode(): CS.TMPro.TextOverflowModes;
      set overflowMode(value: CS.TMPro.TextOverflowModes);
      get characterSpacing(): number;
      set characterSpacing(value: number);
      get lineSpacing(): number;
      set lineSpacing(value: number);
      get margin(): CS.UnityEngine.Vector4;
      set margin(value: CS.UnityEngine.Vector4);
      get preferredWidth(): number;
      get preferredHeight(): number;
      get text(): string;
      set text(value: string);
      get richText(): boolean;
      set richText(value: boolean);
      get parseCtrlCharacters(): boolean;
      set parseCtrlCharacters(value: boolean);
      get fontSize(): number;
      set fontSize(value: number);
      get enableAutoSizing(): boolean;
      set enableAutoSizing(value: boolean);
      get maxVisibleCharacters(): number;
      set maxVisibleCharacters(value: number);
      get alpha(): number;
      set alpha(value: number);
      SetText($sourceText: string): void;
      GetParsedText(): string;
      ForceMeshUpdate($ignoreActiveState?: boolean, $forceTextReparsing?: boolean): void;
      GetPreferredValues(): CS.UnityEngine.Vector2;
      GetPreferredValues($text: string): CS.UnityEngine.Vector2;
      GetPreferredValues($text: string, $width: number, $height: number): CS.UnityEngine.Vector2;
    }
    /** @assembly Unity.TextMeshPro */
    enum TextAlignmentOptions {
      TopLeft = 257,
      Top = 258,
      TopRight = 260,
      Left = 513,
      Center = 514,
      Right = 516,
      BottomLeft = 1025,
      Bottom = 1026,
      BottomRight = 1028,
    }
    /** @assembly Unity.TextMeshPro */
    class TextMeshPro extends CS.TMPro.TMP_Text {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly Unity.TextMeshPro */
    class TextMeshProUGUI extends CS.TMPro.TMP_Text {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly Unity.TextMeshPro */
    enum TextOverflowModes {
      Overflow = 0,
      Ellipsis = 1,
      Masking = 2,
      Truncate = 3,
    }
  }
  namespace TMPro.TMP_Dropdown {
    /** @assembly Unity.TextMeshPro */
    class DropdownEvent extends CS.UnityEngine.Events.UnityEvent$1<number> {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly Unity.TextMeshPro */
    class OptionData extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      constructor($text: string);
      get text(): string;
      set text(value: string);
    }
  }
  namespace TMPro.TMP_InputField {
    /** @assembly Unity.TextMeshPro */
    enum ContentType {
      Standard = 0,
      Autocorrected = 1,
      IntegerNumber = 2,
      DecimalNumber = 3,
      Alphanumeric = 4,
      Name = 5,
      EmailAddress = 6,
      Password = 7,
      Pin = 8,
      Custom = 9,
    }
    /** @assembly Unity.TextMeshPro */
    class OnChangeEvent extends CS.UnityEngine.Events.UnityEvent$1<string> {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly Unity.TextMeshPro */
    class SubmitEvent extends CS.UnityEngine.Events.UnityEvent$1<string> {
      protected [__keep_incompatibility]: never;
      constructor();
    }
  }
  namespace UnityEngine {
    /** @assembly UnityEngine.CoreModule */
    class AddComponentMenu extends CS.System.Attribute {
      protected [__keep_incompatibility]: never;
      constructor($menuName: string);
      get componentMenu(): string;
    }
    /** @assembly UnityEngine.AnimationModule */
    class AnimationClip extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly UnityEngine.CoreModule */
    class AnimationCurve extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor(...$keys: CS.UnityEngine.Keyframe[]);
      static Linear($timeStart: number, $valueStart: number, $timeEnd: number, $valueEnd: number): CS.UnityEngine.AnimationCurve;
      static EaseInOut($timeStart: number, $valueStart: number, $timeEnd: number, $valueEnd: number): CS.UnityEngine.AnimationCurve;
      get length(): number;
      Evaluate($time: number): number;
    }
    /** @assembly UnityEngine.AnimationModule */
    class Animator extends CS.UnityEngine.Behaviour {
      protected [__keep_incompatibility]: never;
      constructor();
      static StringToHash($name: string): number;
      get updateMode(): CS.UnityEngine.AnimatorUpdateMode;
      set updateMode(value: CS.UnityEngine.AnimatorUpdateMode);
      get speed(): number;
      set speed(value: number);
      get runtimeAnimatorController(): CS.UnityEngine.RuntimeAnimatorController;
      set runtimeAnimatorController(value: CS.UnityEngine.RuntimeAnimatorController);
      HasState($layerIndex: number, $stateID: number): boolean;
      Play($stateName: string): void;
      Play($stateName: string, $layer: number, $normalizedTime: number): void;
      Play($stateNameHash: number): void;
      Play($stateNameHash: number, $layer: number, $normalizedTime: number): void;
      GetCurrentAnimatorStateInfo($layerIndex: number): CS.UnityEngine.AnimatorStateInfo;
      SetBool($name: string, $value: boolean): void;
      SetBool($id: number, $value: boolean): void;
      GetBool($name: string): boolean;
      GetBool($id: number): boolean;
      SetInteger($name: string, $value: number): void;
      SetInteger($id: number, $value: number): void;
      GetInteger($name: string): number;
      GetInteger($id: number): number;
      SetFloat($name: string, $value: number): void;
      SetFloat($id: number, $value: number): void;
      GetFloat($name: string): number;
      GetFloat($id: number): number;
      SetTrigger($name: string): void;
      SetTrigger($id: number): void;
      ResetTrigger($name: string): void;
      ResetTrigger($id: number): void;
      Update($deltaTime: number): void;
      CrossFade($stateName: string, $normalizedTransitionDuration: number): void;
      IsInTransition($layerIndex: number): boolean;
      Rebind(): void;
    }
    /** @assembly UnityEngine.AnimationModule */
    class AnimatorStateInfo extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      get normalizedTime(): number;
      get length(): number;
      get shortNameHash(): number;
      IsName($name: string): boolean;
    }
    /** @assembly UnityEngine.AnimationModule */
    enum AnimatorUpdateMode {
      Normal = 0,
      UnscaledTime = 2,
    }
    /** @assembly UnityEngine.CoreModule */
    class Application extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static get systemLanguage(): CS.UnityEngine.SystemLanguage;
      static get absoluteURL(): string;
      static get persistentDataPath(): string;
      static get platform(): CS.UnityEngine.RuntimePlatform;
      static get isEditor(): boolean;
      static get isPlaying(): boolean;
      static get isMobilePlatform(): boolean;
      static get isFocused(): boolean;
      static get version(): string;
      static get productName(): string;
      static get internetReachability(): CS.UnityEngine.NetworkReachability;
      static get targetFrameRate(): number;
      static set targetFrameRate(value: number);
      static get companyName(): string;
      static get identifier(): string;
      static get unityVersion(): string;
      static get temporaryCachePath(): string;
      static add_lowMemory($value: CS.UnityEngine.Application.LowMemoryCallback): void;
      static remove_lowMemory($value: CS.UnityEngine.Application.LowMemoryCallback): void;
      static add_deepLinkActivated($value: CS.System.Action$1<string>): void;
      static remove_deepLinkActivated($value: CS.System.Action$1<string>): void;
      static OpenURL($url: string): void;
      static Quit(): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class AsyncOperation extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      get isDone(): boolean;
      get progress(): number;
      add_completed($value: CS.System.Action$1<CS.UnityEngine.AsyncOperation>): void;
      remove_completed($value: CS.System.Action$1<CS.UnityEngine.AsyncOperation>): void;
    }
    /** @assembly UnityEngine.AudioModule */
    class AudioClip extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
      get length(): number;
      get samples(): number;
      get channels(): number;
      get frequency(): number;
    }
    /** @assembly UnityEngine.AudioModule */
    class AudioListener extends CS.UnityEngine.Behaviour {
      protected [__keep_incompatibility]: never;
      constructor();
      static get volume(): number;
      static set volume(value: number);
      static get pause(): boolean;
      static set pause(value: boolean);
    }
    /** @assembly UnityEngine.AudioModule */
    class AudioSource extends CS.UnityEngine.Behaviour {
      protected [__keep_incompatibility]: never;
      constructor();
      static PlayClipAtPoint($clip: CS.UnityEngine.AudioClip, $position: CS.UnityEngine.Vector3): void;
      static PlayClipAtPoint($clip: CS.UnityEngine.AudioClip, $position: CS.UnityEngine.Vector3, $volume: number): void;
      get isPlaying(): boolean;
      get volume(): number;
      set volume(value: number);
      get pitch(): number;
      set pitch(value: number);
      get time(): number;
      set time(value: number);
      get clip(): CS.UnityEngine.AudioClip;
      set clip(value: CS.UnityEngine.AudioClip);
      get loop(): boolean;
      set loop(value: boolean);
      get playOnAwake(): boolean;
      set playOnAwake(value: boolean);
      get ignoreListenerPause(): boolean;
      set ignoreListenerPause(value: boolean);
      get panStereo(): number;
      set panStereo(value: number);
      get spatialBlend(): number;
      set spatialBlend(value: number);
      get priority(): number;
      set priority(value: number);
      get mute(): boolean;
      set mute(value: boolean);
      Play(): void;
      Stop(): void;
      PlayDelayed($delay: number): void;
      PlayOneShot($clip: CS.UnityEngine.AudioClip): void;
      PlayOneShot($clip: CS.UnityEngine.AudioClip, $volumeScale: number): void;
      Pause(): void;
      UnPause(): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class Behaviour extends CS.UnityEngine.Component {
      protected [__keep_incompatibility]: never;
      constructor();
      get enabled(): boolean;
      set enabled(value: boolean);
      get isActiveAndEnabled(): boolean;
    }
    /** @assembly UnityEngine.CoreModule */
    class Bounds extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      constructor($center: CS.UnityEngine.Vector3, $size: CS.UnityEngine.Vector3);
      get center(): CS.UnityEngine.Vector3;
      get size(): CS.UnityEngine.Vector3;
      get extents(): CS.UnityEngine.Vector3;
      get min(): CS.UnityEngine.Vector3;
      get max(): CS.UnityEngine.Vector3;
      Encapsulate($point: CS.UnityEngine.Vector3): void;
      Intersects($bounds: CS.UnityEngine.Bounds): boolean;
      Contains($point: CS.UnityEngine.Vector3): boolean;
    }
    /** @assembly UnityEngine.CoreModule */
    class Camera extends CS.UnityEngine.Behaviour {
      protected [__keep_incompatibility]: never;
      constructor();
      static get main(): CS.UnityEngine.Camera;
      get orthographic(): boolean;
      set orthographic(value: boolean);
      get orthographicSize(): number;
      set orthographicSize(value: number);
      get fieldOfView(): number;
      set fieldOfView(value: number);
      get nearClipPlane(): number;
      set nearClipPlane(value: number);
      get farClipPlane(): number;
      set farClipPlane(value: number);
      get depth(): number;
      set depth(value: number);
      get cullingMask(): number;
      set cullingMask(value: number);
      get backgroundColor(): CS.UnityEngine.Color;
      set backgroundColor(value: CS.UnityEngine.Color);
      get pixelWidth(): number;
      get pixelHeight(): number;
      get aspect(): number;
      WorldToViewportPoint($position: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      ViewportToWorldPoint($position: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      ScreenToWorldPoint($position: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      ScreenToViewportPoint($position: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      ViewportToScreenPoint($position: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      WorldToScreenPoint($position: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
    }
    /** @assembly UnityEngine.UIModule */
    class Canvas extends CS.UnityEngine.Behaviour {
      protected [__keep_incompatibility]: never;
      constructor();
      static ForceUpdateCanvases(): void;
      get renderMode(): CS.UnityEngine.RenderMode;
      set renderMode(value: CS.UnityEngine.RenderMode);
      get worldCamera(): CS.UnityEngine.Camera;
      set worldCamera(value: CS.UnityEngine.Camera);
      get sortingOrder(): number;
      set sortingOrder(value: number);
      get sortingLayerID(): number;
      set sortingLayerID(value: number);
      get overrideSorting(): boolean;
      set overrideSorting(value: boolean);
      get rootCanvas(): CS.UnityEngine.Canvas;
      get isRootCanvas(): boolean;
      get scaleFactor(): number;
    }
    /** @assembly UnityEngine.UIModule */
    class CanvasGroup extends CS.UnityEngine.Behaviour {
      protected [__keep_incompatibility]: never;
      constructor();
      get alpha(): number;
      set alpha(value: number);
      get interactable(): boolean;
      set interactable(value: boolean);
      get blocksRaycasts(): boolean;
      set blocksRaycasts(value: boolean);
      get ignoreParentGroups(): boolean;
      set ignoreParentGroups(value: boolean);
    }
    /** @assembly UnityEngine.UIModule */
    class CanvasRenderer extends CS.UnityEngine.Component {
      protected [__keep_incompatibility]: never;
      constructor();
      GetColor(): CS.UnityEngine.Color;
      SetColor($color: CS.UnityEngine.Color): void;
      GetAlpha(): number;
      SetAlpha($alpha: number): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class Color extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      constructor($r: number, $g: number, $b: number, $a: number);
      constructor($r: number, $g: number, $b: number);
      static get white(): CS.UnityEngine.Color;
      static get black(): CS.UnityEngine.Color;
      static get red(): CS.UnityEngine.Color;
      static get green(): CS.UnityEngine.Color;
      static get blue(): CS.UnityEngine.Color;
      static get yellow(): CS.UnityEngine.Color;
      static get cyan(): CS.UnityEngine.Color;
      static get magenta(): CS.UnityEngine.Color;
      static get gray(): CS.UnityEngine.Color;
      static get clear(): CS.UnityEngine.Color;
      static get grey(): CS.UnityEngine.Color;
      static Lerp($a: CS.UnityEngine.Color, $b: CS.UnityEngine.Color, $t: number): CS.UnityEngine.Color;
      static op_Equality($lhs: CS.UnityEngine.Color, $rhs: CS.UnityEngine.Color): boolean;
      static op_Inequality($lhs: CS.UnityEngine.Color, $rhs: CS.UnityEngine.Color): boolean;
      static LerpUnclamped($a: CS.UnityEngine.Color, $b: CS.UnityEngine.Color, $t: number): CS.UnityEngine.Color;
      static HSVToRGB($H: number, $S: number, $V: number): CS.UnityEngine.Color;
      static RGBToHSV($rgbColor: CS.UnityEngine.Color, $H: CS.$Ref<number>, $S: CS.$Ref<number>, $V: CS.$Ref<number>): void;
      static op_Addition($a: CS.UnityEngine.Color, $b: CS.UnityEngine.Color): CS.UnityEngine.Color;
      static op_Subtraction($a: CS.UnityEngine.Color, $b: CS.UnityEngine.Color): CS.UnityEngine.Color;
      static op_Multiply($a: CS.UnityEngine.Color, $b: CS.UnityEngine.Color): CS.UnityEngine.Color;
      static op_Multiply($a: CS.UnityEngine.Color, $b: number): CS.UnityEngine.Color;
      static op_Division($a: CS.UnityEngine.Color, $b: number): CS.UnityEngine.Color;
      r: number;
      g: number;
      b: number;
      a: number;
      get grayscale(): number;
    }
    /** @assembly UnityEngine.CoreModule */
    class Color32 extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      constructor($r: number, $g: number, $b: number, $a: number);
      static op_Implicit($c: CS.UnityEngine.Color): CS.UnityEngine.Color32;
      static op_Implicit($c: CS.UnityEngine.Color32): CS.UnityEngine.Color;
      r: number;
      g: number;
      b: number;
      a: number;
    }
    /** @assembly UnityEngine.CoreModule */
    class ColorUtility extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static TryParseHtmlString($htmlString: string, $color: CS.$Ref<CS.UnityEngine.Color>): boolean;
      static ToHtmlStringRGB($color: CS.UnityEngine.Color): string;
      static ToHtmlStringRGBA($color: CS.UnityEngine.Color): string;
    }
    /** @assembly UnityEngine.CoreModule */
    class Component extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      get gameObject(): CS.UnityEngine.GameObject;
      get transform(): CS.UnityEngine.Transform;
      get tag(): string;
      set tag(value: string);
      GetComponent($type: CS.System.Type): CS.UnityEngine.Component;
      GetComponentInChildren($t: CS.System.Type): CS.UnityEngine.Component;
      GetComponentInChildren($t: CS.System.Type, $includeInactive: boolean): CS.UnityEngine.Component;
      GetComponentInParent($t: CS.System.Type): CS.UnityEngine.Component;
      GetComponents($type: CS.System.Type): CS.System.Array$1<CS.UnityEngine.Component>;
      GetComponentsInChildren($t: CS.System.Type): CS.System.Array$1<CS.UnityEngine.Component>;
      GetComponentsInChildren($t: CS.System.Type, $includeInactive: boolean): CS.System.Array$1<CS.UnityEngine.Component>;
      CompareTag($tag: string): boolean;
      TryGetComponent($type: CS.System.Type, $component: CS.$Ref<CS.UnityEngine.Component>): boolean;
      GetComponentsInParent($type: CS.System.Type, $includeInactive: boolean): CS.System.Array$1<CS.UnityEngine.Component>;
      SendMessage($methodName: string): void;
      SendMessage($methodName: string, $value: any): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class Debug extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static get isDebugBuild(): boolean;
      static Log($message: any): void;
      static LogWarning($message: any): void;
      static LogError($message: any): void;
      static LogError($message: any, $context: CS.UnityEngine.Object): void;
      static LogException($exception: CS.System.Exception): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class DefaultExecutionOrder extends CS.System.Attribute {
      protected [__keep_incompatibility]: never;
      constructor($order: number);
      get order(): number;
    }
    /** @assembly UnityEngine.CoreModule */
    class DisallowMultipleComponent extends CS.System.Attribute {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly UnityEngine.CoreModule */
    enum FindObjectsInactive {
      Exclude = 0,
      Include = 1,
    }
    /** @assembly UnityEngine.CoreModule */
    enum FindObjectsSortMode {
      None = 0,
      InstanceID = 1,
    }
    /** @assembly UnityEngine.TextRenderingModule */
    class Font extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly UnityEngine.TextRenderingModule */
    enum FontStyle {
      Normal = 0,
      Bold = 1,
      Italic = 2,
      BoldAndItalic = 3,
    }
    /** @assembly UnityEngine.IMGUIModule */
    class GUIUtility extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static get systemCopyBuffer(): string;
      static set systemCopyBuffer(value: string);
    }
    /** @assembly UnityEngine.CoreModule */
    class GameObject extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      constructor($name: string);
      constructor($name: string, ...$components: CS.System.Type[]);
      static Find($name: string): CS.UnityEngine.GameObject;
      static FindWithTag($tag: string): CS.UnityEngine.GameObject;
      static FindGameObjectsWithTag($tag: string): CS.System.Array$1<CS.UnityEngine.GameObject>;
      get gameObject(): CS.UnityEngine.GameObject;
      get layer(): number;
      set layer(value: number);
      get transform(): CS.UnityEngine.Transform;
      get activeSelf(): boolean;
      get activeInHierarchy(): boolean;
      get tag(): string;
      set tag(value: string);
      GetComponentsInChildren($type: CS.System.Type): CS.System.Array$1<CS.UnityEngine.Component>;
      GetComponentsInChildren($type: CS.System.Type, $includeInactive: boolean): CS.System.Array$1<CS.UnityEngine.Component>;
      SetActive($value: boolean): void;
      AddComponent($componentType: CS.System.Type): CS.UnityEngine.Component;
      GetComponent($type: CS.System.Type): CS.UnityEngine.Component;
      GetComponentInChildren($type: CS.System.Type): CS.UnityEngine.Component;
      GetComponentInChildren($type: CS.System.Type, $includeInactive: boolean): CS.UnityEngine.Component;
      GetComponentInParent($type: CS.System.Type): CS.UnityEngine.Component;
      GetComponents($type: CS.System.Type): CS.System.Array$1<CS.UnityEngine.Component>;
      CompareTag($tag: string): boolean;
      TryGetComponent($type: CS.System.Type, $component: CS.$Ref<CS.UnityEngine.Component>): boolean;
      GetComponentsInParent($type: CS.System.Type, $includeInactive: boolean): CS.System.Array$1<CS.UnityEngine.Component>;
      SendMessage($methodName: string): void;
      SendMessage($methodName: string, $value: any): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class Handheld extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static Vibrate(): void;
    }
    /** @assembly UnityEngine.TextRenderingModule */
    enum HorizontalWrapMode {
      Wrap = 0,
      Overflow = 1,
    }
    /** @assembly UnityEngine.InputLegacyModule */
    class Input extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static get multiTouchEnabled(): boolean;
      static set multiTouchEnabled(value: boolean);
      static get mousePosition(): CS.UnityEngine.Vector3;
      static get touchCount(): number;
      static get touchSupported(): boolean;
      static get anyKey(): boolean;
      static get anyKeyDown(): boolean;
      static GetKeyDown($key: CS.UnityEngine.KeyCode): boolean;
      static GetTouch($index: number): CS.UnityEngine.Touch;
      static GetKey($key: CS.UnityEngine.KeyCode): boolean;
      static GetKeyUp($key: CS.UnityEngine.KeyCode): boolean;
      static GetMouseButton($button: number): boolean;
      static GetMouseButtonDown($button: number): boolean;
      static GetMouseButtonUp($button: number): boolean;
      static GetAxis($axisName: string): number;
    }
    /** @assembly UnityEngine.JSONSerializeModule */
    class JsonUtility extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      static ToJson($obj: any): string;
    }
    /** @assembly UnityEngine.CoreModule */
    enum KeyCode {
      None = 0,
      Backspace = 8,
      Tab = 9,
      Return = 13,
      Escape = 27,
      Space = 32,
      UpArrow = 273,
      DownArrow = 274,
      RightArrow = 275,
      LeftArrow = 276,
    }
    /** @assembly UnityEngine.CoreModule */
    class Keyframe extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      constructor($time: number, $value: number);
      constructor($time: number, $value: number, $inTangent: number, $outTangent: number);
      get time(): number;
      set time(value: number);
      get value(): number;
      set value(value: number);
      get inTangent(): number;
      set inTangent(value: number);
      get outTangent(): number;
      set outTangent(value: number);
    }
    /** @assembly UnityEngine.CoreModule */
    class LayerMask extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      static NameToLayer($layerName: string): number;
      static LayerToName($layer: number): string;
      static GetMask(...$layerNames: string[]): number;
    }
    /** @assembly UnityEngine.CoreModule */
    class Material extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
      constructor($source: CS.UnityEngine.Material);
      get color(): CS.UnityEngine.Color;
      set color(value: CS.UnityEngine.Color);
      SetFloat($name: string, $value: number): void;
      SetColor($name: string, $value: CS.UnityEngine.Color): void;
      GetFloat($name: string): number;
      GetColor($name: string): CS.UnityEngine.Color;
    }
    /** @assembly UnityEngine.CoreModule */
    class Mathf extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      static get PI(): number;
      static get Infinity(): number;
      static get NegativeInfinity(): number;
      static get Deg2Rad(): number;
      static get Rad2Deg(): number;
      static get Epsilon(): number;
      static Clamp($value: number, $min: number, $max: number): number;
      static Clamp01($value: number): number;
      static Lerp($a: number, $b: number, $t: number): number;
      static Sin($f: number): number;
      static Cos($f: number): number;
      static Tan($f: number): number;
      static Asin($f: number): number;
      static Acos($f: number): number;
      static Atan($f: number): number;
      static Sqrt($f: number): number;
      static Abs($f: number): number;
      static Exp($f: number): number;
      static Log($f: number): number;
      static Log($f: number, $p: number): number;
      static Log10($f: number): number;
      static Ceil($f: number): number;
      static Floor($f: number): number;
      static Round($f: number): number;
      static Sign($f: number): number;
      static Atan2($y: number, $x: number): number;
      static Min($a: number, $b: number): number;
      static Min(...$values: number[]): number;
      static Max($a: number, $b: number): number;
      static Max(...$values: number[]): number;
      static Pow($f: number, $p: number): number;
      static CeilToInt($f: number): number;
      static FloorToInt($f: number): number;
      static RoundToInt($f: number): number;
      static LerpUnclamped($a: number, $b: number, $t: number): number;
      static LerpAngle($a: number, $b: number, $t: number): number;
      static InverseLerp($a: number, $b: number, $value: number): number;
      static MoveTowards($current: number, $target: number, $maxDelta: number): number;
      static MoveTowardsAngle($current: number, $target: number, $maxDelta: number): number;
      static SmoothStep($from: number, $to: number, $t: number): number;
      static Repeat($t: number, $length: number): number;
      static PingPong($t: number, $length: number): number;
      static DeltaAngle($current: number, $target: number): number;
      static Approximately($a: number, $b: number): boolean;
      static SmoothDamp($current: number, $target: number, $currentVelocity: CS.$Ref<number>, $smoothTime: number): number;
      static SmoothDamp($current: number, $target: number, $currentVelocity: CS.$Ref<number>, $smoothTime: number, $maxSpeed: number, $deltaTime: number): number;
      static IsPowerOfTwo($value: number): boolean;
      static NextPowerOfTwo($value: number): number;
    }
    /** @assembly UnityEngine.CoreModule */
    class MissingReferenceException extends CS.System.SystemException {
      protected [__keep_incompatibility]: never;
      constructor($message: string);
    }
    /** @assembly UnityEngine.CoreModule */
    class MonoBehaviour extends CS.UnityEngine.Behaviour {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly UnityEngine.CoreModule */
    enum NetworkReachability {
      NotReachable = 0,
      ReachableViaCarrierDataNetwork = 1,
      ReachableViaLocalAreaNetwork = 2,
    }
    /** @assembly UnityEngine.CoreModule */
    class Object extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static op_Implicit($exists: CS.UnityEngine.Object): boolean;
      static op_Equality($x: CS.UnityEngine.Object, $y: CS.UnityEngine.Object): boolean;
      static op_Inequality($x: CS.UnityEngine.Object, $y: CS.UnityEngine.Object): boolean;
      static Destroy($obj: CS.UnityEngine.Object): void;
      static Destroy($obj: CS.UnityEngine.Object, $t: number): void;
      static DontDestroyOnLoad($target: CS.UnityEngine.Object): void;
      static DestroyImmediate($obj: CS.UnityEngine.Object): void;
      static Instantiate($original: CS.UnityEngine.Object): CS.UnityEngine.Object;
      static Instantiate($original: CS.UnityEngine.Object, $parent: CS.UnityEngine.Transform): CS.UnityEngine.Object;
      static Instantiate($original: CS.UnityEngine.Object, $parent: CS.UnityEngine.Transform, $instantiateInWorldSpace: boolean): CS.UnityEngine.Object;
      static Instantiate($original: CS.UnityEngine.Object, $position: CS.UnityEngine.Vector3, $rotation: CS.UnityEngine.Quaternion): CS.UnityEngine.Object;
      static Instantiate($original: CS.UnityEngine.Object, $position: CS.UnityEngine.Vector3, $rotation: CS.UnityEngine.Quaternion, $parent: CS.UnityEngine.Transform): CS.UnityEngine.Object;
      static FindFirstObjectByType($type: CS.System.Type): CS.UnityEngine.Object;
      static FindAnyObjectByType($type: CS.System.Type): CS.UnityEngine.Object;
      static FindObjectsByType($type: CS.System.Type, $sortMode: CS.UnityEngine.FindObjectsSortMode): CS.System.Array$1<CS.UnityEngine.Object>;
      static FindObjectOfType($type: CS.System.Type): CS.UnityEngine.Object;
      static FindObjectsOfType($type: CS.System.Type): CS.System.Array$1<CS.UnityEngine.Object>;
      get name(): string;
      set name(value: string);
      GetInstanceID(): number;
    }
    /** @assembly UnityEngine.CoreModule */
    class PlayerPrefs extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static SetInt($key: string, $value: number): void;
      static GetInt($key: string): number;
      static GetInt($key: string, $defaultValue: number): number;
      static SetFloat($key: string, $value: number): void;
      static GetFloat($key: string): number;
      static GetFloat($key: string, $defaultValue: number): number;
      static SetString($key: string, $value: string): void;
      static GetString($key: string): string;
      static GetString($key: string, $defaultValue: string): string;
      static HasKey($key: string): boolean;
      static DeleteKey($key: string): void;
      static DeleteAll(): void;
      static Save(): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class QualitySettings extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static get vSyncCount(): number;
      static set vSyncCount(value: number);
      static GetQualityLevel(): number;
      static SetQualityLevel($index: number): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class Quaternion extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      constructor($x: number, $y: number, $z: number, $w: number);
      static get identity(): CS.UnityEngine.Quaternion;
      static Euler($x: number, $y: number, $z: number): CS.UnityEngine.Quaternion;
      static Euler($euler: CS.UnityEngine.Vector3): CS.UnityEngine.Quaternion;
      static AngleAxis($angle: number, $axis: CS.UnityEngine.Vector3): CS.UnityEngine.Quaternion;
      static FromToRotation($fromDirection: CS.UnityEngine.Vector3, $toDirection: CS.UnityEngine.Vector3): CS.UnityEngine.Quaternion;
      static LookRotation($forward: CS.UnityEngine.Vector3, $upwards: CS.UnityEngine.Vector3): CS.UnityEngine.Quaternion;
      static LookRotation($forward: CS.UnityEngine.Vector3): CS.UnityEngine.Quaternion;
      static Inverse($rotation: CS.UnityEngine.Quaternion): CS.UnityEngine.Quaternion;
      static Dot($a: CS.UnityEngine.Quaternion, $b: CS.UnityEngine.Quaternion): number;
      static Angle($a: CS.UnityEngine.Quaternion, $b: CS.UnityEngine.Quaternion): number;
      static Lerp($a: CS.UnityEngine.Quaternion, $b: CS.UnityEngine.Quaternion, $t: number): CS.UnityEngine.Quaternion;
      static Slerp($a: CS.UnityEngine.Quaternion, $b: CS.UnityEngine.Quaternion, $t: number): CS.UnityEngine.Quaternion;
      static SlerpUnclamped($a: CS.UnityEngine.Quaternion, $b: CS.UnityEngine.Quaternion, $t: number): CS.UnityEngine.Quaternion;
      static RotateTowards($from: CS.UnityEngine.Quaternion, $to: CS.UnityEngine.Quaternion, $maxDegreesDelta: number): CS.UnityEngine.Quaternion;
      static op_Multiply($lhs: CS.UnityEngine.Quaternion, $rhs: CS.UnityEngine.Quaternion): CS.UnityEngine.Quaternion;
      static op_Multiply($rotation: CS.UnityEngine.Quaternion, $point: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      static op_Equality($lhs: CS.UnityEngine.Quaternion, $rhs: CS.UnityEngine.Quaternion): boolean;
      static op_Inequality($lhs: CS.UnityEngine.Quaternion, $rhs: CS.UnityEngine.Quaternion): boolean;
      x: number;
      y: number;
      z: number;
      w: number;
      get eulerAngles(): CS.UnityEngine.Vector3;
      set eulerAngles(value: CS.UnityEngine.Vector3);
      get normalized(): CS.UnityEngine.Quaternion;
    }
    /** @assembly UnityEngine.CoreModule */
    class Random extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      static get state(): CS.UnityEngine.Random.State;
      static set state(value: CS.UnityEngine.Random.State);
      static get value(): number;
      static get insideUnitCircle(): CS.UnityEngine.Vector2;
      static get insideUnitSphere(): CS.UnityEngine.Vector3;
      static get onUnitSphere(): CS.UnityEngine.Vector3;
      static get rotation(): CS.UnityEngine.Quaternion;
      /**
       * @widens $minInclusive
       * @widens $maxInclusive
       */
      static Range($minInclusive: number, $maxInclusive: number): number;
      static InitState($seed: number): void;
      static ColorHSV(): CS.UnityEngine.Color;
      static ColorHSV($hueMin: number, $hueMax: number, $saturationMin: number, $saturationMax: number, $valueMin: number, $valueMax: number): CS.UnityEngine.Color;
    }
    /** @assembly UnityEngine.CoreModule */
    class Rect extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      constructor($x: number, $y: number, $width: number, $height: number);
      constructor($position: CS.UnityEngine.Vector2, $size: CS.UnityEngine.Vector2);
      static get zero(): CS.UnityEngine.Rect;
      static op_Equality($lhs: CS.UnityEngine.Rect, $rhs: CS.UnityEngine.Rect): boolean;
      static op_Inequality($lhs: CS.UnityEngine.Rect, $rhs: CS.UnityEngine.Rect): boolean;
      static MinMaxRect($xmin: number, $ymin: number, $xmax: number, $ymax: number): CS.UnityEngine.Rect;
      static NormalizedToPoint($rectangle: CS.UnityEngine.Rect, $normalizedRectCoordinates: CS.UnityEngine.Vector2): CS.UnityEngine.Vector2;
      static PointToNormalized($rectangle: CS.UnityEngine.Rect, $point: CS.UnityEngine.Vector2): CS.UnityEngine.Vector2;
      get x(): number;
      set x(value: number);
      get y(): number;
      set y(value: number);
      get width(): number;
      set width(value: number);
      get height(): number;
      set height(value: number);
      get xMin(): number;
      get yMin(): number;
      get xMax(): number;
      get yMax(): number;
      get min(): CS.UnityEngine.Vector2;
      get max(): CS.UnityEngine.Vector2;
      get size(): CS.UnityEngine.Vector2;
      get center(): CS.UnityEngine.Vector2;
      get position(): CS.UnityEngine.Vector2;
      set position(value: CS.UnityEngine.Vector2);
      Contains($point: CS.UnityEngine.Vector2): boolean;
      Overlaps($other: CS.UnityEngine.Rect): boolean;
    }
    /** @assembly UnityEngine.CoreModule */
    class RectOffset extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      constructor($left: number, $right: number, $top: number, $bottom: number);
      get left(): number;
      set left(value: number);
      get right(): number;
      set right(value: number);
      get top(): number;
      set top(value: number);
      get bottom(): number;
      set bottom(value: number);
    }
    /** @assembly UnityEngine.CoreModule */
    class RectTransform extends CS.UnityEngine.Transform {
      protected [__keep_incompatibility]: never;
      constructor();
      get anchorMin(): CS.UnityEngine.Vector2;
      set anchorMin(value: CS.UnityEngine.Vector2);
      get anchorMax(): CS.UnityEngine.Vector2;
      set anchorMax(value: CS.UnityEngine.Vector2);
      get pivot(): CS.UnityEngine.Vector2;
      set pivot(value: CS.UnityEngine.Vector2);
      get sizeDelta(): CS.UnityEngine.Vector2;
      set sizeDelta(value: CS.UnityEngine.Vector2);
      get anchoredPosition(): CS.UnityEngine.Vector2;
      set anchoredPosition(value: CS.UnityEngine.Vector2);
      get offsetMin(): CS.UnityEngine.Vector2;
      set offsetMin(value: CS.UnityEngine.Vector2);
      get offsetMax(): CS.UnityEngine.Vector2;
      set offsetMax(value: CS.UnityEngine.Vector2);
      get rect(): CS.UnityEngine.Rect;
      get anchoredPosition3D(): CS.UnityEngine.Vector3;
      set anchoredPosition3D(value: CS.UnityEngine.Vector3);
      SetSizeWithCurrentAnchors($axis: CS.UnityEngine.RectTransform.Axis, $size: number): void;
      SetInsetAndSizeFromParentEdge($edge: CS.UnityEngine.RectTransform.Edge, $inset: number, $size: number): void;
      GetLocalCorners($fourCornersArray: CS.System.Array$1<CS.UnityEngine.Vector3>): void;
      GetWorldCorners($fourCornersArray: CS.System.Array$1<CS.UnityEngine.Vector3>): void;
      ForceUpdateRectTransforms(): void;
    }
    /** @assembly UnityEngine.UIModule */
    class RectTransformUtility extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      static RectangleContainsScreenPoint($rect: CS.UnityEngine.RectTransform, $screenPoint: CS.UnityEngine.Vector2): boolean;
      static RectangleContainsScreenPoint($rect: CS.UnityEngine.RectTransform, $screenPoint: CS.UnityEngine.Vector2, $cam: CS.UnityEngine.Camera): boolean;
      static ScreenPointToWorldPointInRectangle($rect: CS.UnityEngine.RectTransform, $screenPoint: CS.UnityEngine.Vector2, $cam: CS.UnityEngine.Camera, $worldPoint: CS.$Ref<CS.UnityEngine.Vector3>): boolean;
      static WorldToScreenPoint($cam: CS.UnityEngine.Camera, $worldPoint: CS.UnityEngine.Vector3): CS.UnityEngine.Vector2;
      static ScreenPointToLocalPointInRectangle($rect: CS.UnityEngine.RectTransform, $screenPoint: CS.UnityEngine.Vector2, $cam: CS.UnityEngine.Camera, $localPoint: CS.$Ref<CS.UnityEngine.Vector2>): boolean;
    }
    /** @assembly UnityEngine.UIModule */
    enum RenderMode {
      ScreenSpaceOverlay = 0,
      ScreenSpaceCamera = 1,
      WorldSpace = 2,
    }
    /** @assembly UnityEngine.CoreModule */
    class ResourceRequest extends CS.UnityEngine.AsyncOperation {
      protected [__keep_incompatibility]: never;
      get asset(): CS.UnityEngine.Object;
    }
    /** @assembly UnityEngine.CoreModule */
    class Resources extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static Load($path: string): CS.UnityEngine.Object;
      static Load($path: string, $systemTypeInstance: CS.System.Type): CS.UnityEngine.Object;
      static LoadAsync($path: string): CS.UnityEngine.ResourceRequest;
      static LoadAsync($path: string, $type: CS.System.Type): CS.UnityEngine.ResourceRequest;
      static UnloadUnusedAssets(): CS.UnityEngine.AsyncOperation;
      static UnloadAsset($assetToUnload: CS.UnityEngine.Object): void;
      static LoadAll($path: string, $systemTypeInstance: CS.System.Type): CS.System.Array$1<CS.UnityEngine.Object>;
      static LoadAll($path: string): CS.System.Array$1<CS.UnityEngine.Object>;
    }
    /** @assembly UnityEngine.AnimationModule */
    class RuntimeAnimatorController extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly UnityEngine.CoreModule */
    enum RuntimeInitializeLoadType {
      SubsystemRegistration = 4,
    }
    /** @assembly UnityEngine.CoreModule */
    class RuntimeInitializeOnLoadMethodAttribute extends CS.System.Attribute {
      protected [__keep_incompatibility]: never;
      constructor($loadType: CS.UnityEngine.RuntimeInitializeLoadType);
      get loadType(): CS.UnityEngine.RuntimeInitializeLoadType;
    }
    /** @assembly UnityEngine.CoreModule */
    enum RuntimePlatform {
      OSXEditor = 0,
      OSXPlayer = 1,
      WindowsPlayer = 2,
      WindowsEditor = 7,
      IPhonePlayer = 8,
      Android = 11,
      LinuxPlayer = 13,
      LinuxEditor = 16,
      WebGLPlayer = 17,
    }
    /** @assembly UnityEngine.CoreModule */
    class Screen extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static get width(): number;
      static get height(): number;
      static get dpi(): number;
      static get sleepTimeout(): number;
      static set sleepTimeout(value: number);
      static get safeArea(): CS.UnityEngine.Rect;
      static get orientation(): CS.UnityEngine.ScreenOrientation;
      static set orientation(value: CS.UnityEngine.ScreenOrientation);
      static get fullScreen(): boolean;
      static set fullScreen(value: boolean);
    }
    /** @assembly UnityEngine.CoreModule */
    enum ScreenOrientation {
      Portrait = 1,
      PortraitUpsideDown = 2,
      LandscapeLeft = 3,
      LandscapeRight = 4,
      AutoRotation = 5,
    }
    /** @assembly UnityEngine.CoreModule */
    class ScriptableObject extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static CreateInstance($type: CS.System.Type): CS.UnityEngine.ScriptableObject;
    }
    /** @assembly UnityEngine.CoreModule */
    class SerializeField extends CS.System.Attribute {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly UnityEngine.CoreModule */
    class SleepTimeout extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static readonly NeverSleep: number;
      static readonly SystemSetting: number;
    }
    /** @assembly UnityEngine.CoreModule */
    enum Space {
      World = 0,
      Self = 1,
    }
    /** @assembly UnityEngine.CoreModule */
    class Sprite extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
      static Create($texture: CS.UnityEngine.Texture2D, $rect: CS.UnityEngine.Rect, $pivot: CS.UnityEngine.Vector2, $pixelsPerUnit: number): CS.UnityEngine.Sprite;
      static Create($texture: CS.UnityEngine.Texture2D, $rect: CS.UnityEngine.Rect, $pivot: CS.UnityEngine.Vector2): CS.UnityEngine.Sprite;
      get texture(): CS.UnityEngine.Texture2D;
      get rect(): CS.UnityEngine.Rect;
      get border(): CS.UnityEngine.Vector4;
      get pixelsPerUnit(): number;
    }
    /** @assembly UnityEngine.CoreModule */
    class SystemInfo extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static get deviceModel(): string;
      static get deviceName(): string;
      static get deviceUniqueIdentifier(): string;
      static get operatingSystem(): string;
      static get systemMemorySize(): number;
      static get processorCount(): number;
      static get batteryLevel(): number;
      static get supportsVibration(): boolean;
    }
    /** @assembly UnityEngine.CoreModule */
    enum SystemLanguage {
      Afrikaans = 0,
      Arabic = 1,
      Basque = 2,
      Belarusian = 3,
      Bulgarian = 4,
      Catalan = 5,
      Chinese = 6,
      Czech = 7,
      Danish = 8,
      Dutch = 9,
      English = 10,
      Estonian = 11,
      Faroese = 12,
      Finnish = 13,
      French = 14,
      German = 15,
      Greek = 16,
      Hebrew = 17,
      Hungarian = 18,
      Icelandic = 19,
      Indonesian = 20,
      Italian = 21,
      Japanese = 22,
      Korean = 23,
      Latvian = 24,
      Lithuanian = 25,
      Norwegian = 26,
      Polish = 27,
      Portuguese = 28,
      Romanian = 29,
      Russian = 30,
      SerboCroatian = 31,
      Slovak = 32,
      Slovenian = 33,
      Spanish = 34,
      Swedish = 35,
      Thai = 36,
      Turkish = 37,
      Ukrainian = 38,
      Vietnamese = 39,
      ChineseSimplified = 40,
      ChineseTraditional = 41,
      Hindi = 42,
      Unknown = 43,
    }
    /** @assembly UnityEngine.TextRenderingModule */
    enum TextAnchor {
      UpperLeft = 0,
      UpperCenter = 1,
      UpperRight = 2,
      MiddleLeft = 3,
      MiddleCenter = 4,
      MiddleRight = 5,
      LowerLeft = 6,
      LowerCenter = 7,
      LowerRight = 8,
    }
    /** @assembly UnityEngine.CoreModule */
    class TextAsset extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
      constructor($text: string);
      get text(): string;
    }
    /** @assembly UnityEngine.CoreModule */
    class Texture extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
      get width(): number;
      get height(): number;
    }
    /** @assembly UnityEngine.CoreModule */
    class Texture2D extends CS.UnityEngine.Texture {
      protected [__keep_incompatibility]: never;
      constructor($width: number, $height: number);
      static get whiteTexture(): CS.UnityEngine.Texture2D;
    }
    /** @assembly UnityEngine.CoreModule */
    class Time extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static get timeScale(): number;
      static set timeScale(value: number);
      static get maximumDeltaTime(): number;
      static set maximumDeltaTime(value: number);
      static get deltaTime(): number;
      static get unscaledDeltaTime(): number;
      static get time(): number;
      static get unscaledTime(): number;
      static get realtimeSinceStartup(): number;
      static get frameCount(): number;
      static get fixedDeltaTime(): number;
      static set fixedDeltaTime(value: number);
      static get timeSinceLevelLoad(): number;
      static get smoothDeltaTime(): number;
      static get timeAsDouble(): number;
      static get realtimeSinceStartupAsDouble(): number;
    }
    /** @assembly UnityEngine.CoreModule */
    class TooltipAttribute extends CS.System.Attribute {
      protected [__keep_incompatibility]: never;
      constructor($tooltip: string);
      readonly tooltip: string;
    }
    /** @assembly UnityEngine.InputLegacyModule */
    class Touch extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      get fingerId(): number;
      get position(): CS.UnityEngine.Vector2;
      get phase(): CS.UnityEngine.TouchPhase;
    }
    /** @assembly UnityEngine.InputLegacyModule */
    enum TouchPhase {
      Began = 0,
      Moved = 1,
      Stationary = 2,
      Ended = 3,
      Canceled = 4,
    }
    /** @assembly UnityEngine.CoreModule */
    class Transform extends CS.UnityEngine.Component {
      protected [__keep_incompatibility]: never;
      get parent(): CS.UnityEngine.Transform;
      set parent(value: CS.UnityEngine.Transform);
      get root(): CS.UnityEngine.Transform;
      get localPosition(): CS.UnityEngine.Vector3;
      set localPosition(value: CS.UnityEngine.Vector3);
      get localEulerAngles(): CS.UnityEngine.Vector3;
      set localEulerAngles(value: CS.UnityEngine.Vector3);
      get lossyScale(): CS.UnityEngine.Vector3;
      get position(): CS.UnityEngine.Vector3;
      set position(value: CS.UnityEngine.Vector3);
      get childCount(): number;
      get localScale(): CS.UnityEngine.Vector3;
      set localScale(value: CS.UnityEngine.Vector3);
      get rotation(): CS.UnityEngine.Quaternion;
      set rotation(value: CS.UnityEngine.Quaternion);
      get localRotation(): CS.UnityEngine.Quaternion;
      set localRotation(value: CS.UnityEngine.Quaternion);
      get eulerAngles(): CS.UnityEngine.Vector3;
      set eulerAngles(value: CS.UnityEngine.Vector3);
      get right(): CS.UnityEngine.Vector3;
      set right(value: CS.UnityEngine.Vector3);
      get up(): CS.UnityEngine.Vector3;
      set up(value: CS.UnityEngine.Vector3);
      get forward(): CS.UnityEngine.Vector3;
      set forward(value: CS.UnityEngine.Vector3);
      TransformPoint($position: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      InverseTransformPoint($position: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      SetParent($p: CS.UnityEngine.Transform): void;
      SetParent($parent: CS.UnityEngine.Transform, $worldPositionStays: boolean): void;
      GetChild($index: number): CS.UnityEngine.Transform;
      Find($n: string): CS.UnityEngine.Transform;
      IsChildOf($parent: CS.UnityEngine.Transform): boolean;
      GetSiblingIndex(): number;
      SetSiblingIndex($index: number): void;
      SetAsFirstSibling(): void;
      SetAsLastSibling(): void;
      SetPositionAndRotation($position: CS.UnityEngine.Vector3, $rotation: CS.UnityEngine.Quaternion): void;
      Translate($translation: CS.UnityEngine.Vector3, $relativeTo: CS.UnityEngine.Space): void;
      Translate($translation: CS.UnityEngine.Vector3): void;
      Translate($x: number, $y: number, $z: number): void;
      Rotate($eulers: CS.UnityEngine.Vector3, $relativeTo: CS.UnityEngine.Space): void;
      Rotate($eulers: CS.UnityEngine.Vector3): void;
      Rotate($xAngle: number, $yAngle: number, $zAngle: number, $relativeTo: CS.UnityEngine.Space): void;
      Rotate($xAngle: number, $yAngle: number, $zAngle: number): void;
      Rotate($axis: CS.UnityEngine.Vector3, $angle: number, $relativeTo: CS.UnityEngine.Space): void;
      LookAt($target: CS.UnityEngine.Transform): void;
      LookAt($worldPosition: CS.UnityEngine.Vector3): void;
      TransformDirection($direction: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      InverseTransformDirection($direction: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      TransformVector($vector: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      InverseTransformVector($vector: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      DetachChildren(): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class Vector2 extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      constructor($x: number, $y: number);
      static get zero(): CS.UnityEngine.Vector2;
      static get one(): CS.UnityEngine.Vector2;
      static get up(): CS.UnityEngine.Vector2;
      static get down(): CS.UnityEngine.Vector2;
      static get left(): CS.UnityEngine.Vector2;
      static get right(): CS.UnityEngine.Vector2;
      static Dot($lhs: CS.UnityEngine.Vector2, $rhs: CS.UnityEngine.Vector2): number;
      static Distance($a: CS.UnityEngine.Vector2, $b: CS.UnityEngine.Vector2): number;
      static Scale($a: CS.UnityEngine.Vector2, $b: CS.UnityEngine.Vector2): CS.UnityEngine.Vector2;
      static Lerp($a: CS.UnityEngine.Vector2, $b: CS.UnityEngine.Vector2, $t: number): CS.UnityEngine.Vector2;
      static op_Addition($a: CS.UnityEngine.Vector2, $b: CS.UnityEngine.Vector2): CS.UnityEngine.Vector2;
      static op_Subtraction($a: CS.UnityEngine.Vector2, $b: CS.UnityEngine.Vector2): CS.UnityEngine.Vector2;
      static op_Multiply($a: CS.UnityEngine.Vector2, $d: number): CS.UnityEngine.Vector2;
      static op_Multiply($d: number, $a: CS.UnityEngine.Vector2): CS.UnityEngine.Vector2;
      static op_Division($a: CS.UnityEngine.Vector2, $d: number): CS.UnityEngine.Vector2;
      static op_Equality($lhs: CS.UnityEngine.Vector2, $rhs: CS.UnityEngine.Vector2): boolean;
      static op_Inequality($lhs: CS.UnityEngine.Vector2, $rhs: CS.UnityEngine.Vector2): boolean;
      static LerpUnclamped($a: CS.UnityEngine.Vector2, $b: CS.UnityEngine.Vector2, $t: number): CS.UnityEngine.Vector2;
      static MoveTowards($current: CS.UnityEngine.Vector2, $target: CS.UnityEngine.Vector2, $maxDistanceDelta: number): CS.UnityEngine.Vector2;
      static Min($lhs: CS.UnityEngine.Vector2, $rhs: CS.UnityEngine.Vector2): CS.UnityEngine.Vector2;
      static Max($lhs: CS.UnityEngine.Vector2, $rhs: CS.UnityEngine.Vector2): CS.UnityEngine.Vector2;
      static op_UnaryNegation($a: CS.UnityEngine.Vector2): CS.UnityEngine.Vector2;
      static Angle($from: CS.UnityEngine.Vector2, $to: CS.UnityEngine.Vector2): number;
      static ClampMagnitude($vector: CS.UnityEngine.Vector2, $maxLength: number): CS.UnityEngine.Vector2;
      static Reflect($inDirection: CS.UnityEngine.Vector2, $inNormal: CS.UnityEngine.Vector2): CS.UnityEngine.Vector2;
      static SmoothDamp($current: CS.UnityEngine.Vector2, $target: CS.UnityEngine.Vector2, $currentVelocity: CS.$Ref<CS.UnityEngine.Vector2>, $smoothTime: number): CS.UnityEngine.Vector2;
      static SmoothDamp($current: CS.UnityEngine.Vector2, $target: CS.UnityEngine.Vector2, $currentVelocity: CS.$Ref<CS.UnityEngine.Vector2>, $smoothTime: number, $maxSpeed: number, $deltaTime: number): CS.UnityEngine.Vector2;
      static SignedAngle($from: CS.UnityEngine.Vector2, $to: CS.UnityEngine.Vector2): number;
      static Perpendicular($inDirection: CS.UnityEngine.Vector2): CS.UnityEngine.Vector2;
      static op_Implicit($v: CS.UnityEngine.Vector3): CS.UnityEngine.Vector2;
      static op_Implicit($v: CS.UnityEngine.Vector2): CS.UnityEngine.Vector3;
      x: number;
      y: number;
      get sqrMagnitude(): number;
      get magnitude(): number;
      get normalized(): CS.UnityEngine.Vector2;
      get_Item($index: number): number;
      set_Item($index: number, $value: number): void;
      Normalize(): void;
      Set($newX: number, $newY: number): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class Vector2Int extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      constructor($x: number, $y: number);
      static get zero(): CS.UnityEngine.Vector2Int;
      static get one(): CS.UnityEngine.Vector2Int;
      static FloorToInt($v: CS.UnityEngine.Vector2): CS.UnityEngine.Vector2Int;
      static RoundToInt($v: CS.UnityEngine.Vector2): CS.UnityEngine.Vector2Int;
      static op_Addition($a: CS.UnityEngine.Vector2Int, $b: CS.UnityEngine.Vector2Int): CS.UnityEngine.Vector2Int;
      static op_Subtraction($a: CS.UnityEngine.Vector2Int, $b: CS.UnityEngine.Vector2Int): CS.UnityEngine.Vector2Int;
      get x(): number;
      set x(value: number);
      get y(): number;
      set y(value: number);
    }
    /** @assembly UnityEngine.CoreModule */
    class Vector3 extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      constructor($x: number, $y: number, $z: number);
      constructor($x: number, $y: number);
      static get zero(): CS.UnityEngine.Vector3;
      static get one(): CS.UnityEngine.Vector3;
      static get up(): CS.UnityEngine.Vector3;
      static get down(): CS.UnityEngine.Vector3;
      static get left(): CS.UnityEngine.Vector3;
      static get right(): CS.UnityEngine.Vector3;
      static get forward(): CS.UnityEngine.Vector3;
      static get back(): CS.UnityEngine.Vector3;
      static Dot($lhs: CS.UnityEngine.Vector3, $rhs: CS.UnityEngine.Vector3): number;
      static Distance($a: CS.UnityEngine.Vector3, $b: CS.UnityEngine.Vector3): number;
      static Scale($a: CS.UnityEngine.Vector3, $b: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      static Lerp($a: CS.UnityEngine.Vector3, $b: CS.UnityEngine.Vector3, $t: number): CS.UnityEngine.Vector3;
      static op_Addition($a: CS.UnityEngine.Vector3, $b: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      static op_Subtraction($a: CS.UnityEngine.Vector3, $b: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      static op_Multiply($a: CS.UnityEngine.Vector3, $d: number): CS.UnityEngine.Vector3;
      static op_Multiply($d: number, $a: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      static op_Division($a: CS.UnityEngine.Vector3, $d: number): CS.UnityEngine.Vector3;
      static op_Equality($lhs: CS.UnityEngine.Vector3, $rhs: CS.UnityEngine.Vector3): boolean;
      static op_Inequality($lhs: CS.UnityEngine.Vector3, $rhs: CS.UnityEngine.Vector3): boolean;
      static LerpUnclamped($a: CS.UnityEngine.Vector3, $b: CS.UnityEngine.Vector3, $t: number): CS.UnityEngine.Vector3;
      static MoveTowards($current: CS.UnityEngine.Vector3, $target: CS.UnityEngine.Vector3, $maxDistanceDelta: number): CS.UnityEngine.Vector3;
      static Min($lhs: CS.UnityEngine.Vector3, $rhs: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      static Max($lhs: CS.UnityEngine.Vector3, $rhs: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      static op_UnaryNegation($a: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      static Angle($from: CS.UnityEngine.Vector3, $to: CS.UnityEngine.Vector3): number;
      static ClampMagnitude($vector: CS.UnityEngine.Vector3, $maxLength: number): CS.UnityEngine.Vector3;
      static Reflect($inDirection: CS.UnityEngine.Vector3, $inNormal: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      static SmoothDamp($current: CS.UnityEngine.Vector3, $target: CS.UnityEngine.Vector3, $currentVelocity: CS.$Ref<CS.UnityEngine.Vector3>, $smoothTime: number): CS.UnityEngine.Vector3;
      static SmoothDamp($current: CS.UnityEngine.Vector3, $target: CS.UnityEngine.Vector3, $currentVelocity: CS.$Ref<CS.UnityEngine.Vector3>, $smoothTime: number, $maxSpeed: number, $deltaTime: number): CS.UnityEngine.Vector3;
      static SignedAngle($from: CS.UnityEngine.Vector3, $to: CS.UnityEngine.Vector3, $axis: CS.UnityEngine.Vector3): number;
      static Cross($lhs: CS.UnityEngine.Vector3, $rhs: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      static Normalize($value: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      static Magnitude($vector: CS.UnityEngine.Vector3): number;
      static Project($vector: CS.UnityEngine.Vector3, $onNormal: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      static ProjectOnPlane($vector: CS.UnityEngine.Vector3, $planeNormal: CS.UnityEngine.Vector3): CS.UnityEngine.Vector3;
      x: number;
      y: number;
      z: number;
      get sqrMagnitude(): number;
      get magnitude(): number;
      get normalized(): CS.UnityEngine.Vector3;
      Normalize(): void;
      Set($newX: number, $newY: number, $newZ: number): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class Vector4 extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      constructor($x: number, $y: number, $z: number, $w: number);
      static get zero(): CS.UnityEngine.Vector4;
      static get one(): CS.UnityEngine.Vector4;
      static Lerp($a: CS.UnityEngine.Vector4, $b: CS.UnityEngine.Vector4, $t: number): CS.UnityEngine.Vector4;
      static Dot($a: CS.UnityEngine.Vector4, $b: CS.UnityEngine.Vector4): number;
      x: number;
      y: number;
      z: number;
      w: number;
      get magnitude(): number;
      get sqrMagnitude(): number;
      get normalized(): CS.UnityEngine.Vector4;
    }
    /** @assembly UnityEngine.TextRenderingModule */
    enum VerticalWrapMode {
      Truncate = 0,
      Overflow = 1,
    }
  }
  namespace UnityEngine.AddressableAssets {
    /** @assembly Unity.Addressables */
    class Addressables extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      static Release($handle: CS.UnityEngine.ResourceManagement.AsyncOperations.AsyncOperationHandle): void;
    }
  }
  namespace UnityEngine.Application {
    /** @assembly UnityEngine.CoreModule */
    interface LowMemoryCallback {
      (): void;
      Invoke?: () => void;
    }
    var LowMemoryCallback: { new ($func: () => void): LowMemoryCallback };
  }
  namespace UnityEngine.EventSystems {
    /** @assembly UnityEngine.UI */
    class EventSystem extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
      static get current(): CS.UnityEngine.EventSystems.EventSystem;
      get currentSelectedGameObject(): CS.UnityEngine.GameObject;
      get pixelDragThreshold(): number;
      set pixelDragThreshold(value: number);
      get alreadySelecting(): boolean;
      get sendNavigationEvents(): boolean;
      set sendNavigationEvents(value: boolean);
      SetSelectedGameObject($selected: CS.UnityEngine.GameObject): void;
      IsPointerOverGameObject(): boolean;
      IsPointerOverGameObject($pointerId: number): boolean;
    }
    /** @assembly UnityEngine.UI */
    interface IBeginDragHandler extends CS.UnityEngine.EventSystems.IEventSystemHandler {
      OnBeginDrag($eventData: CS.UnityEngine.EventSystems.PointerEventData): void;
    }
    /** @assembly UnityEngine.UI */
    interface IDragHandler extends CS.UnityEngine.EventSystems.IEventSystemHandler {
      OnDrag($eventData: CS.UnityEngine.EventSystems.PointerEventData): void;
    }
    /** @assembly UnityEngine.UI */
    interface IEndDragHandler extends CS.UnityEngine.EventSystems.IEventSystemHandler {
      OnEndDrag($eventData: CS.UnityEngine.EventSystems.PointerEventData): void;
    }
    /** @assembly UnityEngine.UI */
    interface IEventSystemHandler {
    }
    /** @assembly UnityEngine.UI */
    interface IPointerClickHandler extends CS.UnityEngine.EventSystems.IEventSystemHandler {
      OnPointerClick($eventData: CS.UnityEngine.EventSystems.PointerEventData): void;
    }
    /** @assembly UnityEngine.UI */
    interface IPointerDownHandler extends CS.UnityEngine.EventSystems.IEventSystemHandler {
      OnPointerDown($eventData: CS.UnityEngine.EventSystems.PointerEventData): void;
    }
    /** @assembly UnityEngine.UI */
    interface IPointerUpHandler extends CS.UnityEngine.EventSystems.IEventSystemHandler {
      OnPointerUp($eventData: CS.UnityEngine.EventSystems.PointerEventData): void;
    }
    /** @assembly UnityEngine.UI */
    class PointerEventData extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor($eventSystem: CS.UnityEngine.EventSystems.EventSystem);
      get button(): CS.UnityEngine.EventSystems.PointerEventData.InputButton;
      set button(value: CS.UnityEngine.EventSystems.PointerEventData.InputButton);
      get pointerId(): number;
      set pointerId(value: number);
      get position(): CS.UnityEngine.Vector2;
      set position(value: CS.UnityEngine.Vector2);
      get pressPosition(): CS.UnityEngine.Vector2;
      set pressPosition(value: CS.UnityEngine.Vector2);
      get delta(): CS.UnityEngine.Vector2;
      set delta(value: CS.UnityEngine.Vector2);
      get pressEventCamera(): CS.UnityEngine.Camera;
      get pointerDrag(): CS.UnityEngine.GameObject;
      set pointerDrag(value: CS.UnityEngine.GameObject);
      get dragging(): boolean;
      set dragging(value: boolean);
      get eligibleForClick(): boolean;
      set eligibleForClick(value: boolean);
    }
    /** @assembly UnityEngine.UI */
    class StandaloneInputModule extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly UnityEngine.UI */
    class UIBehaviour extends CS.UnityEngine.MonoBehaviour {
      protected [__keep_incompatibility]: never;
      IsActive(): boolean;
    }
  }
  namespace UnityEngine.EventSystems.PointerEventData {
    /** @assembly UnityEngine.UI */
    enum InputButton {
      Left = 0,
      Right = 1,
      Middle = 2,
    }
  }
  namespace UnityEngine.Events {
    /** @assembly UnityEngine.CoreModule */
    interface UnityAction {
      (): void;
      Invoke?: () => void;
    }
    var UnityAction: { new ($func: () => void): UnityAction };
    /** @assembly UnityEngine.CoreModule */
    interface UnityAction$1<T0> {
      ($arg0: T0): void;
      Invoke?: ($arg0: T0) => void;
    }
    /** @assembly UnityEngine.CoreModule */
    interface UnityAction$2<T0, T1> {
      ($arg0: T0, $arg1: T1): void;
      Invoke?: ($arg0: T0, $arg1: T1) => void;
    }
    /** @assembly UnityEngine.CoreModule */
    class UnityEvent extends CS.UnityEngine.Events.UnityEventBase {
      protected [__keep_incompatibility]: never;
      constructor();
      AddListener($call: CS.UnityEngine.Events.UnityAction): void;
      RemoveListener($call: CS.UnityEngine.Events.UnityAction): void;
      Invoke(): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class UnityEvent$1<T0> extends CS.UnityEngine.Events.UnityEventBase {
      protected [__keep_incompatibility]: never;
      constructor();
      AddListener($call: CS.UnityEngine.Events.UnityAction$1<T0>): void;
      RemoveListener($call: CS.UnityEngine.Events.UnityAction$1<T0>): void;
      Invoke($arg0: T0): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class UnityEvent$2<T0, T1> extends CS.UnityEngine.Events.UnityEventBase {
      protected [__keep_incompatibility]: never;
      constructor();
      AddListener($call: CS.UnityEngine.Events.UnityAction$2<T0, T1>): void;
      RemoveListener($call: CS.UnityEngine.Events.UnityAction$2<T0, T1>): void;
      Invoke($arg0: T0, $arg1: T1): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class UnityEventBase extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      RemoveAllListeners(): void;
    }
  }
  namespace UnityEngine.Random {
    /** @assembly UnityEngine.CoreModule */
    class State extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
    }
  }
  namespace UnityEngine.RectTransform {
    /** @assembly UnityEngine.CoreModule */
    enum Axis {
      Horizontal = 0,
      Vertical = 1,
    }
    /** @assembly UnityEngine.CoreModule */
    enum Edge {
      Left = 0,
      Right = 1,
      Top = 2,
      Bottom = 3,
    }
  }
  namespace UnityEngine.ResourceManagement.AsyncOperations {
    /** @assembly Unity.ResourceManager */
    class AsyncOperationHandle extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      get IsDone(): boolean;
      get PercentComplete(): number;
      get Result(): any;
      get OperationException(): CS.System.Exception;
      IsValid(): boolean;
    }
    /** @assembly Unity.ResourceManager */
    class AsyncOperationHandle$1<TObject> extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      static op_Implicit($obj: CS.UnityEngine.ResourceManagement.AsyncOperations.AsyncOperationHandle$1<any>): CS.UnityEngine.ResourceManagement.AsyncOperations.AsyncOperationHandle;
    }
  }
  namespace UnityEngine.SceneManagement {
    /** @assembly UnityEngine.CoreModule */
    enum LoadSceneMode {
      Single = 0,
      Additive = 1,
    }
    /** @assembly UnityEngine.CoreModule */
    class Scene extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      get name(): string;
      get isLoaded(): boolean;
      IsValid(): boolean;
    }
    /** @assembly UnityEngine.CoreModule */
    class SceneManager extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static add_sceneLoaded($value: CS.UnityEngine.Events.UnityAction$2<CS.UnityEngine.SceneManagement.Scene, CS.UnityEngine.SceneManagement.LoadSceneMode>): void;
      static remove_sceneLoaded($value: CS.UnityEngine.Events.UnityAction$2<CS.UnityEngine.SceneManagement.Scene, CS.UnityEngine.SceneManagement.LoadSceneMode>): void;
      static GetSceneByName($name: string): CS.UnityEngine.SceneManagement.Scene;
      static LoadSceneAsync($sceneName: string, $mode: CS.UnityEngine.SceneManagement.LoadSceneMode): CS.UnityEngine.AsyncOperation;
      static UnloadSceneAsync($sceneName: string): CS.UnityEngine.AsyncOperation;
    }
  }
  namespace UnityEngine.Scripting {
    /** @assembly UnityEngine.CoreModule */
    class PreserveAttribute extends CS.System.Attribute {
      protected [__keep_incompatibility]: never;
      constructor();
    }
  }
  namespace UnityEngine.UI {
    /** @assembly UnityEngine.UI */
    class AspectRatioFitter extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
      constructor();
      get aspectMode(): CS.UnityEngine.UI.AspectRatioFitter.AspectMode;
      set aspectMode(value: CS.UnityEngine.UI.AspectRatioFitter.AspectMode);
      get aspectRatio(): number;
      set aspectRatio(value: number);
    }
    /** @assembly UnityEngine.UI */
    class Button extends CS.UnityEngine.UI.Selectable implements CS.UnityEngine.EventSystems.IPointerClickHandler, CS.UnityEngine.EventSystems.IEventSystemHandler {
      protected [__keep_incompatibility]: never;
      get onClick(): CS.UnityEngine.UI.Button.ButtonClickedEvent;
      OnPointerClick($eventData: CS.UnityEngine.EventSystems.PointerEventData): void;
    }
    /** @assembly UnityEngine.UI */
    class CanvasScaler extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
      get matchWidthOrHeight(): number;
      set matchWidthOrHeight(value: number);
      get uiScaleMode(): CS.UnityEngine.UI.CanvasScaler.ScaleMode;
      set uiScaleMode(value: CS.UnityEngine.UI.CanvasScaler.ScaleMode);
      get screenMatchMode(): CS.UnityEngine.UI.CanvasScaler.ScreenMatchMode;
      set screenMatchMode(value: CS.UnityEngine.UI.CanvasScaler.ScreenMatchMode);
      get referenceResolution(): CS.UnityEngine.Vector2;
      set referenceResolution(value: CS.UnityEngine.Vector2);
    }
    /** @assembly UnityEngine.UI */
    enum CanvasUpdate {
      Prelayout = 0,
      Layout = 1,
      PostLayout = 2,
      PreRender = 3,
      LatePreRender = 4,
    }
    /** @assembly UnityEngine.UI */
    class ColorBlock extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      static defaultColorBlock: CS.UnityEngine.UI.ColorBlock;
      get normalColor(): CS.UnityEngine.Color;
      set normalColor(value: CS.UnityEngine.Color);
      get highlightedColor(): CS.UnityEngine.Color;
      set highlightedColor(value: CS.UnityEngine.Color);
      get pressedColor(): CS.UnityEngine.Color;
      set pressedColor(value: CS.UnityEngine.Color);
      get selectedColor(): CS.UnityEngine.Color;
      set selectedColor(value: CS.UnityEngine.Color);
      get disabledColor(): CS.UnityEngine.Color;
      set disabledColor(value: CS.UnityEngine.Color);
      get colorMultiplier(): number;
      set colorMultiplier(value: number);
      get fadeDuration(): number;
      set fadeDuration(value: number);
    }
    /** @assembly UnityEngine.UI */
    class ContentSizeFitter extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
      get horizontalFit(): CS.UnityEngine.UI.ContentSizeFitter.FitMode;
      set horizontalFit(value: CS.UnityEngine.UI.ContentSizeFitter.FitMode);
      get verticalFit(): CS.UnityEngine.UI.ContentSizeFitter.FitMode;
      set verticalFit(value: CS.UnityEngine.UI.ContentSizeFitter.FitMode);
    }
    /** @assembly UnityEngine.UI */
    class Dropdown extends CS.UnityEngine.UI.Selectable {
      protected [__keep_incompatibility]: never;
      get captionText(): CS.UnityEngine.UI.Text;
      set captionText(value: CS.UnityEngine.UI.Text);
      get itemText(): CS.UnityEngine.UI.Text;
      set itemText(value: CS.UnityEngine.UI.Text);
      get value(): number;
      set value(value: number);
      get options(): CS.System.Collections.Generic.List$1<CS.UnityEngine.UI.Dropdown.OptionData>;
      get onValueChanged(): CS.UnityEngine.UI.Dropdown.DropdownEvent;
      SetValueWithoutNotify($input: number): void;
      ClearOptions(): void;
      RefreshShownValue(): void;
      AddOptions($options: CS.System.Collections.Generic.List$1<CS.UnityEngine.UI.Dropdown.OptionData>): void;
      AddOptions($options: CS.System.Collections.Generic.List$1<string>): void;
    }
    /** @assembly UnityEngine.UI */
    class Graphic extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
      get canvasRenderer(): CS.UnityEngine.CanvasRenderer;
      get material(): CS.UnityEngine.Material;
      set material(value: CS.UnityEngine.Material);
      get raycastPadding(): CS.UnityEngine.Vector4;
      set raycastPadding(value: CS.UnityEngine.Vector4);
      get color(): CS.UnityEngine.Color;
      set color(value: CS.UnityEngine.Color);
      get raycastTarget(): boolean;
      set raycastTarget(value: boolean);
      get rectTransform(): CS.UnityEngine.RectTransform;
      get canvas(): CS.UnityEngine.Canvas;
      SetNativeSize(): void;
      SetLayoutDirty(): void;
      SetAllDirty(): void;
      CrossFadeAlpha($alpha: number, $duration: number, $ignoreTimeScale: boolean): void;
      CrossFadeColor($targetColor: CS.UnityEngine.Color, $duration: number, $ignoreTimeScale: boolean, $useAlpha: boolean): void;
    }
    /** @assembly UnityEngine.UI */
    class GraphicRaycaster extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly UnityEngine.UI */
    class GridLayoutGroup extends CS.UnityEngine.UI.LayoutGroup {
      protected [__keep_incompatibility]: never;
      get constraint(): CS.UnityEngine.UI.GridLayoutGroup.Constraint;
      set constraint(value: CS.UnityEngine.UI.GridLayoutGroup.Constraint);
      get constraintCount(): number;
      set constraintCount(value: number);
      get cellSize(): CS.UnityEngine.Vector2;
      set cellSize(value: CS.UnityEngine.Vector2);
      get spacing(): CS.UnityEngine.Vector2;
      set spacing(value: CS.UnityEngine.Vector2);
    }
    /** @assembly UnityEngine.UI */
    class HorizontalLayoutGroup extends CS.UnityEngine.UI.HorizontalOrVerticalLayoutGroup {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly UnityEngine.UI */
    class HorizontalOrVerticalLayoutGroup extends CS.UnityEngine.UI.LayoutGroup {
      protected [__keep_incompatibility]: never;
      get spacing(): number;
      set spacing(value: number);
      get childControlWidth(): boolean;
      set childControlWidth(value: boolean);
      get childControlHeight(): boolean;
      set childControlHeight(value: boolean);
      get childForceExpandWidth(): boolean;
      set childForceExpandWidth(value: boolean);
      get childForceExpandHeight(): boolean;
      set childForceExpandHeight(value: boolean);
      get reverseArrangement(): boolean;
      set reverseArrangement(value: boolean);
    }
    /** @assembly UnityEngine.UI */
    class Image extends CS.UnityEngine.UI.MaskableGraphic {
      protected [__keep_incompatibility]: never;
      get overrideSprite(): CS.UnityEngine.Sprite;
      set overrideSprite(value: CS.UnityEngine.Sprite);
      get fillMethod(): CS.UnityEngine.UI.Image.FillMethod;
      set fillMethod(value: CS.UnityEngine.UI.Image.FillMethod);
      get fillOrigin(): number;
      set fillOrigin(value: number);
      get fillCenter(): boolean;
      set fillCenter(value: boolean);
      get fillClockwise(): boolean;
      set fillClockwise(value: boolean);
      get preferredWidth(): number;
      get preferredHeight(): number;
      get sprite(): CS.UnityEngine.Sprite;
      set sprite(value: CS.UnityEngine.Sprite);
      get type(): CS.UnityEngine.UI.Image.Type;
      set type(value: CS.UnityEngine.UI.Image.Type);
      get preserveAspect(): boolean;
      set preserveAspect(value: boolean);
      get fillAmount(): number;
      set fillAmount(value: number);
    }
    /** @assembly UnityEngine.UI */
    class InputField extends CS.UnityEngine.UI.Selectable {
      protected [__keep_incompatibility]: never;
      get contentType(): CS.UnityEngine.UI.InputField.ContentType;
      set contentType(value: CS.UnityEngine.UI.InputField.ContentType);
      get textComponent(): CS.UnityEngine.UI.Text;
      set textComponent(value: CS.UnityEngine.UI.Text);
      get placeholder(): CS.UnityEngine.UI.Graphic;
      set placeholder(value: CS.UnityEngine.UI.Graphic);
      get characterLimit(): number;
      set characterLimit(value: number);
      get lineType(): CS.UnityEngine.UI.InputField.LineType;
      set lineType(value: CS.UnityEngine.UI.InputField.LineType);
      get readOnly(): boolean;
      set readOnly(value: boolean);
      get text(): string;
      set text(value: string);
      get isFocused(): boolean;
      get onValueChanged(): CS.UnityEngine.UI.InputField.OnChangeEvent;
      get onEndEdit(): CS.UnityEngine.UI.InputField.EndEditEvent;
      get onSubmit(): CS.UnityEngine.UI.InputField.SubmitEvent;
      ForceLabelUpdate(): void;
      SetTextWithoutNotify($input: string): void;
      ActivateInputField(): void;
      DeactivateInputField(): void;
    }
    /** @assembly UnityEngine.UI */
    class LayoutElement extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
      get minWidth(): number;
      set minWidth(value: number);
      get minHeight(): number;
      set minHeight(value: number);
      get flexibleWidth(): number;
      set flexibleWidth(value: number);
      get flexibleHeight(): number;
      set flexibleHeight(value: number);
      get layoutPriority(): number;
      set layoutPriority(value: number);
      get ignoreLayout(): boolean;
      set ignoreLayout(value: boolean);
      get preferredWidth(): number;
      set preferredWidth(value: number);
      get preferredHeight(): number;
      set preferredHeight(value: number);
    }
    /** @assembly UnityEngine.UI */
    class LayoutGroup extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
      get minWidth(): number;
      get preferredWidth(): number;
      get flexibleWidth(): number;
      get minHeight(): number;
      get preferredHeight(): number;
      get flexibleHeight(): number;
      get childAlignment(): CS.UnityEngine.TextAnchor;
      set childAlignment(value: CS.UnityEngine.TextAnchor);
      get padding(): CS.UnityEngine.RectOffset;
      set padding(value: CS.UnityEngine.RectOffset);
    }
    /** @assembly UnityEngine.UI */
    class LayoutRebuilder extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static MarkLayoutForRebuild($rect: CS.UnityEngine.RectTransform): void;
      static ForceRebuildLayoutImmediate($layoutRoot: CS.UnityEngine.RectTransform): void;
    }
    /** @assembly UnityEngine.UI */
    class LayoutUtility extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      static GetMinWidth($rect: CS.UnityEngine.RectTransform): number;
      static GetMinHeight($rect: CS.UnityEngine.RectTransform): number;
      static GetPreferredWidth($rect: CS.UnityEngine.RectTransform): number;
      static GetPreferredHeight($rect: CS.UnityEngine.RectTransform): number;
      static GetFlexibleWidth($rect: CS.UnityEngine.RectTransform): number;
      static GetFlexibleHeight($rect: CS.UnityEngine.RectTransform): number;
      static GetPreferredSize($rect: CS.UnityEngine.RectTransform, $axis: number): number;
    }
    /** @assembly UnityEngine.UI */
    class Mask extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
      get showMaskGraphic(): boolean;
      set showMaskGraphic(value: boolean);
    }
    /** @assembly UnityEngine.UI */
    class MaskableGraphic extends CS.UnityEngine.UI.Graphic {
      protected [__keep_incompatibility]: never;
      get maskable(): boolean;
      set maskable(value: boolean);
    }
    /** @assembly UnityEngine.UI */
    class Navigation extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      get mode(): CS.UnityEngine.UI.Navigation.Mode;
      set mode(value: CS.UnityEngine.UI.Navigation.Mode);
    }
    /** @assembly UnityEngine.UI */
    class Outline extends CS.UnityEngine.UI.Shadow {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly UnityEngine.UI */
    class RawImage extends CS.UnityEngine.UI.MaskableGraphic {
      protected [__keep_incompatibility]: never;
      get texture(): CS.UnityEngine.Texture;
      set texture(value: CS.UnityEngine.Texture);
      get uvRect(): CS.UnityEngine.Rect;
      set uvRect(value: CS.UnityEngine.Rect);
    }
    /** @assembly UnityEngine.UI */
    class RectMask2D extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly UnityEngine.UI */
    class ScrollRect extends CS.UnityEngine.EventSystems.UIBehaviour implements CS.UnityEngine.EventSystems.IBeginDragHandler, CS.UnityEngine.EventSystems.IEventSystemHandler, CS.UnityEngine.EventSystems.IDragHandler, CS.UnityEngine.EventSystems.IEndDragHandler {
      protected [__keep_incompatibility]: never;
      get movementType(): CS.UnityEngine.UI.ScrollRect.MovementType;
      set movementType(value: CS.UnityEngine.UI.ScrollRect.MovementType);
      get inertia(): boolean;
      set inertia(value: boolean);
      get elasticity(): number;
      set elasticity(value: number);
      get decelerationRate(): number;
      set decelerationRate(value: number);
      get content(): CS.UnityEngine.RectTransform;
      set content(value: CS.UnityEngine.RectTransform);
      get viewport(): CS.UnityEngine.RectTransform;
      set viewport(value: CS.UnityEngine.RectTransform);
      get horizontal(): boolean;
      set horizontal(value: boolean);
      get vertical(): boolean;
      set vertical(value: boolean);
      get horizontalScrollbar(): CS.UnityEngine.UI.Scrollbar;
      set horizontalScrollbar(value: CS.UnityEngine.UI.Scrollbar);
      get horizontalScrollbarVisibility(): CS.UnityEngine.UI.ScrollRect.ScrollbarVisibility;
      set horizontalScrollbarVisibility(value: CS.UnityEngine.UI.ScrollRect.ScrollbarVisibility);
      get horizontalScrollbarSpacing(): number;
      set horizontalScrollbarSpacing(value: number);
      get verticalScrollbar(): CS.UnityEngine.UI.Scrollbar;
      set verticalScrollbar(value: CS.UnityEngine.UI.Scrollbar);
      get verticalScrollbarVisibility(): CS.UnityEngine.UI.ScrollRect.ScrollbarVisibility;
      set verticalScrollbarVisibility(value: CS.UnityEngine.UI.ScrollRect.ScrollbarVisibility);
      get verticalScrollbarSpacing(): number;
      set verticalScrollbarSpacing(value: number);
      get velocity(): CS.UnityEngine.Vector2;
      set velocity(value: CS.UnityEngine.Vector2);
      get horizontalNormalizedPosition(): number;
      set horizontalNormalizedPosition(value: number);
      get verticalNormalizedPosition(): number;
      set verticalNormalizedPosition(value: number);
      get normalizedPosition(): CS.UnityEngine.Vector2;
      set normalizedPosition(value: CS.UnityEngine.Vector2);
      get onValueChanged(): CS.UnityEngine.UI.ScrollRect.ScrollRectEvent;
      StopMovement(): void;
      Rebuild($executing: CS.UnityEngine.UI.CanvasUpdate): void;
      OnBeginDrag($eventData: CS.UnityEngine.EventSystems.PointerEventData): void;
      OnDrag($eventData: CS.UnityEngine.EventSystems.PointerEventData): void;
      OnEndDrag($eventData: CS.UnityEngine.EventSystems.PointerEventData): void;
    }
    /** @assembly UnityEngine.UI */
    class Scrollbar extends CS.UnityEngine.UI.Selectable {
      protected [__keep_incompatibility]: never;
      get direction(): CS.UnityEngine.UI.Scrollbar.Direction;
      set direction(value: CS.UnityEngine.UI.Scrollbar.Direction);
      get value(): number;
      set value(value: number);
      get size(): number;
      set size(value: number);
      get numberOfSteps(): number;
      set numberOfSteps(value: number);
      get onValueChanged(): CS.UnityEngine.UI.Scrollbar.ScrollEvent;
      set onValueChanged(value: CS.UnityEngine.UI.Scrollbar.ScrollEvent);
      SetValueWithoutNotify($input: number): void;
    }
    /** @assembly UnityEngine.UI */
    class Selectable extends CS.UnityEngine.EventSystems.UIBehaviour implements CS.UnityEngine.EventSystems.IPointerDownHandler, CS.UnityEngine.EventSystems.IEventSystemHandler, CS.UnityEngine.EventSystems.IPointerUpHandler {
      protected [__keep_incompatibility]: never;
      get colors(): CS.UnityEngine.UI.ColorBlock;
      set colors(value: CS.UnityEngine.UI.ColorBlock);
      get interactable(): boolean;
      set interactable(value: boolean);
      get targetGraphic(): CS.UnityEngine.UI.Graphic;
      set targetGraphic(value: CS.UnityEngine.UI.Graphic);
      get transition(): CS.UnityEngine.UI.Selectable.Transition;
      set transition(value: CS.UnityEngine.UI.Selectable.Transition);
      get navigation(): CS.UnityEngine.UI.Navigation;
      set navigation(value: CS.UnityEngine.UI.Navigation);
      get image(): CS.UnityEngine.UI.Image;
      set image(value: CS.UnityEngine.UI.Image);
      IsInteractable(): boolean;
      Select(): void;
      OnPointerDown($eventData: CS.UnityEngine.EventSystems.PointerEventData): void;
      OnPointerUp($eventData: CS.UnityEngine.EventSystems.PointerEventData): void;
    }
    /** @assembly UnityEngine.UI */
    class Shadow extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
      constructor();
      get effectColor(): CS.UnityEngine.Color;
      set effectColor(value: CS.UnityEngine.Color);
      get effectDistance(): CS.UnityEngine.Vector2;
      set effectDistance(value: CS.UnityEngine.Vector2);
    }
    /** @assembly UnityEngine.UI */
    class Slider extends CS.UnityEngine.UI.Selectable {
      protected [__keep_incompatibility]: never;
      get direction(): CS.UnityEngine.UI.Slider.Direction;
      set direction(value: CS.UnityEngine.UI.Slider.Direction);
      get fillRect(): CS.UnityEngine.RectTransform;
      set fillRect(value: CS.UnityEngine.RectTransform);
      get handleRect(): CS.UnityEngine.RectTransform;
      set handleRect(value: CS.UnityEngine.RectTransform);
      get value(): number;
      set value(value: number);
      get minValue(): number;
      set minValue(value: number);
      get maxValue(): number;
      set maxValue(value: number);
      get wholeNumbers(): boolean;
      set wholeNumbers(value: boolean);
      get normalizedValue(): number;
      set normalizedValue(value: number);
      get onValueChanged(): CS.UnityEngine.UI.Slider.SliderEvent;
      SetValueWithoutNotify($input: number): void;
    }
    /** @assembly UnityEngine.UI */
    class Text extends CS.UnityEngine.UI.MaskableGraphic {
      protected [__keep_incompatibility]: never;
      get font(): CS.UnityEngine.Font;
      set font(value: CS.UnityEngine.Font);
      get lineSpacing(): number;
      set lineSpacing(value: number);
      get horizontalOverflow(): CS.UnityEngine.HorizontalWrapMode;
      set horizontalOverflow(value: CS.UnityEngine.HorizontalWrapMode);
      get verticalOverflow(): CS.UnityEngine.VerticalWrapMode;
      set verticalOverflow(value: CS.UnityEngine.VerticalWrapMode);
      get resizeTextForBestFit(): boolean;
      set resizeTextForBestFit(value: boolean);
      get preferredWidth(): number;
      get preferredHeight(): number;
      get text(): string;
      set text(value: string);
      get supportRichText(): boolean;
      set supportRichText(value: boolean);
      get fontSize(): number;
      set fontSize(value: number);
      get fontStyle(): CS.UnityEngine.FontStyle;
      set fontStyle(value: CS.UnityEngine.FontStyle);
      get alignment(): CS.UnityEngine.TextAnchor;
      set alignment(value: CS.UnityEngine.TextAnchor);
    }
    /** @assembly UnityEngine.UI */
    class Toggle extends CS.UnityEngine.UI.Selectable implements CS.UnityEngine.EventSystems.IPointerClickHandler, CS.UnityEngine.EventSystems.IEventSystemHandler {
      protected [__keep_incompatibility]: never;
      graphic: CS.UnityEngine.UI.Graphic;
      onValueChanged: CS.UnityEngine.UI.Toggle.ToggleEvent;
      get isOn(): boolean;
      set isOn(value: boolean);
      get group(): CS.UnityEngine.UI.ToggleGroup;
      set group(value: CS.UnityEngine.UI.ToggleGroup);
      SetIsOnWithoutNotify($value: boolean): void;
      OnPointerClick($eventData: CS.UnityEngine.EventSystems.PointerEventData): void;
    }
    /** @assembly UnityEngine.UI */
    class ToggleGroup extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
      get allowSwitchOff(): boolean;
      set allowSwitchOff(value: boolean);
      AnyTogglesOn(): boolean;
      GetFirstActiveToggle(): CS.UnityEngine.UI.Toggle;
      NotifyToggleOn($toggle: CS.UnityEngine.UI.Toggle, $sendCallback?: boolean): void;
      SetAllTogglesOff($sendCallback?: boolean): void;
      EnsureValidState(): void;
    }
    /** @assembly UnityEngine.UI */
    class VerticalLayoutGroup extends CS.UnityEngine.UI.HorizontalOrVerticalLayoutGroup {
      protected [__keep_incompatibility]: never;
    }
  }
  namespace UnityEngine.UI.AspectRatioFitter {
    /** @assembly UnityEngine.UI */
    enum AspectMode {
      None = 0,
      WidthControlsHeight = 1,
      HeightControlsWidth = 2,
      FitInParent = 3,
      EnvelopeParent = 4,
    }
  }
  namespace UnityEngine.UI.Button {
    /** @assembly UnityEngine.UI */
    class ButtonClickedEvent extends CS.UnityEngine.Events.UnityEvent {
      protected [__keep_incompatibility]: never;
      constructor();
    }
  }
  namespace UnityEngine.UI.CanvasScaler {
    /** @assembly UnityEngine.UI */
    enum ScaleMode {
      ConstantPixelSize = 0,
      ScaleWithScreenSize = 1,
      ConstantPhysicalSize = 2,
    }
    /** @assembly UnityEngine.UI */
    enum ScreenMatchMode {
      MatchWidthOrHeight = 0,
      Expand = 1,
      Shrink = 2,
    }
  }
  namespace UnityEngine.UI.ContentSizeFitter {
    /** @assembly UnityEngine.UI */
    enum FitMode {
      Unconstrained = 0,
      MinSize = 1,
      PreferredSize = 2,
    }
  }
  namespace UnityEngine.UI.Dropdown {
    /** @assembly UnityEngine.UI */
    class DropdownEvent extends CS.UnityEngine.Events.UnityEvent$1<number> {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly UnityEngine.UI */
    class OptionData extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      constructor($text: string);
      get text(): string;
      set text(value: string);
    }
  }
  namespace UnityEngine.UI.GridLayoutGroup {
    /** @assembly UnityEngine.UI */
    enum Constraint {
      Flexible = 0,
      FixedColumnCount = 1,
      FixedRowCount = 2,
    }
  }
  namespace UnityEngine.UI.Image {
    /** @assembly UnityEngine.UI */
    enum FillMethod {
      Horizontal = 0,
      Vertical = 1,
      Radial90 = 2,
      Radial180 = 3,
      Radial360 = 4,
    }
    /** @assembly UnityEngine.UI */
    enum Type {
      Simple = 0,
      Sliced = 1,
      Tiled = 2,
      Filled = 3,
    }
  }
  namespace UnityEngine.UI.InputField {
    /** @assembly UnityEngine.UI */
    enum ContentType {
      Standard = 0,
      Autocorrected = 1,
      IntegerNumber = 2,
      DecimalNumber = 3,
      Alphanumeric = 4,
      Name = 5,
      EmailAddress = 6,
      Password = 7,
      Pin = 8,
      Custom = 9,
    }
    /** @assembly UnityEngine.UI */
    class EndEditEvent extends CS.UnityEngine.Events.UnityEvent$1<string> {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly UnityEngine.UI */
    enum LineType {
      SingleLine = 0,
      MultiLineSubmit = 1,
      MultiLineNewline = 2,
    }
    /** @assembly UnityEngine.UI */
    class OnChangeEvent extends CS.UnityEngine.Events.UnityEvent$1<string> {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly UnityEngine.UI */
    class SubmitEvent extends CS.UnityEngine.Events.UnityEvent$1<string> {
      protected [__keep_incompatibility]: never;
      constructor();
    }
  }
  namespace UnityEngine.UI.Navigation {
    /** @assembly UnityEngine.UI */
    enum Mode {
      None = 0,
      Automatic = 3,
    }
  }
  namespace UnityEngine.UI.ScrollRect {
    /** @assembly UnityEngine.UI */
    enum MovementType {
      Unrestricted = 0,
      Elastic = 1,
      Clamped = 2,
    }
    /** @assembly UnityEngine.UI */
    class ScrollRectEvent extends CS.UnityEngine.Events.UnityEvent$1<CS.UnityEngine.Vector2> {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly UnityEngine.UI */
    enum ScrollbarVisibility {
      Permanent = 0,
      AutoHide = 1,
      AutoHideAndExpandViewport = 2,
    }
  }
  namespace UnityEngine.UI.Scrollbar {
    /** @assembly UnityEngine.UI */
    enum Direction {
      LeftToRight = 0,
      RightToLeft = 1,
      BottomToTop = 2,
      TopToBottom = 3,
    }
    /** @assembly UnityEngine.UI */
    class ScrollEvent extends CS.UnityEngine.Events.UnityEvent$1<number> {
      protected [__keep_incompatibility]: never;
      constructor();
    }
  }
  namespace UnityEngine.UI.Selectable {
    /** @assembly UnityEngine.UI */
    enum Transition {
      None = 0,
      ColorTint = 1,
      SpriteSwap = 2,
      Animation = 3,
    }
  }
  namespace UnityEngine.UI.Slider {
    /** @assembly UnityEngine.UI */
    enum Direction {
      LeftToRight = 0,
      RightToLeft = 1,
      BottomToTop = 2,
      TopToBottom = 3,
    }
    /** @assembly UnityEngine.UI */
    class SliderEvent extends CS.UnityEngine.Events.UnityEvent$1<number> {
      protected [__keep_incompatibility]: never;
      constructor();
    }
  }
  namespace UnityEngine.UI.Toggle {
    /** @assembly UnityEngine.UI */
    class ToggleEvent extends CS.UnityEngine.Events.UnityEvent$1<boolean> {
      protected [__keep_incompatibility]: never;
      constructor();
    }
  }
}
