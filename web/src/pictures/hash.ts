// This module names a picture after its contents.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/**
 * Return the first 128 bits of the SHA-256. A library does it, since plain http has no
 * `crypto.subtle`.
 */
export function hashOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes).subarray(0, 16));
}
