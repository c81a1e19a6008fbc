import { stringLiteral } from '../escapes';
import type { CsType } from './catalog';

const FOLDER = 'Assets/PuerStage/Editor';
const NEEDS_PUERTS = 'PUERSTAGE_PUERTS';

/** An assembly of their own lets the classes drop out of a project that has no PuerTS yet. */
const ASSEMBLY_DEFINITION = {
  name: 'PuerStage.Configure',
  references: ['com.tencent.puerts.core.Editor'],
  includePlatforms: ['Editor'],
  defineConstraints: [NEEDS_PUERTS],
  versionDefines: [{ name: 'com.tencent.puerts.core', expression: '3.0.0', define: NEEDS_PUERTS }],
};

/** PuerTS's `[Binding]` list, by path in the project. Under IL2CPP only these types have extension methods. */
export function bindingFiles(types: readonly CsType[]): Record<string, string> {
  const names = types.map(({ name, assembly }) => `${name.replaceAll('/', '+')}, ${assembly}`);
  const members = `
    [Puerts.Binding]
    static IEnumerable<Type> Types => Names.Select(name => Type.GetType(name)).Where(type => type != null);`;
  return configureFiles('PuerStageBindings', 'puerstage build', names, members);
}

/** PuerTS's `[Typing]` list, for its own generator: the same names that ours takes, and the game's own code. */
export function typingFiles(names: readonly string[]): Record<string, string> {
  const members = `
    [Puerts.Typing]
    static IEnumerable<Type> Types =>
        from assembly in AppDomain.CurrentDomain.GetAssemblies()
        where !assembly.IsDynamic && !assembly.GetName().Name.Contains("Editor")
        from type in assembly.GetExportedTypes()
        where assembly.GetName().Name == "Assembly-CSharp" || IsNamed(type)
        select Closed(type);

    static bool IsNamed(Type type) =>
        Names.Any(name =>
            name == type.Namespace
            || name == type.FullName.Replace('\`', '$').Replace('+', '.')
            || (name.EndsWith(".*") && (type.Namespace + ".").StartsWith(name.TrimEnd('*')))
        ) || (type.IsNested && IsNamed(type.DeclaringType));

    // PuerTS passes over a generic definition, but declares it for any of its instances.
    static Type Closed(Type type) =>
        type.IsGenericTypeDefinition
        && type.GetGenericArguments().All(argument => argument.GetGenericParameterConstraints().Length == 0)
            ? type.MakeGenericType(type.GetGenericArguments().Select(_ => typeof(object)).ToArray())
            : type;`;
  return configureFiles('PuerStageTypings', 'puerstage typings --configure', names, members);
}

/** Types are named in strings, so that renaming one in C# cannot stop the editor from compiling. */
function configureFiles(
  name: string,
  command: string,
  names: readonly string[],
  members: string,
): Record<string, string> {
  const source = `// Written by \`${command}\`. Do not edit.
using System;
using System.Collections.Generic;
using System.Linq;

[Puerts.Configure]
static class ${name}
{
    static readonly string[] Names =
    {
${names.map((each) => `        ${stringLiteral(each)},\n`).join('')}    };
${members}
}
`;
  return {
    [`${FOLDER}/${name}.cs`]: source,
    [`${FOLDER}/${ASSEMBLY_DEFINITION.name}.asmdef`]: `${JSON.stringify(ASSEMBLY_DEFINITION, null, 2)}\n`,
  };
}
