export class Vector2 {
  constructor(
    public x = 0,
    public y = 0,
  ) {}
}

export class Vector3 {
  constructor(
    public x = 0,
    public y = 0,
    public z = 0,
  ) {}
}

export class Color {
  constructor(
    public r = 0,
    public g = 0,
    public b = 0,
    public a = 1,
  ) {}
}

export class Rect {
  constructor(
    public x = 0,
    public y = 0,
    public width = 0,
    public height = 0,
  ) {}

  get min(): Vector2 {
    return new Vector2(this.x, this.y);
  }

  get max(): Vector2 {
    return new Vector2(this.x + this.width, this.y + this.height);
  }
}

/** A struct is copied each time that it crosses between a script and C#. */
export function copyOf<T extends Vector2 | Vector3 | Color | Rect>(struct: T): T {
  return Object.assign(Object.create(Object.getPrototypeOf(struct) as object) as T, struct);
}
