import { EditorView } from "@codemirror/view";

function underlined(colour: string): Record<string, string> {
  return {
    backgroundImage: "none",
    backgroundColor: `var(--${colour}-wash)`,
    textDecoration: `underline wavy var(--${colour})`,
    textDecorationSkipInk: "none",
  };
}

export const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  // Under 16px, a phone zooms in when the editor is touched.
  ".cm-scroller": { font: "max(16px, 1rem)/1.5 var(--plain)" },
  ".cm-content": { padding: "0.6rem 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 0.6rem" },
  ".cm-gutters": { background: "var(--paper)", color: "var(--faint)", borderColor: "var(--rule)" },
  ".cm-lineNumbers .cm-gutterElement": {
    fontSize: "0.75rem",
    lineHeight: "1.5rem",
    padding: "0 0.4rem",
  },
  ".cm-points .cm-gutterElement": {
    minWidth: "2.6rem",
    padding: "0 0.4rem",
    color: "var(--ink)",
    fontVariantNumeric: "tabular-nums",
    textAlign: "right",
  },
  ".cm-placeholder, .comment": { color: "var(--faint)" },
  ".cm-lintRange-error": underlined("bad"),
  ".cm-lintRange-warning": underlined("warning"),
  ".cm-lintRange-hint": {
    backgroundImage: "none",
    textDecoration: "underline dotted var(--faint)",
  },
  ".cm-tooltip, .cm-panels": {
    background: "var(--card)",
    color: "var(--ink)",
    borderColor: "var(--edge)",
  },
  ".cm-tooltip-lint": { maxWidth: "min(28rem, 85vw)" },
  ".cm-diagnostic": { padding: "0.5rem 0.7rem" },
  ".cm-diagnosticAction": {
    display: "block",
    margin: "0.35rem 0 0",
    padding: "0.3rem 0.6rem",
    border: "1px solid var(--edge)",
    background: "var(--card)",
    color: "var(--ink)",
    textAlign: "left",
  },
});
