// Asking the dev server. What it answers may be kept until files change, and a failure may not.

export const RETRY_MILLISECONDS = 1000;
const NOT_FOUND = 404;
const AWAY = 'The dev server is away. Start it again, and the game goes on from here.';
const FAILED = 'The dev server failed. Its terminal says why.';

/** It blocks, as `Resources.Load` does: fetching beforehand would mean reading every prefab of the project. */
export function fetchNow(route: string, name: string): unknown {
  const request = new XMLHttpRequest();
  request.open('GET', `/${route}/${encodeURIComponent(name)}`, false);
  try {
    request.send();
  } catch (cause) {
    throw new Error(AWAY, { cause });
  }
  if (request.status === NOT_FOUND) return undefined;
  if (request.status !== 200) throw new Error(FAILED);
  return JSON.parse(request.responseText);
}

/** Asks until it has the file, or the answer that there is none. `onFailure` hears of each try that had neither. */
export async function fetchFile(url: string, onFailure?: () => void): Promise<Blob | undefined> {
  for (;;) {
    const response = await fetch(url).catch(() => undefined);
    if (response?.status === NOT_FOUND) return undefined;
    const file = response?.ok && (await response.blob().catch(() => undefined));
    if (file) return file;
    onFailure?.();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}
