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
  interface $Task<T> {}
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
    class Bridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      static get Current(): CS.PuerStage.Bridge;
      get Assets(): CS.PuerStage.AssetBridge;
      get Controls(): CS.PuerStage.ControlBridge;
      get Device(): CS.PuerStage.DeviceBridge;
      get Storage(): CS.PuerStage.StorageBridge;
      get Ui(): CS.PuerStage.UiBridge;
      Release($id: number): void;
    }
    /** @assembly PuerStage */
    class ControlBridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      OnClick($button: CS.UnityEngine.UI.Button): number;
      OnScroll($scrollRect: CS.UnityEngine.UI.ScrollRect): number;
    }
    /** @assembly PuerStage */
    class DeviceBridge extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      get SafeArea(): CS.UnityEngine.Rect;
      TakeLaunchLink(): string;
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
    class StageHost extends CS.UnityEngine.MonoBehaviour {
      protected [__keep_incompatibility]: never;
      constructor();
      get IsRunning(): boolean;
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
    }
  }
  namespace System {
    /**
     * Encapsulates a method that has a single parameter and does not return a value.
     * @param $obj The parameter of the method that this delegate encapsulates.
     * @assembly mscorlib
     */
    interface Action$1<T> {
      ($obj: T): void;
      Invoke?: ($obj: T) => void;
    }
    /**
     * Provides methods for creating, manipulating, searching, and sorting arrays, thereby serving as the base class for all arrays in the common language runtime.
     * @assembly mscorlib
     */
    class Array extends CS.System.Object implements CS.System.Collections.ICollection, CS.System.Collections.IEnumerable, CS.System.Collections.IList, CS.System.Collections.IStructuralComparable, CS.System.Collections.IStructuralEquatable, CS.System.ICloneable {
      protected [__keep_incompatibility]: never;
      /**
       * Searches a range of elements in a one-dimensional sorted array for a value, using the `System.IComparable` interface implemented by each element of the array and by the specified value.
       * @param $array The sorted one-dimensional `System.Array` to search.
       * @param $index The starting index of the range to search.
       * @param $length The length of the range to search.
       * @param $value The object to search for.
       * @returns The index of the specified `value` in the specified `array`, if `value` is found; otherwise, a negative number. If `value` is not found and `value` is less than one or more elements in `array`, the negative number returned is the bitwise complement of the index of the first element that is larger than `value`. If `value` is not found and `value` is greater than all elements in `array`, the negative number returned is the bitwise complement of (the index of the last element plus 1). If this method is called with a non-sorted `array`, the return value can be incorrect and a negative number could be returned, even if `value` is present in `array`.
       */
      static BinarySearch($array: CS.System.Array, $index: number, $length: number, $value: any): number;
      /**
       * Searches a range of elements in a one-dimensional sorted array for a value, using the specified `System.Collections.IComparer` interface.
       * @param $array The sorted one-dimensional `System.Array` to search.
       * @param $index The starting index of the range to search.
       * @param $length The length of the range to search.
       * @param $value The object to search for.
       * @param $comparer The `System.Collections.IComparer` implementation to use when comparing elements. -or- `null` to use the `System.IComparable` implementation of each element.
       * @returns The index of the specified `value` in the specified `array`, if `value` is found; otherwise, a negative number. If `value` is not found and `value` is less than one or more elements in `array`, the negative number returned is the bitwise complement of the index of the first element that is larger than `value`. If `value` is not found and `value` is greater than all elements in `array`, the negative number returned is the bitwise complement of (the index of the last element plus 1). If this method is called with a non-sorted `array`, the return value can be incorrect and a negative number could be returned, even if `value` is present in `array`.
       */
      static BinarySearch($array: CS.System.Array, $index: number, $length: number, $value: any, $comparer: CS.System.Collections.IComparer): number;
      /**
       * Searches an entire one-dimensional sorted array for a specific element, using the `System.IComparable` interface implemented by each element of the array and by the specified object.
       * @param $array The sorted one-dimensional `System.Array` to search.
       * @param $value The object to search for.
       * @returns The index of the specified `value` in the specified `array`, if `value` is found; otherwise, a negative number. If `value` is not found and `value` is less than one or more elements in `array`, the negative number returned is the bitwise complement of the index of the first element that is larger than `value`. If `value` is not found and `value` is greater than all elements in `array`, the negative number returned is the bitwise complement of (the index of the last element plus 1). If this method is called with a non-sorted `array`, the return value can be incorrect and a negative number could be returned, even if `value` is present in `array`.
       */
      static BinarySearch($array: CS.System.Array, $value: any): number;
      /**
       * Searches an entire one-dimensional sorted array for a value using the specified `System.Collections.IComparer` interface.
       * @param $array The sorted one-dimensional `System.Array` to search.
       * @param $value The object to search for.
       * @param $comparer The `System.Collections.IComparer` implementation to use when comparing elements. -or- `null` to use the `System.IComparable` implementation of each element.
       * @returns The index of the specified `value` in the specified `array`, if `value` is found; otherwise, a negative number. If `value` is not found and `value` is less than one or more elements in `array`, the negative number returned is the bitwise complement of the index of the first element that is larger than `value`. If `value` is not found and `value` is greater than all elements in `array`, the negative number returned is the bitwise complement of (the index of the last element plus 1). If this method is called with a non-sorted `array`, the return value can be incorrect and a negative number could be returned, even if `value` is present in `array`.
       */
      static BinarySearch($array: CS.System.Array, $value: any, $comparer: CS.System.Collections.IComparer): number;
      /**
       * Sets a range of elements in an array to the default value of each element type.
       * @param $array The array whose elements need to be cleared.
       * @param $index The starting index of the range of elements to clear.
       * @param $length The number of elements to clear.
       */
      static Clear($array: CS.System.Array, $index: number, $length: number): void;
      /**
       * Copies a range of elements from an `System.Array` starting at the specified source index and pastes them to another `System.Array` starting at the specified destination index. Guarantees that all changes are undone if the copy does not succeed completely.
       * @param $sourceArray The `System.Array` that contains the data to copy.
       * @param $sourceIndex A 32-bit integer that represents the index in the `sourceArray` at which copying begins.
       * @param $destinationArray The `System.Array` that receives the data.
       * @param $destinationIndex A 32-bit integer that represents the index in the `destinationArray` at which storing begins.
       * @param $length A 32-bit integer that represents the number of elements to copy.
       */
      static ConstrainedCopy($sourceArray: CS.System.Array, $sourceIndex: number, $destinationArray: CS.System.Array, $destinationIndex: number, $length: number): void;
      /**
       * Copies a range of elements from an `System.Array` starting at the first element and pastes them into another `System.Array` starting at the first element. The length is specified as a 32-bit integer.
       * @param $sourceArray The `System.Array` that contains the data to copy.
       * @param $destinationArray The `System.Array` that receives the data.
       * @param $length A 32-bit integer that represents the number of elements to copy.
       */
      static Copy($sourceArray: CS.System.Array, $destinationArray: CS.System.Array, $length: number): void;
      /**
       * Copies a range of elements from an `System.Array` starting at the first element and pastes them into another `System.Array` starting at the first element. The length is specified as a 64-bit integer.
       * @param $sourceArray The `System.Array` that contains the data to copy.
       * @param $destinationArray The `System.Array` that receives the data.
       * @param $length A 64-bit integer that represents the number of elements to copy. The integer must be between zero and `System.Int32.MaxValue`, inclusive.
       */
      static Copy($sourceArray: CS.System.Array, $destinationArray: CS.System.Array, $length: bigint): void;
      /**
       * Copies a range of elements from an `System.Array` starting at the specified source index and pastes them to another `System.Array` starting at the specified destination index. The length and the indexes are specified as 32-bit integers.
       * @param $sourceArray The `System.Array` that contains the data to copy.
       * @param $sourceIndex A 32-bit integer that represents the index in the `sourceArray` at which copying begins.
       * @param $destinationArray The `System.Array` that receives the data.
       * @param $destinationIndex A 32-bit integer that represents the index in the `destinationArray` at which storing begins.
       * @param $length A 32-bit integer that represents the number of elements to copy.
       */
      static Copy($sourceArray: CS.System.Array, $sourceIndex: number, $destinationArray: CS.System.Array, $destinationIndex: number, $length: number): void;
      /**
       * Copies a range of elements from an `System.Array` starting at the specified source index and pastes them to another `System.Array` starting at the specified destination index. The length and the indexes are specified as 64-bit integers.
       * @param $sourceArray The `System.Array` that contains the data to copy.
       * @param $sourceIndex A 64-bit integer that represents the index in the `sourceArray` at which copying begins.
       * @param $destinationArray The `System.Array` that receives the data.
       * @param $destinationIndex A 64-bit integer that represents the index in the `destinationArray` at which storing begins.
       * @param $length A 64-bit integer that represents the number of elements to copy. The integer must be between zero and `System.Int32.MaxValue`, inclusive.
       */
      static Copy($sourceArray: CS.System.Array, $sourceIndex: bigint, $destinationArray: CS.System.Array, $destinationIndex: bigint, $length: bigint): void;
      /**
       * Creates a one-dimensional `System.Array` of the specified `System.Type` and length, with zero-based indexing.
       * @param $elementType The `System.Type` of the `System.Array` to create.
       * @param $length The size of the `System.Array` to create.
       * @returns A new one-dimensional `System.Array` of the specified `System.Type` with the specified length, using zero-based indexing.
       */
      static CreateInstance($elementType: CS.System.Type, $length: number): CS.System.Array;
      /**
       * Creates a two-dimensional `System.Array` of the specified `System.Type` and dimension lengths, with zero-based indexing.
       * @param $elementType The `System.Type` of the `System.Array` to create.
       * @param $length1 The size of the first dimension of the `System.Array` to create.
       * @param $length2 The size of the second dimension of the `System.Array` to create.
       * @returns A new two-dimensional `System.Array` of the specified `System.Type` with the specified length for each dimension, using zero-based indexing.
       */
      static CreateInstance($elementType: CS.System.Type, $length1: number, $length2: number): CS.System.Array;
      /**
       * Creates a three-dimensional `System.Array` of the specified `System.Type` and dimension lengths, with zero-based indexing.
       * @param $elementType The `System.Type` of the `System.Array` to create.
       * @param $length1 The size of the first dimension of the `System.Array` to create.
       * @param $length2 The size of the second dimension of the `System.Array` to create.
       * @param $length3 The size of the third dimension of the `System.Array` to create.
       * @returns A new three-dimensional `System.Array` of the specified `System.Type` with the specified length for each dimension, using zero-based indexing.
       */
      static CreateInstance($elementType: CS.System.Type, $length1: number, $length2: number, $length3: number): CS.System.Array;
      /**
       * Creates a multidimensional `System.Array` of the specified `System.Type` and dimension lengths, with zero-based indexing. The dimension lengths are specified in an array of 32-bit integers.
       * @param $elementType The `System.Type` of the `System.Array` to create.
       * @param $lengths An array of 32-bit integers that represent the size of each dimension of the `System.Array` to create.
       * @returns A new multidimensional `System.Array` of the specified `System.Type` with the specified length for each dimension, using zero-based indexing.
       */
      static CreateInstance($elementType: CS.System.Type, ...$lengths: number[]): CS.System.Array;
      /**
       * Creates a multidimensional `System.Array` of the specified `System.Type` and dimension lengths, with the specified lower bounds.
       * @param $elementType The `System.Type` of the `System.Array` to create.
       * @param $lengths A one-dimensional array that contains the size of each dimension of the `System.Array` to create.
       * @param $lowerBounds A one-dimensional array that contains the lower bound (starting index) of each dimension of the `System.Array` to create.
       * @returns A new multidimensional `System.Array` of the specified `System.Type` with the specified length and lower bound for each dimension.
       */
      static CreateInstance($elementType: CS.System.Type, $lengths: CS.System.Array$1<number>, $lowerBounds: CS.System.Array$1<number>): CS.System.Array;
      /**
       * Creates a multidimensional `System.Array` of the specified `System.Type` and dimension lengths, with zero-based indexing. The dimension lengths are specified in an array of 64-bit integers.
       * @param $elementType The `System.Type` of the `System.Array` to create.
       * @param $lengths An array of 64-bit integers that represent the size of each dimension of the `System.Array` to create. Each integer in the array must be between zero and `System.Int32.MaxValue`, inclusive.
       * @returns A new multidimensional `System.Array` of the specified `System.Type` with the specified length for each dimension, using zero-based indexing.
       */
      static CreateInstance($elementType: CS.System.Type, ...$lengths: bigint[]): CS.System.Array;
      /**
       * Searches for the specified object and returns the index of its first occurrence in a one-dimensional array.
       * @param $array The one-dimensional array to search.
       * @param $value The object to locate in `array`.
       * @returns The index of the first occurrence of `value` in `array`, if found; otherwise, the lower bound of the array minus 1.
       */
      static IndexOf($array: CS.System.Array, $value: any): number;
      /**
       * Searches for the specified object in a range of elements of a one-dimensional array, and returns the index of its first occurrence. The range extends from a specified index to the end of the array.
       * @param $array The one-dimensional array to search.
       * @param $value The object to locate in `array`.
       * @param $startIndex The starting index of the search. 0 (zero) is valid in an empty array.
       * @returns The index of the first occurrence of `value`, if it's found, within the range of elements in `array` that extends from `startIndex` to the last element; otherwise, the lower bound of the array minus 1.
       */
      static IndexOf($array: CS.System.Array, $value: any, $startIndex: number): number;
      /**
       * Searches for the specified object in a range of elements of a one-dimensional array, and returns the index of ifs first occurrence. The range extends from a specified index for a specified number of elements.
       * @param $array The one-dimensional array to search.
       * @param $value The object to locate in `array`.
       * @param $startIndex The starting index of the search. 0 (zero) is valid in an empty array.
       * @param $count The number of elements to search.
       * @returns The index of the first occurrence of `value`, if it's found in the `array` from index `startIndex` to `startIndex` + `count` - 1; otherwise, the lower bound of the array minus 1.
       */
      static IndexOf($array: CS.System.Array, $value: any, $startIndex: number, $count: number): number;
      /**
       * Searches for the specified object and returns the index of the last occurrence within the entire one-dimensional `System.Array`.
       * @param $array The one-dimensional `System.Array` to search.
       * @param $value The object to locate in `array`.
       * @returns The index of the last occurrence of `value` within the entire `array`, if found; otherwise, the lower bound of the array minus 1.
       */
      static LastIndexOf($array: CS.System.Array, $value: any): number;
      /**
       * Searches for the specified object and returns the index of the last occurrence within the range of elements in the one-dimensional `System.Array` that extends from the first element to the specified index.
       * @param $array The one-dimensional `System.Array` to search.
       * @param $value The object to locate in `array`.
       * @param $startIndex The starting index of the backward search.
       * @returns The index of the last occurrence of `value` within the range of elements in `array` that extends from the first element to `startIndex`, if found; otherwise, the lower bound of the array minus 1.
       */
      static LastIndexOf($array: CS.System.Array, $value: any, $startIndex: number): number;
      /**
       * Searches for the specified object and returns the index of the last occurrence within the range of elements in the one-dimensional `System.Array` that contains the specified number of elements and ends at the specified index.
       * @param $array The one-dimensional `System.Array` to search.
       * @param $value The object to locate in `array`.
       * @param $startIndex The starting index of the backward search.
       * @param $count The number of elements in the section to search.
       * @returns The index of the last occurrence of `value` within the range of elements in `array` that contains the number of elements specified in `count` and ends at `startIndex`, if found; otherwise, the lower bound of the array minus 1.
       */
      static LastIndexOf($array: CS.System.Array, $value: any, $startIndex: number, $count: number): number;
      /**
       * Reverses the sequence of the elements in the entire one-dimensional `System.Array`.
       * @param $array The one-dimensional `System.Array` to reverse.
       */
      static Reverse($array: CS.System.Array): void;
      /**
       * Reverses the sequence of the elements in a range of elements in the one-dimensional `System.Array`.
       * @param $array The one-dimensional `System.Array` to reverse.
       * @param $index The starting index of the section to reverse.
       * @param $length The number of elements in the section to reverse.
       */
      static Reverse($array: CS.System.Array, $index: number, $length: number): void;
      /**
       * Sorts the elements in an entire one-dimensional `System.Array` using the `System.IComparable` implementation of each element of the `System.Array`.
       * @param $array The one-dimensional `System.Array` to sort.
       */
      static Sort($array: CS.System.Array): void;
      /**
       * Sorts a pair of one-dimensional `System.Array` objects (one contains the keys and the other contains the corresponding items) based on the keys in the first `System.Array` using the `System.IComparable` implementation of each key.
       * @param $keys The one-dimensional `System.Array` that contains the keys to sort.
       * @param $items The one-dimensional `System.Array` that contains the items that correspond to each of the keys in the `keys``System.Array`. -or- `null` to sort only the `keys``System.Array`.
       */
      static Sort($keys: CS.System.Array, $items: CS.System.Array): void;
      /**
       * Sorts a pair of one-dimensional `System.Array` objects (one contains the keys and the other contains the corresponding items) based on the keys in the first `System.Array` using the specified `System.Collections.IComparer`.
       * @param $keys The one-dimensional `System.Array` that contains the keys to sort.
       * @param $items The one-dimensional `System.Array` that contains the items that correspond to each of the keys in the `keys``System.Array`. -or- `null` to sort only the `keys``System.Array`.
       * @param $comparer The `System.Collections.IComparer` implementation to use when comparing elements. -or- `null` to use the `System.IComparable` implementation of each element.
       */
      static Sort($keys: CS.System.Array, $items: CS.System.Array, $comparer: CS.System.Collections.IComparer): void;
      /**
       * Sorts a range of elements in a pair of one-dimensional `System.Array` objects (one contains the keys and the other contains the corresponding items) based on the keys in the first `System.Array` using the `System.IComparable` implementation of each key.
       * @param $keys The one-dimensional `System.Array` that contains the keys to sort.
       * @param $items The one-dimensional `System.Array` that contains the items that correspond to each of the keys in the `keys``System.Array`. -or- `null` to sort only the `keys``System.Array`.
       * @param $index The starting index of the range to sort.
       * @param $length The number of elements in the range to sort.
       */
      static Sort($keys: CS.System.Array, $items: CS.System.Array, $index: number, $length: number): void;
      /**
       * Sorts a range of elements in a pair of one-dimensional `System.Array` objects (one contains the keys and the other contains the corresponding items) based on the keys in the first `System.Array` using the specified `System.Collections.IComparer`.
       * @param $keys The one-dimensional `System.Array` that contains the keys to sort.
       * @param $items The one-dimensional `System.Array` that contains the items that correspond to each of the keys in the `keys``System.Array`. -or- `null` to sort only the `keys``System.Array`.
       * @param $index The starting index of the range to sort.
       * @param $length The number of elements in the range to sort.
       * @param $comparer The `System.Collections.IComparer` implementation to use when comparing elements. -or- `null` to use the `System.IComparable` implementation of each element.
       */
      static Sort($keys: CS.System.Array, $items: CS.System.Array, $index: number, $length: number, $comparer: CS.System.Collections.IComparer): void;
      /**
       * Sorts the elements in a one-dimensional `System.Array` using the specified `System.Collections.IComparer`.
       * @param $array The one-dimensional array to sort.
       * @param $comparer The implementation to use when comparing elements. -or- `null` to use the `System.IComparable` implementation of each element.
       */
      static Sort($array: CS.System.Array, $comparer: CS.System.Collections.IComparer): void;
      /**
       * Sorts the elements in a range of elements in a one-dimensional `System.Array` using the `System.IComparable` implementation of each element of the `System.Array`.
       * @param $array The one-dimensional `System.Array` to sort.
       * @param $index The starting index of the range to sort.
       * @param $length The number of elements in the range to sort.
       */
      static Sort($array: CS.System.Array, $index: number, $length: number): void;
      /**
       * Sorts the elements in a range of elements in a one-dimensional `System.Array` using the specified `System.Collections.IComparer`.
       * @param $array The one-dimensional `System.Array` to sort.
       * @param $index The starting index of the range to sort.
       * @param $length The number of elements in the range to sort.
       * @param $comparer The `System.Collections.IComparer` implementation to use when comparing elements. -or- `null` to use the `System.IComparable` implementation of each element.
       */
      static Sort($array: CS.System.Array, $index: number, $length: number, $comparer: CS.System.Collections.IComparer): void;
      /**
       * Gets a value indicating whether the `System.Array` has a fixed size.
       * @returns This property is always `true` for all arrays.
       */
      get IsFixedSize(): boolean;
      /**
       * Gets a value indicating whether the `System.Array` is read-only.
       * @returns This property is always `false` for all arrays.
       */
      get IsReadOnly(): boolean;
      /**
       * Gets a value indicating whether access to the `System.Array` is synchronized (thread safe).
       * @returns This property is always `false` for all arrays.
       */
      get IsSynchronized(): boolean;
      /**
       * Gets the total number of elements in all the dimensions of the `System.Array`.
       * @returns The total number of elements in all the dimensions of the `System.Array`; zero if there are no elements in the array.
       */
      get Length(): number;
      /**
       * Gets a 64-bit integer that represents the total number of elements in all the dimensions of the `System.Array`.
       * @returns A 64-bit integer that represents the total number of elements in all the dimensions of the `System.Array`.
       */
      get LongLength(): bigint;
      /**
       * Gets the rank (number of dimensions) of the `System.Array`. For example, a one-dimensional array returns 1, a two-dimensional array returns 2, and so on.
       * @returns The rank (number of dimensions) of the `System.Array`.
       */
      get Rank(): number;
      /**
       * Gets an object that can be used to synchronize access to the `System.Array`.
       * @returns An object that can be used to synchronize access to the `System.Array`.
       */
      get SyncRoot(): any;
      /**
       * Creates a shallow copy of the `System.Array`.
       * @returns A shallow copy of the `System.Array`.
       */
      Clone(): any;
      /**
       * Copies all the elements of the current one-dimensional array to the specified one-dimensional array starting at the specified destination array index. The index is specified as a 32-bit integer.
       * @param $array The one-dimensional array that is the destination of the elements copied from the current array.
       * @param $index A 32-bit integer that represents the index in `array` at which copying begins.
       */
      CopyTo($array: CS.System.Array, $index: number): void;
      /**
       * Copies all the elements of the current one-dimensional array to the specified one-dimensional array starting at the specified destination array index. The index is specified as a 64-bit integer.
       * @param $array The one-dimensional array that is the destination of the elements copied from the current array.
       * @param $index A 64-bit integer that represents the index in `array` at which copying begins.
       */
      CopyTo($array: CS.System.Array, $index: bigint): void;
      /**
       * Returns an `System.Collections.IEnumerator` for the `System.Array`.
       * @returns An `System.Collections.IEnumerator` for the `System.Array`.
       */
      GetEnumerator(): CS.System.Collections.IEnumerator;
      /**
       * Gets a 32-bit integer that represents the number of elements in the specified dimension of the `System.Array`.
       * @param $dimension A zero-based dimension of the `System.Array` whose length needs to be determined.
       * @returns A 32-bit integer that represents the number of elements in the specified dimension.
       */
      GetLength($dimension: number): number;
      /**
       * Gets a 64-bit integer that represents the number of elements in the specified dimension of the `System.Array`.
       * @param $dimension A zero-based dimension of the `System.Array` whose length needs to be determined.
       * @returns A 64-bit integer that represents the number of elements in the specified dimension.
       */
      GetLongLength($dimension: number): bigint;
      /**
       * Gets the index of the first element of the specified dimension in the array.
       * @param $dimension A zero-based dimension of the array whose starting index needs to be determined.
       * @returns The index of the first element of the specified dimension in the array.
       */
      GetLowerBound($dimension: number): number;
      /**
       * Gets the index of the last element of the specified dimension in the array.
       * @param $dimension A zero-based dimension of the array whose upper bound needs to be determined.
       * @returns The index of the last element of the specified dimension in the array, or -1 if the specified dimension is empty.
       */
      GetUpperBound($dimension: number): number;
      /**
       * Gets the value at the specified position in the one-dimensional `System.Array`. The index is specified as a 32-bit integer.
       * @param $index A 32-bit integer that represents the position of the `System.Array` element to get.
       * @returns The value at the specified position in the one-dimensional `System.Array`.
       */
      GetValue($index: number): any;
      /**
       * Gets the value at the specified position in the two-dimensional `System.Array`. The indexes are specified as 32-bit integers.
       * @param $index1 A 32-bit integer that represents the first-dimension index of the `System.Array` element to get.
       * @param $index2 A 32-bit integer that represents the second-dimension index of the `System.Array` element to get.
       * @returns The value at the specified position in the two-dimensional `System.Array`.
       */
      GetValue($index1: number, $index2: number): any;
      /**
       * Gets the value at the specified position in the three-dimensional `System.Array`. The indexes are specified as 32-bit integers.
       * @param $index1 A 32-bit integer that represents the first-dimension index of the `System.Array` element to get.
       * @param $index2 A 32-bit integer that represents the second-dimension index of the `System.Array` element to get.
       * @param $index3 A 32-bit integer that represents the third-dimension index of the `System.Array` element to get.
       * @returns The value at the specified position in the three-dimensional `System.Array`.
       */
      GetValue($index1: number, $index2: number, $index3: number): any;
      /**
       * Gets the value at the specified position in the multidimensional `System.Array`. The indexes are specified as an array of 32-bit integers.
       * @param $indices A one-dimensional array of 32-bit integers that represent the indexes specifying the position of the `System.Array` element to get.
       * @returns The value at the specified position in the multidimensional `System.Array`.
       */
      GetValue(...$indices: number[]): any;
      /**
       * Gets the value at the specified position in the one-dimensional `System.Array`. The index is specified as a 64-bit integer.
       * @param $index A 64-bit integer that represents the position of the `System.Array` element to get.
       * @returns The value at the specified position in the one-dimensional `System.Array`.
       */
      GetValue($index: bigint): any;
      /**
       * Gets the value at the specified position in the two-dimensional `System.Array`. The indexes are specified as 64-bit integers.
       * @param $index1 A 64-bit integer that represents the first-dimension index of the `System.Array` element to get.
       * @param $index2 A 64-bit integer that represents the second-dimension index of the `System.Array` element to get.
       * @returns The value at the specified position in the two-dimensional `System.Array`.
       */
      GetValue($index1: bigint, $index2: bigint): any;
      /**
       * Gets the value at the specified position in the three-dimensional `System.Array`. The indexes are specified as 64-bit integers.
       * @param $index1 A 64-bit integer that represents the first-dimension index of the `System.Array` element to get.
       * @param $index2 A 64-bit integer that represents the second-dimension index of the `System.Array` element to get.
       * @param $index3 A 64-bit integer that represents the third-dimension index of the `System.Array` element to get.
       * @returns The value at the specified position in the three-dimensional `System.Array`.
       */
      GetValue($index1: bigint, $index2: bigint, $index3: bigint): any;
      /**
       * Gets the value at the specified position in the multidimensional `System.Array`. The indexes are specified as an array of 64-bit integers.
       * @param $indices A one-dimensional array of 64-bit integers that represent the indexes specifying the position of the `System.Array` element to get.
       * @returns The value at the specified position in the multidimensional `System.Array`.
       */
      GetValue(...$indices: bigint[]): any;
      /** Initializes every element of the value-type `System.Array` by calling the parameterless constructor of the value type. */
      Initialize(): void;
      /**
       * Sets a value to the element at the specified position in the one-dimensional `System.Array`. The index is specified as a 32-bit integer.
       * @param $value The new value for the specified element.
       * @param $index A 32-bit integer that represents the position of the `System.Array` element to set.
       */
      SetValue($value: any, $index: number): void;
      /**
       * Sets a value to the element at the specified position in the two-dimensional `System.Array`. The indexes are specified as 32-bit integers.
       * @param $value The new value for the specified element.
       * @param $index1 A 32-bit integer that represents the first-dimension index of the `System.Array` element to set.
       * @param $index2 A 32-bit integer that represents the second-dimension index of the `System.Array` element to set.
       */
      SetValue($value: any, $index1: number, $index2: number): void;
      /**
       * Sets a value to the element at the specified position in the three-dimensional `System.Array`. The indexes are specified as 32-bit integers.
       * @param $value The new value for the specified element.
       * @param $index1 A 32-bit integer that represents the first-dimension index of the `System.Array` element to set.
       * @param $index2 A 32-bit integer that represents the second-dimension index of the `System.Array` element to set.
       * @param $index3 A 32-bit integer that represents the third-dimension index of the `System.Array` element to set.
       */
      SetValue($value: any, $index1: number, $index2: number, $index3: number): void;
      /**
       * Sets a value to the element at the specified position in the multidimensional `System.Array`. The indexes are specified as an array of 32-bit integers.
       * @param $value The new value for the specified element.
       * @param $indices A one-dimensional array of 32-bit integers that represent the indexes specifying the position of the element to set.
       */
      SetValue($value: any, ...$indices: number[]): void;
      /**
       * Sets a value to the element at the specified position in the one-dimensional `System.Array`. The index is specified as a 64-bit integer.
       * @param $value The new value for the specified element.
       * @param $index A 64-bit integer that represents the position of the `System.Array` element to set.
       */
      SetValue($value: any, $index: bigint): void;
      /**
       * Sets a value to the element at the specified position in the two-dimensional `System.Array`. The indexes are specified as 64-bit integers.
       * @param $value The new value for the specified element.
       * @param $index1 A 64-bit integer that represents the first-dimension index of the `System.Array` element to set.
       * @param $index2 A 64-bit integer that represents the second-dimension index of the `System.Array` element to set.
       */
      SetValue($value: any, $index1: bigint, $index2: bigint): void;
      /**
       * Sets a value to the element at the specified position in the three-dimensional `System.Array`. The indexes are specified as 64-bit integers.
       * @param $value The new value for the specified element.
       * @param $index1 A 64-bit integer that represents the first-dimension index of the `System.Array` element to set.
       * @param $index2 A 64-bit integer that represents the second-dimension index of the `System.Array` element to set.
       * @param $index3 A 64-bit integer that represents the third-dimension index of the `System.Array` element to set.
       */
      SetValue($value: any, $index1: bigint, $index2: bigint, $index3: bigint): void;
      /**
       * Sets a value to the element at the specified position in the multidimensional `System.Array`. The indexes are specified as an array of 64-bit integers.
       * @param $value The new value for the specified element.
       * @param $indices A one-dimensional array of 64-bit integers that represent the indexes specifying the position of the element to set.
       */
      SetValue($value: any, ...$indices: bigint[]): void;
    }
    /**
     * Represents the base class for custom attributes.
     * @assembly mscorlib
     */
    class Attribute extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      /**
       * Retrieves a custom attribute applied to a specified assembly. Parameters specify the assembly and the type of the custom attribute to search for.
       * @param $element An object derived from the `System.Reflection.Assembly` class that describes a reusable collection of modules.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @returns A reference to the single custom attribute of type `attributeType` that is applied to `element`, or `null` if there is no such attribute.
       */
      static GetCustomAttribute($element: CS.System.Reflection.Assembly, $attributeType: CS.System.Type): CS.System.Attribute;
      /**
       * Retrieves a custom attribute applied to an assembly. Parameters specify the assembly, the type of the custom attribute to search for, and an ignored search option.
       * @param $element An object derived from the `System.Reflection.Assembly` class that describes a reusable collection of modules.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @param $inherit This parameter is ignored, and does not affect the operation of this method.
       * @returns A reference to the single custom attribute of type `attributeType` that is applied to `element`, or `null` if there is no such attribute.
       */
      static GetCustomAttribute($element: CS.System.Reflection.Assembly, $attributeType: CS.System.Type, $inherit: boolean): CS.System.Attribute;
      /**
       * Retrieves a custom attribute applied to a member of a type. Parameters specify the member, and the type of the custom attribute to search for.
       * @param $element An object derived from the `System.Reflection.MemberInfo` class that describes a constructor, event, field, method, or property member of a class.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @returns A reference to the single custom attribute of type `attributeType` that is applied to `element`, or `null` if there is no such attribute.
       */
      static GetCustomAttribute($element: CS.System.Reflection.MemberInfo, $attributeType: CS.System.Type): CS.System.Attribute;
      /**
       * Retrieves a custom attribute applied to a member of a type. Parameters specify the member, the type of the custom attribute to search for, and whether to search ancestors of the member.
       * @param $element An object derived from the `System.Reflection.MemberInfo` class that describes a constructor, event, field, method, or property member of a class.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @param $inherit If `true`, specifies to also search the ancestors of `element` for custom attributes.
       * @returns A reference to the single custom attribute of type `attributeType` that is applied to `element`, or `null` if there is no such attribute.
       */
      static GetCustomAttribute($element: CS.System.Reflection.MemberInfo, $attributeType: CS.System.Type, $inherit: boolean): CS.System.Attribute;
      /**
       * Retrieves a custom attribute applied to a module. Parameters specify the module, and the type of the custom attribute to search for.
       * @param $element An object derived from the `System.Reflection.Module` class that describes a portable executable file.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @returns A reference to the single custom attribute of type `attributeType` that is applied to `element`, or `null` if there is no such attribute.
       */
      static GetCustomAttribute($element: CS.System.Reflection.Module, $attributeType: CS.System.Type): CS.System.Attribute;
      /**
       * Retrieves a custom attribute applied to a module. Parameters specify the module, the type of the custom attribute to search for, and an ignored search option.
       * @param $element An object derived from the `System.Reflection.Module` class that describes a portable executable file.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @param $inherit This parameter is ignored, and does not affect the operation of this method.
       * @returns A reference to the single custom attribute of type `attributeType` that is applied to `element`, or `null` if there is no such attribute.
       */
      static GetCustomAttribute($element: CS.System.Reflection.Module, $attributeType: CS.System.Type, $inherit: boolean): CS.System.Attribute;
      /**
       * Retrieves a custom attribute applied to a method parameter. Parameters specify the method parameter, and the type of the custom attribute to search for.
       * @param $element An object derived from the `System.Reflection.ParameterInfo` class that describes a parameter of a member of a class.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @returns A reference to the single custom attribute of type `attributeType` that is applied to `element`, or `null` if there is no such attribute.
       */
      static GetCustomAttribute($element: CS.System.Reflection.ParameterInfo, $attributeType: CS.System.Type): CS.System.Attribute;
      /**
       * Retrieves a custom attribute applied to a method parameter. Parameters specify the method parameter, the type of the custom attribute to search for, and whether to search ancestors of the method parameter.
       * @param $element An object derived from the `System.Reflection.ParameterInfo` class that describes a parameter of a member of a class.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @param $inherit If `true`, specifies to also search the ancestors of `element` for custom attributes.
       * @returns A reference to the single custom attribute of type `attributeType` that is applied to `element`, or `null` if there is no such attribute.
       */
      static GetCustomAttribute($element: CS.System.Reflection.ParameterInfo, $attributeType: CS.System.Type, $inherit: boolean): CS.System.Attribute;
      /**
       * Retrieves an array of the custom attributes applied to an assembly. A parameter specifies the assembly.
       * @param $element An object derived from the `System.Reflection.Assembly` class that describes a reusable collection of modules.
       * @returns An `System.Attribute` array that contains the custom attributes applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.Assembly): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to an assembly. Parameters specify the assembly, and an ignored search option.
       * @param $element An object derived from the `System.Reflection.Assembly` class that describes a reusable collection of modules.
       * @param $inherit This parameter is ignored, and does not affect the operation of this method.
       * @returns An `System.Attribute` array that contains the custom attributes applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.Assembly, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to an assembly. Parameters specify the assembly, and the type of the custom attribute to search for.
       * @param $element An object derived from the `System.Reflection.Assembly` class that describes a reusable collection of modules.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @returns An `System.Attribute` array that contains the custom attributes of type `attributeType` applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.Assembly, $attributeType: CS.System.Type): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to an assembly. Parameters specify the assembly, the type of the custom attribute to search for, and an ignored search option.
       * @param $element An object derived from the `System.Reflection.Assembly` class that describes a reusable collection of modules.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @param $inherit This parameter is ignored, and does not affect the operation of this method.
       * @returns An `System.Attribute` array that contains the custom attributes of type `attributeType` applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.Assembly, $attributeType: CS.System.Type, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to a member of a type. A parameter specifies the member.
       * @param $element An object derived from the `System.Reflection.MemberInfo` class that describes a constructor, event, field, method, or property member of a class.
       * @returns An `System.Attribute` array that contains the custom attributes applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.MemberInfo): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to a member of a type. Parameters specify the member, the type of the custom attribute to search for, and whether to search ancestors of the member.
       * @param $element An object derived from the `System.Reflection.MemberInfo` class that describes a constructor, event, field, method, or property member of a class.
       * @param $inherit If `true`, specifies to also search the ancestors of `element` for custom attributes.
       * @returns An `System.Attribute` array that contains the custom attributes applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.MemberInfo, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to a member of a type. Parameters specify the member, and the type of the custom attribute to search for.
       * @param $element An object derived from the `System.Reflection.MemberInfo` class that describes a constructor, event, field, method, or property member of a class.
       * @param $type The type, or a base type, of the custom attribute to search for.
       * @returns An `System.Attribute` array that contains the custom attributes of type `type` applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.MemberInfo, $type: CS.System.Type): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to a member of a type. Parameters specify the member, the type of the custom attribute to search for, and whether to search ancestors of the member.
       * @param $element An object derived from the `System.Reflection.MemberInfo` class that describes a constructor, event, field, method, or property member of a class.
       * @param $type The type, or a base type, of the custom attribute to search for.
       * @param $inherit If `true`, specifies to also search the ancestors of `element` for custom attributes.
       * @returns An `System.Attribute` array that contains the custom attributes of type `type` applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.MemberInfo, $type: CS.System.Type, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to a module. A parameter specifies the module.
       * @param $element An object derived from the `System.Reflection.Module` class that describes a portable executable file.
       * @returns An `System.Attribute` array that contains the custom attributes applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.Module): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to a module. Parameters specify the module, and an ignored search option.
       * @param $element An object derived from the `System.Reflection.Module` class that describes a portable executable file.
       * @param $inherit This parameter is ignored, and does not affect the operation of this method.
       * @returns An `System.Attribute` array that contains the custom attributes applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.Module, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to a module. Parameters specify the module, and the type of the custom attribute to search for.
       * @param $element An object derived from the `System.Reflection.Module` class that describes a portable executable file.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @returns An `System.Attribute` array that contains the custom attributes of type `attributeType` applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.Module, $attributeType: CS.System.Type): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to a module. Parameters specify the module, the type of the custom attribute to search for, and an ignored search option.
       * @param $element An object derived from the `System.Reflection.Module` class that describes a portable executable file.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @param $inherit This parameter is ignored, and does not affect the operation of this method.
       * @returns An `System.Attribute` array that contains the custom attributes of type `attributeType` applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.Module, $attributeType: CS.System.Type, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to a method parameter. A parameter specifies the method parameter.
       * @param $element An object derived from the `System.Reflection.ParameterInfo` class that describes a parameter of a member of a class.
       * @returns An `System.Attribute` array that contains the custom attributes applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.ParameterInfo): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to a method parameter. Parameters specify the method parameter, and whether to search ancestors of the method parameter.
       * @param $element An object derived from the `System.Reflection.ParameterInfo` class that describes a parameter of a member of a class.
       * @param $inherit If `true`, specifies to also search the ancestors of `element` for custom attributes.
       * @returns An `System.Attribute` array that contains the custom attributes applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.ParameterInfo, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to a method parameter. Parameters specify the method parameter, and the type of the custom attribute to search for.
       * @param $element An object derived from the `System.Reflection.ParameterInfo` class that describes a parameter of a member of a class.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @returns An `System.Attribute` array that contains the custom attributes of type `attributeType` applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.ParameterInfo, $attributeType: CS.System.Type): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Retrieves an array of the custom attributes applied to a method parameter. Parameters specify the method parameter, the type of the custom attribute to search for, and whether to search ancestors of the method parameter.
       * @param $element An object derived from the `System.Reflection.ParameterInfo` class that describes a parameter of a member of a class.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @param $inherit If `true`, specifies to also search the ancestors of `element` for custom attributes.
       * @returns An `System.Attribute` array that contains the custom attributes of type `attributeType` applied to `element`, or an empty array if no such custom attributes exist.
       */
      static GetCustomAttributes($element: CS.System.Reflection.ParameterInfo, $attributeType: CS.System.Type, $inherit: boolean): CS.System.Array$1<CS.System.Attribute>;
      /**
       * Determines whether any custom attributes are applied to an assembly. Parameters specify the assembly, and the type of the custom attribute to search for.
       * @param $element An object derived from the `System.Reflection.Assembly` class that describes a reusable collection of modules.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @returns `true` if a custom attribute of type `attributeType` is applied to `element`; otherwise, `false`.
       */
      static IsDefined($element: CS.System.Reflection.Assembly, $attributeType: CS.System.Type): boolean;
      /**
       * Determines whether any custom attributes are applied to an assembly. Parameters specify the assembly, the type of the custom attribute to search for, and an ignored search option.
       * @param $element An object derived from the `System.Reflection.Assembly` class that describes a reusable collection of modules.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @param $inherit This parameter is ignored, and does not affect the operation of this method.
       * @returns `true` if a custom attribute of type `attributeType` is applied to `element`; otherwise, `false`.
       */
      static IsDefined($element: CS.System.Reflection.Assembly, $attributeType: CS.System.Type, $inherit: boolean): boolean;
      /**
       * Determines whether any custom attributes are applied to a member of a type. Parameters specify the member, and the type of the custom attribute to search for.
       * @param $element An object derived from the `System.Reflection.MemberInfo` class that describes a constructor, event, field, method, type, or property member of a class.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @returns `true` if a custom attribute of type `attributeType` is applied to `element`; otherwise, `false`.
       */
      static IsDefined($element: CS.System.Reflection.MemberInfo, $attributeType: CS.System.Type): boolean;
      /**
       * Determines whether any custom attributes are applied to a member of a type. Parameters specify the member, the type of the custom attribute to search for, and whether to search ancestors of the member.
       * @param $element An object derived from the `System.Reflection.MemberInfo` class that describes a constructor, event, field, method, type, or property member of a class.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @param $inherit If `true`, specifies to also search the ancestors of `element` for custom attributes.
       * @returns `true` if a custom attribute of type `attributeType` is applied to `element`; otherwise, `false`.
       */
      static IsDefined($element: CS.System.Reflection.MemberInfo, $attributeType: CS.System.Type, $inherit: boolean): boolean;
      /**
       * Determines whether any custom attributes of a specified type are applied to a module. Parameters specify the module, and the type of the custom attribute to search for.
       * @param $element An object derived from the `System.Reflection.Module` class that describes a portable executable file.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @returns `true` if a custom attribute of type `attributeType` is applied to `element`; otherwise, `false`.
       */
      static IsDefined($element: CS.System.Reflection.Module, $attributeType: CS.System.Type): boolean;
      /**
       * Determines whether any custom attributes are applied to a module. Parameters specify the module, the type of the custom attribute to search for, and an ignored search option.
       * @param $element An object derived from the `System.Reflection.Module` class that describes a portable executable file.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @param $inherit This parameter is ignored, and does not affect the operation of this method.
       * @returns `true` if a custom attribute of type `attributeType` is applied to `element`; otherwise, `false`.
       */
      static IsDefined($element: CS.System.Reflection.Module, $attributeType: CS.System.Type, $inherit: boolean): boolean;
      /**
       * Determines whether any custom attributes are applied to a method parameter. Parameters specify the method parameter, and the type of the custom attribute to search for.
       * @param $element An object derived from the `System.Reflection.ParameterInfo` class that describes a parameter of a member of a class.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @returns `true` if a custom attribute of type `attributeType` is applied to `element`; otherwise, `false`.
       */
      static IsDefined($element: CS.System.Reflection.ParameterInfo, $attributeType: CS.System.Type): boolean;
      /**
       * Determines whether any custom attributes are applied to a method parameter. Parameters specify the method parameter, the type of the custom attribute to search for, and whether to search ancestors of the method parameter.
       * @param $element An object derived from the `System.Reflection.ParameterInfo` class that describes a parameter of a member of a class.
       * @param $attributeType The type, or a base type, of the custom attribute to search for.
       * @param $inherit If `true`, specifies to also search the ancestors of `element` for custom attributes.
       * @returns `true` if a custom attribute of type `attributeType` is applied to `element`; otherwise, `false`.
       */
      static IsDefined($element: CS.System.Reflection.ParameterInfo, $attributeType: CS.System.Type, $inherit: boolean): boolean;
      /**
       * When implemented in a derived class, gets a unique identifier for this `System.Attribute`.
       * @returns An `System.Object` that is a unique identifier for the attribute.
       */
      get TypeId(): any;
      /**
       * When overridden in a derived class, indicates whether the value of this instance is the default value for the derived class.
       * @returns `true` if this instance is the default attribute for the class; otherwise, `false`.
       */
      IsDefaultAttribute(): boolean;
      /**
       * When overridden in a derived class, returns a value that indicates whether this instance equals a specified object.
       * @param $obj An `System.Object` to compare with this instance of `System.Attribute`.
       * @returns `true` if this instance equals `obj`; otherwise, `false`.
       */
      Match($obj: any): boolean;
    }
    /**
     * Represents a Boolean (`true` or `false`) value.
     * @assembly mscorlib
     */
    class Boolean extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<boolean>, CS.System.IConvertible, CS.System.IEquatable$1<boolean> {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Represents an 8-bit unsigned integer.
     * @assembly mscorlib
     */
    class Byte extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Represents a character as a UTF-16 code unit.
     * @assembly mscorlib
     */
    class Char extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number> {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Represents a delegate, which is a data structure that refers to a static method or to a class instance and an instance method of that class.
     * @assembly mscorlib
     */
    class Delegate extends CS.System.Object implements CS.System.ICloneable, CS.System.Runtime.Serialization.ISerializable {
      protected [__keep_incompatibility]: never;
      /**
       * Concatenates the invocation lists of two delegates.
       * @param $a The delegate whose invocation list comes first.
       * @param $b The delegate whose invocation list comes last.
       * @returns A new delegate with an invocation list that concatenates the invocation lists of `a` and `b` in that order. Returns `a` if `b` is `null`, returns `b` if `a` is a null reference, and returns a null reference if both `a` and `b` are null references.
       */
      static Combine($a: globalThis.Function, $b: globalThis.Function): globalThis.Function;
      /**
       * Concatenates the invocation lists of an array of delegates.
       * @param $delegates The array of delegates to combine.
       * @returns A new delegate with an invocation list that concatenates the invocation lists of the delegates in the `delegates` array. Returns `null` if `delegates` is `null`, if `delegates` contains zero elements, or if every entry in `delegates` is `null`.
       */
      static Combine(...$delegates: globalThis.Function[]): globalThis.Function;
      /**
       * Creates a delegate of the specified type that represents the specified static or instance method, with the specified first argument.
       * @param $type The `System.Type` of delegate to create.
       * @param $firstArgument The object to which the delegate is bound, or `null` to treat `method` as `static` (`Shared` in Visual Basic).
       * @param $method The `System.Reflection.MethodInfo` describing the static or instance method the delegate is to represent.
       * @returns A delegate of the specified type that represents the specified static or instance method.
       */
      static CreateDelegate($type: CS.System.Type, $firstArgument: any, $method: CS.System.Reflection.MethodInfo): globalThis.Function;
      /**
       * Creates a delegate of the specified type that represents the specified static or instance method, with the specified first argument and the specified behavior on failure to bind.
       * @param $type A `System.Type` representing the type of delegate to create.
       * @param $firstArgument An `System.Object` that is the first argument of the method the delegate represents. For instance methods, it must be compatible with the instance type.
       * @param $method The `System.Reflection.MethodInfo` describing the static or instance method the delegate is to represent.
       * @param $throwOnBindFailure `true` to throw an exception if `method` cannot be bound; otherwise, `false`.
       * @returns A delegate of the specified type that represents the specified static or instance method, or `null` if `throwOnBindFailure` is `false` and the delegate cannot be bound to `method`.
       */
      static CreateDelegate($type: CS.System.Type, $firstArgument: any, $method: CS.System.Reflection.MethodInfo, $throwOnBindFailure: boolean): globalThis.Function;
      /**
       * Creates a delegate of the specified type that represents the specified instance method to invoke on the specified class instance.
       * @param $type The `System.Type` of delegate to create.
       * @param $target The class instance on which `method` is invoked.
       * @param $method The name of the instance method that the delegate is to represent.
       * @returns A delegate of the specified type that represents the specified instance method to invoke on the specified class instance.
       */
      static CreateDelegate($type: CS.System.Type, $target: any, $method: string): globalThis.Function;
      /**
       * Creates a delegate of the specified type that represents the specified instance method to invoke on the specified class instance with the specified case-sensitivity.
       * @param $type The `System.Type` of delegate to create.
       * @param $target The class instance on which `method` is invoked.
       * @param $method The name of the instance method that the delegate is to represent.
       * @param $ignoreCase A Boolean indicating whether to ignore the case when comparing the name of the method.
       * @returns A delegate of the specified type that represents the specified instance method to invoke on the specified class instance.
       */
      static CreateDelegate($type: CS.System.Type, $target: any, $method: string, $ignoreCase: boolean): globalThis.Function;
      /**
       * Creates a delegate of the specified type that represents the specified instance method to invoke on the specified class instance, with the specified case-sensitivity and the specified behavior on failure to bind.
       * @param $type The `System.Type` of delegate to create.
       * @param $target The class instance on which `method` is invoked.
       * @param $method The name of the instance method that the delegate is to represent.
       * @param $ignoreCase A Boolean indicating whether to ignore the case when comparing the name of the method.
       * @param $throwOnBindFailure `true` to throw an exception if `method` cannot be bound; otherwise, `false`.
       * @returns A delegate of the specified type that represents the specified instance method to invoke on the specified class instance.
       */
      static CreateDelegate($type: CS.System.Type, $target: any, $method: string, $ignoreCase: boolean, $throwOnBindFailure: boolean): globalThis.Function;
      /**
       * Creates a delegate of the specified type to represent the specified static method.
       * @param $type The `System.Type` of delegate to create.
       * @param $method The `System.Reflection.MethodInfo` describing the static or instance method the delegate is to represent. Only static methods are supported in the .NET Framework version 1.0 and 1.1.
       * @returns A delegate of the specified type to represent the specified static method.
       */
      static CreateDelegate($type: CS.System.Type, $method: CS.System.Reflection.MethodInfo): globalThis.Function;
      /**
       * Creates a delegate of the specified type to represent the specified static method, with the specified behavior on failure to bind.
       * @param $type The `System.Type` of delegate to create.
       * @param $method The `System.Reflection.MethodInfo` describing the static or instance method the delegate is to represent.
       * @param $throwOnBindFailure `true` to throw an exception if `method` cannot be bound; otherwise, `false`.
       * @returns A delegate of the specified type to represent the specified static method.
       */
      static CreateDelegate($type: CS.System.Type, $method: CS.System.Reflection.MethodInfo, $throwOnBindFailure: boolean): globalThis.Function;
      /**
       * Creates a delegate of the specified type that represents the specified static method of the specified class.
       * @param $type The `System.Type` of delegate to create.
       * @param $target The `System.Type` representing the class that implements `method`.
       * @param $method The name of the static method that the delegate is to represent.
       * @returns A delegate of the specified type that represents the specified static method of the specified class.
       */
      static CreateDelegate($type: CS.System.Type, $target: CS.System.Type, $method: string): globalThis.Function;
      /**
       * Creates a delegate of the specified type that represents the specified static method of the specified class, with the specified case-sensitivity.
       * @param $type The `System.Type` of delegate to create.
       * @param $target The `System.Type` representing the class that implements `method`.
       * @param $method The name of the static method that the delegate is to represent.
       * @param $ignoreCase A Boolean indicating whether to ignore the case when comparing the name of the method.
       * @returns A delegate of the specified type that represents the specified static method of the specified class.
       */
      static CreateDelegate($type: CS.System.Type, $target: CS.System.Type, $method: string, $ignoreCase: boolean): globalThis.Function;
      /**
       * Creates a delegate of the specified type that represents the specified static method of the specified class, with the specified case-sensitivity and the specified behavior on failure to bind.
       * @param $type The `System.Type` of delegate to create.
       * @param $target The `System.Type` representing the class that implements `method`.
       * @param $method The name of the static method that the delegate is to represent.
       * @param $ignoreCase A Boolean indicating whether to ignore the case when comparing the name of the method.
       * @param $throwOnBindFailure `true` to throw an exception if `method` cannot be bound; otherwise, `false`.
       * @returns A delegate of the specified type that represents the specified static method of the specified class.
       */
      static CreateDelegate($type: CS.System.Type, $target: CS.System.Type, $method: string, $ignoreCase: boolean, $throwOnBindFailure: boolean): globalThis.Function;
      /**
       * Determines whether the specified delegates are equal.
       * @param $d1 The first delegate to compare.
       * @param $d2 The second delegate to compare.
       * @returns `true` if `d1` is equal to `d2`; otherwise, `false`.
       */
      static op_Equality($d1: globalThis.Function, $d2: globalThis.Function): boolean;
      /**
       * Determines whether the specified delegates are not equal.
       * @param $d1 The first delegate to compare.
       * @param $d2 The second delegate to compare.
       * @returns `true` if `d1` is not equal to `d2`; otherwise, `false`.
       */
      static op_Inequality($d1: globalThis.Function, $d2: globalThis.Function): boolean;
      /**
       * Removes the last occurrence of the invocation list of a delegate from the invocation list of another delegate.
       * @param $source The delegate from which to remove the invocation list of `value`.
       * @param $value The delegate that supplies the invocation list to remove from the invocation list of `source`.
       * @returns A new delegate with an invocation list formed by taking the invocation list of `source` and removing the last occurrence of the invocation list of `value`, if the invocation list of `value` is found within the invocation list of `source`. Returns `source` if `value` is `null` or if the invocation list of `value` is not found within the invocation list of `source`. Returns a null reference if the invocation list of `value` is equal to the invocation list of `source` or if `source` is a null reference.
       */
      static Remove($source: globalThis.Function, $value: globalThis.Function): globalThis.Function;
      /**
       * Removes all occurrences of the invocation list of a delegate from the invocation list of another delegate.
       * @param $source The delegate from which to remove the invocation list of `value`.
       * @param $value The delegate that supplies the invocation list to remove from the invocation list of `source`.
       * @returns A new delegate with an invocation list formed by taking the invocation list of `source` and removing all occurrences of the invocation list of `value`, if the invocation list of `value` is found within the invocation list of `source`. Returns `source` if `value` is `null` or if the invocation list of `value` is not found within the invocation list of `source`. Returns a null reference if the invocation list of `value` is equal to the invocation list of `source`, if `source` contains only a series of invocation lists that are equal to the invocation list of `value`, or if `source` is a null reference.
       */
      static RemoveAll($source: globalThis.Function, $value: globalThis.Function): globalThis.Function;
      /**
       * Gets the method represented by the delegate.
       * @returns A `System.Reflection.MethodInfo` describing the method represented by the delegate.
       */
      get Method(): CS.System.Reflection.MethodInfo;
      /**
       * Gets the class instance on which the current delegate invokes the instance method.
       * @returns The object on which the current delegate invokes the instance method, if the delegate represents an instance method; `null` if the delegate represents a static method.
       */
      get Target(): any;
      /**
       * Creates a shallow copy of the delegate.
       * @returns A shallow copy of the delegate.
       */
      Clone(): any;
      /**
       * Dynamically invokes (late-bound) the method represented by the current delegate.
       * @param $args An array of objects that are the arguments to pass to the method represented by the current delegate. -or- `null`, if the method represented by the current delegate does not require arguments.
       * @returns The object returned by the method represented by the delegate.
       */
      DynamicInvoke(...$args: any[]): any;
      /**
       * Returns the invocation list of the delegate.
       * @returns An array of delegates representing the invocation list of the current delegate.
       */
      GetInvocationList(): CS.System.Array$1<globalThis.Function>;
      /**
       * Not supported.
       * @param $info Not supported.
       * @param $context Not supported.
       */
      GetObjectData($info: CS.System.Runtime.Serialization.SerializationInfo, $context: CS.System.Runtime.Serialization.StreamingContext): void;
    }
    /**
     * Represents a double-precision floating-point number.
     * @assembly mscorlib
     */
    class Double extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Provides the base class for enumerations.
     * @assembly mscorlib
     */
    class Enum extends CS.System.ValueType implements CS.System.IComparable, CS.System.IConvertible, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
      /**
       * Converts the specified value of a specified enumerated type to its equivalent string representation according to the specified format.
       * @param $enumType The enumeration type of the value to convert.
       * @param $value The value to convert.
       * @param $format The output format to use.
       * @returns A string representation of `value`.
       */
      static Format($enumType: CS.System.Type, $value: any, $format: string): string;
      /**
       * Retrieves the name of the constant in the specified enumeration that has the specified value.
       * @param $enumType An enumeration type.
       * @param $value The value of a particular enumerated constant in terms of its underlying type.
       * @returns A string containing the name of the enumerated constant in `enumType` whose value is `value`; or `null` if no such constant is found.
       */
      static GetName($enumType: CS.System.Type, $value: any): string;
      /**
       * Retrieves an array of the names of the constants in a specified enumeration.
       * @param $enumType An enumeration type.
       * @returns A string array of the names of the constants in `enumType`.
       */
      static GetNames($enumType: CS.System.Type): CS.System.Array$1<string>;
      /**
       * Returns the underlying type of the specified enumeration.
       * @param $enumType The enumeration whose underlying type will be retrieved.
       * @returns The underlying type of `enumType`.
       */
      static GetUnderlyingType($enumType: CS.System.Type): CS.System.Type;
      /**
       * Retrieves an array of the values of the constants in a specified enumeration.
       * @param $enumType An enumeration type.
       * @returns An array that contains the values of the constants in `enumType`.
       */
      static GetValues($enumType: CS.System.Type): CS.System.Array;
      /**
       * Returns a Boolean telling whether a given integral value, or its name as a string, exists in a specified enumeration.
       * @param $enumType An enumeration type.
       * @param $value The value or name of a constant in `enumType`.
       * @returns `true` if a constant in `enumType` has a value equal to `value`; otherwise, `false`.
       */
      static IsDefined($enumType: CS.System.Type, $value: any): boolean;
      /**
       * Converts the string representation of the name or numeric value of one or more enumerated constants to an equivalent enumerated object.
       * @param $enumType An enumeration type.
       * @param $value A string containing the name or value to convert.
       * @returns An object of type `enumType` whose value is represented by `value`.
       */
      static Parse($enumType: CS.System.Type, $value: string): any;
      /**
       * Converts the string representation of the name or numeric value of one or more enumerated constants to an equivalent enumerated object. A parameter specifies whether the operation is case-insensitive.
       * @param $enumType An enumeration type.
       * @param $value A string containing the name or value to convert.
       * @param $ignoreCase `true` to ignore case; `false` to regard case.
       * @returns An object of type `enumType` whose value is represented by `value`.
       */
      static Parse($enumType: CS.System.Type, $value: string, $ignoreCase: boolean): any;
      /**
       * Converts the specified 8-bit unsigned integer to an enumeration member.
       * @param $enumType The enumeration type to return.
       * @param $value The value to convert to an enumeration member.
       * @returns An instance of the enumeration set to `value`.
       */
      static ToObject($enumType: CS.System.Type, $value: number): any;
      /**
       * Converts the specified 64-bit signed integer to an enumeration member.
       * @param $enumType The enumeration type to return.
       * @param $value The value to convert to an enumeration member.
       * @returns An instance of the enumeration set to `value`.
       */
      static ToObject($enumType: CS.System.Type, $value: bigint): any;
      /**
       * Converts the specified object with an integer value to an enumeration member.
       * @param $enumType The enumeration type to return.
       * @param $value The value convert to an enumeration member.
       * @returns An enumeration object whose value is `value`.
       */
      static ToObject($enumType: CS.System.Type, $value: any): any;
      /**
       * @param $enumType `enumType`
       * @param $value `value`
       * @param $ignoreCase `ignoreCase`
       * @param $result `result`
       */
      static TryParse($enumType: CS.System.Type, $value: string, $ignoreCase: boolean, $result: CS.$Ref<any>): boolean;
      /**
       * @param $enumType `enumType`
       * @param $value `value`
       * @param $result `result`
       */
      static TryParse($enumType: CS.System.Type, $value: string, $result: CS.$Ref<any>): boolean;
      /**
       * Compares this instance to a specified object and returns an indication of their relative values.
       * @param $target An object to compare, or `null`.
       * @returns A signed number that indicates the relative values of this instance and `target`. Value Meaning Less than zero The value of this instance is less than the value of `target`. Zero The value of this instance is equal to the value of `target`. Greater than zero The value of this instance is greater than the value of `target`. -or- `target` is `null`.
       */
      CompareTo($target: any): number;
      /**
       * Returns the type code of the underlying type of this enumeration member.
       * @returns The type code of the underlying type of this instance.
       */
      GetTypeCode(): CS.System.TypeCode;
      /**
       * Determines whether one or more bit fields are set in the current instance.
       * @param $flag An enumeration value.
       * @returns `true` if the bit field or bit fields that are set in `flag` are also set in the current instance; otherwise, `false`.
       */
      HasFlag($flag: CS.System.Enum): boolean;
      /**
       * Converts the value of this instance to its equivalent string representation.
       * @returns The string representation of the value of this instance.
       */
      ToString(): string;
      /**
       * Converts the value of this instance to its equivalent string representation using the specified format.
       * @param $format A format string.
       * @returns The string representation of the value of this instance as specified by `format`.
       */
      ToString($format: string): string;
      /**
       * This method overload is obsolete; use `System.Enum.ToString`.
       * @param $provider (obsolete)
       * @returns The string representation of the value of this instance.
       * @deprecated The provider argument is not used. Please use ToString().
       */
      ToString($provider: CS.System.IFormatProvider): string;
      /**
       * This method overload is obsolete; use `System.Enum.ToString`.
       * @param $format A format specification.
       * @param $provider (Obsolete.)
       * @returns The string representation of the value of this instance as specified by `format`.
       * @deprecated The provider argument is not used. Please use ToString(String).
       */
      ToString($format: string, $provider: CS.System.IFormatProvider): string;
    }
    /**
     * Represents errors that occur during application execution.
     * @assembly mscorlib
     */
    class Exception extends CS.System.Object implements CS.System.Runtime.Serialization.ISerializable {
      protected [__keep_incompatibility]: never;
      /** Initializes a new instance of the `System.Exception` class. */
      constructor();
      /**
       * Initializes a new instance of the `System.Exception` class with a specified error message.
       * @param $message The message that describes the error.
       */
      constructor($message: string);
      /**
       * Initializes a new instance of the `System.Exception` class with a specified error message and a reference to the inner exception that is the cause of this exception.
       * @param $message The error message that explains the reason for the exception.
       * @param $innerException The exception that is the cause of the current exception, or a null reference (`Nothing` in Visual Basic) if no inner exception is specified.
       */
      constructor($message: string, $innerException: CS.System.Exception);
      /**
       * Gets a collection of key/value pairs that provide additional user-defined information about the exception.
       * @returns An object that implements the `System.Collections.IDictionary` interface and contains a collection of user-defined key/value pairs. The default is an empty collection.
       */
      get Data(): CS.System.Collections.IDictionary;
      /**
       * Gets or sets a link to the help file associated with this exception.
       * @returns The Uniform Resource Name (URN) or Uniform Resource Locator (URL).
       */
      get HelpLink(): string;
      set HelpLink(value: string);
      /**
       * Gets or sets HRESULT, a coded numerical value that is assigned to a specific exception.
       * @returns The HRESULT value.
       */
      get HResult(): number;
      /**
       * Gets the `System.Exception` instance that caused the current exception.
       * @returns An object that describes the error that caused the current exception. The `System.Exception.InnerException` property returns the same value as was passed into the `System.Exception.#ctor` constructor, or `null` if the inner exception value was not supplied to the constructor. This property is read-only.
       */
      get InnerException(): CS.System.Exception;
      /**
       * Gets a message that describes the current exception.
       * @returns The error message that explains the reason for the exception, or an empty string ("").
       */
      get Message(): string;
      /**
       * Gets or sets the name of the application or the object that causes the error.
       * @returns The name of the application or the object that causes the error.
       */
      get Source(): string;
      set Source(value: string);
      /**
       * Gets a string representation of the immediate frames on the call stack.
       * @returns A string that describes the immediate frames of the call stack.
       */
      get StackTrace(): string;
      /**
       * Gets the method that throws the current exception.
       * @returns The `System.Reflection.MethodBase` that threw the current exception.
       */
      get TargetSite(): CS.System.Reflection.MethodBase;
      /**
       * When overridden in a derived class, returns the `System.Exception` that is the root cause of one or more subsequent exceptions.
       * @returns The first exception thrown in a chain of exceptions. If the `System.Exception.InnerException` property of the current exception is a null reference (`Nothing` in Visual Basic), this property returns the current exception.
       */
      GetBaseException(): CS.System.Exception;
      /**
       * When overridden in a derived class, sets the `System.Runtime.Serialization.SerializationInfo` with information about the exception.
       * @param $info The `System.Runtime.Serialization.SerializationInfo` that holds the serialized object data about the exception being thrown.
       * @param $context The `System.Runtime.Serialization.StreamingContext` that contains contextual information about the source or destination.
       */
      GetObjectData($info: CS.System.Runtime.Serialization.SerializationInfo, $context: CS.System.Runtime.Serialization.StreamingContext): void;
    }
    /**
     * Encapsulates a method that has one parameter and returns a value of the type specified by the `TResult` parameter.
     * @param $arg The parameter of the method that this delegate encapsulates.
     * @returns The return value of the method that this delegate encapsulates.
     * @assembly mscorlib
     */
    interface Func$2<T, TResult> {
      ($arg: T): TResult;
      Invoke?: ($arg: T) => TResult;
    }
    /**
     * Encapsulates a method that has three parameters and returns a value of the type specified by the `TResult` parameter.
     * @param $arg1 The first parameter of the method that this delegate encapsulates.
     * @param $arg2 The second parameter of the method that this delegate encapsulates.
     * @param $arg3 The third parameter of the method that this delegate encapsulates.
     * @returns The return value of the method that this delegate encapsulates.
     * @assembly mscorlib
     */
    interface Func$4<T1, T2, T3, TResult> {
      ($arg1: T1, $arg2: T2, $arg3: T3): TResult;
      Invoke?: ($arg1: T1, $arg2: T2, $arg3: T3) => TResult;
    }
    /**
     * Represents a globally unique identifier (GUID).
     * @assembly mscorlib
     */
    class Guid extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<CS.System.Guid>, CS.System.IEquatable$1<CS.System.Guid>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Supports cloning, which creates a new instance of a class with the same value as an existing instance.
     * @assembly mscorlib
     */
    interface ICloneable {
    }
    /**
     * Defines a generalized type-specific comparison method that a value type or class implements to order or sort its instances.
     * @assembly mscorlib
     */
    interface IComparable {
    }
    /**
     * Defines a generalized comparison method that a value type or class implements to create a type-specific comparison method for ordering or sorting its instances.
     * @assembly mscorlib
     */
    interface IComparable$1<T> {
    }
    /**
     * Defines methods that convert the value of the implementing reference or value type to a common language runtime type that has an equivalent value.
     * @assembly mscorlib
     */
    interface IConvertible {
    }
    /**
     * Provides a mechanism for releasing unmanaged resources.
     * @assembly mscorlib
     */
    interface IDisposable {
    }
    /**
     * Defines a generalized method that a value type or class implements to create a type-specific method for determining equality of instances.
     * @assembly mscorlib
     */
    interface IEquatable$1<T> {
    }
    /**
     * Provides a mechanism for retrieving an object to control formatting.
     * @assembly mscorlib
     */
    interface IFormatProvider {
    }
    /**
     * Provides functionality to format the value of an object into a string representation.
     * @assembly mscorlib
     */
    interface IFormattable {
    }
    /**
     * Represents a 16-bit signed integer.
     * @assembly mscorlib
     */
    class Int16 extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Represents a 32-bit signed integer.
     * @assembly mscorlib
     */
    class Int32 extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Represents a 64-bit signed integer.
     * @assembly mscorlib
     */
    class Int64 extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<bigint>, CS.System.IConvertible, CS.System.IEquatable$1<bigint>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Represents a multicast delegate; that is, a delegate that can have more than one element in its invocation list.
     * @assembly mscorlib
     */
    class MulticastDelegate extends CS.System.Delegate {
      protected [__keep_incompatibility]: never;
      /**
       * Determines whether two `System.MulticastDelegate` objects are equal.
       * @param $d1 The left operand.
       * @param $d2 The right operand.
       * @returns `true` if `d1` and `d2` have the same invocation lists; otherwise, `false`.
       */
      static op_Equality($d1: CS.System.MulticastDelegate, $d2: CS.System.MulticastDelegate): boolean;
      /**
       * Determines whether the specified delegates are equal.
       * @param $d1 The first delegate to compare.
       * @param $d2 The second delegate to compare.
       * @returns `true` if `d1` is equal to `d2`; otherwise, `false`.
       */
      static op_Equality($d1: globalThis.Function, $d2: globalThis.Function): boolean;
      /**
       * Determines whether two `System.MulticastDelegate` objects are not equal.
       * @param $d1 The left operand.
       * @param $d2 The right operand.
       * @returns `true` if `d1` and `d2` do not have the same invocation lists; otherwise, `false`.
       */
      static op_Inequality($d1: CS.System.MulticastDelegate, $d2: CS.System.MulticastDelegate): boolean;
      /**
       * Determines whether the specified delegates are not equal.
       * @param $d1 The first delegate to compare.
       * @param $d2 The second delegate to compare.
       * @returns `true` if `d1` is not equal to `d2`; otherwise, `false`.
       */
      static op_Inequality($d1: globalThis.Function, $d2: globalThis.Function): boolean;
    }
    /**
     * Supports all classes in the .NET class hierarchy and provides low-level services to derived classes. This is the ultimate base class of all .NET classes; it is the root of the type hierarchy.
     * @assembly mscorlib
     */
    class Object {
      protected [__keep_incompatibility]: never;
      /** Initializes a new instance of the `System.Object` class. */
      constructor();
      /**
       * Determines whether the specified object instances are considered equal.
       * @param $objA The first object to compare.
       * @param $objB The second object to compare.
       * @returns `true` if the objects are considered equal; otherwise, `false`. If both `objA` and `objB` are null, the method returns `true`.
       */
      static Equals($objA: any, $objB: any): boolean;
      /**
       * Determines whether the specified `System.Object` instances are the same instance.
       * @param $objA The first object to compare.
       * @param $objB The second object to compare.
       * @returns `true` if `objA` is the same instance as `objB` or if both are null; otherwise, `false`.
       */
      static ReferenceEquals($objA: any, $objB: any): boolean;
      /**
       * Determines whether the specified object is equal to the current object.
       * @param $obj The object to compare with the current object.
       * @returns `true` if the specified object is equal to the current object; otherwise, `false`.
       */
      Equals($obj: any): boolean;
      /**
       * Serves as the default hash function.
       * @returns A hash code for the current object.
       */
      GetHashCode(): number;
      /**
       * Gets the `System.Type` of the current instance.
       * @returns The exact runtime type of the current instance.
       */
      GetType(): CS.System.Type;
      /**
       * Returns a string that represents the current object.
       * @returns A string that represents the current object.
       */
      ToString(): string;
    }
    /**
     * Represents a type using an internal metadata token.
     * @assembly mscorlib
     */
    class RuntimeTypeHandle extends CS.System.ValueType implements CS.System.Runtime.Serialization.ISerializable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Represents an 8-bit signed integer.
     * @assembly mscorlib
     */
    class SByte extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Represents a single-precision floating-point number.
     * @assembly mscorlib
     */
    class Single extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Represents text as a sequence of UTF-16 code units.
     * @assembly mscorlib
     */
    class String extends CS.System.Object implements CS.System.Collections.Generic.IEnumerable$1<number>, CS.System.Collections.IEnumerable, CS.System.ICloneable, CS.System.IComparable, CS.System.IComparable$1<string>, CS.System.IConvertible, CS.System.IEquatable$1<string> {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Serves as the base class for system exceptions namespace.
     * @assembly mscorlib
     */
    class SystemException extends CS.System.Exception {
      protected [__keep_incompatibility]: never;
      /** Initializes a new instance of the `System.SystemException` class. */
      constructor();
      /**
       * Initializes a new instance of the `System.SystemException` class with a specified error message.
       * @param $message The message that describes the error.
       */
      constructor($message: string);
      /**
       * Initializes a new instance of the `System.SystemException` class with a specified error message and a reference to the inner exception that is the cause of this exception.
       * @param $message The error message that explains the reason for the exception.
       * @param $innerException The exception that is the cause of the current exception. If the `innerException` parameter is not a null reference (`Nothing` in Visual Basic), the current exception is raised in a `catch` block that handles the inner exception.
       */
      constructor($message: string, $innerException: CS.System.Exception);
    }
    /**
     * Represents type declarations: class types, interface types, array types, value types, enumeration types, type parameters, generic type definitions, and open or closed constructed generic types.
     * @assembly mscorlib
     */
    class Type extends CS.System.Reflection.MemberInfo implements CS.System.Reflection.IReflect {
      protected [__keep_incompatibility]: never;
      /** Separates names in the namespace of the `System.Type`. This field is read-only. */
      static readonly Delimiter: number;
      /** Represents an empty array of type `System.Type`. This field is read-only. */
      static readonly EmptyTypes: CS.System.Array$1<CS.System.Type>;
      /** Represents the member filter used on attributes. This field is read-only. */
      static readonly FilterAttribute: CS.System.Reflection.MemberFilter;
      /** Represents the case-sensitive member filter used on names. This field is read-only. */
      static readonly FilterName: CS.System.Reflection.MemberFilter;
      /** Represents the case-insensitive member filter used on names. This field is read-only. */
      static readonly FilterNameIgnoreCase: CS.System.Reflection.MemberFilter;
      /** Represents a missing value in the `System.Type` information. This field is read-only. */
      static readonly Missing: any;
      /**
       * Gets a reference to the default binder, which implements internal rules for selecting the appropriate members to be called by `System.Type.InvokeMember`.
       * @returns A reference to the default binder used by the system.
       */
      static get DefaultBinder(): CS.System.Reflection.Binder;
      /**
       * Gets the `System.Type` with the specified name, performing a case-sensitive search.
       * @param $typeName The assembly-qualified name of the type to get. See `System.Type.AssemblyQualifiedName`. If the type is in the currently executing assembly or in Mscorlib.dll, it is sufficient to supply the type name qualified by its namespace.
       * @returns The type with the specified name, if found; otherwise, `null`.
       */
      static GetType($typeName: string): CS.System.Type;
      /**
       * Gets the `System.Type` with the specified name, performing a case-sensitive search and specifying whether to throw an exception if the type is not found.
       * @param $typeName The assembly-qualified name of the type to get. See `System.Type.AssemblyQualifiedName`. If the type is in the currently executing assembly or in Mscorlib.dll, it is sufficient to supply the type name qualified by its namespace.
       * @param $throwOnError `true` to throw an exception if the type cannot be found; `false` to return `null`. Specifying `false` also suppresses some other exception conditions, but not all of them. See the Exceptions section.
       * @returns The type with the specified name. If the type is not found, the `throwOnError` parameter specifies whether `null` is returned or an exception is thrown. In some cases, an exception is thrown regardless of the value of `throwOnError`. See the Exceptions section.
       */
      static GetType($typeName: string, $throwOnError: boolean): CS.System.Type;
      /**
       * Gets the `System.Type` with the specified name, specifying whether to throw an exception if the type is not found and whether to perform a case-sensitive search.
       * @param $typeName The assembly-qualified name of the type to get. See `System.Type.AssemblyQualifiedName`. If the type is in the currently executing assembly or in Mscorlib.dll, it is sufficient to supply the type name qualified by its namespace.
       * @param $throwOnError `true` to throw an exception if the type cannot be found; `false` to return `null`. Specifying `false` also suppresses some other exception conditions, but not all of them. See the Exceptions section.
       * @param $ignoreCase `true` to perform a case-insensitive search for `typeName`, `false` to perform a case-sensitive search for `typeName`.
       * @returns The type with the specified name. If the type is not found, the `throwOnError` parameter specifies whether `null` is returned or an exception is thrown. In some cases, an exception is thrown regardless of the value of `throwOnError`. See the Exceptions section.
       */
      static GetType($typeName: string, $throwOnError: boolean, $ignoreCase: boolean): CS.System.Type;
      /**
       * Gets the type with the specified name, optionally providing custom methods to resolve the assembly and the type.
       * @param $typeName The name of the type to get. If the `typeResolver` parameter is provided, the type name can be any string that `typeResolver` is capable of resolving. If the `assemblyResolver` parameter is provided or if standard type resolution is used, `typeName` must be an assembly-qualified name (see `System.Type.AssemblyQualifiedName`), unless the type is in the currently executing assembly or in Mscorlib.dll, in which case it is sufficient to supply the type name qualified by its namespace.
       * @param $assemblyResolver A method that locates and returns the assembly that is specified in `typeName`. The assembly name is passed to `assemblyResolver` as an `System.Reflection.AssemblyName` object. If `typeName` does not contain the name of an assembly, `assemblyResolver` is not called. If `assemblyResolver` is not supplied, standard assembly resolution is performed. Caution Do not pass methods from unknown or untrusted callers. Doing so could result in elevation of privilege for malicious code. Use only methods that you provide or that you are familiar with.
       * @param $typeResolver A method that locates and returns the type that is specified by `typeName` from the assembly that is returned by `assemblyResolver` or by standard assembly resolution. If no assembly is provided, the `typeResolver` method can provide one. The method also takes a parameter that specifies whether to perform a case-insensitive search; `false` is passed to that parameter. Caution Do not pass methods from unknown or untrusted callers.
       * @returns The type with the specified name, or `null` if the type is not found.
       */
      static GetType($typeName: string, $assemblyResolver: CS.System.Func$2<CS.System.Reflection.AssemblyName, CS.System.Reflection.Assembly>, $typeResolver: CS.System.Func$4<CS.System.Reflection.Assembly, string, boolean, CS.System.Type>): CS.System.Type;
      /**
       * Gets the type with the specified name, specifying whether to throw an exception if the type is not found, and optionally providing custom methods to resolve the assembly and the type.
       * @param $typeName The name of the type to get. If the `typeResolver` parameter is provided, the type name can be any string that `typeResolver` is capable of resolving. If the `assemblyResolver` parameter is provided or if standard type resolution is used, `typeName` must be an assembly-qualified name (see `System.Type.AssemblyQualifiedName`), unless the type is in the currently executing assembly or in Mscorlib.dll, in which case it is sufficient to supply the type name qualified by its namespace.
       * @param $assemblyResolver A method that locates and returns the assembly that is specified in `typeName`. The assembly name is passed to `assemblyResolver` as an `System.Reflection.AssemblyName` object. If `typeName` does not contain the name of an assembly, `assemblyResolver` is not called. If `assemblyResolver` is not supplied, standard assembly resolution is performed. Caution Do not pass methods from unknown or untrusted callers. Doing so could result in elevation of privilege for malicious code. Use only methods that you provide or that you are familiar with.
       * @param $typeResolver A method that locates and returns the type that is specified by `typeName` from the assembly that is returned by `assemblyResolver` or by standard assembly resolution. If no assembly is provided, the method can provide one. The method also takes a parameter that specifies whether to perform a case-insensitive search; `false` is passed to that parameter. Caution Do not pass methods from unknown or untrusted callers.
       * @param $throwOnError `true` to throw an exception if the type cannot be found; `false` to return `null`. Specifying `false` also suppresses some other exception conditions, but not all of them. See the Exceptions section.
       * @returns The type with the specified name. If the type is not found, the `throwOnError` parameter specifies whether `null` is returned or an exception is thrown. In some cases, an exception is thrown regardless of the value of `throwOnError`. See the Exceptions section.
       */
      static GetType($typeName: string, $assemblyResolver: CS.System.Func$2<CS.System.Reflection.AssemblyName, CS.System.Reflection.Assembly>, $typeResolver: CS.System.Func$4<CS.System.Reflection.Assembly, string, boolean, CS.System.Type>, $throwOnError: boolean): CS.System.Type;
      /**
       * Gets the type with the specified name, specifying whether to perform a case-sensitive search and whether to throw an exception if the type is not found, and optionally providing custom methods to resolve the assembly and the type.
       * @param $typeName The name of the type to get. If the `typeResolver` parameter is provided, the type name can be any string that `typeResolver` is capable of resolving. If the `assemblyResolver` parameter is provided or if standard type resolution is used, `typeName` must be an assembly-qualified name (see `System.Type.AssemblyQualifiedName`), unless the type is in the currently executing assembly or in Mscorlib.dll, in which case it is sufficient to supply the type name qualified by its namespace.
       * @param $assemblyResolver A method that locates and returns the assembly that is specified in `typeName`. The assembly name is passed to `assemblyResolver` as an `System.Reflection.AssemblyName` object. If `typeName` does not contain the name of an assembly, `assemblyResolver` is not called. If `assemblyResolver` is not supplied, standard assembly resolution is performed. Caution Do not pass methods from unknown or untrusted callers. Doing so could result in elevation of privilege for malicious code. Use only methods that you provide or that you are familiar with.
       * @param $typeResolver A method that locates and returns the type that is specified by `typeName` from the assembly that is returned by `assemblyResolver` or by standard assembly resolution. If no assembly is provided, the method can provide one. The method also takes a parameter that specifies whether to perform a case-insensitive search; the value of `ignoreCase` is passed to that parameter. Caution Do not pass methods from unknown or untrusted callers.
       * @param $throwOnError `true` to throw an exception if the type cannot be found; `false` to return `null`. Specifying `false` also suppresses some other exception conditions, but not all of them. See the Exceptions section.
       * @param $ignoreCase `true` to perform a case-insensitive search for `typeName`, `false` to perform a case-sensitive search for `typeName`.
       * @returns The type with the specified name. If the type is not found, the `throwOnError` parameter specifies whether `null` is returned or an exception is thrown. In some cases, an exception is thrown regardless of the value of `throwOnError`. See the Exceptions section.
       */
      static GetType($typeName: string, $assemblyResolver: CS.System.Func$2<CS.System.Reflection.AssemblyName, CS.System.Reflection.Assembly>, $typeResolver: CS.System.Func$4<CS.System.Reflection.Assembly, string, boolean, CS.System.Type>, $throwOnError: boolean, $ignoreCase: boolean): CS.System.Type;
      /**
       * Gets the types of the objects in the specified array.
       * @param $args An array of objects whose types to determine.
       * @returns An array of `System.Type` objects representing the types of the corresponding elements in `args`.
       */
      static GetTypeArray($args: CS.System.Array$1<any>): CS.System.Array$1<CS.System.Type>;
      /**
       * Gets the underlying type code of the specified `System.Type`.
       * @param $type The type whose underlying type code to get.
       * @returns The code of the underlying type, or `System.TypeCode.Empty` if `type` is `null`.
       */
      static GetTypeCode($type: CS.System.Type): CS.System.TypeCode;
      /**
       * Gets the type associated with the specified class identifier (CLSID).
       * @param $clsid The CLSID of the type to get.
       * @returns `System.__ComObject` regardless of whether the CLSID is valid.
       */
      static GetTypeFromCLSID($clsid: CS.System.Guid): CS.System.Type;
      /**
       * Gets the type associated with the specified class identifier (CLSID), specifying whether to throw an exception if an error occurs while loading the type.
       * @param $clsid The CLSID of the type to get.
       * @param $throwOnError `true` to throw any exception that occurs. -or- `false` to ignore any exception that occurs.
       * @returns `System.__ComObject` regardless of whether the CLSID is valid.
       */
      static GetTypeFromCLSID($clsid: CS.System.Guid, $throwOnError: boolean): CS.System.Type;
      /**
       * Gets the type associated with the specified class identifier (CLSID) from the specified server.
       * @param $clsid The CLSID of the type to get.
       * @param $server The server from which to load the type. If the server name is `null`, this method automatically reverts to the local machine.
       * @returns `System.__ComObject` regardless of whether the CLSID is valid.
       */
      static GetTypeFromCLSID($clsid: CS.System.Guid, $server: string): CS.System.Type;
      /**
       * Gets the type associated with the specified class identifier (CLSID) from the specified server, specifying whether to throw an exception if an error occurs while loading the type.
       * @param $clsid The CLSID of the type to get.
       * @param $server The server from which to load the type. If the server name is `null`, this method automatically reverts to the local machine.
       * @param $throwOnError `true` to throw any exception that occurs. -or- `false` to ignore any exception that occurs.
       * @returns `System.__ComObject` regardless of whether the CLSID is valid.
       */
      static GetTypeFromCLSID($clsid: CS.System.Guid, $server: string, $throwOnError: boolean): CS.System.Type;
      /**
       * Gets the type referenced by the specified type handle.
       * @param $handle The object that refers to the type.
       * @returns The type referenced by the specified `System.RuntimeTypeHandle`, or `null` if the `System.RuntimeTypeHandle.Value` property of `handle` is `null`.
       */
      static GetTypeFromHandle($handle: CS.System.RuntimeTypeHandle): CS.System.Type;
      /**
       * Gets the type associated with the specified program identifier (ProgID), returning null if an error is encountered while loading the `System.Type`.
       * @param $progID The ProgID of the type to get.
       * @returns The type associated with the specified ProgID, if `progID` is a valid entry in the registry and a type is associated with it; otherwise, `null`.
       */
      static GetTypeFromProgID($progID: string): CS.System.Type;
      /**
       * Gets the type associated with the specified program identifier (ProgID), specifying whether to throw an exception if an error occurs while loading the type.
       * @param $progID The ProgID of the type to get.
       * @param $throwOnError `true` to throw any exception that occurs. -or- `false` to ignore any exception that occurs.
       * @returns The type associated with the specified program identifier (ProgID), if `progID` is a valid entry in the registry and a type is associated with it; otherwise, `null`.
       */
      static GetTypeFromProgID($progID: string, $throwOnError: boolean): CS.System.Type;
      /**
       * Gets the type associated with the specified program identifier (progID) from the specified server, returning null if an error is encountered while loading the type.
       * @param $progID The progID of the type to get.
       * @param $server The server from which to load the type. If the server name is `null`, this method automatically reverts to the local machine.
       * @returns The type associated with the specified program identifier (progID), if `progID` is a valid entry in the registry and a type is associated with it; otherwise, `null`.
       */
      static GetTypeFromProgID($progID: string, $server: string): CS.System.Type;
      /**
       * Gets the type associated with the specified program identifier (progID) from the specified server, specifying whether to throw an exception if an error occurs while loading the type.
       * @param $progID The progID of the `System.Type` to get.
       * @param $server The server from which to load the type. If the server name is `null`, this method automatically reverts to the local machine.
       * @param $throwOnError `true` to throw any exception that occurs. -or- `false` to ignore any exception that occurs.
       * @returns The type associated with the specified program identifier (progID), if `progID` is a valid entry in the registry and a type is associated with it; otherwise, `null`.
       */
      static GetTypeFromProgID($progID: string, $server: string, $throwOnError: boolean): CS.System.Type;
      /**
       * Gets the handle for the `System.Type` of a specified object.
       * @param $o The object for which to get the type handle.
       * @returns The handle for the `System.Type` of the specified `System.Object`.
       */
      static GetTypeHandle($o: any): CS.System.RuntimeTypeHandle;
      /** @param $position `position` */
      static MakeGenericMethodParameter($position: number): CS.System.Type;
      /**
       * Indicates whether two `System.Type` objects are equal.
       * @param $left The first object to compare.
       * @param $right The second object to compare.
       * @returns `true` if `left` is equal to `right`; otherwise, `false`.
       */
      static op_Equality($left: CS.System.Type, $right: CS.System.Type): boolean;
      /**
       * Indicates whether two `System.Reflection.MemberInfo` objects are equal.
       * @param $left The `System.Reflection.MemberInfo` to compare to `right`.
       * @param $right The `System.Reflection.MemberInfo` to compare to `left`.
       * @returns `true` if `left` is equal to `right`; otherwise `false`.
       */
      static op_Equality($left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
      /**
       * Indicates whether two `System.Type` objects are not equal.
       * @param $left The first object to compare.
       * @param $right The second object to compare.
       * @returns `true` if `left` is not equal to `right`; otherwise, `false`.
       */
      static op_Inequality($left: CS.System.Type, $right: CS.System.Type): boolean;
      /**
       * Indicates whether two `System.Reflection.MemberInfo` objects are not equal.
       * @param $left The `System.Reflection.MemberInfo` to compare to `right`.
       * @param $right The `System.Reflection.MemberInfo` to compare to `left`.
       * @returns `true` if `left` is not equal to `right`; otherwise `false`.
       */
      static op_Inequality($left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
      /**
       * Gets the `System.Type` with the specified name, specifying whether to perform a case-sensitive search and whether to throw an exception if the type is not found. The type is loaded for reflection only, not for execution.
       * @param $typeName The assembly-qualified name of the `System.Type` to get.
       * @param $throwIfNotFound `true` to throw a `System.TypeLoadException` if the type cannot be found; `false` to return `null` if the type cannot be found. Specifying `false` also suppresses some other exception conditions, but not all of them. See the Exceptions section.
       * @param $ignoreCase `true` to perform a case-insensitive search for `typeName`; `false` to perform a case-sensitive search for `typeName`.
       * @returns The type with the specified name, if found; otherwise, `null`. If the type is not found, the `throwIfNotFound` parameter specifies whether `null` is returned or an exception is thrown. In some cases, an exception is thrown regardless of the value of `throwIfNotFound`. See the Exceptions section.
       */
      static ReflectionOnlyGetType($typeName: string, $throwIfNotFound: boolean, $ignoreCase: boolean): CS.System.Type;
      /**
       * Gets the `System.Reflection.Assembly` in which the type is declared. For generic types, gets the `System.Reflection.Assembly` in which the generic type is defined.
       * @returns An `System.Reflection.Assembly` instance that describes the assembly containing the current type. For generic types, the instance describes the assembly that contains the generic type definition, not the assembly that creates and uses a particular constructed type.
       */
      get Assembly(): CS.System.Reflection.Assembly;
      /**
       * Gets the assembly-qualified name of the type, which includes the name of the assembly from which this `System.Type` object was loaded.
       * @returns The assembly-qualified name of the `System.Type`, which includes the name of the assembly from which the `System.Type` was loaded, or `null` if the current instance represents a generic type parameter.
       */
      get AssemblyQualifiedName(): string;
      /**
       * Gets the attributes associated with the `System.Type`.
       * @returns A `System.Reflection.TypeAttributes` object representing the attribute set of the `System.Type`, unless the `System.Type` represents a generic type parameter, in which case the value is unspecified.
       */
      get Attributes(): CS.System.Reflection.TypeAttributes;
      /**
       * Gets the type from which the current `System.Type` directly inherits.
       * @returns The `System.Type` from which the current `System.Type` directly inherits, or `null` if the current `Type` represents the `System.Object` class or an interface.
       */
      get BaseType(): CS.System.Type;
      /**
       * Gets a value indicating whether the current `System.Type` object has type parameters that have not been replaced by specific types.
       * @returns `true` if the `System.Type` object is itself a generic type parameter or has type parameters for which specific types have not been supplied; otherwise, `false`.
       */
      get ContainsGenericParameters(): boolean;
      /**
       * Gets a `System.Reflection.MethodBase` that represents the declaring method, if the current `System.Type` represents a type parameter of a generic method.
       * @returns If the current `System.Type` represents a type parameter of a generic method, a `System.Reflection.MethodBase` that represents declaring method; otherwise, `null`.
       */
      get DeclaringMethod(): CS.System.Reflection.MethodBase;
      /**
       * Gets the fully qualified name of the type, including its namespace but not its assembly.
       * @returns The fully qualified name of the type, including its namespace but not its assembly; or `null` if the current instance represents a generic type parameter, an array type, pointer type, or `byref` type based on a type parameter, or a generic type that is not a generic type definition but contains unresolved type parameters.
       */
      get FullName(): string;
      /**
       * Gets a combination of `System.Reflection.GenericParameterAttributes` flags that describe the covariance and special constraints of the current generic type parameter.
       * @returns A bitwise combination of `System.Reflection.GenericParameterAttributes` values that describes the covariance and special constraints of the current generic type parameter.
       */
      get GenericParameterAttributes(): CS.System.Reflection.GenericParameterAttributes;
      /**
       * Gets the position of the type parameter in the type parameter list of the generic type or method that declared the parameter, when the `System.Type` object represents a type parameter of a generic type or a generic method.
       * @returns The position of a type parameter in the type parameter list of the generic type or method that defines the parameter. Position numbers begin at 0.
       */
      get GenericParameterPosition(): number;
      /**
       * Gets an array of the generic type arguments for this type.
       * @returns An array of the generic type arguments for this type.
       */
      get GenericTypeArguments(): CS.System.Array$1<CS.System.Type>;
      /**
       * Gets the GUID associated with the `System.Type`.
       * @returns The GUID associated with the `System.Type`.
       */
      get GUID(): CS.System.Guid;
      /**
       * Gets a value indicating whether the current `System.Type` encompasses or refers to another type; that is, whether the current `System.Type` is an array, a pointer, or is passed by reference.
       * @returns `true` if the `System.Type` is an array, a pointer, or is passed by reference; otherwise, `false`.
       */
      get HasElementType(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is abstract and must be overridden.
       * @returns `true` if the `System.Type` is abstract; otherwise, `false`.
       */
      get IsAbstract(): boolean;
      /**
       * Gets a value indicating whether the string format attribute `AnsiClass` is selected for the `System.Type`.
       * @returns `true` if the string format attribute `AnsiClass` is selected for the `System.Type`; otherwise, `false`.
       */
      get IsAnsiClass(): boolean;
      /**
       * Gets a value that indicates whether the type is an array.
       * @returns `true` if the current type is an array; otherwise, `false`.
       */
      get IsArray(): boolean;
      /**
       * Gets a value indicating whether the string format attribute `AutoClass` is selected for the `System.Type`.
       * @returns `true` if the string format attribute `AutoClass` is selected for the `System.Type`; otherwise, `false`.
       */
      get IsAutoClass(): boolean;
      /**
       * Gets a value indicating whether the fields of the current type are laid out automatically by the common language runtime.
       * @returns `true` if the `System.Type.Attributes` property of the current type includes `System.Reflection.TypeAttributes.AutoLayout`; otherwise, `false`.
       */
      get IsAutoLayout(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is passed by reference.
       * @returns `true` if the `System.Type` is passed by reference; otherwise, `false`.
       */
      get IsByRef(): boolean;
      get IsByRefLike(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is a class or a delegate; that is, not a value type or interface.
       * @returns `true` if the `System.Type` is a class; otherwise, `false`.
       */
      get IsClass(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is a COM object.
       * @returns `true` if the `System.Type` is a COM object; otherwise, `false`.
       */
      get IsCOMObject(): boolean;
      /**
       * Gets a value that indicates whether this object represents a constructed generic type. You can create instances of a constructed generic type.
       * @returns `true` if this object represents a constructed generic type; otherwise, `false`.
       */
      get IsConstructedGenericType(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` can be hosted in a context.
       * @returns `true` if the `System.Type` can be hosted in a context; otherwise, `false`.
       */
      get IsContextful(): boolean;
      /**
       * Gets a value indicating whether the current `System.Type` represents an enumeration.
       * @returns `true` if the current `System.Type` represents an enumeration; otherwise, `false`.
       */
      get IsEnum(): boolean;
      /**
       * Gets a value indicating whether the fields of the current type are laid out at explicitly specified offsets.
       * @returns `true` if the `System.Type.Attributes` property of the current type includes `System.Reflection.TypeAttributes.ExplicitLayout`; otherwise, `false`.
       */
      get IsExplicitLayout(): boolean;
      get IsGenericMethodParameter(): boolean;
      /**
       * Gets a value indicating whether the current `System.Type` represents a type parameter in the definition of a generic type or method.
       * @returns `true` if the `System.Type` object represents a type parameter of a generic type definition or generic method definition; otherwise, `false`.
       */
      get IsGenericParameter(): boolean;
      /**
       * Gets a value indicating whether the current type is a generic type.
       * @returns `true` if the current type is a generic type; otherwise, `false`.
       */
      get IsGenericType(): boolean;
      /**
       * Gets a value indicating whether the current `System.Type` represents a generic type definition, from which other generic types can be constructed.
       * @returns `true` if the `System.Type` object represents a generic type definition; otherwise, `false`.
       */
      get IsGenericTypeDefinition(): boolean;
      get IsGenericTypeParameter(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` has a `System.Runtime.InteropServices.ComImportAttribute` attribute applied, indicating that it was imported from a COM type library.
       * @returns `true` if the `System.Type` has a `System.Runtime.InteropServices.ComImportAttribute`; otherwise, `false`.
       */
      get IsImport(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is an interface; that is, not a class or a value type.
       * @returns `true` if the `System.Type` is an interface; otherwise, `false`.
       */
      get IsInterface(): boolean;
      /**
       * Gets a value indicating whether the fields of the current type are laid out sequentially, in the order that they were defined or emitted to the metadata.
       * @returns `true` if the `System.Type.Attributes` property of the current type includes `System.Reflection.TypeAttributes.SequentialLayout`; otherwise, `false`.
       */
      get IsLayoutSequential(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is marshaled by reference.
       * @returns `true` if the `System.Type` is marshaled by reference; otherwise, `false`.
       */
      get IsMarshalByRef(): boolean;
      /**
       * Gets a value indicating whether the current `System.Type` object represents a type whose definition is nested inside the definition of another type.
       * @returns `true` if the `System.Type` is nested inside another type; otherwise, `false`.
       */
      get IsNested(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is nested and visible only within its own assembly.
       * @returns `true` if the `System.Type` is nested and visible only within its own assembly; otherwise, `false`.
       */
      get IsNestedAssembly(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is nested and visible only to classes that belong to both its own family and its own assembly.
       * @returns `true` if the `System.Type` is nested and visible only to classes that belong to both its own family and its own assembly; otherwise, `false`.
       */
      get IsNestedFamANDAssem(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is nested and visible only within its own family.
       * @returns `true` if the `System.Type` is nested and visible only within its own family; otherwise, `false`.
       */
      get IsNestedFamily(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is nested and visible only to classes that belong to either its own family or to its own assembly.
       * @returns `true` if the `System.Type` is nested and visible only to classes that belong to its own family or to its own assembly; otherwise, `false`.
       */
      get IsNestedFamORAssem(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is nested and declared private.
       * @returns `true` if the `System.Type` is nested and declared private; otherwise, `false`.
       */
      get IsNestedPrivate(): boolean;
      /**
       * Gets a value indicating whether a class is nested and declared public.
       * @returns `true` if the class is nested and declared public; otherwise, `false`.
       */
      get IsNestedPublic(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is not declared public.
       * @returns `true` if the `System.Type` is not declared public and is not a nested type; otherwise, `false`.
       */
      get IsNotPublic(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is a pointer.
       * @returns `true` if the `System.Type` is a pointer; otherwise, `false`.
       */
      get IsPointer(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is one of the primitive types.
       * @returns `true` if the `System.Type` is one of the primitive types; otherwise, `false`.
       */
      get IsPrimitive(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is declared public.
       * @returns `true` if the `System.Type` is declared public and is not a nested type; otherwise, `false`.
       */
      get IsPublic(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is declared sealed.
       * @returns `true` if the `System.Type` is declared sealed; otherwise, `false`.
       */
      get IsSealed(): boolean;
      /**
       * Gets a value that indicates whether the current type is security-critical or security-safe-critical at the current trust level, and therefore can perform critical operations.
       * @returns `true` if the current type is security-critical or security-safe-critical at the current trust level; `false` if it is transparent.
       */
      get IsSecurityCritical(): boolean;
      /**
       * Gets a value that indicates whether the current type is security-safe-critical at the current trust level; that is, whether it can perform critical operations and can be accessed by transparent code.
       * @returns `true` if the current type is security-safe-critical at the current trust level; `false` if it is security-critical or transparent.
       */
      get IsSecuritySafeCritical(): boolean;
      /**
       * Gets a value that indicates whether the current type is transparent at the current trust level, and therefore cannot perform critical operations.
       * @returns `true` if the type is security-transparent at the current trust level; otherwise, `false`.
       */
      get IsSecurityTransparent(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is serializable.
       * @returns `true` if the `System.Type` is serializable; otherwise, `false`.
       */
      get IsSerializable(): boolean;
      get IsSignatureType(): boolean;
      /**
       * Gets a value indicating whether the type has a name that requires special handling.
       * @returns `true` if the type has a name that requires special handling; otherwise, `false`.
       */
      get IsSpecialName(): boolean;
      get IsSZArray(): boolean;
      get IsTypeDefinition(): boolean;
      /**
       * Gets a value indicating whether the string format attribute `UnicodeClass` is selected for the `System.Type`.
       * @returns `true` if the string format attribute `UnicodeClass` is selected for the `System.Type`; otherwise, `false`.
       */
      get IsUnicodeClass(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` is a value type.
       * @returns `true` if the `System.Type` is a value type; otherwise, `false`.
       */
      get IsValueType(): boolean;
      get IsVariableBoundArray(): boolean;
      /**
       * Gets a value indicating whether the `System.Type` can be accessed by code outside the assembly.
       * @returns `true` if the current `System.Type` is a public type or a public nested type such that all the enclosing types are public; otherwise, `false`.
       */
      get IsVisible(): boolean;
      /**
       * Gets the namespace of the `System.Type`.
       * @returns The namespace of the `System.Type`; `null` if the current instance has no namespace or represents a generic parameter.
       */
      get Namespace(): string;
      /**
       * Gets a `System.Runtime.InteropServices.StructLayoutAttribute` that describes the layout of the current type.
       * @returns Gets a `System.Runtime.InteropServices.StructLayoutAttribute` that describes the gross layout features of the current type.
       */
      get StructLayoutAttribute(): CS.System.Runtime.InteropServices.StructLayoutAttribute;
      /**
       * Gets the handle for the current `System.Type`.
       * @returns The handle for the current `System.Type`.
       */
      get TypeHandle(): CS.System.RuntimeTypeHandle;
      /**
       * Gets the initializer for the type.
       * @returns An object that contains the name of the class constructor for the `System.Type`.
       */
      get TypeInitializer(): CS.System.Reflection.ConstructorInfo;
      /**
       * Indicates the type provided by the common language runtime that represents this type.
       * @returns The underlying system type for the `System.Type`.
       */
      get UnderlyingSystemType(): CS.System.Type;
      /**
       * Determines if the underlying system type of the current `System.Type` object is the same as the underlying system type of the specified `System.Object`.
       * @param $o The object whose underlying system type is to be compared with the underlying system type of the current `System.Type`. For the comparison to succeed, `o` must be able to be cast or converted to an object of type `System.Type`.
       * @returns `true` if the underlying system type of `o` is the same as the underlying system type of the current `System.Type`; otherwise, `false`. This method also returns `false` if: . `o` is `null`. `o` cannot be cast or converted to a `System.Type` object.
       */
      Equals($o: any): boolean;
      /**
       * Determines if the underlying system type of the current `System.Type` is the same as the underlying system type of the specified `System.Type`.
       * @param $o The object whose underlying system type is to be compared with the underlying system type of the current `System.Type`.
       * @returns `true` if the underlying system type of `o` is the same as the underlying system type of the current `System.Type`; otherwise, `false`.
       */
      Equals($o: CS.System.Type): boolean;
      /**
       * Returns an array of `System.Type` objects representing a filtered list of interfaces implemented or inherited by the current `System.Type`.
       * @param $filter The delegate that compares the interfaces against `filterCriteria`.
       * @param $filterCriteria The search criteria that determines whether an interface should be included in the returned array.
       * @returns An array of `System.Type` objects representing a filtered list of the interfaces implemented or inherited by the current `System.Type`, or an empty array if no interfaces matching the filter are implemented or inherited by the current `System.Type`.
       */
      FindInterfaces($filter: CS.System.Reflection.TypeFilter, $filterCriteria: any): CS.System.Array$1<CS.System.Type>;
      /**
       * Returns a filtered array of `System.Reflection.MemberInfo` objects of the specified member type.
       * @param $memberType A bitwise combination of the enumeration values that indicates the type of member to search for.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return `null`.
       * @param $filter The delegate that does the comparisons, returning `true` if the member currently being inspected matches the `filterCriteria` and `false` otherwise.
       * @param $filterCriteria The search criteria that determines whether a member is returned in the array of `MemberInfo` objects. The fields of `FieldAttributes`, `MethodAttributes`, and `MethodImplAttributes` can be used in conjunction with the `FilterAttribute` delegate supplied by this class.
       * @returns A filtered array of `System.Reflection.MemberInfo` objects of the specified member type. -or- An empty array if the current `System.Type` does not have members of type `memberType` that match the filter criteria.
       */
      FindMembers($memberType: CS.System.Reflection.MemberTypes, $bindingAttr: CS.System.Reflection.BindingFlags, $filter: CS.System.Reflection.MemberFilter, $filterCriteria: any): CS.System.Array$1<CS.System.Reflection.MemberInfo>;
      /**
       * Gets the number of dimensions in an array.
       * @returns An integer that contains the number of dimensions in the current type.
       */
      GetArrayRank(): number;
      /**
       * Searches for a constructor whose parameters match the specified argument types and modifiers, using the specified binding constraints and the specified calling convention.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return `null`.
       * @param $binder An object that defines a set of properties and enables binding, which can involve selection of an overloaded method, coercion of argument types, and invocation of a member through reflection. -or- A null reference (`Nothing` in Visual Basic), to use the `System.Type.DefaultBinder`.
       * @param $callConvention The object that specifies the set of rules to use regarding the order and layout of arguments, how the return value is passed, what registers are used for arguments, and the stack is cleaned up.
       * @param $types An array of `System.Type` objects representing the number, order, and type of the parameters for the constructor to get. -or- An empty array of the type `System.Type` (that is, Type[] types = new Type[0]) to get a constructor that takes no parameters.
       * @param $modifiers An array of `System.Reflection.ParameterModifier` objects representing the attributes associated with the corresponding element in the `types` array. The default binder does not process this parameter.
       * @returns An object representing the constructor that matches the specified requirements, if found; otherwise, `null`.
       */
      GetConstructor($bindingAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $callConvention: CS.System.Reflection.CallingConventions, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.ConstructorInfo;
      /**
       * Searches for a constructor whose parameters match the specified argument types and modifiers, using the specified binding constraints.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return `null`.
       * @param $binder An object that defines a set of properties and enables binding, which can involve selection of an overloaded method, coercion of argument types, and invocation of a member through reflection. -or- A null reference (`Nothing` in Visual Basic), to use the `System.Type.DefaultBinder`.
       * @param $types An array of `System.Type` objects representing the number, order, and type of the parameters for the constructor to get. -or- An empty array of the type `System.Type` (that is, Type[] types = new Type[0]) to get a constructor that takes no parameters. -or- `System.Type.EmptyTypes`.
       * @param $modifiers An array of `System.Reflection.ParameterModifier` objects representing the attributes associated with the corresponding element in the parameter type array. The default binder does not process this parameter.
       * @returns A `System.Reflection.ConstructorInfo` object representing the constructor that matches the specified requirements, if found; otherwise, `null`.
       */
      GetConstructor($bindingAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.ConstructorInfo;
      /**
       * Searches for a public instance constructor whose parameters match the types in the specified array.
       * @param $types An array of `System.Type` objects representing the number, order, and type of the parameters for the desired constructor. -or- An empty array of `System.Type` objects, to get a constructor that takes no parameters. Such an empty array is provided by the `static` field `System.Type.EmptyTypes`.
       * @returns An object representing the public instance constructor whose parameters match the types in the parameter type array, if found; otherwise, `null`.
       */
      GetConstructor($types: CS.System.Array$1<CS.System.Type>): CS.System.Reflection.ConstructorInfo;
      /**
       * Returns all the public constructors defined for the current `System.Type`.
       * @returns An array of `System.Reflection.ConstructorInfo` objects representing all the public instance constructors defined for the current `System.Type`, but not including the type initializer (static constructor). If no public instance constructors are defined for the current `System.Type`, or if the current `System.Type` represents a type parameter in the definition of a generic type or generic method, an empty array of type `System.Reflection.ConstructorInfo` is returned.
       */
      GetConstructors(): CS.System.Array$1<CS.System.Reflection.ConstructorInfo>;
      /**
       * When overridden in a derived class, searches for the constructors defined for the current `System.Type`, using the specified `BindingFlags`.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return an empty array.
       * @returns An array of `System.Reflection.ConstructorInfo` objects representing all constructors defined for the current `System.Type` that match the specified binding constraints, including the type initializer if it is defined. Returns an empty array of type `System.Reflection.ConstructorInfo` if no constructors are defined for the current `System.Type`, if none of the defined constructors match the binding constraints, or if the current `System.Type` represents a type parameter in the definition of a generic type or generic method.
       */
      GetConstructors($bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.ConstructorInfo>;
      /**
       * Searches for the members defined for the current `System.Type` whose `System.Reflection.DefaultMemberAttribute` is set.
       * @returns An array of `System.Reflection.MemberInfo` objects representing all default members of the current `System.Type`. -or- An empty array of type `System.Reflection.MemberInfo`, if the current `System.Type` does not have default members.
       */
      GetDefaultMembers(): CS.System.Array$1<CS.System.Reflection.MemberInfo>;
      /**
       * When overridden in a derived class, returns the `System.Type` of the object encompassed or referred to by the current array, pointer or reference type.
       * @returns The `System.Type` of the object encompassed or referred to by the current array, pointer, or reference type, or `null` if the current `System.Type` is not an array or a pointer, or is not passed by reference, or represents a generic type or a type parameter in the definition of a generic type or generic method.
       */
      GetElementType(): CS.System.Type;
      /**
       * Returns the name of the constant that has the specified value, for the current enumeration type.
       * @param $value The value whose name is to be retrieved.
       * @returns The name of the member of the current enumeration type that has the specified value, or `null` if no such constant is found.
       */
      GetEnumName($value: any): string;
      /**
       * Returns the names of the members of the current enumeration type.
       * @returns An array that contains the names of the members of the enumeration.
       */
      GetEnumNames(): CS.System.Array$1<string>;
      /**
       * Returns the underlying type of the current enumeration type.
       * @returns The underlying type of the current enumeration.
       */
      GetEnumUnderlyingType(): CS.System.Type;
      /**
       * Returns an array of the values of the constants in the current enumeration type.
       * @returns An array that contains the values. The elements of the array are sorted by the binary values (that is, the unsigned values) of the enumeration constants.
       */
      GetEnumValues(): CS.System.Array;
      /**
       * Returns the `System.Reflection.EventInfo` object representing the specified public event.
       * @param $name The string containing the name of an event that is declared or inherited by the current `System.Type`.
       * @returns The object representing the specified public event that is declared or inherited by the current `System.Type`, if found; otherwise, `null`.
       */
      GetEvent($name: string): CS.System.Reflection.EventInfo;
      /**
       * When overridden in a derived class, returns the `System.Reflection.EventInfo` object representing the specified event, using the specified binding constraints.
       * @param $name The string containing the name of an event which is declared or inherited by the current `System.Type`.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return `null`.
       * @returns The object representing the specified event that is declared or inherited by the current `System.Type`, if found; otherwise, `null`.
       */
      GetEvent($name: string, $bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Reflection.EventInfo;
      /**
       * Returns all the public events that are declared or inherited by the current `System.Type`.
       * @returns An array of `System.Reflection.EventInfo` objects representing all the public events which are declared or inherited by the current `System.Type`. -or- An empty array of type `System.Reflection.EventInfo`, if the current `System.Type` does not have public events.
       */
      GetEvents(): CS.System.Array$1<CS.System.Reflection.EventInfo>;
      /**
       * When overridden in a derived class, searches for events that are declared or inherited by the current `System.Type`, using the specified binding constraints.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return an empty array.
       * @returns An array of `System.Reflection.EventInfo` objects representing all events that are declared or inherited by the current `System.Type` that match the specified binding constraints. -or- An empty array of type `System.Reflection.EventInfo`, if the current `System.Type` does not have events, or if none of the events match the binding constraints.
       */
      GetEvents($bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.EventInfo>;
      /**
       * Searches for the public field with the specified name.
       * @param $name The string containing the name of the data field to get.
       * @returns An object representing the public field with the specified name, if found; otherwise, `null`.
       */
      GetField($name: string): CS.System.Reflection.FieldInfo;
      /**
       * Searches for the specified field, using the specified binding constraints.
       * @param $name The string containing the name of the data field to get.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return `null`.
       * @returns An object representing the field that matches the specified requirements, if found; otherwise, `null`.
       */
      GetField($name: string, $bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Reflection.FieldInfo;
      /**
       * Returns all the public fields of the current `System.Type`.
       * @returns An array of `System.Reflection.FieldInfo` objects representing all the public fields defined for the current `System.Type`. -or- An empty array of type `System.Reflection.FieldInfo`, if no public fields are defined for the current `System.Type`.
       */
      GetFields(): CS.System.Array$1<CS.System.Reflection.FieldInfo>;
      /**
       * When overridden in a derived class, searches for the fields defined for the current `System.Type`, using the specified binding constraints.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return an empty array.
       * @returns An array of `System.Reflection.FieldInfo` objects representing all fields defined for the current `System.Type` that match the specified binding constraints. -or- An empty array of type `System.Reflection.FieldInfo`, if no fields are defined for the current `System.Type`, or if none of the defined fields match the binding constraints.
       */
      GetFields($bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.FieldInfo>;
      /**
       * Returns an array of `System.Type` objects that represent the type arguments of a closed generic type or the type parameters of a generic type definition.
       * @returns An array of `System.Type` objects that represent the type arguments of a generic type. Returns an empty array if the current type is not a generic type.
       */
      GetGenericArguments(): CS.System.Array$1<CS.System.Type>;
      /**
       * Returns an array of `System.Type` objects that represent the constraints on the current generic type parameter.
       * @returns An array of `System.Type` objects that represent the constraints on the current generic type parameter.
       */
      GetGenericParameterConstraints(): CS.System.Array$1<CS.System.Type>;
      /**
       * Returns a `System.Type` object that represents a generic type definition from which the current generic type can be constructed.
       * @returns A `System.Type` object representing a generic type from which the current type can be constructed.
       */
      GetGenericTypeDefinition(): CS.System.Type;
      /**
       * Searches for the interface with the specified name.
       * @param $name The string containing the name of the interface to get. For generic interfaces, this is the mangled name.
       * @returns An object representing the interface with the specified name, implemented or inherited by the current `System.Type`, if found; otherwise, `null`.
       */
      GetInterface($name: string): CS.System.Type;
      /**
       * When overridden in a derived class, searches for the specified interface, specifying whether to do a case-insensitive search for the interface name.
       * @param $name The string containing the name of the interface to get. For generic interfaces, this is the mangled name.
       * @param $ignoreCase `true` to ignore the case of that part of `name` that specifies the simple interface name (the part that specifies the namespace must be correctly cased). -or- `false` to perform a case-sensitive search for all parts of `name`.
       * @returns An object representing the interface with the specified name, implemented or inherited by the current `System.Type`, if found; otherwise, `null`.
       */
      GetInterface($name: string, $ignoreCase: boolean): CS.System.Type;
      /**
       * Returns an interface mapping for the specified interface type.
       * @param $interfaceType The interface type to retrieve a mapping for.
       * @returns An object that represents the interface mapping for `interfaceType`.
       */
      GetInterfaceMap($interfaceType: CS.System.Type): CS.System.Reflection.InterfaceMapping;
      /**
       * When overridden in a derived class, gets all the interfaces implemented or inherited by the current `System.Type`.
       * @returns An array of `System.Type` objects representing all the interfaces implemented or inherited by the current `System.Type`. -or- An empty array of type `System.Type`, if no interfaces are implemented or inherited by the current `System.Type`.
       */
      GetInterfaces(): CS.System.Array$1<CS.System.Type>;
      /**
       * Searches for the public members with the specified name.
       * @param $name The string containing the name of the public members to get.
       * @returns An array of `System.Reflection.MemberInfo` objects representing the public members with the specified name, if found; otherwise, an empty array.
       */
      GetMember($name: string): CS.System.Array$1<CS.System.Reflection.MemberInfo>;
      /**
       * Searches for the specified members, using the specified binding constraints.
       * @param $name The string containing the name of the members to get.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return an empty array.
       * @returns An array of `System.Reflection.MemberInfo` objects representing the public members with the specified name, if found; otherwise, an empty array.
       */
      GetMember($name: string, $bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.MemberInfo>;
      /**
       * Searches for the specified members of the specified member type, using the specified binding constraints.
       * @param $name The string containing the name of the members to get.
       * @param $type The value to search for.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return an empty array.
       * @returns An array of `System.Reflection.MemberInfo` objects representing the public members with the specified name, if found; otherwise, an empty array.
       */
      GetMember($name: string, $type: CS.System.Reflection.MemberTypes, $bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.MemberInfo>;
      /**
       * Returns all the public members of the current `System.Type`.
       * @returns An array of `System.Reflection.MemberInfo` objects representing all the public members of the current `System.Type`. -or- An empty array of type `System.Reflection.MemberInfo`, if the current `System.Type` does not have public members.
       */
      GetMembers(): CS.System.Array$1<CS.System.Reflection.MemberInfo>;
      /**
       * When overridden in a derived class, searches for the members defined for the current `System.Type`, using the specified binding constraints.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return an empty array.
       * @returns An array of `System.Reflection.MemberInfo` objects representing all members defined for the current `System.Type` that match the specified binding constraints. -or- An empty array if no members are defined for the current `System.Type`, or if none of the defined members match the binding constraints.
       */
      GetMembers($bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.MemberInfo>;
      /**
       * Searches for the public method with the specified name.
       * @param $name The string containing the name of the public method to get.
       * @returns An object that represents the public method with the specified name, if found; otherwise, `null`.
       */
      GetMethod($name: string): CS.System.Reflection.MethodInfo;
      /**
       * @param $name `name`
       * @param $genericParameterCount `genericParameterCount`
       * @param $bindingAttr `bindingAttr`
       * @param $binder `binder`
       * @param $callConvention `callConvention`
       * @param $types `types`
       * @param $modifiers `modifiers`
       */
      GetMethod($name: string, $genericParameterCount: number, $bindingAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $callConvention: CS.System.Reflection.CallingConventions, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.MethodInfo;
      /**
       * @param $name `name`
       * @param $genericParameterCount `genericParameterCount`
       * @param $bindingAttr `bindingAttr`
       * @param $binder `binder`
       * @param $types `types`
       * @param $modifiers `modifiers`
       */
      GetMethod($name: string, $genericParameterCount: number, $bindingAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.MethodInfo;
      /**
       * @param $name `name`
       * @param $genericParameterCount `genericParameterCount`
       * @param $types `types`
       */
      GetMethod($name: string, $genericParameterCount: number, $types: CS.System.Array$1<CS.System.Type>): CS.System.Reflection.MethodInfo;
      /**
       * @param $name `name`
       * @param $genericParameterCount `genericParameterCount`
       * @param $types `types`
       * @param $modifiers `modifiers`
       */
      GetMethod($name: string, $genericParameterCount: number, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.MethodInfo;
      /**
       * Searches for the specified method, using the specified binding constraints.
       * @param $name The string containing the name of the method to get.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return `null`.
       * @returns An object representing the method that matches the specified requirements, if found; otherwise, `null`.
       */
      GetMethod($name: string, $bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Reflection.MethodInfo;
      /**
       * Searches for the specified method whose parameters match the specified argument types and modifiers, using the specified binding constraints and the specified calling convention.
       * @param $name The string containing the name of the method to get.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return `null`.
       * @param $binder An object that defines a set of properties and enables binding, which can involve selection of an overloaded method, coercion of argument types, and invocation of a member through reflection. -or- A null reference (`Nothing` in Visual Basic), to use the `System.Type.DefaultBinder`.
       * @param $callConvention The object that specifies the set of rules to use regarding the order and layout of arguments, how the return value is passed, what registers are used for arguments, and how the stack is cleaned up.
       * @param $types An array of `System.Type` objects representing the number, order, and type of the parameters for the method to get. -or- An empty array of `System.Type` objects (as provided by the `System.Type.EmptyTypes` field) to get a method that takes no parameters.
       * @param $modifiers An array of `System.Reflection.ParameterModifier` objects representing the attributes associated with the corresponding element in the `types` array. To be only used when calling through COM interop, and only parameters that are passed by reference are handled. The default binder does not process this parameter.
       * @returns An object representing the method that matches the specified requirements, if found; otherwise, `null`.
       */
      GetMethod($name: string, $bindingAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $callConvention: CS.System.Reflection.CallingConventions, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.MethodInfo;
      /**
       * Searches for the specified method whose parameters match the specified argument types and modifiers, using the specified binding constraints.
       * @param $name The string containing the name of the method to get.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return `null`.
       * @param $binder An object that defines a set of properties and enables binding, which can involve selection of an overloaded method, coercion of argument types, and invocation of a member through reflection. -or- A null reference (`Nothing` in Visual Basic), to use the `System.Type.DefaultBinder`.
       * @param $types An array of `System.Type` objects representing the number, order, and type of the parameters for the method to get. -or- An empty array of `System.Type` objects (as provided by the `System.Type.EmptyTypes` field) to get a method that takes no parameters.
       * @param $modifiers An array of `System.Reflection.ParameterModifier` objects representing the attributes associated with the corresponding element in the `types` array. To be only used when calling through COM interop, and only parameters that are passed by reference are handled. The default binder does not process this parameter.
       * @returns An object representing the method that matches the specified requirements, if found; otherwise, `null`.
       */
      GetMethod($name: string, $bindingAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.MethodInfo;
      /**
       * Searches for the specified public method whose parameters match the specified argument types.
       * @param $name The string containing the name of the public method to get.
       * @param $types An array of `System.Type` objects representing the number, order, and type of the parameters for the method to get. -or- An empty array of `System.Type` objects (as provided by the `System.Type.EmptyTypes` field) to get a method that takes no parameters.
       * @returns An object representing the public method whose parameters match the specified argument types, if found; otherwise, `null`.
       */
      GetMethod($name: string, $types: CS.System.Array$1<CS.System.Type>): CS.System.Reflection.MethodInfo;
      /**
       * Searches for the specified public method whose parameters match the specified argument types and modifiers.
       * @param $name The string containing the name of the public method to get.
       * @param $types An array of `System.Type` objects representing the number, order, and type of the parameters for the method to get. -or- An empty array of `System.Type` objects (as provided by the `System.Type.EmptyTypes` field) to get a method that takes no parameters.
       * @param $modifiers An array of `System.Reflection.ParameterModifier` objects representing the attributes associated with the corresponding element in the `types` array. To be only used when calling through COM interop, and only parameters that are passed by reference are handled. The default binder does not process this parameter.
       * @returns An object representing the public method that matches the specified requirements, if found; otherwise, `null`.
       */
      GetMethod($name: string, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.MethodInfo;
      /**
       * Returns all the public methods of the current `System.Type`.
       * @returns An array of `System.Reflection.MethodInfo` objects representing all the public methods defined for the current `System.Type`. -or- An empty array of type `System.Reflection.MethodInfo`, if no public methods are defined for the current `System.Type`.
       */
      GetMethods(): CS.System.Array$1<CS.System.Reflection.MethodInfo>;
      /**
       * When overridden in a derived class, searches for the methods defined for the current `System.Type`, using the specified binding constraints.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return an empty array.
       * @returns An array of `System.Reflection.MethodInfo` objects representing all methods defined for the current `System.Type` that match the specified binding constraints. -or- An empty array of type `System.Reflection.MethodInfo`, if no methods are defined for the current `System.Type`, or if none of the defined methods match the binding constraints.
       */
      GetMethods($bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.MethodInfo>;
      /**
       * Searches for the public nested type with the specified name.
       * @param $name The string containing the name of the nested type to get.
       * @returns An object representing the public nested type with the specified name, if found; otherwise, `null`.
       */
      GetNestedType($name: string): CS.System.Type;
      /**
       * When overridden in a derived class, searches for the specified nested type, using the specified binding constraints.
       * @param $name The string containing the name of the nested type to get.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return `null`.
       * @returns An object representing the nested type that matches the specified requirements, if found; otherwise, `null`.
       */
      GetNestedType($name: string, $bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Type;
      /**
       * Returns the public types nested in the current `System.Type`.
       * @returns An array of `System.Type` objects representing the public types nested in the current `System.Type` (the search is not recursive), or an empty array of type `System.Type` if no public types are nested in the current `System.Type`.
       */
      GetNestedTypes(): CS.System.Array$1<CS.System.Type>;
      /**
       * When overridden in a derived class, searches for the types nested in the current `System.Type`, using the specified binding constraints.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return `null`.
       * @returns An array of `System.Type` objects representing all the types nested in the current `System.Type` that match the specified binding constraints (the search is not recursive), or an empty array of type `System.Type`, if no nested types are found that match the binding constraints.
       */
      GetNestedTypes($bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Type>;
      /**
       * Returns all the public properties of the current `System.Type`.
       * @returns An array of `System.Reflection.PropertyInfo` objects representing all public properties of the current `System.Type`. -or- An empty array of type `System.Reflection.PropertyInfo`, if the current `System.Type` does not have public properties.
       */
      GetProperties(): CS.System.Array$1<CS.System.Reflection.PropertyInfo>;
      /**
       * When overridden in a derived class, searches for the properties of the current `System.Type`, using the specified binding constraints.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return an empty array.
       * @returns An array of objects representing all properties of the current `System.Type` that match the specified binding constraints. -or- An empty array of type `System.Reflection.PropertyInfo`, if the current `System.Type` does not have properties, or if none of the properties match the binding constraints.
       */
      GetProperties($bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Array$1<CS.System.Reflection.PropertyInfo>;
      /**
       * Searches for the public property with the specified name.
       * @param $name The string containing the name of the public property to get.
       * @returns An object representing the public property with the specified name, if found; otherwise, `null`.
       */
      GetProperty($name: string): CS.System.Reflection.PropertyInfo;
      /**
       * Searches for the specified property, using the specified binding constraints.
       * @param $name The string containing the name of the property to get.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return `null`.
       * @returns An object representing the property that matches the specified requirements, if found; otherwise, `null`.
       */
      GetProperty($name: string, $bindingAttr: CS.System.Reflection.BindingFlags): CS.System.Reflection.PropertyInfo;
      /**
       * Searches for the specified property whose parameters match the specified argument types and modifiers, using the specified binding constraints.
       * @param $name The string containing the name of the property to get.
       * @param $bindingAttr A bitwise combination of the enumeration values that specify how the search is conducted. -or- `System.Reflection.BindingFlags.Default` to return `null`.
       * @param $binder An object that defines a set of properties and enables binding, which can involve selection of an overloaded method, coercion of argument types, and invocation of a member through reflection. -or- A null reference (`Nothing` in Visual Basic), to use the `System.Type.DefaultBinder`.
       * @param $returnType The return type of the property.
       * @param $types An array of `System.Type` objects representing the number, order, and type of the parameters for the indexed property to get. -or- An empty array of the type `System.Type` (that is, Type[] types = new Type[0]) to get a property that is not indexed.
       * @param $modifiers An array of `System.Reflection.ParameterModifier` objects representing the attributes associated with the corresponding element in the `types` array. The default binder does not process this parameter.
       * @returns An object representing the property that matches the specified requirements, if found; otherwise, `null`.
       */
      GetProperty($name: string, $bindingAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $returnType: CS.System.Type, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.PropertyInfo;
      /**
       * Searches for the public property with the specified name and return type.
       * @param $name The string containing the name of the public property to get.
       * @param $returnType The return type of the property.
       * @returns An object representing the public property with the specified name, if found; otherwise, `null`.
       */
      GetProperty($name: string, $returnType: CS.System.Type): CS.System.Reflection.PropertyInfo;
      /**
       * Searches for the specified public property whose parameters match the specified argument types.
       * @param $name The string containing the name of the public property to get.
       * @param $returnType The return type of the property.
       * @param $types An array of `System.Type` objects representing the number, order, and type of the parameters for the indexed property to get. -or- An empty array of the type `System.Type` (that is, Type[] types = new Type[0]) to get a property that is not indexed.
       * @returns An object representing the public property whose parameters match the specified argument types, if found; otherwise, `null`.
       */
      GetProperty($name: string, $returnType: CS.System.Type, $types: CS.System.Array$1<CS.System.Type>): CS.System.Reflection.PropertyInfo;
      /**
       * Searches for the specified public property whose parameters match the specified argument types and modifiers.
       * @param $name The string containing the name of the public property to get.
       * @param $returnType The return type of the property.
       * @param $types An array of `System.Type` objects representing the number, order, and type of the parameters for the indexed property to get. -or- An empty array of the type `System.Type` (that is, Type[] types = new Type[0]) to get a property that is not indexed.
       * @param $modifiers An array of `System.Reflection.ParameterModifier` objects representing the attributes associated with the corresponding element in the `types` array. The default binder does not process this parameter.
       * @returns An object representing the public property that matches the specified requirements, if found; otherwise, `null`.
       */
      GetProperty($name: string, $returnType: CS.System.Type, $types: CS.System.Array$1<CS.System.Type>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>): CS.System.Reflection.PropertyInfo;
      /**
       * Searches for the specified public property whose parameters match the specified argument types.
       * @param $name The string containing the name of the public property to get.
       * @param $types An array of `System.Type` objects representing the number, order, and type of the parameters for the indexed property to get. -or- An empty array of the type `System.Type` (that is, Type[] types = new Type[0]) to get a property that is not indexed.
       * @returns An object representing the public property whose parameters match the specified argument types, if found; otherwise, `null`.
       */
      GetProperty($name: string, $types: CS.System.Array$1<CS.System.Type>): CS.System.Reflection.PropertyInfo;
      /**
       * Invokes the specified member, using the specified binding constraints and matching the specified argument list.
       * @param $name The string containing the name of the constructor, method, property, or field member to invoke. -or- An empty string ("") to invoke the default member. -or- For `IDispatch` members, a string representing the DispID, for example "[DispID=3]".
       * @param $invokeAttr A bitwise combination of the enumeration values that specify how the search is conducted. The access can be one of the `BindingFlags` such as `Public`, `NonPublic`, `Private`, `InvokeMethod`, `GetField`, and so on. The type of lookup need not be specified. If the type of lookup is omitted, `BindingFlags.Public` | `BindingFlags.Instance` | `BindingFlags.Static` are used.
       * @param $binder An object that defines a set of properties and enables binding, which can involve selection of an overloaded method, coercion of argument types, and invocation of a member through reflection. -or- A null reference (`Nothing` in Visual Basic), to use the `System.Type.DefaultBinder`. Note that explicitly defining a `System.Reflection.Binder` object may be required for successfully invoking method overloads with variable arguments.
       * @param $target The object on which to invoke the specified member.
       * @param $args An array containing the arguments to pass to the member to invoke.
       * @returns An object representing the return value of the invoked member.
       */
      InvokeMember($name: string, $invokeAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $target: any, $args: CS.System.Array$1<any>): any;
      /**
       * Invokes the specified member, using the specified binding constraints and matching the specified argument list and culture.
       * @param $name The string containing the name of the constructor, method, property, or field member to invoke. -or- An empty string ("") to invoke the default member. -or- For `IDispatch` members, a string representing the DispID, for example "[DispID=3]".
       * @param $invokeAttr A bitwise combination of the enumeration values that specify how the search is conducted. The access can be one of the `BindingFlags` such as `Public`, `NonPublic`, `Private`, `InvokeMethod`, `GetField`, and so on. The type of lookup need not be specified. If the type of lookup is omitted, `BindingFlags.Public` | `BindingFlags.Instance` | `BindingFlags.Static` are used.
       * @param $binder An object that defines a set of properties and enables binding, which can involve selection of an overloaded method, coercion of argument types, and invocation of a member through reflection. -or- A null reference (`Nothing` in Visual Basic), to use the `System.Type.DefaultBinder`. Note that explicitly defining a `System.Reflection.Binder` object may be required for successfully invoking method overloads with variable arguments.
       * @param $target The object on which to invoke the specified member.
       * @param $args An array containing the arguments to pass to the member to invoke.
       * @param $culture The object representing the globalization locale to use, which may be necessary for locale-specific conversions, such as converting a numeric `System.String` to a `System.Double`. -or- A null reference (`Nothing` in Visual Basic) to use the current thread's `System.Globalization.CultureInfo`.
       * @returns An object representing the return value of the invoked member.
       */
      InvokeMember($name: string, $invokeAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $target: any, $args: CS.System.Array$1<any>, $culture: CS.System.Globalization.CultureInfo): any;
      /**
       * When overridden in a derived class, invokes the specified member, using the specified binding constraints and matching the specified argument list, modifiers and culture.
       * @param $name The string containing the name of the constructor, method, property, or field member to invoke. -or- An empty string ("") to invoke the default member. -or- For `IDispatch` members, a string representing the DispID, for example "[DispID=3]".
       * @param $invokeAttr A bitwise combination of the enumeration values that specify how the search is conducted. The access can be one of the `BindingFlags` such as `Public`, `NonPublic`, `Private`, `InvokeMethod`, `GetField`, and so on. The type of lookup need not be specified. If the type of lookup is omitted, `BindingFlags.Public` | `BindingFlags.Instance` | `BindingFlags.Static` are used.
       * @param $binder An object that defines a set of properties and enables binding, which can involve selection of an overloaded method, coercion of argument types, and invocation of a member through reflection. -or- A null reference (Nothing in Visual Basic), to use the `System.Type.DefaultBinder`. Note that explicitly defining a `System.Reflection.Binder` object may be required for successfully invoking method overloads with variable arguments.
       * @param $target The object on which to invoke the specified member.
       * @param $args An array containing the arguments to pass to the member to invoke.
       * @param $modifiers An array of `System.Reflection.ParameterModifier` objects representing the attributes associated with the corresponding element in the `args` array. A parameter's associated attributes are stored in the member's signature. The default binder processes this parameter only when calling a COM component.
       * @param $culture The `System.Globalization.CultureInfo` object representing the globalization locale to use, which may be necessary for locale-specific conversions, such as converting a numeric String to a Double. -or- A null reference (`Nothing` in Visual Basic) to use the current thread's `System.Globalization.CultureInfo`.
       * @param $namedParameters An array containing the names of the parameters to which the values in the `args` array are passed.
       * @returns An object representing the return value of the invoked member.
       */
      InvokeMember($name: string, $invokeAttr: CS.System.Reflection.BindingFlags, $binder: CS.System.Reflection.Binder, $target: any, $args: CS.System.Array$1<any>, $modifiers: CS.System.Array$1<CS.System.Reflection.ParameterModifier>, $culture: CS.System.Globalization.CultureInfo, $namedParameters: CS.System.Array$1<string>): any;
      /**
       * Determines whether an instance of a specified type can be assigned to a variable of the current type.
       * @param $c The type to compare with the current type.
       * @returns `true` if any of the following conditions is true: `c` and the current instance represent the same type. `c` is derived either directly or indirectly from the current instance. `c` is derived directly from the current instance if it inherits from the current instance; `c` is derived indirectly from the current instance if it inherits from a succession of one or more classes that inherit from the current instance. The current instance is an interface that `c` implements. `c` is a generic type parameter, and the current instance represents one of the constraints of `c`. In the following example, the current instance is a `System.Type` object that represents the `System.IO.Stream` class. `GenericWithConstraint` is a generic type whose generic type parameter must be of type `System.IO.Stream`. Passing its generic type parameter to the `System.Type.IsAssignableFrom` indicates that an instance of the generic type parameter can be assigned to an `System.IO.Stream` object. using System; using System.IO; public class Example { public static void Main() { Type t = typeof(Stream); Type genericT = typeof(GenericWithConstraint<>); Type genericParam = genericT.GetGenericArguments()[0]; Console.WriteLine(t.IsAssignableFrom(genericParam)); // Displays True. } } public class GenericWithConstraint<T> where T : Stream {} Imports System.IO Module Example Public Sub Main() Dim t As Type = GetType(Stream) Dim genericT As Type = GetType(GenericWithConstraint(Of )) Dim genericParam As Type = genericT.GetGenericArguments()(0) Console.WriteLine(t.IsAssignableFrom(genericParam)) ' Displays True. End Sub End Module Public Class GenericWithConstraint(Of T As Stream) End Class `c` represents a value type, and the current instance represents `Nullable<c>` (`Nullable(Of c)` in Visual Basic). `false` if none of these conditions are true, or if `c` is `null`.
       */
      IsAssignableFrom($c: CS.System.Type): boolean;
      /**
       * Returns a value that indicates whether the specified value exists in the current enumeration type.
       * @param $value The value to be tested.
       * @returns `true` if the specified value is a member of the current enumeration type; otherwise, `false`.
       */
      IsEnumDefined($value: any): boolean;
      /**
       * Determines whether two COM types have the same identity and are eligible for type equivalence.
       * @param $other The COM type that is tested for equivalence with the current type.
       * @returns `true` if the COM types are equivalent; otherwise, `false`. This method also returns `false` if one type is in an assembly that is loaded for execution, and the other is in an assembly that is loaded into the reflection-only context.
       */
      IsEquivalentTo($other: CS.System.Type): boolean;
      /**
       * Determines whether the specified object is an instance of the current `System.Type`.
       * @param $o The object to compare with the current type.
       * @returns `true` if the current `Type` is in the inheritance hierarchy of the object represented by `o`, or if the current `Type` is an interface that `o` implements. `false` if neither of these conditions is the case, if `o` is `null`, or if the current `Type` is an open generic type (that is, `System.Type.ContainsGenericParameters` returns `true`).
       */
      IsInstanceOfType($o: any): boolean;
      /**
       * Determines whether the current `System.Type` derives from the specified `System.Type`.
       * @param $c The type to compare with the current type.
       * @returns `true` if the current `Type` derives from `c`; otherwise, `false`. This method also returns `false` if `c` and the current `Type` are equal.
       */
      IsSubclassOf($c: CS.System.Type): boolean;
      /**
       * Returns a `System.Type` object representing a one-dimensional array of the current type, with a lower bound of zero.
       * @returns A `System.Type` object representing a one-dimensional array of the current type, with a lower bound of zero.
       */
      MakeArrayType(): CS.System.Type;
      /**
       * Returns a `System.Type` object representing an array of the current type, with the specified number of dimensions.
       * @param $rank The number of dimensions for the array. This number must be less than or equal to 32.
       * @returns An object representing an array of the current type, with the specified number of dimensions.
       */
      MakeArrayType($rank: number): CS.System.Type;
      /**
       * Returns a `System.Type` object that represents the current type when passed as a `ref` parameter (`ByRef` parameter in Visual Basic).
       * @returns A `System.Type` object that represents the current type when passed as a `ref` parameter (`ByRef` parameter in Visual Basic).
       */
      MakeByRefType(): CS.System.Type;
      /**
       * Substitutes the elements of an array of types for the type parameters of the current generic type definition and returns a `System.Type` object representing the resulting constructed type.
       * @param $typeArguments An array of types to be substituted for the type parameters of the current generic type.
       * @returns A `System.Type` representing the constructed type formed by substituting the elements of `typeArguments` for the type parameters of the current generic type.
       */
      MakeGenericType(...$typeArguments: CS.System.Type[]): CS.System.Type;
      /**
       * Returns a `System.Type` object that represents a pointer to the current type.
       * @returns A `System.Type` object that represents a pointer to the current type.
       */
      MakePointerType(): CS.System.Type;
    }
    /**
     * Specifies the type of an object.
     * @assembly mscorlib
     */
    enum TypeCode {
      /** A simple type representing Boolean values of `true` or `false`. */
      Boolean = 3,
      /** An integral type representing unsigned 8-bit integers with values between 0 and 255. */
      Byte = 6,
      /** An integral type representing unsigned 16-bit integers with values between 0 and 65535. The set of possible values for the `System.TypeCode.Char` type corresponds to the Unicode character set. */
      Char = 4,
      /** A type representing a date and time value. */
      DateTime = 16,
      /** A database null (column) value. */
      DBNull = 2,
      /** A simple type representing values ranging from 1.0 x 10 -28 to approximately 7.9 x 10 28 with 28-29 significant digits. */
      Decimal = 15,
      /** A floating point type representing values ranging from approximately 5.0 x 10 -324 to 1.7 x 10 308 with a precision of 15-16 digits. */
      Double = 14,
      /** A null reference. */
      Empty = 0,
      /** An integral type representing signed 16-bit integers with values between -32768 and 32767. */
      Int16 = 7,
      /** An integral type representing signed 32-bit integers with values between -2147483648 and 2147483647. */
      Int32 = 9,
      /** An integral type representing signed 64-bit integers with values between -9223372036854775808 and 9223372036854775807. */
      Int64 = 11,
      /** A general type representing any reference or value type not explicitly represented by another `TypeCode`. */
      Object = 1,
      /** An integral type representing signed 8-bit integers with values between -128 and 127. */
      SByte = 5,
      /** A floating point type representing values ranging from approximately 1.5 x 10 -45 to 3.4 x 10 38 with a precision of 7 digits. */
      Single = 13,
      /** A sealed class type representing Unicode character strings. */
      String = 18,
      /** An integral type representing unsigned 16-bit integers with values between 0 and 65535. */
      UInt16 = 8,
      /** An integral type representing unsigned 32-bit integers with values between 0 and 4294967295. */
      UInt32 = 10,
      /** An integral type representing unsigned 64-bit integers with values between 0 and 18446744073709551615. */
      UInt64 = 12,
    }
    /**
     * Represents a 16-bit unsigned integer.
     * @assembly mscorlib
     */
    class UInt16 extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Represents a 32-bit unsigned integer.
     * @assembly mscorlib
     */
    class UInt32 extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<number>, CS.System.IConvertible, CS.System.IEquatable$1<number>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Represents a 64-bit unsigned integer.
     * @assembly mscorlib
     */
    class UInt64 extends CS.System.ValueType implements CS.System.IComparable, CS.System.IComparable$1<bigint>, CS.System.IConvertible, CS.System.IEquatable$1<bigint>, CS.System.IFormattable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Provides the base class for value types.
     * @assembly mscorlib
     */
    class ValueType extends CS.System.Object {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Specifies a return value type for a method that does not return a value.
     * @assembly mscorlib
     */
    class Void extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
    }
  }
  namespace System.Collections.Generic {
    /**
     * Defines methods to manipulate generic collections.
     * @assembly mscorlib
     */
    interface ICollection$1<T> extends CS.System.Collections.Generic.IEnumerable$1<T>, CS.System.Collections.IEnumerable {
    }
    /**
     * Exposes the enumerator, which supports a simple iteration over a collection of a specified type.
     * @assembly mscorlib
     */
    interface IEnumerable$1<T> extends CS.System.Collections.IEnumerable {
    }
    /**
     * Represents a collection of objects that can be individually accessed by index.
     * @assembly mscorlib
     */
    interface IList$1<T> extends CS.System.Collections.Generic.ICollection$1<T>, CS.System.Collections.Generic.IEnumerable$1<T>, CS.System.Collections.IEnumerable {
    }
    /**
     * Represents a strongly-typed, read-only collection of elements.
     * @assembly mscorlib
     */
    interface IReadOnlyCollection$1<T> extends CS.System.Collections.Generic.IEnumerable$1<T>, CS.System.Collections.IEnumerable {
    }
    /**
     * Represents a read-only collection of elements that can be accessed by index.
     * @assembly mscorlib
     */
    interface IReadOnlyList$1<T> extends CS.System.Collections.Generic.IEnumerable$1<T>, CS.System.Collections.IEnumerable, CS.System.Collections.Generic.IReadOnlyCollection$1<T> {
    }
    /**
     * Represents a strongly typed list of objects that can be accessed by index. Provides methods to search, sort, and manipulate lists.
     * @assembly mscorlib
     */
    class List$1<T> extends CS.System.Object implements CS.System.Collections.Generic.ICollection$1<T>, CS.System.Collections.Generic.IEnumerable$1<T>, CS.System.Collections.IEnumerable, CS.System.Collections.Generic.IList$1<T>, CS.System.Collections.Generic.IReadOnlyCollection$1<T>, CS.System.Collections.Generic.IReadOnlyList$1<T>, CS.System.Collections.ICollection, CS.System.Collections.IList {
      protected [__keep_incompatibility]: never;
      [globalThis.Symbol.iterator](): globalThis.IterableIterator<T>;
    }
  }
  namespace System.Collections {
    /**
     * Defines size, enumerators, and synchronization methods for all nongeneric collections.
     * @assembly mscorlib
     */
    interface ICollection extends CS.System.Collections.IEnumerable {
    }
    /**
     * Exposes a method that compares two objects.
     * @assembly mscorlib
     */
    interface IComparer {
    }
    /**
     * Represents a nongeneric collection of key/value pairs.
     * @assembly mscorlib
     */
    interface IDictionary extends CS.System.Collections.ICollection, CS.System.Collections.IEnumerable {
    }
    /**
     * Exposes an enumerator, which supports a simple iteration over a non-generic collection.
     * @assembly mscorlib
     */
    interface IEnumerable {
    }
    /**
     * Supports a simple iteration over a non-generic collection.
     * @assembly mscorlib
     */
    interface IEnumerator {
    }
    /**
     * Represents a non-generic collection of objects that can be individually accessed by index.
     * @assembly mscorlib
     */
    interface IList extends CS.System.Collections.ICollection, CS.System.Collections.IEnumerable {
    }
    /**
     * Supports the structural comparison of collection objects.
     * @assembly mscorlib
     */
    interface IStructuralComparable {
    }
    /**
     * Defines methods to support the comparison of objects for structural equality.
     * @assembly mscorlib
     */
    interface IStructuralEquatable {
    }
  }
  namespace System.Globalization {
    /**
     * Provides information about a specific culture (called a locale for unmanaged code development). The information includes the names for the culture, the writing system, the calendar used, the sort order of strings, and formatting for dates and numbers.
     * @assembly mscorlib
     */
    class CultureInfo extends CS.System.Object implements CS.System.ICloneable, CS.System.IFormatProvider {
      protected [__keep_incompatibility]: never;
    }
  }
  namespace System.Reflection {
    /**
     * Represents an assembly, which is a reusable, versionable, and self-describing building block of a common language runtime application.
     * @assembly mscorlib
     */
    class Assembly extends CS.System.Object implements CS.System.Reflection.ICustomAttributeProvider, CS.System.Runtime.Serialization.ISerializable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Describes an assembly's unique identity in full.
     * @assembly mscorlib
     */
    class AssemblyName extends CS.System.Object implements CS.System.ICloneable, CS.System.Runtime.Serialization.IDeserializationCallback, CS.System.Runtime.Serialization.ISerializable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Selects a member from a list of candidates, and performs type conversion from actual argument type to formal argument type.
     * @assembly mscorlib
     */
    class Binder extends CS.System.Object {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Specifies flags that control binding and the way in which the search for members and types is conducted by reflection.
     * @assembly mscorlib
     */
    enum BindingFlags {
      /** Specifies that reflection should create an instance of the specified type. Calls the constructor that matches the given arguments. The supplied member name is ignored. If the type of lookup is not specified, (Instance | Public) will apply. It is not possible to call a type initializer. This flag is passed to an `InvokeMember` method to invoke a constructor. */
      CreateInstance = 512,
      /** Specifies that only members declared at the level of the supplied type's hierarchy should be considered. Inherited members are not considered. */
      DeclaredOnly = 2,
      /** Specifies that no binding flags are defined. */
      Default = 0,
      DoNotWrapExceptions = 33554432,
      /** Specifies that types of the supplied arguments must exactly match the types of the corresponding formal parameters. Reflection throws an exception if the caller supplies a non-null `Binder` object, since that implies that the caller is supplying `BindToXXX` implementations that will pick the appropriate method. The default binder ignores this flag, while custom binders can implement the semantics of this flag. */
      ExactBinding = 65536,
      /** Specifies that public and protected static members up the hierarchy should be returned. Private static members in inherited classes are not returned. Static members include fields, methods, events, and properties. Nested types are not returned. */
      FlattenHierarchy = 64,
      /** Specifies that the value of the specified field should be returned. This flag is passed to an `InvokeMember` method to get a field value. */
      GetField = 1024,
      /** Specifies that the value of the specified property should be returned. This flag is passed to an `InvokeMember` method to invoke a property getter. */
      GetProperty = 4096,
      /** Specifies that the case of the member name should not be considered when binding. */
      IgnoreCase = 1,
      /** Used in COM interop to specify that the return value of the member can be ignored. */
      IgnoreReturn = 16777216,
      /** Specifies that instance members are to be included in the search. */
      Instance = 4,
      /** Specifies that a method is to be invoked. This must not be a constructor or a type initializer. This flag is passed to an `InvokeMember` method to invoke a method. */
      InvokeMethod = 256,
      /** Specifies that non-public members are to be included in the search. */
      NonPublic = 32,
      /** Returns the set of members whose parameter count matches the number of supplied arguments. This binding flag is used for methods with parameters that have default values and methods with variable arguments (varargs). This flag should only be used with `System.Type.InvokeMember`.Parameters with default values are used only in calls where trailing arguments are omitted. They must be the last arguments. */
      OptionalParamBinding = 262144,
      /** Specifies that public members are to be included in the search. */
      Public = 16,
      /** Specifies that the `PROPPUT` member on a COM object should be invoked. `PROPPUT` specifies a property-setting function that uses a value. Use `PutDispProperty` if a property has both `PROPPUT` and `PROPPUTREF` and you need to distinguish which one is called. */
      PutDispProperty = 16384,
      /** Specifies that the `PROPPUTREF` member on a COM object should be invoked. `PROPPUTREF` specifies a property-setting function that uses a reference instead of a value. Use `PutRefDispProperty` if a property has both `PROPPUT` and `PROPPUTREF` and you need to distinguish which one is called. */
      PutRefDispProperty = 32768,
      /** Specifies that the value of the specified field should be set. This flag is passed to an `InvokeMember` method to set a field value. */
      SetField = 2048,
      /** Specifies that the value of the specified property should be set. For COM properties, specifying this binding flag is equivalent to specifying `PutDispProperty` and `PutRefDispProperty`. This flag is passed to an `InvokeMember` method to invoke a property setter. */
      SetProperty = 8192,
      /** Specifies that static members are to be included in the search. */
      Static = 8,
      /** Not implemented. */
      SuppressChangeType = 131072,
    }
    /**
     * Defines the valid calling conventions for a method.
     * @assembly mscorlib
     */
    enum CallingConventions {
      /** Specifies that either the `Standard` or the `VarArgs` calling convention may be used. */
      Any = 3,
      /** Specifies that the signature is a function-pointer signature, representing a call to an instance or virtual method (not a static method). If `ExplicitThis` is set, `HasThis` must also be set. The first argument passed to the called method is still a `this` pointer, but the type of the first argument is now unknown. Therefore, a token that describes the type (or class) of the `this` pointer is explicitly stored into its metadata signature. */
      ExplicitThis = 64,
      /** Specifies an instance or virtual method (not a static method). At run-time, the called method is passed a pointer to the target object as its first argument (the `this` pointer). The signature stored in metadata does not include the type of this first argument, because the method is known and its owner class can be discovered from metadata. */
      HasThis = 32,
      /** Specifies the default calling convention as determined by the common language runtime. Use this calling convention for static methods. For instance or virtual methods use `HasThis`. */
      Standard = 1,
      /** Specifies the calling convention for methods with variable arguments. */
      VarArgs = 2,
    }
    /**
     * Discovers the attributes of a class constructor and provides access to constructor metadata.
     * @assembly mscorlib
     */
    class ConstructorInfo extends CS.System.Reflection.MethodBase {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Provides access to custom attribute data for assemblies, modules, types, members and parameters that are loaded into the reflection-only context.
     * @assembly mscorlib
     */
    class CustomAttributeData extends CS.System.Object {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Discovers the attributes of an event and provides access to event metadata.
     * @assembly mscorlib
     */
    class EventInfo extends CS.System.Reflection.MemberInfo {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Discovers the attributes of a field and provides access to field metadata.
     * @assembly mscorlib
     */
    class FieldInfo extends CS.System.Reflection.MemberInfo {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Describes the constraints on a generic type parameter of a generic type or method.
     * @assembly mscorlib
     */
    enum GenericParameterAttributes {
      /** The generic type parameter is contravariant. A contravariant type parameter can appear as a parameter type in method signatures. */
      Contravariant = 2,
      /** The generic type parameter is covariant. A covariant type parameter can appear as the result type of a method, the type of a read-only field, a declared base type, or an implemented interface. */
      Covariant = 1,
      /** A type can be substituted for the generic type parameter only if it has a parameterless constructor. */
      DefaultConstructorConstraint = 16,
      /** There are no special flags. */
      None = 0,
      /** A type can be substituted for the generic type parameter only if it is a value type and is not nullable. */
      NotNullableValueTypeConstraint = 8,
      /** A type can be substituted for the generic type parameter only if it is a reference type. */
      ReferenceTypeConstraint = 4,
      /** Selects the combination of all special constraint flags. This value is the result of using logical OR to combine the following flags: `System.Reflection.GenericParameterAttributes.DefaultConstructorConstraint`, `System.Reflection.GenericParameterAttributes.ReferenceTypeConstraint`, and `System.Reflection.GenericParameterAttributes.NotNullableValueTypeConstraint`. */
      SpecialConstraintMask = 28,
      /** Selects the combination of all variance flags. This value is the result of using logical OR to combine the following flags: `System.Reflection.GenericParameterAttributes.Contravariant` and `System.Reflection.GenericParameterAttributes.Covariant`. */
      VarianceMask = 3,
    }
    /**
     * Provides custom attributes for reflection objects that support them.
     * @assembly mscorlib
     */
    interface ICustomAttributeProvider {
    }
    /**
     * Interoperates with the IDispatch interface.
     * @assembly mscorlib
     */
    interface IReflect {
    }
    /**
     * Retrieves the mapping of an interface into the actual methods on a class that implements that interface.
     * @assembly mscorlib
     */
    class InterfaceMapping extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Represents a delegate that is used to filter a list of members represented in an array of `System.Reflection.MemberInfo` objects.
     * @param $m The `System.Reflection.MemberInfo` object to which the filter is applied.
     * @param $filterCriteria An arbitrary object used to filter the list.
     * @returns `true` to include the member in the filtered list; otherwise `false`.
     * @assembly mscorlib
     */
    interface MemberFilter {
      ($m: CS.System.Reflection.MemberInfo, $filterCriteria: any): boolean;
      Invoke?: ($m: CS.System.Reflection.MemberInfo, $filterCriteria: any) => boolean;
    }
    var MemberFilter: { new ($func: ($m: CS.System.Reflection.MemberInfo, $filterCriteria: any) => boolean): MemberFilter };
    /**
     * Obtains information about the attributes of a member and provides access to member metadata.
     * @assembly mscorlib
     */
    class MemberInfo extends CS.System.Object implements CS.System.Reflection.ICustomAttributeProvider {
      protected [__keep_incompatibility]: never;
      /**
       * Indicates whether two `System.Reflection.MemberInfo` objects are equal.
       * @param $left The `System.Reflection.MemberInfo` to compare to `right`.
       * @param $right The `System.Reflection.MemberInfo` to compare to `left`.
       * @returns `true` if `left` is equal to `right`; otherwise `false`.
       */
      static op_Equality($left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
      /**
       * Indicates whether two `System.Reflection.MemberInfo` objects are not equal.
       * @param $left The `System.Reflection.MemberInfo` to compare to `right`.
       * @param $right The `System.Reflection.MemberInfo` to compare to `left`.
       * @returns `true` if `left` is not equal to `right`; otherwise `false`.
       */
      static op_Inequality($left: CS.System.Reflection.MemberInfo, $right: CS.System.Reflection.MemberInfo): boolean;
      /**
       * Gets a collection that contains this member's custom attributes.
       * @returns A collection that contains this member's custom attributes.
       */
      get CustomAttributes(): CS.System.Collections.Generic.IEnumerable$1<CS.System.Reflection.CustomAttributeData>;
      /**
       * Gets the class that declares this member.
       * @returns The `Type` object for the class that declares this member.
       */
      get DeclaringType(): CS.System.Type;
      /**
       * When overridden in a derived class, gets a `System.Reflection.MemberTypes` value indicating the type of the member - method, constructor, event, and so on.
       * @returns A `System.Reflection.MemberTypes` value indicating the type of member.
       */
      get MemberType(): CS.System.Reflection.MemberTypes;
      /**
       * Gets a value that identifies a metadata element.
       * @returns A value which, in combination with `System.Reflection.MemberInfo.Module`, uniquely identifies a metadata element.
       */
      get MetadataToken(): number;
      /**
       * Gets the module in which the type that declares the member represented by the current `System.Reflection.MemberInfo` is defined.
       * @returns The `System.Reflection.Module` in which the type that declares the member represented by the current `System.Reflection.MemberInfo` is defined.
       */
      get Module(): CS.System.Reflection.Module;
      /**
       * Gets the name of the current member.
       * @returns A `System.String` containing the name of this member.
       */
      get Name(): string;
      /**
       * Gets the class object that was used to obtain this instance of `MemberInfo`.
       * @returns The `Type` object through which this `MemberInfo` object was obtained.
       */
      get ReflectedType(): CS.System.Type;
      /**
       * When overridden in a derived class, returns an array of all custom attributes applied to this member.
       * @param $inherit `true` to search this member's inheritance chain to find the attributes; otherwise, `false`. This parameter is ignored for properties and events.
       * @returns An array that contains all the custom attributes applied to this member, or an array with zero elements if no attributes are defined.
       */
      GetCustomAttributes($inherit: boolean): CS.System.Array$1<any>;
      /**
       * When overridden in a derived class, returns an array of custom attributes applied to this member and identified by `System.Type`.
       * @param $attributeType The type of attribute to search for. Only attributes that are assignable to this type are returned.
       * @param $inherit `true` to search this member's inheritance chain to find the attributes; otherwise, `false`. This parameter is ignored for properties and events.
       * @returns An array of custom attributes applied to this member, or an array with zero elements if no attributes assignable to `attributeType` have been applied.
       */
      GetCustomAttributes($attributeType: CS.System.Type, $inherit: boolean): CS.System.Array$1<any>;
      /**
       * Returns a list of `System.Reflection.CustomAttributeData` objects representing data about the attributes that have been applied to the target member.
       * @returns A generic list of `System.Reflection.CustomAttributeData` objects representing data about the attributes that have been applied to the target member.
       */
      GetCustomAttributesData(): CS.System.Collections.Generic.IList$1<CS.System.Reflection.CustomAttributeData>;
      /** @param $other `other` */
      HasSameMetadataDefinitionAs($other: CS.System.Reflection.MemberInfo): boolean;
      /**
       * When overridden in a derived class, indicates whether one or more attributes of the specified type or of its derived types is applied to this member.
       * @param $attributeType The type of custom attribute to search for. The search includes derived types.
       * @param $inherit `true` to search this member's inheritance chain to find the attributes; otherwise, `false`. This parameter is ignored for properties and events.
       * @returns `true` if one or more instances of `attributeType` or any of its derived types is applied to this member; otherwise, `false`.
       */
      IsDefined($attributeType: CS.System.Type, $inherit: boolean): boolean;
    }
    /**
     * Marks each type of member that is defined as a derived class of `System.Reflection.MemberInfo`.
     * @assembly mscorlib
     */
    enum MemberTypes {
      /** Specifies all member types. */
      All = 191,
      /** Specifies that the member is a constructor */
      Constructor = 1,
      /** Specifies that the member is a custom member type. */
      Custom = 64,
      /** Specifies that the member is an event. */
      Event = 2,
      /** Specifies that the member is a field. */
      Field = 4,
      /** Specifies that the member is a method. */
      Method = 8,
      /** Specifies that the member is a nested type. */
      NestedType = 128,
      /** Specifies that the member is a property. */
      Property = 16,
      /** Specifies that the member is a type. */
      TypeInfo = 32,
    }
    /**
     * Provides information about methods and constructors.
     * @assembly mscorlib
     */
    class MethodBase extends CS.System.Reflection.MemberInfo {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Discovers the attributes of a method and provides access to method metadata.
     * @assembly mscorlib
     */
    class MethodInfo extends CS.System.Reflection.MethodBase {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Performs reflection on a module.
     * @assembly mscorlib
     */
    class Module extends CS.System.Object implements CS.System.Reflection.ICustomAttributeProvider, CS.System.Runtime.Serialization.ISerializable {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Discovers the attributes of a parameter and provides access to parameter metadata.
     * @assembly mscorlib
     */
    class ParameterInfo extends CS.System.Object implements CS.System.Reflection.ICustomAttributeProvider, CS.System.Runtime.Serialization.IObjectReference {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Attaches a modifier to parameters so that binding can work with parameter signatures in which the types have been modified.
     * @assembly mscorlib
     */
    class ParameterModifier extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Discovers the attributes of a property and provides access to property metadata.
     * @assembly mscorlib
     */
    class PropertyInfo extends CS.System.Reflection.MemberInfo {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Specifies type attributes.
     * @assembly mscorlib
     */
    enum TypeAttributes {
      /** Specifies that the type is abstract. */
      Abstract = 128,
      /** LPTSTR is interpreted as ANSI. */
      AnsiClass = 0,
      /** LPTSTR is interpreted automatically. */
      AutoClass = 131072,
      /** Specifies that class fields are automatically laid out by the common language runtime. */
      AutoLayout = 0,
      /** Specifies that calling static methods of the type does not force the system to initialize the type. */
      BeforeFieldInit = 1048576,
      /** Specifies that the type is a class. */
      Class = 0,
      /** Specifies class semantics information; the current class is contextful (else agile). */
      ClassSemanticsMask = 32,
      /** LPSTR is interpreted by some implementation-specific means, which includes the possibility of throwing a `System.NotSupportedException`. Not used in the Microsoft implementation of the .NET Framework. */
      CustomFormatClass = 196608,
      /** Used to retrieve non-standard encoding information for native interop. The meaning of the values of these 2 bits is unspecified. Not used in the Microsoft implementation of the .NET Framework. */
      CustomFormatMask = 12582912,
      /** Specifies that class fields are laid out at the specified offsets. */
      ExplicitLayout = 16,
      /** Type has security associate with it. */
      HasSecurity = 262144,
      /** Specifies that the class or interface is imported from another module. */
      Import = 4096,
      /** Specifies that the type is an interface. */
      Interface = 32,
      /** Specifies class layout information. */
      LayoutMask = 24,
      /** Specifies that the class is nested with assembly visibility, and is thus accessible only by methods within its assembly. */
      NestedAssembly = 5,
      /** Specifies that the class is nested with assembly and family visibility, and is thus accessible only by methods lying in the intersection of its family and assembly. */
      NestedFamANDAssem = 6,
      /** Specifies that the class is nested with family visibility, and is thus accessible only by methods within its own type and any derived types. */
      NestedFamily = 4,
      /** Specifies that the class is nested with family or assembly visibility, and is thus accessible only by methods lying in the union of its family and assembly. */
      NestedFamORAssem = 7,
      /** Specifies that the class is nested with private visibility. */
      NestedPrivate = 3,
      /** Specifies that the class is nested with public visibility. */
      NestedPublic = 2,
      /** Specifies that the class is not public. */
      NotPublic = 0,
      /** Specifies that the class is public. */
      Public = 1,
      /** Attributes reserved for runtime use. */
      ReservedMask = 264192,
      /** Runtime should check name encoding. */
      RTSpecialName = 2048,
      /** Specifies that the class is concrete and cannot be extended. */
      Sealed = 256,
      /** Specifies that class fields are laid out sequentially, in the order that the fields were emitted to the metadata. */
      SequentialLayout = 8,
      /** Specifies that the class can be serialized. */
      Serializable = 8192,
      /** Specifies that the class is special in a way denoted by the name. */
      SpecialName = 1024,
      /** Used to retrieve string information for native interoperability. */
      StringFormatMask = 196608,
      /** LPTSTR is interpreted as UNICODE. */
      UnicodeClass = 65536,
      /** Specifies type visibility information. */
      VisibilityMask = 7,
      /** Specifies a Windows Runtime type. */
      WindowsRuntime = 16384,
    }
    /**
     * Filters the classes represented in an array of `System.Type` objects.
     * @param $m The `Type` object to which the filter is applied.
     * @param $filterCriteria An arbitrary object used to filter the list.
     * @returns `true` to include the `System.Type` in the filtered list; otherwise `false`.
     * @assembly mscorlib
     */
    interface TypeFilter {
      ($m: CS.System.Type, $filterCriteria: any): boolean;
      Invoke?: ($m: CS.System.Type, $filterCriteria: any) => boolean;
    }
    var TypeFilter: { new ($func: ($m: CS.System.Type, $filterCriteria: any) => boolean): TypeFilter };
  }
  namespace System.Runtime.InteropServices {
    /**
     * Lets you control the physical layout of the data fields of a class or structure in memory.
     * @assembly mscorlib
     */
    class StructLayoutAttribute extends CS.System.Attribute {
      protected [__keep_incompatibility]: never;
    }
  }
  namespace System.Runtime.Serialization {
    /**
     * Indicates that a class is to be notified when deserialization of the entire object graph has been completed. Note that this interface is not called when deserializing with the XmlSerializer (System.Xml.Serialization.XmlSerializer).
     * @assembly mscorlib
     */
    interface IDeserializationCallback {
    }
    /**
     * Indicates that the current interface implementer is a reference to another object.
     * @assembly mscorlib
     */
    interface IObjectReference {
    }
    /**
     * Allows an object to control its own serialization and deserialization.
     * @assembly mscorlib
     */
    interface ISerializable {
    }
    /**
     * Stores all the data needed to serialize or deserialize an object. This class cannot be inherited.
     * @assembly mscorlib
     */
    class SerializationInfo extends CS.System.Object {
      protected [__keep_incompatibility]: never;
    }
    /**
     * Describes the source and destination of a given serialized stream, and provides an additional caller-defined context.
     * @assembly mscorlib
     */
    class StreamingContext extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
    }
  }
  namespace TMPro {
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
    }
    /** @assembly Unity.TextMeshPro */
    class TMP_InputField extends CS.UnityEngine.UI.Selectable {
      protected [__keep_incompatibility]: never;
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
      SetTextWithoutNotify($input: string): void;
      ActivateInputField(): void;
      DeactivateInputField($clearSelection?: boolean): void;
    }
    /** @assembly Unity.TextMeshPro */
    class TMP_Text extends CS.UnityEngine.UI.MaskableGraphic {
      protected [__keep_incompatibility]: never;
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
    class Animator extends CS.UnityEngine.Behaviour {
      protected [__keep_incompatibility]: never;
      constructor();
      static StringToHash($name: string): number;
      get updateMode(): CS.UnityEngine.AnimatorUpdateMode;
      set updateMode(value: CS.UnityEngine.AnimatorUpdateMode);
      get speed(): number;
      set speed(value: number);
      HasState($layerIndex: number, $stateID: number): boolean;
      Play($stateName: string): void;
      Play($stateName: string, $layer: number, $normalizedTime: number): void;
      GetCurrentAnimatorStateInfo($layerIndex: number): CS.UnityEngine.AnimatorStateInfo;
      SetBool($name: string, $value: boolean): void;
      GetBool($name: string): boolean;
      SetInteger($name: string, $value: number): void;
      GetInteger($name: string): number;
      SetFloat($name: string, $value: number): void;
      GetFloat($name: string): number;
      SetTrigger($name: string): void;
      ResetTrigger($name: string): void;
      Update($deltaTime: number): void;
    }
    /** @assembly UnityEngine.AnimationModule */
    class AnimatorStateInfo extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      get normalizedTime(): number;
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
    }
    /** @assembly UnityEngine.CoreModule */
    class Behaviour extends CS.UnityEngine.Component {
      protected [__keep_incompatibility]: never;
      constructor();
      get enabled(): boolean;
      set enabled(value: boolean);
      get isActiveAndEnabled(): boolean;
    }
    /** @assembly UnityEngine.UIModule */
    class Canvas extends CS.UnityEngine.Behaviour {
      protected [__keep_incompatibility]: never;
      constructor();
      get renderMode(): CS.UnityEngine.RenderMode;
      set renderMode(value: CS.UnityEngine.RenderMode);
      get sortingOrder(): number;
      set sortingOrder(value: number);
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
      static Lerp($a: CS.UnityEngine.Color, $b: CS.UnityEngine.Color, $t: number): CS.UnityEngine.Color;
      static op_Equality($lhs: CS.UnityEngine.Color, $rhs: CS.UnityEngine.Color): boolean;
      static op_Inequality($lhs: CS.UnityEngine.Color, $rhs: CS.UnityEngine.Color): boolean;
      r: number;
      g: number;
      b: number;
      a: number;
    }
    /** @assembly UnityEngine.CoreModule */
    class Component extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      get gameObject(): CS.UnityEngine.GameObject;
      get transform(): CS.UnityEngine.Transform;
      GetComponent($type: CS.System.Type): CS.UnityEngine.Component;
      GetComponentInChildren($t: CS.System.Type): CS.UnityEngine.Component;
      GetComponentInChildren($t: CS.System.Type, $includeInactive: boolean): CS.UnityEngine.Component;
      GetComponentInParent($t: CS.System.Type): CS.UnityEngine.Component;
      GetComponents($type: CS.System.Type): CS.System.Array$1<CS.UnityEngine.Component>;
    }
    /** @assembly UnityEngine.CoreModule */
    class Debug extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static Log($message: any): void;
      static LogWarning($message: any): void;
      static LogError($message: any): void;
      static LogError($message: any, $context: CS.UnityEngine.Object): void;
      static LogException($exception: CS.System.Exception): void;
    }
    /** @assembly UnityEngine.CoreModule */
    class DisallowMultipleComponent extends CS.System.Attribute {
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
    /** @assembly UnityEngine.CoreModule */
    class GameObject extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      constructor($name: string);
      constructor($name: string, ...$components: CS.System.Type[]);
      static Find($name: string): CS.UnityEngine.GameObject;
      get layer(): number;
      set layer(value: number);
      get transform(): CS.UnityEngine.Transform;
      get activeSelf(): boolean;
      get activeInHierarchy(): boolean;
      SetActive($value: boolean): void;
      AddComponent($componentType: CS.System.Type): CS.UnityEngine.Component;
      GetComponent($type: CS.System.Type): CS.UnityEngine.Component;
      GetComponentInChildren($type: CS.System.Type): CS.UnityEngine.Component;
      GetComponentInChildren($type: CS.System.Type, $includeInactive: boolean): CS.UnityEngine.Component;
      GetComponentInParent($type: CS.System.Type): CS.UnityEngine.Component;
      GetComponents($type: CS.System.Type): CS.System.Array$1<CS.UnityEngine.Component>;
    }
    /** @assembly UnityEngine.InputLegacyModule */
    class Input extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      constructor();
      static GetKeyDown($key: CS.UnityEngine.KeyCode): boolean;
    }
    /** @assembly UnityEngine.CoreModule */
    enum KeyCode {
      Escape = 27,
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
      static DontDestroyOnLoad($target: CS.UnityEngine.Object): void;
      static DestroyImmediate($obj: CS.UnityEngine.Object): void;
      static Instantiate($original: CS.UnityEngine.Object): CS.UnityEngine.Object;
      static Instantiate($original: CS.UnityEngine.Object, $parent: CS.UnityEngine.Transform): CS.UnityEngine.Object;
      static Instantiate($original: CS.UnityEngine.Object, $parent: CS.UnityEngine.Transform, $instantiateInWorldSpace: boolean): CS.UnityEngine.Object;
      get name(): string;
      set name(value: string);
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
    class Rect extends CS.System.ValueType {
      protected [__keep_incompatibility]: never;
      constructor($x: number, $y: number, $width: number, $height: number);
      static op_Equality($lhs: CS.UnityEngine.Rect, $rhs: CS.UnityEngine.Rect): boolean;
      static op_Inequality($lhs: CS.UnityEngine.Rect, $rhs: CS.UnityEngine.Rect): boolean;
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
      Contains($point: CS.UnityEngine.Vector2): boolean;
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
      SetSizeWithCurrentAnchors($axis: CS.UnityEngine.RectTransform.Axis, $size: number): void;
      SetInsetAndSizeFromParentEdge($edge: CS.UnityEngine.RectTransform.Edge, $inset: number, $size: number): void;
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
    }
    /** @assembly UnityEngine.CoreModule */
    class SerializeField extends CS.System.Attribute {
      protected [__keep_incompatibility]: never;
      constructor();
    }
    /** @assembly UnityEngine.CoreModule */
    class Sprite extends CS.UnityEngine.Object {
      protected [__keep_incompatibility]: never;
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
    }
    /** @assembly UnityEngine.CoreModule */
    class Texture2D extends CS.UnityEngine.Texture {
      protected [__keep_incompatibility]: never;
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
    }
    /** @assembly UnityEngine.CoreModule */
    class TooltipAttribute extends CS.System.Attribute {
      protected [__keep_incompatibility]: never;
      constructor($tooltip: string);
      readonly tooltip: string;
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
      static op_Division($a: CS.UnityEngine.Vector2, $d: number): CS.UnityEngine.Vector2;
      static op_Equality($lhs: CS.UnityEngine.Vector2, $rhs: CS.UnityEngine.Vector2): boolean;
      static op_Inequality($lhs: CS.UnityEngine.Vector2, $rhs: CS.UnityEngine.Vector2): boolean;
      x: number;
      y: number;
      get sqrMagnitude(): number;
      get magnitude(): number;
      get normalized(): CS.UnityEngine.Vector2;
      get_Item($index: number): number;
      set_Item($index: number, $value: number): void;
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
      static op_Division($a: CS.UnityEngine.Vector3, $d: number): CS.UnityEngine.Vector3;
      static op_Equality($lhs: CS.UnityEngine.Vector3, $rhs: CS.UnityEngine.Vector3): boolean;
      static op_Inequality($lhs: CS.UnityEngine.Vector3, $rhs: CS.UnityEngine.Vector3): boolean;
      x: number;
      y: number;
      z: number;
      get sqrMagnitude(): number;
      get magnitude(): number;
      get normalized(): CS.UnityEngine.Vector3;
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
      SetSelectedGameObject($selected: CS.UnityEngine.GameObject): void;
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
    class UnityEventBase extends CS.System.Object {
      protected [__keep_incompatibility]: never;
      RemoveAllListeners(): void;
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
  namespace UnityEngine.Scripting {
    /** @assembly UnityEngine.CoreModule */
    class PreserveAttribute extends CS.System.Attribute {
      protected [__keep_incompatibility]: never;
      constructor();
    }
  }
  namespace UnityEngine.UI {
    /** @assembly UnityEngine.UI */
    class Button extends CS.UnityEngine.UI.Selectable implements CS.UnityEngine.EventSystems.IPointerClickHandler, CS.UnityEngine.EventSystems.IEventSystemHandler {
      protected [__keep_incompatibility]: never;
      get onClick(): CS.UnityEngine.UI.Button.ButtonClickedEvent;
      OnPointerClick($eventData: CS.UnityEngine.EventSystems.PointerEventData): void;
    }
    /** @assembly UnityEngine.UI */
    class CanvasScaler extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
      get uiScaleMode(): CS.UnityEngine.UI.CanvasScaler.ScaleMode;
      set uiScaleMode(value: CS.UnityEngine.UI.CanvasScaler.ScaleMode);
      get screenMatchMode(): CS.UnityEngine.UI.CanvasScaler.ScreenMatchMode;
      set screenMatchMode(value: CS.UnityEngine.UI.CanvasScaler.ScreenMatchMode);
      get referenceResolution(): CS.UnityEngine.Vector2;
      set referenceResolution(value: CS.UnityEngine.Vector2);
    }
    /** @assembly UnityEngine.UI */
    class ContentSizeFitter extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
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
    }
    /** @assembly UnityEngine.UI */
    class Graphic extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
      get color(): CS.UnityEngine.Color;
      set color(value: CS.UnityEngine.Color);
      get raycastTarget(): boolean;
      set raycastTarget(value: boolean);
      get rectTransform(): CS.UnityEngine.RectTransform;
      get canvas(): CS.UnityEngine.Canvas;
    }
    /** @assembly UnityEngine.UI */
    class GraphicRaycaster extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
    }
    /** @assembly UnityEngine.UI */
    class GridLayoutGroup extends CS.UnityEngine.UI.LayoutGroup {
      protected [__keep_incompatibility]: never;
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
    }
    /** @assembly UnityEngine.UI */
    class Image extends CS.UnityEngine.UI.MaskableGraphic {
      protected [__keep_incompatibility]: never;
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
      SetTextWithoutNotify($input: string): void;
      ActivateInputField(): void;
      DeactivateInputField(): void;
    }
    /** @assembly UnityEngine.UI */
    class LayoutElement extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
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
      get childAlignment(): CS.UnityEngine.TextAnchor;
      set childAlignment(value: CS.UnityEngine.TextAnchor);
    }
    /** @assembly UnityEngine.UI */
    class Mask extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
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
    class ScrollRect extends CS.UnityEngine.EventSystems.UIBehaviour {
      protected [__keep_incompatibility]: never;
      get content(): CS.UnityEngine.RectTransform;
      set content(value: CS.UnityEngine.RectTransform);
      get viewport(): CS.UnityEngine.RectTransform;
      set viewport(value: CS.UnityEngine.RectTransform);
      get horizontal(): boolean;
      set horizontal(value: boolean);
      get vertical(): boolean;
      set vertical(value: boolean);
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
    }
    /** @assembly UnityEngine.UI */
    class Selectable extends CS.UnityEngine.EventSystems.UIBehaviour implements CS.UnityEngine.EventSystems.IPointerDownHandler, CS.UnityEngine.EventSystems.IEventSystemHandler, CS.UnityEngine.EventSystems.IPointerUpHandler {
      protected [__keep_incompatibility]: never;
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
    class Slider extends CS.UnityEngine.UI.Selectable {
      protected [__keep_incompatibility]: never;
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
  namespace UnityEngine.UI.Image {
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
    class ScrollRectEvent extends CS.UnityEngine.Events.UnityEvent$1<CS.UnityEngine.Vector2> {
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
