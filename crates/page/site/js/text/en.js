/** @import {Message} from "../types.js" */
/** @typedef {Record<string, string>} Names */
/** @typedef {Record<string, ((message: Message) => string) | undefined>} Messages */

const number = new Intl.NumberFormat("en").format;
/** @type {(count: number | bigint, noun: string) => string} */
const count = (count, noun) => `${number(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
/** @param {string[]} items */
const and = (items) => new Intl.ListFormat("en-GB").format(items);
/** @param {string[]} items */
const or = (items) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);

export const en = {
  title: "pegsol: play, learn and solve peg solitaire",
  tabs: /** @type {Names} */ ({
    play: "Play",
    boards: "Boards",
    editor: "I am stuck",
    learn: "Learn",
    study: "Solve",
    share: "Share",
  }),
  rules: "Rules",
  rulesText: [
    "A peg jumps over its neighbour into the empty hole just behind it. The neighbour is removed. Leave one peg to win; if a hole has a dotted ring, leave it there.",
    "Drag a peg, or tap it and then the hole. On a keyboard, the arrows move about the board, Enter lifts and lands, and Ctrl+Z undoes.",
    "Several jumps in a row by the same peg count as one move.",
  ],
  howToMove: "Drag a peg over its neighbour into an empty hole, or tap the peg and then the hole.",
  close: "Close",
  cancel: "Cancel",
  working: "Thinking…",
  ready: "Ready to play.",
  restart: "Restart",
  undo: "Undo",
  redo: "Redo",
  next: "Next jump",

  boardLabel: "The board. Use the arrows, and Enter to lift and land.",
  peg: "peg",
  empty: "empty",
  noHole: "no hole",
  isLifted: "lifted",
  canJump: "can jump",
  canLand: "can land here",
  isGoal: "goal",
  pegs: (/** @type {number} */ n) => count(n, "peg"),
  jumps: (/** @type {number} */ n) => count(n, "jump"),
  moves: (/** @type {number} */ n) => count(n, "move"),
  /** @type {(peg: string, holes: string[]) => string} */
  lifted: (peg, holes) => `${peg} is lifted. It can land on ${or(holes)}.`,
  whichPegOver: "There are several ways. Choose the peg to jump over.",
  cannotJump: (/** @type {string} */ hole) => `Nothing on ${hole} can jump.`,
  /** @type {(from: string, over: string, to: string) => string} */
  jumped: (from, over, to) => `${from} jumped over ${over} to ${to}.`,
  goalAny: "Leave one peg",
  goalMarked: "Reach the marked position",
  goalExact: (/** @type {string[]} */ holes) =>
    holes.length === 1 ? `Leave one peg, on ${holes[0]}` : `Leave pegs on ${and(holes)} alone`,
  goalReach: (/** @type {string[]} */ holes) => `Bring a peg to ${and(holes)}`,

  help: "Help",
  helpSteps: ["Can I still win?", "Which peg?", "Which jump?", "Show me the way"],
  verdicts: /** @type {Names} */ ({
    solved: "You can still win.",
    impossible: "This position cannot be won.",
    unknown: "It is unknown whether this can be won.",
  }),
  judged: /** @type {Names} */ ({
    solved: "Winning (solid):",
    impossible: "Losing (dotted):",
    unknown: "Unknown (dashed):",
  }),
  /** @type {(pegs: number, isFewest: boolean) => string} */
  canLeave: (pegs, isFewest) =>
    isFewest
      ? `The best that you can do is to leave ${count(pegs, "peg")}.`
      : `You can get down to ${count(pegs, "peg")}.`,
  movePeg: (/** @type {string} */ hole) => `Move the peg on ${hole}.`,
  playJump: (/** @type {string} */ jump) => `Play ${jump}.`,
  light: "Always show whether I can win",
  judgeAll: "Judge every jump",
  jumpList: "Jumps",
  won: "You have won!",
  /** @type {(jumps: number, moves: number) => string} */
  wonIn: (jumps, moves) => `${count(jumps, "jump")}, in ${count(moves, "move")}.`,
  stuck: "No jump is left.",
  findLoss: "Where did I lose?",
  /** @type {(index: number, jump: string, instead: string[]) => string} */
  lostAt: (index, jump, instead) =>
    `Jump ${index}, ${jump}, lost the game. ${or(instead) || "Another jump"} would have kept the win.`,
  lostFromStart: "No jump is to blame: this game could never be won.",
  backToLoss: "Go back to that jump",
  impossibleStart: "This problem is impossible",
  unknownStart: "This problem is too large to judge quickly, and may be impossible.",
  why: "Why?",
  anotherBoard: "Choose a board",

  classics: "Boards and classic puzzles",
  boards: /** @type {Names} */ ({
    english: "English",
    european: "European",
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
  }),
  puzzles: "New puzzles",
  daily: "Puzzle of the day",
  dailyTitle: (/** @type {Date} */ day) => `Puzzle of ${day.toLocaleDateString("en-GB", { dateStyle: "long" })}`,
  puzzleTitle: (/** @type {number} */ seed) => `Puzzle ${seed}`,
  puzzleHere: "Or make one on the board that is open. Each can be solved.",
  difficulty: "Difficulty",
  difficulties: /** @type {Names} */ ({ easy: "Easy", medium: "Medium", hard: "Hard" }),
  size: "Pegs",
  usual: "Usual",
  newPuzzle: "Make a puzzle",
  previousGame: "Back to my last game",

  yourBoard: "Your board",
  tapToEdit: "Tap the holes until it looks like yours",
  stuckTitle: "Stuck on your own board?",
  stuckText: "Tap in its pegs, or paste it below. For another shape, choose one under Boards, or change the holes.",
  playIt: "Play it",
  tapChanges: "A tap changes:",
  tools: /** @type {Names} */ ({ pegs: "Pegs", holes: "Holes", goal: "Goal" }),
  fill: "All pegs",
  clear: "No pegs",
  goals: /** @type {Names} */ ({
    any: "One peg anywhere",
    exact: "Only the marked holes",
    reach: "Reach the marked holes",
  }),
  lattice: "Jumps",
  lattices: /** @type {Names} */ ({
    square: "Along rows and columns",
    diagonal: "Diagonals too",
    triangular: "Triangular",
  }),
  paste: "Paste a board",
  readIt: "Read it",
  wasRead: "Check that the board shown is yours.",
  takeReading: "Read it like this",

  lesson: "A lesson",
  lessonText:
    "A purge clears a package of pegs and leaves all else as it was. A few purges are far easier to remember than thirty jumps.",
  teachMe: "Teach me from here",
  newLesson: "New lesson from here",
  purges: /** @type {Names} */ ({
    jumps: "Jumps",
    two: "Two",
    three: "Three",
    four: "Four",
    block: "Block",
    l: "L",
    triangle: "Triangle",
    six: "Six",
  }),
  /** @type {(pegs: string[], catalyst: string[]) => string} */
  purgeStep: (pegs, catalyst) =>
    `Clear the package × (${pegs.join(" ")}). Use the catalyst ↻ (${and(catalyst)}), and give it back as it was.`,
  plainStep: "Play the plain jumps that the arrow shows.",
  strayed: "That is not the lesson's jump. Try the step again.",
  lessonDone: "That is the whole lesson. Now try it without the arrows.",
  tryStep: "Try this step again",
  showJumps: "Show the jumps",
  inPackage: "in the package",
  inCatalyst: "in the catalyst",
  famous: "Famous solutions",
  famousText: "Choose one, and step through it with Next jump.",
  withDiagonals: "with diagonals",

  solveTitle: "From this position",
  solve: "Solve",
  shortest: "Find the shortest",
  /** @type {(jumps: number, moves: number) => string} */
  solvedIn: (jumps, moves) => `Solved in ${count(jumps, "jump")} (${count(moves, "move")}).`,
  isShortest: "No solution has fewer moves.",
  atLeast: (/** @type {number} */ moves) => `It is not proved shortest; none has fewer than ${count(moves, "move")}.`,
  /** @type {(best: number, least: number) => string} */
  shortestSoFar: (best, least) => `Best so far ${count(best, "move")}; at least ${least}`,
  limits: /** @type {Names} */ ({
    time: "The time ran out.",
    memory: "It needs more memory than there is here.",
    cancelled: "It was cancelled.",
  }),
  reasons: /** @type {Names} */ ({
    class: "No jump changes a position's class, and the goal is not in this one's.",
    pagoda: "The holes can be weighed so that no jump gains weight, and the pegs are too light for the goal.",
    integer: "No whole numbers of jumps, in any order, add up to the goal.",
    search: "Every way to play was tried.",
  }),
  otherFinishes: (/** @type {string[]} */ holes) => `The class allows a last peg on ${or(holes)}.`,
  otherStarts: (/** @type {string[]} */ holes) => `The class allows this goal from a start with ${or(holes)} empty.`,
  noShortProof: "No short proof was found: only the search shows it.",
  caseOf: (/** @type {string} */ hole) => `Suppose that the last peg is on ${hole}.`,
  /** @type {(pegs: number[], odd?: number) => string} */
  colouring: ([a, b, c], odd) =>
    `Any three holes in a line have the colours A, B and C, so a jump changes each colour's count by one. Now there are ${a} pegs on A, ${b} on B and ${c} on C. ` +
    (odd === undefined
      ? "The counts will always be all even or all odd, and the goal's are not."
      : `${"ABC"[odd]} will always differ from the other two in being odd or even, so a last peg could stand only on ${"ABC"[odd]}. The goal does not fit the colouring.`),
  parity: (/** @type {number} */ pegs) =>
    `Any line of three holds two of the holes marked X, or none. Now they have ${count(pegs, "peg")}, so that number stays ${pegs % 2 ? "odd" : "even"}. The goal does not fit that.`,
  /** @type {(start: string, goal: string) => string} */
  weights: (start, goal) =>
    `With these weights, no jump makes the pegs heavier. They weigh ${start} now, and the goal needs ${goal}.`,
  tree: (/** @type {number} */ cases) =>
    `A win plays each jump a whole number of times. Those numbers fall into ${count(cases, "case")}, and weights of the holes rule out each.`,
  searched: (/** @type {number} */ positions) =>
    `A checked list of ${count(positions, "position")} holds this one, and none that meets the goal. Each jump leads from the list back into it, or to a position that weights of the holes rule out.`,
  countTitle: "Counts",
  countSolutions: "Count the solutions",
  countPositions: "Count the positions",
  /** @type {(solutions: bigint, chance: number) => string} */
  counted: (solutions, chance) =>
    `${count(solutions, "solution")}.${chance > 0 ? ` Random play wins one game in ${number(Number((1 / chance).toPrecision(3)))}.` : ""}`,
  censusTotal: (/** @type {number} */ total) => `${count(total, "position")} can arise.`,
  censusSoFar: "These layers were finished.",
  censusColumns: ["Jumps", "Positions"],

  link: "Link to this game",
  copy: "Copy",
  copied: "Copied",
  movesTitle: "Moves",
  notation: "Notation",
  picture: "Picture of each move",

  brokenLink: "This link is broken, or comes from a newer pegsol.",
  damagedStorage: "The saved game could not be read. It has been set aside, and a new one begun.",
  noEngine: "The engine cannot be reached. If pegsol serve has ended, start it again.",
  /** @type {(line: number, column: number) => string} */
  place: (line, column) => `Line ${line}, column ${column}: `,
  otherFault: (/** @type {string} */ text) => text[0].toUpperCase() + text.slice(1),
  faults: /** @type {Messages} */ ({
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
    bad_size: ({ least, most, text }) => (least ? `On this board, choose from ${least} to ${most} pegs.` : text),
    too_easy: () => "Puzzles this small are too easy for that. Choose more pegs.",
    none_found: () => "No solvable position of that size was found. Choose fewer pegs.",
  }),
  notes: /** @type {Messages} */ ({
    lattice: () => "By its shape, the board is triangular.",
    two_notations: ({ taken, other }) => `The moves were read as ${taken}. They are legal as ${other} too, and differ.`,
    notation: ({ taken }) => `The moves were read as ${taken}.`,
    other_reading: () => "It can be read in another way too.",
  }),
};
