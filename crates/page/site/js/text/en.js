/** @import {Fault, Note} from "../types.js" */
/** @import {Wording} from "./sentences.js" */
/** @typedef {Record<string, string | undefined>} Names */

const number = new Intl.NumberFormat("en").format;
/** @type {(count: number | bigint, noun: string) => string} */
const count = (count, noun) => `${number(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
/** @param {string[]} items */
const and = (items) => new Intl.ListFormat("en-GB").format(items);
/** @param {string[]} items */
const or = (items) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);
/** @param {number[]} counts */
const onColours = ([a, b, c]) => `${a} on A, ${b} on B and ${c} on C`;

export const en = {
  title: "pegsol: play, learn and solve peg solitaire",
  appName: "Peg solitaire",
  /** @type {(value: number | bigint) => string} */
  number,
  pegs: (/** @type {number} */ n) => count(n, "peg"),
  jumps: (/** @type {number} */ n) => count(n, "jump"),
  moves: (/** @type {number} */ n) => count(n, "move"),
  when: (/** @type {Date} */ date) => date.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),
  menu: "Menu",
  close: "Close",
  cancel: "Cancel",
  stop: "Stop",
  working: "Thinking…",

  // The menu.
  screens: {
    path: "Levels",
    boards: "Boards",
    games: "My games",
    learn: "Learn",
    editor: "I am stuck",
    booklet: "For a class",
    settings: "Settings",
  },
  details: {
    classic: "32 pegs, to one in the centre",
    editor: "Help with your own board",
    boards: "Other shapes, and new puzzles",
    learn: "Rules, lessons and famous games",
    games: "All that you have played",
    booklet: "Puzzles to print",
    settings: "Sound and help",
  },
  goOn: "Go on",
  play: "Play",
  classicGame: "Classic game",
  daily: "Puzzle of the day",
  dailyDetail: "A new one every day",
  wonToday: "Won today.",
  streak: (/** @type {number} */ days) => `${count(days, "day")} in a row`,
  /** @type {(earned: number, all: number) => string} */
  starCount: (earned, all) => `${earned} of ${all} stars`,
  aboutLevels:
    "The levels are in the order of how seldom random play wins them. That has not been tried on people, so skip any that holds you up.",
  noGames: "The games that you play will be kept here.",
  isWon: "won",
  deleteGame: (/** @type {string} */ title) => `Delete ${title}`,
  deleted: "The game is deleted.",
  bringBack: "Bring it back",
  sound: "Sound",
  vibration: "Vibration",
  light: "Always show whether I can win",
  judgeAll: "Judge every jump",
  aboutSettings: "The last two count as help. Dark colours and reduced motion follow the settings of your device.",

  // Titles.
  level: (/** @type {number} */ n) => `Level ${n}`,
  dailyTitle: (/** @type {Date} */ day) => `Puzzle of ${day.toLocaleDateString("en-GB", { dateStyle: "long" })}`,
  puzzleTitle: (/** @type {number} */ seed) => `Puzzle ${seed}`,
  yourBoard: "Your board",
  source: (/** @type {string} */ source) => source,
  /** @type {Names} */
  boards: {
    english: "English",
    european: "European (French)",
    french: "European (French)",
    wiegleb: "Wiegleb",
    diamond41: "Diamond 41",
    diamond32: "Diamond 32",
    asymmetric: "Asymmetric",
    hexagon37: "Hexagon",
    "english-cross": "Cross",
    "english-plus": "Plus",
    "english-fireplace": "Fireplace",
    "english-arrow": "Arrow",
    "english-pyramid": "Pyramid",
    "english-diamond": "Diamond",
    "triangle:5": "Triangle 15",
    "triangle:6": "Triangle 21",
    "rect:6x6": "Square 6×6",
    "rect:9x9": "Square 9×9",
    hoppers: "Hoppers",
    "rhombus:6": "Rhombus 36",
    "cube:4x4x4": "Cube 4×4×4",
  },
  /** @type {Names} */
  levelNames: {
    english: "The central game",
    anywhere: "One peg left",
    edge: "Edge to edge",
    corner: "Corner to corner",
  },
  /** @type {Record<string, string>} */
  families: { rect: "Rectangle", triangle: "Triangle", hexagon: "Hexagon", rhombus: "Rhombus" },

  // The board.
  boardLabel: "The board. Use the arrows, and Enter to lift and land.",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  peg: "peg",
  empty: "empty",
  noHole: "no hole",
  isLifted: "lifted",
  canJump: "can jump",
  canLand: "can land here",
  isGoal: "goal",
  inPackage: "to be cleared",
  inCatalyst: "to be left as it is",
  /** @type {(peg: string, holes: string[]) => string} */
  lifted: (peg, holes) => `${peg} is lifted. It can land on ${or(holes)}.`,
  cannotJump: (/** @type {string} */ hole) => `The peg on ${hole} cannot jump.`,
  /** @type {(from: string, over: string, to: string) => string} */
  jumped: (from, over, to) => `${from} jumped over ${over} to ${to}.`,
  goalAny: "Leave one peg",
  goalsByMarks: { exact: "Leave pegs only in the rings", reach: "Fill the rings with pegs" },
  goalExact: (/** @type {string[]} */ holes) =>
    holes.length === 1 ? `Leave one peg, on ${holes[0]}` : `Leave pegs on ${and(holes)} alone`,
  goalReach: (/** @type {string[]} */ holes) => `Bring a peg to ${and(holes)}`,
  restart: "Restart",
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  more: "More",

  // The coach.
  howToPlay:
    "Drag a peg over its neighbour into an empty hole, or tap the peg and then the hole. The neighbour is taken.",
  askForHint: "Not sure? Hint tells you whether you can still win, and gives away no more until you ask.",
  threeStars: (/** @type {number} */ moves) =>
    `For three stars, win with no help in ${count(moves, "move")}. Jumps in a row by the same peg count as one move.`,
  whichPegOver: "There are several ways. Choose the peg to jump over.",
  lights: { solved: "✓ Can be won", impossible: "✗ Lost", unknown: "? Unknown" },
  verdicts: {
    solved: "You can still win.",
    impossible: "You cannot win.",
    unknown: "It is unknown whether you can win.",
  },
  helpSteps: ["Which peg?", "Which jump?", "Show me the way"],
  movePeg: (/** @type {string} */ hole) => `Move the peg on ${hole}.`,
  playJump: (/** @type {string} */ jump) => `Play ${jump}.`,
  unproved: "That is the best found, and is not proved.",
  thinkLonger: "Think longer",
  /** @type {(pegs: number, isFewest: boolean) => string} */
  canLeave: (pegs, isFewest) =>
    isFewest
      ? `The best that you can do is to leave ${count(pegs, "peg")}.`
      : `You can get down to ${count(pegs, "peg")}.`,
  /** @type {(goal: string, holes: string[]) => string} */
  otherFinishes: (goal, holes) => `The last peg cannot end on ${goal}, but it can on ${or(holes)}.`,
  arrowLegend: "A solid arrow wins, a dotted one loses, and a dashed one is unknown.",
  findMistake: "Find my mistake",
  /** @type {(index: number, jump: string, instead: string[]) => string} */
  lostAt: (index, jump, instead) =>
    `Jump ${index}, ${jump}, lost the game: ${or(instead) || "another"} would have kept the win.`,
  lostFromStart: "No jump is to blame: this game could never be won.",
  mistakeUnknown: "The jump that lost it could not be found in time.",
  backToMistake: "Back to the mistake",
  atMistake: (/** @type {string} */ jump) =>
    `Here you played ${jump}, the dotted arrow. Each solid arrow keeps the win.`,
  impossibleStart: "This start can never be won.",
  startsThatWork: "It can be done if one of these holes is empty instead:",
  finishesThatWork: (/** @type {string} */ goal) => `The last peg cannot end on ${goal}, but it can on these:`,
  startsForAnyFinish: "You can leave one peg on another hole, if one of these is empty instead:",
  leaveFew: "You can still try to leave as few pegs as possible.",
  unknownStart:
    "This board is too large to judge quickly, and may be impossible. Hint still gives the best move found.",
  why: "Why?",
  causes: {
    no_pegs: "There are no pegs on the board.",
    empty_goal: "The goal is an empty board, but the peg that jumps last always stays.",
    last_peg_elsewhere: "The last peg is not on the goal, and one peg alone cannot move.",
    too_few_pegs: "There are too few pegs for the goal, and each jump takes one away.",
    no_empty_hole: "There is no empty hole to jump into. Take a peg out first.",
    no_jump: "No jump is left.",
  },

  // The end of a game.
  won: "You have won!",
  /** @type {(jumps: number, moves: number) => string} */
  wonIn: (jumps, moves) => `${count(jumps, "jump")}, in ${count(moves, "move")}.`,
  isShortest: "No game has fewer moves.",
  starForNoHelp: "Win with no help for another star.",
  starForMoves: (/** @type {number} */ moves) => `There is a star for ${count(moves, "move")}.`,
  next: "Next",
  playAgain: "Play again",
  shareResult: "Share",
  /** @type {(moves: number, hadHelp: boolean, streak: number) => string} */
  dailyResult: (moves, hadHelp, streak) =>
    `Won in ${count(moves, "move")}, ${hadHelp ? "with" : "with no"} help.${streak > 1 ? ` ${streak} days in a row.` : ""}`,
  score: (/** @type {number} */ pegs) =>
    `${count(pegs, "peg")} left: ${["", "so close", "very good", "good", "not bad"][pegs] ?? "keep trying"}.`,
  pegsLeft: (/** @type {number} */ pegs) => `${count(pegs, "peg")} left.`,
  stuck: "No jump is left.",
  /** @type {(hole: string, goal: string) => string} */
  endedElsewhere: (hole, goal) => `It stands on ${hole}, and not on ${goal}.`,
  /** @type {(pegs: number, isFewest: boolean) => string} */
  bestWas: (pegs, isFewest) => `The best ${isFewest ? "possible" : "found"} was ${pegs}.`,

  // Lessons and guides.
  rules: "Rules",
  rulesText: [
    "A peg jumps over its neighbour into the empty hole just behind it. The neighbour is removed. Leave one peg to win; if a hole has a golden ring, leave it there.",
    "Several jumps in a row by the same peg count as one move.",
    "Drag a peg, or tap it and then the hole. On a keyboard, the arrows move about the board, Enter lifts and lands, Esc puts a peg down, and Ctrl+Z undoes.",
  ],
  purgesTitle: "Purges",
  aboutPurges:
    "A purge is a few jumps that clear a package of pegs, and leave all else as it was. A few purges are far easier to remember than thirty jumps. Practise each:",
  purges: {
    jumps: "Plain jumps",
    two: "Purge of two",
    three: "Purge of three",
    four: "Purge of four",
    block: "Block purge",
    l: "L purge",
    triangle: "Triangle purge",
    six: "Purge of six",
  },
  newPurge: (/** @type {string} */ name) => `A new trick: ${name}.`,
  purgeStep: "Clear the pegs marked ×. Borrow the holes marked ↻, and leave them as they were.",
  plainStep: "Follow the arrow.",
  strayed: "These jumps seem not to lead to the end of this step.",
  lessonBeginsElsewhere: "The lesson begins at another position.",
  /** @type {(step: number, steps: number, name: string) => string} */
  stepOf: (step, steps, name) => `Step ${step} of ${steps}: ${name}.`,
  /** @type {(number: number, all: number, jump: string) => string} */
  guideStep: (number, all, jump) => `Jump ${number} of ${all} is ${jump}. Play it yourself, or let me.`,
  nextJump: "Next jump",
  toTheEnd: "To the end",
  tryStep: "Try again",
  toLesson: "Go there",
  showMe: "Show me",
  lesson: "The lesson",
  lessons: "Lessons",
  centralLesson: "The central game by heart",
  centralLessonDetail: "A few purges in place of 31 jumps",
  impossibleLesson: "The famous impossible start",
  impossibleLessonDetail: "The European board with its centre empty",
  famous: "Famous solutions",
  withDiagonals: "with diagonals",

  // The tabs.
  tabs: { solve: "Solve", moves: "Moves", share: "Share" },
  lookFor: "Look for",
  find: "Find",
  objectives: {
    any_solution: "A solution",
    fewest_moves: "The fewest moves",
    longest_sweep: "The longest move",
    fewest_pegs: "The fewest pegs left",
    most_pegs: "The most pegs left",
  },
  conditions: "More conditions",
  anyVacancy: "From a full board with any one hole empty",
  marked: "Pegs that are never taken; after a colon, where one must end",
  watch: "A peg that waits, and makes the last move",
  toCount: "Count the",
  count: "Count",
  counts: {
    solutions: "Solutions",
    shortest: "Shortest solutions",
    by_finish: "Games by pegs left",
    positions: "Positions",
  },
  help: "Help",
  teachMe: "Teach me from here",
  editPosition: "Edit this position",
  afterJumps: (/** @type {number} */ jumps) => (jumps === 0 ? "at the start" : `after jump ${jumps}`),
  forget: "Remove this result",
  impossible: "It cannot be done.",
  undecided: "It is unknown whether it can be done.",
  canEndOn: (/** @type {string[]} */ holes) => `The last peg can end on ${or(holes)} instead.`,
  canStartFrom: (/** @type {string[]} */ holes) => `It can be done if you start with ${or(holes)} empty.`,
  reasons: {
    class: "A colouring of the holes rules the goal out.",
    pagoda: "A sum over the pegs that no jump can raise rules the goal out.",
    integer: "A count of how often each jump would have to be played rules the goal out.",
    search: "Every way to play was tried.",
  },
  limits: {
    time: "The time ran out.",
    memory: "It needs more memory than there is here.",
    cancelled: "It was cancelled.",
    disk: "A file could not be written.",
  },
  fromVacancy: (/** @type {string} */ hole) => `Start with ${hole} empty.`,
  /** @type {(jumps: number, moves: number) => string} */
  solvedIn: (jumps, moves) => `Solved in ${count(jumps, "jump")} (${count(moves, "move")}).`,
  /** @type {(pegs: number, jumps: number) => string} */
  leaves: (pegs, jumps) => `${count(pegs, "peg")} left after ${count(jumps, "jump")}.`,
  longestMove: (/** @type {number} */ jumps) => `Its longest move has ${count(jumps, "jump")}.`,
  isBest: "It is proved that no game does better.",
  /** @type {Record<"moves" | "sweep" | "pegs", (bound: number) => string>} */
  notProvedBest: {
    moves: (bound) => `It is not proved shortest; no game has fewer than ${count(bound, "move")}.`,
    sweep: (bound) => `It is not proved longest; no move has more than ${count(bound, "jump")}.`,
    pegs: (bound) => `It is not proved best; no game does better than ${count(bound, "peg")}.`,
  },
  /** @type {(best: number, least: number) => string} */
  shortestSoFar: (best, least) => `Thinking… Best so far ${count(best, "move")}; at least ${least}.`,
  /** @type {(solutions: bigint, moves?: number) => string} */
  solutions: (solutions, moves) =>
    `${count(solutions, "solution")}${moves === undefined ? "" : ` in ${count(moves, "move")}`}.`,
  /** @type {(games: number, rating: number) => string} */
  chance: (games, rating) => `Random play wins one game in ${number(games)}, which is a rating of ${rating}.`,
  gamesInAll: (/** @type {bigint} */ games) => `${count(games, "game")} in all.`,
  censusTotal: (/** @type {number} */ total) => `${count(total, "position")} can arise.`,
  censusSoFar: "These were finished.",
  censusColumns: ["Jumps", "Positions"],
  finishColumns: ["Pegs left", "Games"],
  noJumpsYet: "No jump has been played yet.",
  earlierTries: "Earlier tries",

  // Proofs.
  proof: "The proof",
  drawProof: "Draw it on the board",
  hideProof: "Hide the proof",
  /** @type {(part: number, parts: number) => string} */
  nextPart: (part, parts) => `Next part (${part} of ${parts})`,
  noShortProof: "No short proof was found: only trying every way shows it.",
  caseOf: (/** @type {string} */ hole) => `Suppose that the last peg is to end on ${hole}.`,
  /** @type {(now: number[], odd?: string, goal?: number[]) => string} */
  colouring: (now, odd, goal) =>
    `Any three holes in a line have the colours A, B and C. So a jump turns each colour's count of pegs from odd to even, or back. There are ${onColours(now)}: ` +
    (odd ? `${odd} will always differ from the other two in that. ` : "they will always be all even or all odd. ") +
    (goal
      ? `But the goal has ${onColours(goal)}.`
      : odd
        ? `So a last peg must stand on ${odd}.`
        : "But one peg makes one count odd and two even."),
  /** @type {(now: number, goal?: number) => string} */
  parity: (now, goal) =>
    `Any line of three has two of the holes marked X, or none. They hold ${count(now, "peg")}, so that number stays ${now % 2 ? "odd" : "even"}. ` +
    (goal === undefined
      ? `So a last peg must stand ${now % 2 ? "on" : "off"} them.`
      : `But the goal has ${goal} there.`),
  /** @type {(sum: string, goal: string) => string} */
  weights: (sum, goal) =>
    `Add up the numbers on the pegs. A jump empties two holes and fills a third, whose number is never more than those two together, so the total never rises. It is ${sum}, and the goal needs ${goal}.`,
  tree: (/** @type {number} */ cases) =>
    `Forget the order of the jumps, and ask only how often a win would play each. The answers fall into ${count(cases, "case")}, and a sum over the holes rules out every one. That is too long to check by hand.`,
  searched: (/** @type {number} */ positions) =>
    `Every way to play was tried. A checked list of ${count(positions, "position")} has none that wins, and each jump leads back into the list or to a position that is lost.`,

  // Sharing.
  link: "Link to this game",
  localLink:
    "This link works only on this computer, while its server runs. To share the game with others, send its moves or a picture.",
  copy: "Copy",
  copied: "Copied.",
  notCopied: "The browser refused to copy. Select this text, and copy it by hand:",
  movesAsText: "The moves",
  notation: "Notation",
  /** @type {Record<string, string>} */
  notations: {
    algebraic: "Column and row",
    numbers: "Numbers",
    letters: "Letters",
    pairs: "Pairs of letters",
    rowcol: "Row:column",
    wolstenholme: "Wolstenholme's words",
  },
  picture: "Picture of each move",

  // Boards and puzzles.
  board: "Board",
  newPuzzle: "A new puzzle",
  makePuzzle: "Make a puzzle",
  difficulty: "Difficulty",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
  size: "Pegs",
  usual: "Usual",
  anySize: "A board of any size",
  shape: "Shape",
  side: "Side",
  width: "Width",
  height: "Height",
  ownBoards: "To draw a board of your own, or to paste a graph or a list of lines, choose I am stuck in the menu.",
  puzzleCount: "Puzzles",
  symmetric: "Symmetric patterns",
  numbered: "Number the holes",
  makeBooklet: "Make a booklet",
  print: "Print, or save as PDF",
  bookletTitle: "Peg solitaire puzzles",
  pupilName: "Name",
  pupilDate: "Date",
  bookletRules:
    "A dark disc is a peg. It jumps along a line, over its neighbour, into the empty hole just behind. The neighbour is removed. Jump until one peg is left. Write each jump below the puzzle: the hole where it starts, and the hole where it lands.",
  answers: "Answers",
  aboutAnswers: (/** @type {number} */ seed) =>
    `The arrow shows the first jump. A puzzle may have other solutions too. The rating in brackets says how seldom random play wins; it has not been tried on people. Made by pegsol, from the seed ${seed}.`,

  // The editor.
  tools: { pegs: "Pegs", holes: "Holes", goal: "Goal", paste: "Paste" },
  toolTips: {
    pegs: "Tap the holes until the board looks like yours.",
    holes: "Tap a place to make it a hole, or to take the hole away.",
    goal: "Tap the holes on which pegs must end.",
    paste: "Use any marks for pegs and holes. A graph works too, such as graph6:IheA@GUAo.",
  },
  pasteHere: "Paste or type a board",
  swap: "Swap",
  fill: "All",
  clear: "None",
  blank: "Blank",
  enlarge: "Larger",
  goals: { any: "One peg anywhere", exact: "Only the rings have pegs", reach: "Fill the rings" },
  lattice: "Jumps",
  lattices: { square: "Straight", diagonal: "Diagonal too", triangular: "Triangular" },
  playIt: "Play it",
  canIWin: "Can I win?",
  wasRead: "Check that this is your board.",
  takeReading: "Other way",
  takeAsDrawn: "It is right",
  readingNumber: (/** @type {number} */ n) => `Reading ${n}`,
  needsHoles: "The board has no holes yet. Choose Holes, and tap where they are.",
  needsTargets: "The goal has no hole yet. Choose Goal, and tap one; or take one peg anywhere.",

  // Notices.
  tryAgain: "Try again",
  reload: "Reload",
  updateReady: "A new version of pegsol is ready. Your games will be kept.",
  updated: "pegsol has been updated. Your games are under My games, in the menu.",
  brokenLink: "This link is damaged or cut short, or comes from a newer pegsol.",
  damagedStorage: "Something that was saved could not be read. It has been set aside, and all else is kept.",
  unplayableGame: "Your last game could not be opened. It is still under My games.",
  notSaved: "This browser does not let the game be saved. To keep it, take its link: More, then Share.",
  noEngine:
    "The solver cannot be reached. Check your connection; or if pegsol serve has ended, start it again. Nothing is lost.",
  oldBrowser: "This browser is too old for hints and solving. They need Safari 16.4, Chrome 110 or Firefox 115.",
  /** @type {(line: number, column: number) => string} */
  place: (line, column) => `Line ${line}, column ${column}: `,

  /** @type {Partial<Wording<Fault>>} These are the messages whose English speaks of the command line. */
  faults: {
    internal: () => "A fault in pegsol stopped this work. Your game is safe, and you can go on.",
    two_readings: () => "The board can be read in two ways. Choose one.",
    unknown_name: () => "This is neither a board nor the name of one.",
    short_row: ({ row, cells, expected }) => `row ${row} has ${cells} cells and not ${expected}, as if cut short.`,
    long_row: ({ row, cells, expected }) => `row ${row} has ${cells} cells and not ${expected}; take out the surplus.`,
    misaligned: ({ row }) => `row ${row} does not line up with the others; fill the corners with #.`,
    joined_rows: ({ row }) => `row ${row} is several rows whose line breaks were lost; put them back.`,
    missing_rows: ({ row }) => `beside row ${row}, a part of the board is missing, as if the paste were cut off.`,
    disconnected: ({ row }) => `row ${row} has holes that do not touch the rest of the board.`,
    stray_mark: ({ row, mark }) => `row ${row} has a stray ${mark}, which is neither the peg nor the empty hole.`,
    unclear_tabs: ({ row }) => `row ${row} is indented with a tab, whose width cannot be told; use spaces.`,
    two_boards: ({ boards }) => `the text holds ${boards} boards, of which the second begins here; paste one.`,
    unfit_notation: () => "This notation has no names for this board's holes.",
    off_board: ({ cell }) => `${cell} is off the board.`,
    no_peg_to_mark: ({ hole }) => `There is no peg on ${hole}.`,
    not_one_peg: () => "Write the hole of one peg, such as a4; or a4:g4 if it must end on g4.",
    bad_size: (fault) =>
      "least" in fault
        ? `On this board, choose from ${fault.least} to ${fault.most} pegs.`
        : "The size could not be read.",
    too_easy: () => "Puzzles this small are too easy for that. Choose more pegs.",
    none_found: () => "No solvable position of that size was found. Choose fewer pegs.",
    too_few: ({ found }) => `Only ${found} different puzzles were found. Ask for fewer.`,
    too_few_exist: ({ found }) => `Only ${found} such puzzles exist. Ask for fewer.`,
  },
  /** @type {Partial<Wording<Note>>} */
  notes: {
    lattice: () => "By its shape, the board is triangular.",
    centred: () => "The rows were centred.",
    no_start: ({ vacant }) => `No start was given, so ${vacant} is empty.`,
    folded: () => "The list was taken for the holes of this board.",
    other_reading: () => "It can be read in another way too.",
  },
};
