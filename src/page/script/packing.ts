// Compressed bytes as text: the engine inside the page, and a list inside a link.

export class TooBig extends Error {}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export async function pack(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** It comes bit by bit, so that its reader can start at once. */
export function unpacking(base64: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream("gzip"));
}

/** Throws if it is damaged, or as soon as it passes `most` bytes. */
export async function unpack(base64: string, most: number): Promise<ArrayBuffer> {
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > most) throw new TooBig();
      controller.enqueue(chunk);
    },
  });
  const bytes = unpacking(base64).pipeThrough(counter);
  try {
    return await new Response(bytes).arrayBuffer();
  } catch (error) {
    // A response reports every failure of its stream alike.
    throw size > most ? new TooBig() : error;
  }
}
