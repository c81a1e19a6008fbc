namespace PuerStage.Typings;

/// <summary>Chooses the types that are declared with their members.</summary>
static class Selection
{
    /// <summary>The prelude refers to these.</summary>
    static readonly string[] Always = ["System.Array", "System.Type"];

    public static HashSet<TypeDefinition> Of(Library library, Request request)
    {
        var chosen = request.Whole ? library.Inputs.SelectMany(PublicTypes).ToList() : [];
        var byPattern = library
            .All.SelectMany(PublicTypes)
            .SelectMany(type => PatternsFor(type).Select(pattern => (pattern, type)))
            .ToLookup(match => match.pattern, match => match.type);

        foreach (var pattern in request.Types.Concat(request.OptionalTypes).Concat(Always))
        {
            var matches = byPattern[pattern.Replace('`', '$').Replace('+', '.')].ToList();
            if (matches.Count == 0 && library.CoreType(pattern.Replace('$', '`')) is { IsPublic: true } core)
                matches.AddRange(WithNested(core));
            if (matches.Count == 0 && request.Types.Contains(pattern))
                throw new UserException(
                    $"No public type or namespace is called '{pattern}'. Check its spelling, and that its assembly is given. "
                        + "A generic type is written like System.Collections.Generic.List$1."
                );
            chosen.AddRange(matches);
        }

        return chosen
            .Select(type => library.Define(type)!)
            .SelectMany(type => library.Ancestors(type).Prepend(type))
            .ToHashSet();
    }

    static IEnumerable<TypeDefinition> PublicTypes(AssemblyDefinition assembly) =>
        assembly.MainModule.Types.Where(type => type.IsPublic).SelectMany(WithNested);

    static IEnumerable<TypeDefinition> WithNested(TypeDefinition type) =>
        type.NestedTypes.Where(nested => nested.IsNestedPublic).SelectMany(WithNested).Prepend(type);

    /// <summary>A type is chosen by its name, an enclosing type's, its namespace, or <c>Outer.Namespace.*</c>.</summary>
    static IEnumerable<string> PatternsFor(TypeDefinition type)
    {
        for (; type.IsNested; type = type.DeclaringType)
            yield return Identifiers.PathOf(type);
        yield return Identifiers.PathOf(type);
        yield return type.Namespace;
        var parts = type.Namespace.Split('.');
        for (var length = 1; length <= parts.Length; length++)
            yield return string.Join('.', parts[..length]) + ".*";
    }
}
