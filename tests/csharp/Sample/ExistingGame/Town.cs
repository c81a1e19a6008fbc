using System;
using PuerStage;
using UnityEngine;

namespace Studio
{
    public sealed class Town : MonoBehaviour
    {
        public StageHost host;
        public RectTransform scriptRoot;
        public int gold;
        IDisposable purchases;

        void Start()
        {
            host.Root = scriptRoot;
            host.SetSortingRange(100, 199);
            host.AssetLoader = new CatalogLoader();
            host.BundleSource = new DownloadedScript();
            purchases = StageMessages.Subscribe("Bought", json =>
                gold -= JsonUtility.FromJson<Gold>(json).amount
            );
            host.Boot();
        }

        void OnDestroy()
        {
            purchases?.Dispose();
            if (host != null)
                host.Shutdown();
        }

        public void OpenShop() =>
            StageMessages.Send("OpenShop", JsonUtility.ToJson(new Gold { amount = gold }));

        public void OnBackKey()
        {
            if (!host.HandleBack())
                Application.Quit();
        }

        [Serializable]
        public sealed class Gold
        {
            public int amount;
        }
    }
}
