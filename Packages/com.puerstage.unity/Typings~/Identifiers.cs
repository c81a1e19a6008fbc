using System.Text.RegularExpressions;

namespace PuerStage.Typings;

/// <summary>C# names as TypeScript names. Metadata can hold any text, so nothing is written unchecked.</summary>
static class Identifiers
{
    static readonly Regex Word = new(@"^[\p{L}\p{Nl}_$][\p{L}\p{Nl}\p{Mn}\p{Mc}\p{Nd}\p{Pc}$]*\z");

    static readonly HashSet<string> Reserved =
    [
        .. (
            "any bigint boolean break case catch class const continue debugger default delete do else enum export "
            + "extends false finally for function globalThis if import in instanceof never new null number object return "
            + "string super switch symbol this throw true try typeof undefined unknown var void while with"
        ).Split(' '),
    ];

    /// <summary>The type's place under <c>CS</c>, such as <c>System.Collections.Generic.List$1.Enumerator</c>.</summary>
    public static string PathOf(TypeReference type) => type.FullName.Replace('`', '$').Replace('/', '.');

    public static bool IsMemberName(string name) =>
        Word.IsMatch(name) && !name.Contains('$') && name is not ("constructor" or "prototype");

    public static bool IsTypeName(string name) => Word.IsMatch(name) && !Reserved.Contains(name);

    public static bool CanDeclare(TypeDefinition type) =>
        (type.IsNested ? type.IsNestedPublic && CanDeclare(type.DeclaringType) : type.IsPublic)
        && PathOf(type).Split('.').All(IsTypeName);

    public static string Of(ParameterDefinition parameter) =>
        "$" + (IsMemberName(parameter.Name) ? parameter.Name : parameter.Index);

    /// <summary>A nested type repeats its outer type's parameters, and may reuse one of their names.</summary>
    public static string[] TypeParameters(TypeDefinition type) =>
        type
            .GenericParameters.Select(
                (parameter, index) =>
                    IsTypeName(parameter.Name)
                    && type.GenericParameters.Take(index).All(other => other.Name != parameter.Name)
                        ? parameter.Name
                        : $"T${index}"
            )
            .ToArray();
}
