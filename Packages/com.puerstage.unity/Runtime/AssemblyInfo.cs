using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("PuerStage.Tests")]
[assembly: InternalsVisibleTo("PuerStage.Development")]
