using System;
using System.IO;
using System.Text.RegularExpressions;
using UnityEngine;
using Object = UnityEngine.Object;

namespace PuerStage.Development
{
    /// <summary>Gives the built-in bundle's errors their TypeScript places in an editor that has no dev server.</summary>
    sealed class BuiltInTraces : ConsoleFilter
    {
        static readonly Regex Place = new Regex(
            Regex.Escape(BuiltInBundle.FileName) + ":([0-9]{1,9}):([0-9]{1,9})"
        );

        readonly Lazy<SourceMap> map;

        BuiltInTraces(string json) => map = new Lazy<SourceMap>(() => SourceMap.Parse(json));

        /// <summary>Null if there is no map. It is read now, since a build during the game would replace it.</summary>
        public static BuiltInTraces Install()
        {
            var file = $"{Application.dataPath}/PuerStage/{BuiltInBundle.FileName}.map";
            return File.Exists(file) ? new BuiltInTraces(File.ReadAllText(file)) : null;
        }

        protected override bool Take(LogType type, Object context, string text)
        {
            if (!Place.IsMatch(text) || map.Value == null)
                return false;
            Show(type, context, Place.Replace(text, Resolve));
            return true;
        }

        string Resolve(Match place) =>
            map.Value.Find(int.Parse(place.Groups[1].Value), int.Parse(place.Groups[2].Value)) ?? place.Value;
    }
}
