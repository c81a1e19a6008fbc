namespace PuerStage.Typings;

/// <summary>Questions that Cecil has no word for.</summary>
static class Metadata
{
    public static CustomAttribute? Attribute(this ICustomAttributeProvider target, string name) =>
        target.CustomAttributes.FirstOrDefault(attribute =>
            attribute.AttributeType.Name == name + "Attribute"
        );

    public static bool Has(this ICustomAttributeProvider target, string name) =>
        target.Attribute(name) != null;

    /// <summary>Whether it is <c>[Obsolete]</c> in the way that stops C# from compiling.</summary>
    public static bool IsRemoved(this ICustomAttributeProvider target) =>
        target.Attribute("Obsolete")?.ConstructorArguments is [_, { Value: true }];

    public static bool IsDelegate(this TypeDefinition type) =>
        type.BaseType?.FullName == "System.MulticastDelegate";

    public static IEnumerable<TypeReference> SignatureTypes(this MethodDefinition method) =>
        method.Parameters.Select(parameter => parameter.ParameterType).Append(method.ReturnType);

    /// <summary>The generic parameters in a type, at any depth.</summary>
    public static IEnumerable<GenericParameter> OpenParameters(this TypeReference type) =>
        type switch
        {
            GenericParameter parameter => [parameter],
            GenericInstanceType instance => instance.GenericArguments.SelectMany(OpenParameters),
            TypeSpecification wrapper => wrapper.ElementType.OpenParameters(),
            _ => [],
        };
}
