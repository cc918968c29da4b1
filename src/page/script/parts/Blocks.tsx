// A report from the engine.

import type { JSX } from "preact";
import type { Block } from "../engine/types";
import { ReportTable } from "./ReportTable";

function OneBlock({ block }: { block: Block }): JSX.Element | null {
  switch (block.kind) {
    case "line":
      return <p class={block.content[0]}>{block.content[1]}</p>;
    case "labelled": {
      const { tone, label, text, details } = block.content;
      return (
        <div class="labelled">
          <span class={tone}>{label}</span>
          <div>
            {text}
            {details.length > 0 && (
              <ul>
                {details.map((detail) => (
                  <li key={detail}>{detail}</li>
                ))}
              </ul>
            )}
          </div>
        </div>
      );
    }
    case "bullet":
      return <p>{block.content}</p>;
    case "excerpt":
      return <p>{`${block.content.label} ${block.content.text}`}</p>;
    case "table":
      return <ReportTable table={block.content} />;
    case "hint":
    case "gap":
      return null;
  }
}

export function Blocks({ blocks }: { blocks: Block[] }): JSX.Element {
  return (
    <div class="report">
      {blocks.map((block, index) => (
        <OneBlock key={index} block={block} />
      ))}
    </div>
  );
}
