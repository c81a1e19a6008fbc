import { csEnum } from '../interop/strict';
import { Matrix4x4 } from './math/matrix';
import { Transform } from './objects';
import { pointWithin, rotationWithin, vectorWithin, worldPoint, worldRotation, worldVector } from './pose';
import { Quaternion, Vector3, Vector3Value } from './structs';

export const Space = csEnum('UnityEngine.Space', { World: 0, Self: 1 });

/** A Vector3, or its three numbers, and the arguments after that. */
function leadingVector(given: readonly unknown[], method: string): [vector: Vector3, ...rest: unknown[]] {
  if (typeof given[0] === 'number')
    return [new Vector3(...(given.slice(0, 3) as number[])), ...given.slice(3)];
  return [Vector3Value.take(given[0], `Transform.${method}`), ...given.slice(1)];
}

/** The members of Transform that turn it, move it and convert between its space and the world's. */
export class TransformSpace extends Transform {
  get rotation(): Quaternion {
    return worldRotation(this.$lineage());
  }

  set rotation(rotation: Quaternion) {
    this.localRotation = rotationWithin(this.$lineage().slice(1), rotation);
  }

  get eulerAngles(): Vector3 {
    return this.rotation.eulerAngles;
  }

  set eulerAngles(angles: Vector3) {
    this.rotation = Quaternion.Euler(angles);
  }

  get right(): Vector3 {
    return this.TransformDirection(Vector3.right);
  }

  set right(direction: Vector3) {
    this.rotation = Quaternion.FromToRotation(Vector3.right, direction);
  }

  get up(): Vector3 {
    return this.TransformDirection(Vector3.up);
  }

  set up(direction: Vector3) {
    this.rotation = Quaternion.FromToRotation(Vector3.up, direction);
  }

  get forward(): Vector3 {
    return this.TransformDirection(Vector3.forward);
  }

  set forward(direction: Vector3) {
    this.rotation = Quaternion.LookRotation(direction);
  }

  get localToWorldMatrix(): Matrix4x4 {
    return Matrix4x4.$affine(this.position, (axis) => this.TransformVector(axis));
  }

  get worldToLocalMatrix(): Matrix4x4 {
    return Matrix4x4.$affine(this.InverseTransformPoint(Vector3.zero), (axis) =>
      this.InverseTransformVector(axis),
    );
  }

  TransformPoint(...position: unknown[]): Vector3 {
    return worldPoint(this.$lineage(), leadingVector(position, 'TransformPoint')[0]);
  }

  InverseTransformPoint(...position: unknown[]): Vector3 {
    return pointWithin(this.$lineage(), leadingVector(position, 'InverseTransformPoint')[0]);
  }

  TransformVector(...vector: unknown[]): Vector3 {
    return worldVector(this.$lineage(), leadingVector(vector, 'TransformVector')[0]);
  }

  InverseTransformVector(...vector: unknown[]): Vector3 {
    return vectorWithin(this.$lineage(), leadingVector(vector, 'InverseTransformVector')[0]);
  }

  TransformDirection(...direction: unknown[]): Vector3 {
    return this.rotation.$turn(leadingVector(direction, 'TransformDirection')[0]);
  }

  InverseTransformDirection(...direction: unknown[]): Vector3 {
    return Quaternion.Inverse(this.rotation).$turn(leadingVector(direction, 'InverseTransformDirection')[0]);
  }

  SetPositionAndRotation(position: Vector3, rotation: Quaternion): void {
    Object.assign(this, { position, rotation });
  }

  /** A vector, then the Space that it is in. */
  Translate(...given: unknown[]): void {
    const [step, space = Space.Self] = leadingVector(given, 'Translate');
    this.position = Vector3.op_Addition(
      this.position,
      space === Space.Self ? this.TransformDirection(step) : step,
    );
  }

  /** Euler angles, or an axis and an angle; then the Space. */
  Rotate(...given: unknown[]): void {
    const [vector, ...rest] = leadingVector(given, 'Rotate');
    if (rest.length === 1 && rest[0] !== Space.Self && rest[0] !== Space.World)
      throw new TypeError('PuerTS would take this angle for a Space. Call Rotate(axis, angle, Space.Self).');
    const turn = rest.length > 1 ? Quaternion.AngleAxis(rest[0] as number, vector) : Quaternion.Euler(vector);
    if (rest.length > 0 && rest[rest.length - 1] !== Space.Self)
      this.rotation = Quaternion.op_Multiply(turn, this.rotation).normalized;
    else this.localRotation = Quaternion.op_Multiply(this.localRotation, turn).normalized;
  }

  LookAt(target: Transform | Vector3, worldUp = Vector3.up): void {
    const point = target instanceof Transform ? target.position : target;
    this.rotation = Quaternion.LookRotation(Vector3.op_Subtraction(point, this.position), worldUp);
  }

  DetachChildren(): void {
    for (const child of [...this.$native(this.$children)]) child.SetParent(null);
  }
}
