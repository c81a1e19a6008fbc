import type { FontShape } from '../../mock/layout/shapes';
import type { FontData } from '../../dev-protocol/site-data';
import { fetchFile, fetchNow, RETRY_MILLISECONDS } from '../fetching';

/** The project's fonts, each fetched when a label first needs it. */
export class Fonts {
  private readonly known = new Map<string, FontData | undefined>();
  /** By URL. */
  private readonly families = new Map<string, string>();
  private familiesMade = 0;

  /** While it cannot be fetched there is none, and the default font stands in. */
  get(guid: string | undefined): FontData | undefined {
    if (guid === undefined) return undefined;
    if (!this.known.has(guid)) this.known.set(guid, this.fetch(guid));
    return this.known.get(guid);
  }

  shapeOf(guid: string | undefined): FontShape | undefined {
    const font = this.get(guid);
    return font && { ...font.metrics, advanceOf: (code) => font.advances[code] };
  }

  /** A CSS font family. The page's own font stands for one that is missing or still on its way. */
  familyOf(font: FontData | undefined): string {
    if (font?.url === undefined) return '';
    const family = this.families.get(font.url) ?? this.addFamily(font.url);
    return `${family}, var(--game-font)`;
  }

  forget(): void {
    document.fonts.clear();
    this.families.clear();
    this.known.clear();
  }

  private fetch(guid: string): FontData | undefined {
    try {
      return (fetchNow('fonts', guid) as FontData | null) ?? undefined;
    } catch {
      setTimeout(() => this.known.delete(guid), RETRY_MILLISECONDS);
      return undefined;
    }
  }

  private addFamily(url: string): string {
    const family = `font-${this.familiesMade++}`;
    this.families.set(url, family);
    void fetchFile(url).then(async (file) => {
      if (file) document.fonts.add(new FontFace(family, await file.arrayBuffer()));
    });
    return family;
  }
}
