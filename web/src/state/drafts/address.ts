// A draft is stored under an address, which names its campaign, seat, page and subject.

export function draftAddress(campaign: string, seat: string, page: string, about = ""): string {
  return [campaign, seat, page, about].join("/");
}

/** Say whether a draft belongs to a save: as its campaign, or as the subject of its dialog. */
export function belongsToSave(address: string, save: string): boolean {
  return address.startsWith(`${save}/`) || address.includes(`["${save}`);
}
