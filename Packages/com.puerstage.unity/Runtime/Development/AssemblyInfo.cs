using System.Runtime.CompilerServices;
using UnityEngine.Scripting;

// Nothing refers to this assembly, so the linker would drop it from a development build too.
[assembly: AlwaysLinkAssembly]
[assembly: InternalsVisibleTo("PuerStage.Tests")]
