import { UserError } from '../errors';
import { Catalog, type CsType } from '../typings/catalog';
import { generateTypings } from '../typings/generator';
import { findUnityAssemblies } from '../typings/unity-assemblies';

/** Finds the assembly of each type: in the typings if they say, and otherwise in the Unity project. */
export function locate(paths: readonly string[], catalog: Catalog, project: string): CsType[] {
  const unknown = paths.filter((path) => !catalog.describe(path));
  const found = unknown.length > 0 ? search(unknown, project) : catalog;
  return paths.map((path) => {
    const type = catalog.describe(path) ?? found.describe(path);
    if (type) return type;
    throw new UserError(
      `The typings declare CS.${path}, but no assembly of the project has it. Generate them again.`,
    );
  });
}

function search(paths: readonly string[], project: string): Catalog {
  try {
    return Catalog.parse(generateTypings({ ...findUnityAssemblies(project), optionalTypes: paths }).typings);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(
      `link.xml needs the assembly of CS.${paths[0] ?? ''}, which only typings from \`puerstage typings\` state, and the search for it failed. ${error.message}`,
    );
  }
}
