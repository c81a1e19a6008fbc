import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { PrefabNode } from './model';
import { readPrefab } from './reader';

/** The files of a Unity project. Paths are from its folder, with forward slashes. */
export class UnityProject {
  readonly folder: string;
  private readonly files: string[];
  private readonly prefabs = new Map<string, PrefabNode>();
  private guids: Map<string, string> | undefined;

  constructor(folder: string) {
    this.folder = resolve(folder);
    this.files = ['Assets', 'Packages']
      .filter((top) => existsSync(join(this.folder, top)))
      .flatMap((top) =>
        readdirSync(join(this.folder, top), { recursive: true, encoding: 'utf8' }).map(
          (file) => `${top}/${file.replaceAll('\\', '/')}`,
        ),
      )
      .sort();
  }

  /** The prefabs that Resources can load, by key. */
  resources(): Map<string, string> {
    return new Map(
      this.files.flatMap((file) => {
        const key = /^.*\/Resources\/(.+)\.prefab$/.exec(file)?.[1];
        return key === undefined ? [] : [[key, file]];
      }),
    );
  }

  read(file: string): string {
    return readFileSync(join(this.folder, file), 'utf8');
  }

  fileOf(guid: string): string | undefined {
    this.guids ??= new Map(
      this.files
        .filter((file) => file.endsWith('.meta'))
        .map((meta) => [/^guid: (\w+)/m.exec(this.read(meta))?.[1] ?? '', meta.slice(0, -'.meta'.length)]),
    );
    return this.guids.get(guid);
  }

  /** The result is shared: do not change it. */
  prefab(file: string): PrefabNode {
    const prefab = this.prefabs.get(file) ?? readPrefab(this, file);
    this.prefabs.set(file, prefab);
    return prefab;
  }
}
