import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unpacking } from "../packing";
import { Dialog } from "./Dialog";

function licences(): Promise<string> {
  return new Response(unpacking(document.getElementById("licences")?.textContent ?? "")).text();
}

export function Footer(): JSX.Element {
  const [shown, setShown] = useState<string | null>(null);
  return (
    <footer class="faint">
      Army points for <cite>In the Grand Manner</cite>, with the Manx house rules by S. Caddy and D.
      Sharpe. Nothing that you type leaves this device. This is muster {VERSION}.
      <button type="button" class="link" onClick={() => licences().then(setShown)}>
        Licences
      </button>
      {shown !== null && (
        <Dialog title="Licences" isWide onClose={() => setShown(null)}>
          <pre>{shown}</pre>
        </Dialog>
      )}
    </footer>
  );
}
