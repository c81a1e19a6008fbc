namespace PuerStage.Typings;

/// <summary>Writes the whole file: the chosen types with their members, and the types they name without.</summary>
sealed class TypingsWriter(Library library, HashSet<TypeDefinition> chosen)
{
    public string Write()
    {
        var names = new TypeNames(library);
        var writer = new DeclarationWriter(library, names, new MemberReader(names, chosen));
        foreach (var type in chosen.Concat(chosen.SelectMany(Mentioned)))
            names.Require(type);

        // Sorted, so that the file depends on what the assemblies hold and not on their order.
        var declarations = new SortedDictionary<string, List<string>>(StringComparer.Ordinal);
        while (names.Pending.TryDequeue(out var type))
        {
            declarations[Identifiers.PathOf(type)] = [.. writer.Write(type)];
            if (type.IsNested)
                names.Require(library.Define(type.DeclaringType)!);
        }

        var task = declarations.ContainsKey("System.Threading.Tasks.Task$1")
            ? "type $Task<T> = CS.System.Threading.Tasks.Task$1<T>;"
            : "interface $Task<T> {}";
        var namespaces = declarations
            .GroupBy(entry => entry.Key[..Math.Max(0, entry.Key.LastIndexOf('.'))], entry => entry.Value)
            .SelectMany(group => InNamespace(group.Key, group.SelectMany(lines => lines)));
        return Prelude() + string.Concat(namespaces.Prepend(task).Select(line => $"  {line}\n")) + "}\n";
    }

    /// <summary>PuerTS also declares the types in methods that it leaves out, and a script may name those.</summary>
    IEnumerable<TypeDefinition> Mentioned(TypeDefinition type) =>
        type
            .Methods.Where(method => method.IsPublic)
            .SelectMany(method => method.SignatureTypes())
            .Select(each => each.GetElementType())
            .Where(each => each is not (GenericParameter or FunctionPointerType))
            .Select(library.Define)
            .OfType<TypeDefinition>();

    static IEnumerable<string> InNamespace(string name, IEnumerable<string> lines) =>
        name == "" ? lines : DeclarationWriter.Block($"namespace {name}", lines);

    static string Prelude()
    {
        using var text = new StreamReader(
            typeof(TypingsWriter).Assembly.GetManifestResourceStream("prelude")!
        );
        return text.ReadToEnd().ReplaceLineEndings("\n");
    }
}
