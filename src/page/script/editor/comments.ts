// Greys a line that starts with `#`, so that a line which a repair has dropped looks dropped.

import {
  Decoration,
  type EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";

const matcher = new MatchDecorator({
  regexp: /^\s*# .*/g,
  decoration: Decoration.mark({ class: "comment" }),
});

export const comments = ViewPlugin.define(
  (view: EditorView) => ({
    marks: matcher.createDeco(view),
    update(update: ViewUpdate): void {
      this.marks = matcher.updateDeco(update, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);
