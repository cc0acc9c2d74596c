// What can be turned on and off.

import { prefer } from "../actions/preferences.js";
import { state } from "../state.js";
import { words } from "../text/index.js";
import { checkbox, paragraph } from "../widgets.js";
import { page } from "./frame.js";

export function settingsScreen() {
  const { sound, vibration, light, judgesAll } = state.preferences;
  return page(
    words.screens.settings,
    checkbox(words.sound, sound, (sound) => prefer({ sound })),
    checkbox(words.vibration, vibration, (vibration) => prefer({ vibration })),
    checkbox(words.light, light, (light) => prefer({ light })),
    checkbox(words.judgeAll, judgesAll, (judgesAll) => prefer({ judgesAll })),
    paragraph(words.aboutSettings, "soft"),
  );
}
