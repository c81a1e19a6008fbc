namespace UnityEngine
{
    public enum TextAnchor
    {
        UpperLeft,
        UpperCenter,
        UpperRight,
        MiddleLeft,
        MiddleCenter,
        MiddleRight,
        LowerLeft,
        LowerCenter,
        LowerRight,
    }

    public enum FontStyle
    {
        Normal,
        Bold,
        Italic,
        BoldAndItalic,
    }
}

namespace UnityEngine.UI
{
    public partial class Text : MaskableGraphic
    {
        protected Text() { }

        [SerializeField]
        string m_Text = "";

        [SerializeField]
        FontData m_FontData = new();

        public virtual string text
        {
            get => m_Text;
            set => m_Text = value ?? "";
        }

        public bool supportRichText
        {
            get => m_FontData.m_RichText;
            set => m_FontData.m_RichText = value;
        }

        public int fontSize
        {
            get => m_FontData.m_FontSize;
            set => m_FontData.m_FontSize = value;
        }

        public FontStyle fontStyle
        {
            get => m_FontData.m_FontStyle;
            set => m_FontData.m_FontStyle = value;
        }

        public TextAnchor alignment
        {
            get => m_FontData.m_Alignment;
            set => m_FontData.m_Alignment = value;
        }

        sealed class FontData
        {
            public bool m_RichText = true;
            public int m_FontSize = 14;
            public FontStyle m_FontStyle;
            public TextAnchor m_Alignment;
        }
    }
}
