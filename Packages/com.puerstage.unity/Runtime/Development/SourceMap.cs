using System;
using System.Collections.Generic;
using UnityEngine;

namespace PuerStage.Development
{
    /// <summary>A source map of version 3, as <c>puerstage build</c> writes it.</summary>
    sealed class SourceMap
    {
        const string Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

        // Each line of the bundle has its segments from left to right. All of them count from 0.
        readonly List<List<(int Start, string Source, int Line, int Column)>> lines = new();

        SourceMap(Saved saved)
        {
            var (source, line, column) = (0, 0, 0);
            foreach (var text in saved.mappings.Split(';'))
            {
                var start = 0;
                var segments = new List<(int, string, int, int)>();
                foreach (var segment in text.Split(',', StringSplitOptions.RemoveEmptyEntries))
                {
                    var steps = Decode(segment);
                    start += steps[0];
                    var hasSource = steps.Count >= 4;
                    if (hasSource)
                        (source, line, column) = (source + steps[1], line + steps[2], column + steps[3]);
                    segments.Add((start, hasSource ? saved.sources[source] : null, line, column));
                }
                lines.Add(segments);
            }
        }

        /// <summary>Null for a damaged map, which must not cost the error that it was to explain.</summary>
        public static SourceMap Parse(string json)
        {
            try
            {
                return new SourceMap(JsonUtility.FromJson<Saved>(json));
            }
            catch (Exception)
            {
                return null;
            }
        }

        /// <summary>Gives <c>file:line:column</c>, or null. Both places count from 1, as stack frames do.</summary>
        public string Find(int line, int column)
        {
            if (line < 1 || line > lines.Count)
                return null;
            var found = lines[line - 1].FindLast(segment => segment.Start < Math.Max(column, 1));
            return found.Source == null ? null : $"{found.Source}:{found.Line + 1}:{found.Column + 1}";
        }

        // Base64 VLQ: five bits a digit, lowest first. The sixth says that more follow, and a number's lowest is its sign.
        static List<int> Decode(string segment)
        {
            var numbers = new List<int>();
            var (value, shift) = (0, 0);
            foreach (var letter in segment)
            {
                var digit = Digits.IndexOf(letter);
                value |= (digit & 31) << shift;
                shift += 5;
                if (digit >= 32)
                    continue;
                numbers.Add((value & 1) == 0 ? value >> 1 : -(value >> 1));
                (value, shift) = (0, 0);
            }
            return numbers;
        }

        [Serializable]
        sealed class Saved
        {
            public string[] sources = { };
            public string mappings = "";
        }
    }
}
