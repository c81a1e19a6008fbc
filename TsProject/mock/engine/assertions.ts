import { CsObject } from '../interop/strict';
import { Bool, instanceOf, NullableString } from '../interop/values';
import { UnityObject } from './unity-object';

function check(holds: boolean, finding: string, message: unknown): void {
  if (holds) return;
  const own = NullableString.take(message, 'Assert');
  throw new Error(`AssertionException: ${own === null ? '' : `${own}\n`}Assertion failure. ${finding}`);
}

const objectOrNull = (value: unknown): UnityObject | null =>
  value == null ? null : instanceOf(UnityObject, value, 'Assert, whose generic overloads PuerTS lacks,');

/** A release build drops C#'s calls to it, but not a script's. */
export class Assert extends CsObject {
  static IsTrue(condition: boolean, message?: string): void {
    check(Bool.take(condition, 'Assert.IsTrue'), 'Value was False', message);
  }

  static IsFalse(condition: boolean, message?: string): void {
    check(!Bool.take(condition, 'Assert.IsFalse'), 'Value was True', message);
  }

  static IsNull(value: UnityObject | null, message?: string): void {
    check(!UnityObject.op_Implicit(objectOrNull(value)), 'Value was not Null', message);
  }

  static IsNotNull(value: UnityObject | null, message?: string): void {
    check(UnityObject.op_Implicit(objectOrNull(value)), 'Value was Null', message);
  }
}
