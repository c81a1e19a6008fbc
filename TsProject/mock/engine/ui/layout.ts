// These can be found, enabled and disabled, and lay nothing out. Their settings are in `$serialized`.
import { MonoBehaviour } from '../behaviour';

export class CanvasScaler extends MonoBehaviour {}
export class ContentSizeFitter extends MonoBehaviour {}
export class LayoutElement extends MonoBehaviour {}
export class LayoutGroup extends MonoBehaviour {}
export class GridLayoutGroup extends LayoutGroup {}
export class HorizontalOrVerticalLayoutGroup extends LayoutGroup {}
export class HorizontalLayoutGroup extends HorizontalOrVerticalLayoutGroup {}
export class VerticalLayoutGroup extends HorizontalOrVerticalLayoutGroup {}
export class Mask extends MonoBehaviour {}
export class RectMask2D extends MonoBehaviour {}
