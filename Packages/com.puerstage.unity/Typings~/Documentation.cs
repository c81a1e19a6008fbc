using System.Text.RegularExpressions;
using System.Xml;
using System.Xml.Linq;
using Mono.Cecil.Rocks;

namespace PuerStage.Typings;

/// <summary>JSDoc from <c>[Obsolete]</c> and from the XML file beside an assembly.</summary>
sealed class Documentation
{
    readonly Dictionary<ModuleDefinition, ILookup<string?, XElement>> files = [];

    /// <summary>The lines of the member's comment; none if there is nothing to say.</summary>
    public IEnumerable<string> Of(IMemberDefinition member)
    {
        // An event or an indexer is documented as a whole, and declared as its accessors.
        if (member is MethodDefinition { IsSpecialName: true } accessor)
            member = OwnerOf(accessor) ?? member;
        var entry = Find(member);
        if (Text(entry?.Element("summary")) is { Length: > 0 } summary)
            yield return summary;
        foreach (var parameter in entry?.Elements("param") ?? [])
        {
            var name = (string?)parameter.Attribute("name") ?? "";
            if (Identifiers.IsMemberName(name) && Text(parameter) is { Length: > 0 } meaning)
                yield return $"@param ${name} {meaning}";
        }
        if (Text(entry?.Element("returns")) is { Length: > 0 } result)
            yield return $"@returns {result}";
        if (member.Attribute("Obsolete") is { } obsolete)
            yield return $"@deprecated {Escape(obsolete.ConstructorArguments.FirstOrDefault().Value as string ?? "")}".TrimEnd();
    }

    /// <summary>One line that can neither end its comment nor start a tag.</summary>
    public static string Escape(string text) =>
        Regex.Replace(text, @"\s+", " ").Trim().Replace("*/", @"*\/").Replace("@", @"\@");

    static IMemberDefinition? OwnerOf(MethodDefinition method) =>
        method.DeclaringType.Events.FirstOrDefault(each =>
            each.AddMethod == method || each.RemoveMethod == method
        ) as IMemberDefinition
        ?? method.DeclaringType.Properties.FirstOrDefault(each =>
            each.GetMethod == method || each.SetMethod == method
        );

    XElement? Find(IMemberDefinition member)
    {
        var module = ((MemberReference)member).Module;
        if (!files.TryGetValue(module, out var entries))
            files[module] = entries = Load(Path.ChangeExtension(module.FileName, ".xml"))
                .ToLookup(entry => (string?)entry.Attribute("name"));
        return entries.Count == 0 ? null : entries[DocCommentId.GetDocCommentId(member)].FirstOrDefault();
    }

    static IEnumerable<XElement> Load(string file)
    {
        try
        {
            return File.Exists(file)
                ? XDocument.Load(file, LoadOptions.PreserveWhitespace).Descendants("member")
                : [];
        }
        catch (XmlException exception)
        {
            Console.Error.WriteLine(
                $"{file} is not valid XML, so its comments are left out. {exception.Message}"
            );
            return [];
        }
    }

    static string Text(XElement? element) => element == null ? "" : Escape(Flatten(element));

    static string Flatten(XNode node) =>
        node switch
        {
            XText text => text.Value,
            XElement { FirstNode: null, FirstAttribute: { } target } =>
                $"`{Regex.Replace(target.Value, @"^\w:|`+\d+|\(.*", "")}`",
            XElement { Name.LocalName: "c" } code => $"`{code.Value}`",
            XElement { Name.LocalName: "para" or "br" or "item" } block =>
                $" {string.Concat(block.Nodes().Select(Flatten))} ",
            XElement element => string.Concat(element.Nodes().Select(Flatten)),
            _ => "",
        };
}
