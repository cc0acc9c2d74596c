// Changes what the player prefers.

/** @import {Preferences} from "../types.js" */

import { state, update } from "../state.js";
import { changePreferences } from "../storage/records.js";
import { setLanguage } from "../text/index.js";

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  changePreferences(change);
  update({ preferences: { ...state.preferences, ...change } });
  setLanguage(state.preferences.language);
}
