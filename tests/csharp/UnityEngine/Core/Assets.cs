namespace UnityEngine;

public partial class TextAsset(string text) : Object
{
    public string text { get; } = text;
}

public sealed partial class Sprite : Object
{
    internal Sprite() { }
}

public partial class Texture : Object
{
    protected Texture() { }
}

public sealed partial class Texture2D : Texture
{
    internal Texture2D() { }
}
