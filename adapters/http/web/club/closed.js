// Why nobody can play in a club just now: the game is off, or it is outside the hours.

import { get } from "../common/api.js";
import { explain } from "../common/wording.js";

/** A sentence, or null while the club is open. */
export async function whyClosed(club, signal) {
  const { closed } = await get(`/v1/clubs/${club}`, { signal });
  return closed && explain(closed);
}
