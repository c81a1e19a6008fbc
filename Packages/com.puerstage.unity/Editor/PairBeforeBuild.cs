using System.IO;
using UnityEditor;
using UnityEditor.Build;

namespace PuerStage.Editor
{
    /// <summary>Gives a development build the address and token of a dev server that is serving phones.</summary>
    sealed class PairBeforeBuild : BuildPlayerProcessor
    {
        const string PairingFile = "Library/PuerStage/dev/player.json";

        // Added to this one build and never to Assets, where a release would pick it up.
        public override void PrepareForBuild(BuildPlayerContext context)
        {
            if (
                context.BuildPlayerOptions.options.HasFlag(BuildOptions.Development)
                && File.Exists(PairingFile)
            )
                context.AddAdditionalPathToStreamingAssets(PairingFile, "puerstage-pairing.json");
        }
    }
}
