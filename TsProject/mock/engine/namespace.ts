import { world } from '../world';
import { Component, type ComponentClass, GameObject, Transform, UnityObject } from './objects';
import { RectTransform } from './rect-transform';
import { Color, Rect, Vector2, Vector3 } from './structs';
import { Button, CanvasGroup, Graphic, Image, ScrollRect, Text } from './ui';

/** `CS.UnityEngine`. */
export const UnityEngine = {
  Object: UnityObject,
  CanvasGroup,
  Color,
  Component,
  GameObject,
  Rect,
  RectTransform,
  Transform,
  Vector2,
  Vector3,
  Application: {
    Quit: (): void => void (world().hasQuit = true),
  },
  Debug: {
    Log: (message: unknown): void => void world().logs.push(String(message)),
    LogError: (message: unknown): void => void world().errors.push(String(message)),
  },
  UI: { Button, Graphic, Image, ScrollRect, Text },
};

/** The mock of the component class with this full C# name, if there is one. */
export function componentClassOf(type: string): ComponentClass | undefined {
  const found = type
    .split('.')
    .reduce<unknown>((space, name) => (space as Record<string, unknown> | undefined)?.[name], {
      UnityEngine,
    });
  return typeof found === 'function' ? (found as ComponentClass) : undefined;
}
