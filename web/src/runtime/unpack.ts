// This module unpacks xz. It loads by itself, since a launch from the snapshot has nothing to
// unpack.

import { XzReadableStream } from "xz-decompress";

export function unpack(packed: ReadableStream<Uint8Array>): Promise<ArrayBuffer> {
  return new Response(new XzReadableStream(packed)).arrayBuffer();
}
