// Every game that has been played.

/** @import {Child} from "../dom.js" */
/** @import {Game} from "../types.js" */

import { deleteGame, open } from "../actions/games.js";
import { attempt } from "../actions/notices.js";
import { thumbnail } from "../board/drawing.js";
import { h } from "../dom.js";
import { played } from "../rules/moves.js";
import { isWon, positionAfter } from "../rules/position.js";
import { readSetting } from "../rules/setting.js";
import { state } from "../state.js";
import { words } from "../text/index.js";
import { titleOf } from "../text/sentences.js";
import { entry, iconButton, paragraph } from "../widgets.js";
import { page } from "./frame.js";

/** @param {Game} game Whether it has anything that opening its board again would not give. */
const isWorthListing = ({ origin, jumps, tries, results, lesson }) =>
  !["level", "board"].includes(origin.kind) || jumps.length + tries.length + results.length > 0 || Boolean(lesson);

/** @type {(game: Game) => Child} */
function item(game) {
  // A network would need the engine, and goes without a picture.
  const setting = readSetting(game.problem);
  const pegs = setting && positionAfter(setting, played(game));
  const facts = [
    words.jumps(game.at),
    setting && pegs && isWon(setting, pegs) && words.isWon,
    words.when(new Date(game.playedAt)),
  ];
  const title = titleOf(game, setting?.title ?? null);
  return h(
    "li",
    { key: game.id },
    entry(
      title,
      facts.filter(Boolean).join(" · "),
      () => attempt(() => open(game)),
      setting && thumbnail(setting, pegs),
    ),
    game.id !== state.session?.game.id && iconButton("close", words.deleteGame(title), () => deleteGame(game)),
  );
}

export function gamesScreen() {
  const games = state.games.filter(isWorthListing);
  return page(
    words.screens.games,
    games.length > 0 ? h("ul", { class: "games" }, ...games.map(item)) : paragraph(words.noGames, "soft"),
  );
}
