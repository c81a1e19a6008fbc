/** The release of PuerTS that the package is tested on. Any with the same major version is supported. */
export const PUERTS_VERSION = '3.0.2';
export const RELEASE_URL = `https://github.com/Tencent/puerts/releases/download/Unity_v${PUERTS_VERSION}/`;

export interface Part {
  /** Its Unity package. */
  readonly name: string;
  /** Its file in the release. It holds one folder, which is the package. */
  readonly archive: string;
  /** Its native library, without a platform's prefix or extension. */
  readonly library: string;
}

export const CORE = part('core', 'Core', 'PuertsCore');
export const BACKENDS = {
  quickjs: part('quickjs', 'Quickjs', 'PapiQuickjs'),
  v8: part('v8', 'V8', 'PapiV8'),
};
export const PARTS = [CORE, ...Object.values(BACKENDS)];

export function isSupported(version: string): boolean {
  return parseInt(version) === parseInt(PUERTS_VERSION);
}

function part(id: string, title: string, library: string): Part {
  return { name: `com.tencent.puerts.${id}`, archive: `PuerTS_${title}_${PUERTS_VERSION}.tar.gz`, library };
}
