import { instantiate } from '../../mock/engine/instantiate';
import { GameObject } from '../../mock/engine/objects';
import { RectTransform } from '../../mock/engine/rect-transform';
import { Quaternion, Vector3 } from '../../mock/engine/structs';
import { Canvas, CanvasGroup, Graphic, GraphicRaycaster, LayoutGroup } from '../../mock/engine/ui';
import { RenderMode } from '../../mock/engine/ui/canvas';
import { Placement } from '../../mock/engine/ui/placement';
import { UnityObject } from '../../mock/engine/unity-object';
import { sizesOf } from '../../mock/layout/rebuild';
import type { Axis } from '../../mock/layout/sizes';

/** For a root that has no size and asks for none, in canvas units. */
const STAND_IN_SIZE = { x: 600, y: 200 };

/** A prefab's instance, given what its parent or its scripts would give it. */
export class Exhibit {
  /** Each way in which it differs from the file. */
  readonly changes = new Set<string>();
  readonly nodes: readonly GameObject[];
  private readonly holder = GameObject.$create('Viewer', RectTransform);
  private readonly root: GameObject;

  constructor(prefab: GameObject, canvas: GameObject, showsInactive: boolean) {
    const holder = this.holder.transform as RectTransform;
    holder.SetParent(canvas.transform, false);
    stretch(holder);
    this.root = instantiate(prefab, holder) as GameObject;
    this.nodes = this.root.$subtree();
    if (reveal(this.root)) this.changes.add('Its root is saved inactive or hidden.');
    if (showsInactive && this.nodes.filter(reveal).length > 0)
      this.changes.add('Objects that are saved inactive or hidden are shown.');
    const canvases = this.nodes.filter((node) => isOutermostCanvas(node, this.root));
    const [forWorld, forScreen] = [canvases.filter(isForWorld), canvases.filter((node) => !isForWorld(node))];
    for (const node of forScreen.filter((each) => each.$isLive)) node.transform.SetParent(null, false);
    this.faceViewer(forWorld.filter((node) => node.$isLive));
  }

  /** Call it once layout has run, since a fitter may yet give the root a size, and a height depends on a width. */
  sizeRoot(axis: Axis): void {
    const { transform } = this.root;
    if (!(transform instanceof RectTransform) || transform.$sizeOn(axis) > 0 || !needsSize(transform, axis))
      return;
    const { preferred } = sizesOf(transform, axis);
    // A row's children mostly take what width they are given, and ask for little.
    const isRow = axis === 'x' && this.root.$find(LayoutGroup);
    transform.$resize(axis, isRow ? Math.max(preferred, STAND_IN_SIZE.x) : preferred || STAND_IN_SIZE[axis]);
    this.changes.add(`Its root has no ${axis === 'x' ? 'width' : 'height'} until a parent gives it one.`);
  }

  destroy(): void {
    for (const node of [this.holder, ...this.nodes])
      if (!node.$isDestroyed) UnityObject.DestroyImmediate(node);
  }

  /** Canvases for the world are measured in metres, face any way, and may have no raycaster for the screen. */
  private faceViewer(canvases: readonly GameObject[]): void {
    const [first] = canvases;
    if (!first) return;
    for (const node of canvases) {
      for (const above of node.transform.$lineage()) above.localRotation = Quaternion.identity;
      if (!node.$find(GraphicRaycaster)) node.$add(GraphicRaycaster);
    }
    const [across] = Placement.between(first.transform, this.holder.transform).matrix;
    const scale = 1 / (Math.abs(across) || 1);
    this.holder.transform.localScale = new Vector3(scale, scale, scale);
    this.changes.add('Its world-space canvas is shown flat, from the front.');
  }
}

function stretch(rect: RectTransform): void {
  rect.$fillParent();
  rect.$setPoint('sizeDelta', 0, 0);
}

const isForWorld = (node: GameObject): boolean => node.$find(Canvas)?.$renderMode === RenderMode.WorldSpace;

function isOutermostCanvas(node: GameObject, root: GameObject): boolean {
  const lineage = node.transform.$lineage();
  const within = lineage.slice(0, lineage.indexOf(root.transform) + 1);
  return within.findLastIndex(({ gameObject }) => gameObject.$find(Canvas)) === 0;
}

/** Undoes each way in which an object is saved out of sight. Gives whether there was any. */
function reveal(node: GameObject): boolean {
  const [canvas, group, { x, y }] = [node.$find(Canvas), node.$find(CanvasGroup), node.transform.localScale];
  // The editor saves a screen's canvas with no scale, since the screen gives it one.
  const isFlat = x * y === 0;
  const wasHidden = !node.$active || canvas?.enabled === false || group?.alpha === 0 || (isFlat && !canvas);
  node.SetActive(true);
  if (canvas) canvas.enabled = true;
  if (group?.alpha === 0) group.alpha = 1;
  if (isFlat) node.transform.localScale = Vector3.one;
  if (isFlat && canvas && !canvas.isRootCanvas && node.transform instanceof RectTransform)
    stretch(node.transform);
  return wasHidden;
}

/** A bare point that others hang from needs none. */
function needsSize(rect: RectTransform, axis: Axis): boolean {
  const isStretched = (child: RectTransform): boolean => child.anchorMin[axis] !== child.anchorMax[axis];
  const { gameObject } = rect;
  return (
    Boolean(gameObject.$find(Graphic) ?? gameObject.$find(LayoutGroup)) ||
    rect.$layoutChildren.some(isStretched)
  );
}
