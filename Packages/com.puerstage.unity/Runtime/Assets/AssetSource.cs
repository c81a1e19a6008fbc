namespace PuerStage
{
    /// <summary>The asset systems that can be chosen in the inspector.</summary>
    enum AssetSource
    {
        Resources,
        Addressables,
    }

    static class AssetSources
    {
        public static IAssetLoader CreateLoader(this AssetSource source)
        {
            if (source == AssetSource.Resources)
                return new ResourcesLoader();
#if PUERSTAGE_ADDRESSABLES
            return new AddressablesLoader();
#else
            throw new System.InvalidOperationException(
                "The Stage Host loads from Addressables, which is not installed. Add com.unity.addressables."
            );
#endif
        }
    }
}
