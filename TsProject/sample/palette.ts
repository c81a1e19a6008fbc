const COLORS = { card: 0x2c3d66, gold: 0xf5b841, teal: 0x2ec4b6, red: 0xe4572e, lit: 0x4a66ad };

export function color(name: keyof typeof COLORS): CS.UnityEngine.Color {
  const channel = (shift: number): number => ((COLORS[name] >> shift) & 0xff) / 0xff;
  return new CS.UnityEngine.Color(channel(16), channel(8), channel(0), 1);
}
