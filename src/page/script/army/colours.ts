// Each nation's colour, after its infantry's coats or else its cockade. All are dark enough to carry white.

const COLOURS: Record<string, string> = {
  Britain: "#b3202c",
  France: "#1f4399",
  Prussia: "#1c2b4a",
  Austria: "#8a6a0a",
  Russia: "#1f5c3a",
  Spain: "#b5480f",
  Portugal: "#5b3a1e",
  Poland: "#a3194f",
  Italy: "#2b7a3d",
  Naples: "#8b2d73",
  Confederation: "#4a5d8a",
  Bavaria: "#2a72b5",
  Saxony: "#4f7a28",
  Westphalia: "#34508f",
  Württemberg: "#7d1d1d",
  Baden: "#94600a",
  Hesse: "#8c2f39",
  Nassau: "#27613f",
  Hanover: "#c0392b",
  Brunswick: "#222222",
  Netherlands: "#b85500",
  Sweden: "#17669c",
  Denmark: "#a81c34",
};
const ANY_OTHER = "#596170";

/** A style that gives an element, and all inside it, a nation's colour. */
export function inColoursOf(nation: string | null): Record<string, string> {
  const isKnown = nation !== null && Object.hasOwn(COLOURS, nation);
  return { "--nation": (isKnown && COLOURS[nation]) || ANY_OTHER };
}
