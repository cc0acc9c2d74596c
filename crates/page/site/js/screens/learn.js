// The rules, the lessons, and the famous solutions.

import { learnCentralGame, openBoard, openFamous, openLevel } from "../actions/choose.js";
import { FAMOUS } from "../content/famous.js";
import { LEVELS } from "../content/levels.js";
import { words } from "../text/index.js";
import { boardName } from "../text/sentences.js";
import { button, entry, paragraph, row, section } from "../widgets.js";
import { page } from "./frame.js";

export function learnScreen() {
  const purges = LEVELS.map(({ purge }, index) => purge && button(words.purges[purge.kind], () => openLevel(index)));
  const famous = FAMOUS.map((solution) => {
    const { board, isDiagonal, source, moves } = solution;
    const facts = [boardName(board), isDiagonal && words.withDiagonals, words.moves(moves.split(" ").length)];
    return entry(words.source(source), facts.filter(Boolean).join(", "), () => openFamous(solution));
  });
  return page(
    words.screens.learn,
    section(words.rules, ...words.rulesText.map((text) => paragraph(text))),
    section(words.purgesTitle, paragraph(words.aboutPurges), row(...purges.filter(Boolean))),
    section(
      words.lessons,
      entry(words.centralLesson, words.centralLessonDetail, learnCentralGame),
      entry(words.impossibleLesson, words.impossibleLessonDetail, () => openBoard("european")),
    ),
    section(words.famous, ...famous),
  );
}
