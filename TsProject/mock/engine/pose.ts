import type { Kind } from '../interop/values';
import { Vector3, Vector3Value } from './structs';

/** A position and a scale. The mock keeps rotations, and does not apply them. */
export interface Pose {
  readonly localPosition: Vector3;
  readonly localScale: Vector3;
}

function byAxis(valueOn: (axis: 'x' | 'y' | 'z') => number): Vector3 {
  return new Vector3(valueOn('x'), valueOn('y'), valueOn('z'));
}

/** The pose in the world of the first of `lineage`, each of which lies in the next. */
export function worldPose(lineage: readonly Pose[]): Pose {
  return lineage.reduce(
    (inner, { localPosition, localScale }) => ({
      localPosition: byAxis((axis) => localPosition[axis] + localScale[axis] * inner.localPosition[axis]),
      localScale: byAxis((axis) => localScale[axis] * inner.localScale[axis]),
    }),
    { localPosition: Vector3.zero, localScale: Vector3.one },
  );
}

/** What `pose` is as seen from `parent`. Both are in the world. */
export function poseWithin(parent: Pose, pose: Pose): Pose {
  const unscaled = (value: number, scale: number): number => (scale === 0 ? 0 : value / scale);
  return {
    localPosition: byAxis((axis) =>
      unscaled(pose.localPosition[axis] - parent.localPosition[axis], parent.localScale[axis]),
    ),
    localScale: byAxis((axis) => unscaled(pose.localScale[axis], parent.localScale[axis])),
  };
}

/** Where a point of the world lies in the first of `lineage`. */
export function pointWithin(lineage: readonly Pose[], point: Vector3): Vector3 {
  return poseWithin(worldPose(lineage), { localPosition: point, localScale: Vector3.one }).localPosition;
}

/** Euler angles, which Unity gives back from 0 up to 360. */
export const AnglesValue: Kind<Vector3> = {
  ...Vector3Value,
  give: (angles) => byAxis((axis) => ((angles[axis] % 360) + 360) % 360),
};
