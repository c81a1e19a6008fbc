import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readText } from '../../prefabs/files';
import { writeIfChanged } from '../text-files';

/** Adds to a project, and never takes anything from it. Paths are from its folder, with forward slashes. */
export class ProjectWriter {
  /** What it has made or changed. */
  readonly written = new Set<string>();

  constructor(readonly project: string) {}

  has(path: string): boolean {
    return existsSync(join(this.project, path));
  }

  /** With plain line ends, and empty if there is no such file. It refuses any encoding that an edit would spoil. */
  read(path: string): string {
    return this.has(path) ? readText(this.project, path).replaceAll('\r\n', '\n') : '';
  }

  /** Does nothing if the file exists. */
  create(path: string, text: string): void {
    if (!this.has(path)) this.save(path, text);
  }

  /** With a `.meta` for it and for each new folder, so that its GUID is settled before Unity first sees it. */
  createAsset(path: string, text: string, importer: string): void {
    if (this.has(path)) return;
    for (let folder = posix.dirname(path); folder !== 'Assets'; folder = posix.dirname(folder))
      this.createMeta(folder, 'folderAsset: yes\nDefaultImporter');
    this.createMeta(path, importer);
    this.save(path, text);
  }

  /** `change` gets and gives the text with plain line ends; the file keeps its own, and its BOM. */
  edit(path: string, change: (text: string) => string): void {
    const before = this.read(path);
    const after = change(before);
    if (after === before) return;
    const saved = this.has(path) ? readFileSync(join(this.project, path), 'utf8') : '';
    const bom = saved.startsWith('\ufeff') ? '\ufeff' : '';
    this.save(path, bom + (saved.includes('\r\n') ? after.replaceAll('\n', '\r\n') : after));
  }

  private save(path: string, text: string): void {
    writeIfChanged(join(this.project, path), text);
    this.written.add(path);
  }

  private createMeta(path: string, importer: string): void {
    if (this.has(`${path}.meta`)) return;
    const guid = randomUUID().replaceAll('-', '');
    const fields = ['externalObjects: {}', 'userData: ', 'assetBundleName: ', 'assetBundleVariant: '];
    writeIfChanged(
      join(this.project, `${path}.meta`),
      `fileFormatVersion: 2\nguid: ${guid}\n${importer}:\n${fields.map((field) => `  ${field}\n`).join('')}`,
    );
  }
}
