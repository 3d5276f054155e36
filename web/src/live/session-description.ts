// This module turns a session description into the fields of a pairing code, and back.

import type { PairingCode } from "./pairing-code";

/** This says who begins the encrypted handshake. With "actpass", an offer leaves it to the answer. */
export type Role = "actpass" | "active" | "passive";

export function readDescription({
  sdp = "",
}: RTCSessionDescriptionInit): Pick<PairingCode, "name" | "password" | "fingerprint"> {
  const field = (name: string) => new RegExp(`a=${name}(\\S+)`).exec(sdp)?.[1] ?? "";
  const fingerprint = field("fingerprint:sha-256 ").replaceAll(":", "").toLowerCase();
  return { name: field("ice-ufrag:"), password: field("ice-pwd:"), fingerprint };
}

/** Write the other side's description in the lines and the order of Chromium's own. */
export function rebuildDescription(code: PairingCode, role: Role): RTCSessionDescriptionInit {
  const lines = [
    "v=0",
    "o=- 1 2 IN IP4 127.0.0.1",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "a=extmap-allow-mixed",
    "a=msid-semantic: WMS",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    `a=ice-ufrag:${code.name}`,
    `a=ice-pwd:${code.password}`,
    "a=ice-options:trickle",
    `a=fingerprint:sha-256 ${code.fingerprint.toUpperCase().replace(/..(?!$)/g, "$&:")}`,
    `a=setup:${role}`,
    "a=mid:0",
    "a=sctp-port:5000",
    "a=max-message-size:262144",
  ];
  return { type: code.kind, sdp: `${lines.join("\r\n")}\r\n` };
}

/** Return this device's answer, made to wait for the other side to begin the handshake. */
export function asPassive({ type, sdp }: RTCSessionDescriptionInit): RTCSessionDescriptionInit {
  return { type, sdp: sdp?.replace("a=setup:active", "a=setup:passive") };
}
