using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("PuerStage.Tests")]
