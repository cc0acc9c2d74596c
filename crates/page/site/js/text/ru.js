import { faults, notes } from "./ru-messages.js";

const number = new Intl.NumberFormat("ru").format;
const plurals = new Intl.PluralRules("ru");
/** @type {(count: number | bigint, one: string, few: string, many: string) => string} */
const count = (count, one, few, many) =>
  `${number(count)} ${/** @type {Record<string, string>} */ ({ one, few })[plurals.select(Number(BigInt(count) % 100n))] ?? many}`;
/** @param {string[]} items */
const and = (items) => new Intl.ListFormat("ru").format(items);
/** @param {string[]} items */
const or = (items) => new Intl.ListFormat("ru", { type: "disjunction" }).format(items);
/** @param {number} n */
const pegs = (n) => count(n, "фишка", "фишки", "фишек");
/** @param {number} n */
const jumps = (n) => count(n, "прыжок", "прыжка", "прыжков");
/** @param {number} n */
const moves = (n) => count(n, "ход", "хода", "ходов");
/** @param {number} n */
const daysInRow = (n) => `${count(n, "день", "дня", "дней")} подряд`;
/** @param {number[]} counts */
const onColours = ([a, b, c]) => `${a} на A, ${b} на B и ${c} на C`;

/** @type {typeof import("./en.js").en} */
export const ru = {
  title: "pegsol: солитер «Йога» — играйте, учитесь, решайте",
  appName: "Солитер «Йога»",
  number,
  pegs,
  jumps,
  moves,
  when: (date) => date.toLocaleString("ru", { dateStyle: "medium", timeStyle: "short" }),
  menu: "Меню",
  close: "Закрыть",
  cancel: "Отмена",
  stop: "Хватит",
  working: "Думаю…",

  // The menu.
  screens: {
    path: "Уровни",
    boards: "Доски",
    games: "Мои партии",
    learn: "Уроки",
    editor: "Я в тупике",
    booklet: "Для класса",
    settings: "Настройки",
  },
  details: {
    classic: "Из 32 фишек — одна в центре",
    editor: "Помощь с вашей доской",
    boards: "Другие формы и новые задачи",
    learn: "Правила и известные партии",
    games: "Всё, что вы сыграли",
    booklet: "Задачи для печати",
    settings: "Звук и подсказки",
  },
  goOn: "Продолжить",
  play: "Играть",
  classicGame: "Классика",
  daily: "Задача дня",
  dailyDetail: "Каждый день новая",
  wonToday: "Сегодня решена.",
  streak: daysInRow,
  starCount: (earned, all) => `Звёзд: ${earned} из ${all}`,
  aboutLevels:
    "Уровни идут по тому, насколько редко их выигрывает случайная игра. На людях этот порядок не проверялся, поэтому трудный уровень можно пропустить.",
  noGames: "Здесь будут храниться ваши партии.",
  isWon: "победа",
  deleteGame: (title) => `Удалить: ${title}`,
  deleted: "Партия удалена.",
  bringBack: "Вернуть",
  sound: "Звук",
  vibration: "Вибрация",
  light: "Всегда показывать, можно ли выиграть",
  judgeAll: "Оценивать все прыжки",
  aboutSettings: "Последние две настройки считаются подсказками. Тёмная тема и анимация следуют настройкам устройства.",

  // Titles.
  level: (n) => `Уровень ${n}`,
  dailyTitle: (day) => `Задача на ${day.toLocaleDateString("ru", { dateStyle: "long" })}`,
  puzzleTitle: (seed) => `Задача ${seed}`,
  yourBoard: "Ваша доска",
  source: (source) => source.replace("Bergholt", "Бергхольт").replace("Bell", "Белл"),
  boards: {
    english: "Английская",
    european: "Европейская, французская",
    french: "Европейская, французская",
    wiegleb: "Виглеба",
    diamond41: "Ромб 41",
    diamond32: "Ромб 32",
    asymmetric: "Асимметрия",
    hexagon37: "Соты",
    "english-cross": "Крест",
    "english-plus": "Плюс",
    "english-fireplace": "Камин",
    "english-arrow": "Стрела",
    "english-pyramid": "Пирамида",
    "english-diamond": "Ромб",
    "triangle:5": "Треугольник 15",
    "triangle:6": "Треугольник 21",
    "rect:6x6": "Квадрат 6×6",
    "rect:9x9": "Квадрат 9×9",
    hoppers: "Лягушки",
    "rhombus:6": "Ромб 36",
    "cube:4x4x4": "Куб 4×4×4",
  },
  levelNames: { english: "Классика", anywhere: "Одна фишка", edge: "С края на край", corner: "Из угла в угол" },
  families: { rect: "Прямоугольник", triangle: "Треугольник", hexagon: "Шестиугольник", rhombus: "Ромб" },

  // The board.
  boardLabel: "Доска. Стрелки перемещают, клавиша ввода поднимает и ставит фишку.",
  zoomIn: "Крупнее",
  zoomOut: "Мельче",
  peg: "фишка",
  empty: "пусто",
  noHole: "нет лунки",
  isLifted: "поднята",
  canJump: "может прыгнуть",
  canLand: "сюда можно прыгнуть",
  isGoal: "цель",
  inPackage: "нужно снять",
  inCatalyst: "нужно оставить как есть",
  lifted: (peg, holes) => `Фишка ${peg} поднята. Можно прыгнуть на ${or(holes)}.`,
  cannotJump: (hole) => `Фишка ${hole} не может прыгнуть.`,
  jumped: (from, over, to) => `Прыжок с ${from} через ${over} на ${to}.`,
  goalAny: "Оставьте одну фишку",
  goalsByMarks: { exact: "Оставьте фишки только в кольцах", reach: "Займите фишками кольца" },
  goalExact: (holes) => (holes.length === 1 ? `Оставьте одну фишку на ${holes[0]}` : `Оставьте только ${and(holes)}`),
  goalReach: (holes) => `Доведите фишку до ${and(holes)}`,
  restart: "Сначала",
  undo: "Назад",
  redo: "Вперёд",
  hint: "Совет",
  more: "Ещё",

  // The coach.
  howToPlay:
    "Перетащите фишку через соседнюю в пустую лунку или нажмите на фишку, а затем на лунку. Соседняя снимается.",
  askForHint: "Сомневаетесь? «Совет» скажет, можно ли ещё выиграть, и ничего больше, пока вы не спросите.",
  threeStars: (fewest) =>
    `Три звезды — за победу без подсказок за ${moves(fewest)}. Прыжки подряд одной фишкой — это один ход.`,
  whichPegOver: "Путей несколько. Выберите, через какую фишку прыгнуть.",
  lights: { solved: "✓ Можно", impossible: "✗ Нельзя", unknown: "? Неясно" },
  verdicts: {
    solved: "Выиграть ещё можно.",
    impossible: "Выиграть нельзя.",
    unknown: "Неизвестно, можно ли выиграть.",
  },
  helpSteps: ["Какой фишкой?", "Какой прыжок?", "Весь путь"],
  movePeg: (hole) => `Ходите фишкой ${hole}.`,
  playJump: (jump) => `Сыграйте ${jump}.`,
  unproved: "Это лучшее из найденного, без доказательства.",
  thinkLonger: "Подумать ещё",
  canLeave: (left, isFewest) =>
    isFewest ? `В лучшем случае останется ${pegs(left)}.` : `Может остаться ${pegs(left)}.`,
  otherFinishes: (goal, holes) => `Последнюю фишку нельзя оставить на ${goal}, но можно на ${or(holes)}.`,
  arrowLegend: "Сплошная стрелка выигрывает, точки — проигрыш, штрихи — неизвестно.",
  findMistake: "Где ошибка?",
  lostAt: (index, jump, instead) => `Ошибка — прыжок № ${index}, ${jump}; выигрывал ${or(instead) || "другой"}.`,
  lostFromStart: "Ошибки не было: эту партию нельзя было выиграть с самого начала.",
  mistakeUnknown: "Найти ошибочный прыжок не хватило времени.",
  backToMistake: "К ошибке",
  atMistake: (jump) => `Здесь вы сыграли ${jump} (стрелка из точек). Любая сплошная стрелка сохраняет выигрыш.`,
  impossibleStart: "Это начало выиграть нельзя.",
  startsThatWork: "Получится, если вначале пуста одна из этих лунок:",
  finishesThatWork: (goal) => `Закончить на ${goal} нельзя, но можно здесь:`,
  startsForAnyFinish: "Одну фишку можно оставить в другой лунке, если вначале пуста одна из этих:",
  leaveFew: "Попробуйте оставить как можно меньше фишек.",
  unknownStart: "Доска слишком велика для быстрой проверки и может быть неразрешима. «Совет» всё равно предложит ход.",
  why: "Почему?",
  causes: {
    no_pegs: "На доске нет фишек.",
    empty_goal: "Цель — пустая доска, но фишка, прыгнувшая последней, всегда остаётся.",
    last_peg_elsewhere: "Последняя фишка стоит не на цели, а одна она ходить не может.",
    too_few_pegs: "Для цели не хватает фишек, а каждый прыжок снимает ещё одну.",
    no_empty_hole: "Нет пустой лунки для прыжка. Сначала уберите одну фишку.",
    no_jump: "Прыжков больше нет.",
  },

  // The end of a game.
  won: "Победа!",
  wonIn: (played, made) => `${jumps(played)} за ${moves(made)}.`,
  isShortest: "Короче не бывает.",
  starForNoHelp: "Ещё звезда — без подсказок.",
  starForMoves: (fewest) => `Есть звезда за ${moves(fewest)}.`,
  next: "Дальше",
  playAgain: "Ещё раз",
  shareResult: "Поделиться",
  dailyResult: (made, hadHelp, streak) =>
    `Решена за ${moves(made)}, ${hadHelp ? "с подсказками" : "без подсказок"}.${streak > 1 ? ` ${daysInRow(streak)}.` : ""}`,
  score: (left) => `${pegs(left)}: ${["", "почти", "очень хорошо", "хорошо", "неплохо"][left] ?? "попробуйте ещё"}.`,
  pegsLeft: (left) => `В конце ${pegs(left)}.`,
  stuck: "Прыжков больше нет.",
  endedElsewhere: (hole, goal) => `Она стоит на ${hole}, а не на ${goal}.`,
  bestWas: (left, isFewest) => `Лучший ${isFewest ? "возможный" : "найденный"} итог — ${left}.`,

  // Lessons and guides.
  rules: "Правила",
  rulesText: [
    "Фишка прыгает через соседнюю в пустую лунку сразу за ней. Соседняя фишка снимается. Чтобы выиграть, оставьте одну фишку; если лунка обведена золотым кольцом, оставьте её там.",
    "Несколько прыжков подряд одной фишкой считаются одним ходом.",
    "Перетащите фишку или нажмите на неё, а затем на лунку. На клавиатуре стрелки перемещают по доске, Enter поднимает и ставит фишку, Esc опускает её, Ctrl+Z отменяет прыжок.",
  ],
  purgesTitle: "Связки",
  aboutPurges:
    "Связка — это несколько прыжков, которые снимают группу фишек, а всё остальное оставляют как было. Несколько связок запомнить куда легче, чем тридцать прыжков. Потренируйте каждую:",
  purges: {
    jumps: "Простые прыжки",
    two: "Двойка",
    three: "Тройка",
    four: "Четвёрка",
    block: "Блок",
    l: "Уголок",
    triangle: "Треугольник",
    six: "Шестёрка",
  },
  newPurge: (name) => `Новый приём: ${name}.`,
  purgeStep: "Снимите фишки с ×. Лунками с ↻ можно пользоваться, но верните их как было.",
  plainStep: "Ходите по стрелке.",
  strayed: "Похоже, эти прыжки не ведут к концу шага.",
  lessonBeginsElsewhere: "Урок начинается с другой позиции.",
  stepOf: (step, steps, name) => `Шаг ${step} из ${steps}: ${name}.`,
  guideStep: (index, all, jump) => `Прыжок ${index} из ${all}: ${jump}. Сделайте его сами или доверьте мне.`,
  nextJump: "Прыжок",
  toTheEnd: "До конца",
  tryStep: "Ещё раз",
  toLesson: "Перейти",
  showMe: "Показать",
  lesson: "Урок",
  lessons: "Уроки",
  centralLesson: "Классика наизусть",
  centralLessonDetail: "Несколько связок вместо 31 прыжка",
  impossibleLesson: "Знаменитое неразрешимое начало",
  impossibleLessonDetail: "Европейская доска с пустым центром",
  famous: "Знаменитые решения",
  withDiagonals: "с диагоналями",

  // The tabs.
  tabs: { solve: "Решить", moves: "Ходы", share: "Отправить" },
  lookFor: "Что искать",
  find: "Найти",
  objectives: {
    any_solution: "Решение",
    fewest_moves: "Меньше всего ходов",
    longest_sweep: "Самый длинный ход",
    fewest_pegs: "Меньше всего фишек",
    most_pegs: "Больше всего фишек",
  },
  conditions: "Ещё условия",
  anyVacancy: "С полной доски, где пуста любая одна лунка",
  marked: "Фишки, которые нельзя снимать; после двоеточия — где фишка должна закончить",
  watch: "Фишка, которая ждёт и делает последний ход",
  toCount: "Что считать",
  count: "Сосчитать",
  counts: {
    solutions: "Решения",
    shortest: "Кратчайшие решения",
    by_finish: "Партии по остатку",
    positions: "Позиции",
  },
  help: "Подсказки",
  teachMe: "Начать урок отсюда",
  editPosition: "Изменить позицию",
  afterJumps: (played) => (played === 0 ? "в начале" : `после прыжка ${played}`),
  forget: "Убрать этот результат",
  impossible: "Это невозможно.",
  undecided: "Неизвестно, возможно ли это.",
  canEndOn: (holes) => `Зато последнюю фишку можно оставить на ${or(holes)}.`,
  canStartFrom: (holes) => `Получится, если вначале пуста лунка ${or(holes)}.`,
  reasons: {
    class: "Цель исключается раскраской лунок.",
    pagoda: "Цель исключается суммой по фишкам, которую не увеличивает ни один прыжок.",
    integer: "Цель исключается подсчётом того, сколько раз пришлось бы сделать каждый прыжок.",
    search: "Перебраны все варианты игры.",
  },
  limits: {
    time: "Время вышло.",
    memory: "Здесь не хватает памяти.",
    cancelled: "Поиск отменён.",
    disk: "Не удалось записать файл.",
  },
  fromVacancy: (hole) => `Начните с пустой лунки ${hole}.`,
  solvedIn: (played, made) => `Решение: ${jumps(played)} (${moves(made)}).`,
  leaves: (left, played) => `Остаётся ${pegs(left)}; в партии ${jumps(played)}.`,
  longestMove: (played) => `В самом длинном ходе ${jumps(played)}.`,
  isBest: "Доказано, что лучше нельзя.",
  notProvedBest: {
    moves: (bound) => `Не доказано, что оно кратчайшее; нижняя граница — ${moves(bound)}.`,
    sweep: (bound) => `Не доказано, что он самый длинный; верхняя граница — ${jumps(bound)}.`,
    pegs: (bound) => `Не доказано, что это лучший итог; граница — ${pegs(bound)}.`,
  },
  shortestSoFar: (best, least) => `Думаю… Пока лучшее — ${moves(best)}; нужно не меньше ${least}.`,
  solutions: (solutions, made) =>
    `${count(solutions, "решение", "решения", "решений")}${made === undefined ? "" : ` за ${moves(made)}`}.`,
  chance: (games, rating) =>
    `Случайная игра выигрывает одну партию из ${number(games)}; это рейтинг ${number(rating)}.`,
  gamesInAll: (games) => `Всего ${count(games, "партия", "партии", "партий")}.`,
  censusTotal: (total) => `Может возникнуть ${count(total, "позиция", "позиции", "позиций")}.`,
  censusSoFar: "Эти слои сосчитаны полностью.",
  censusColumns: ["Прыжки", "Позиции"],
  finishColumns: ["Осталось", "Партии"],
  noJumpsYet: "Прыжков ещё не было.",
  earlierTries: "Прежние попытки",

  // Proofs.
  proof: "Доказательство",
  drawProof: "Показать на доске",
  hideProof: "Скрыть",
  nextPart: (part, parts) => `Дальше (${part} из ${parts})`,
  noShortProof: "Короткого доказательства не нашлось: это показывает только перебор.",
  caseOf: (hole) => `Пусть последняя фишка должна встать на ${hole}.`,
  colouring: (now, odd, goal) =>
    `Любые три лунки подряд имеют цвета A, B и C. Поэтому прыжок меняет чётность числа фишек каждого цвета. Сейчас их ${onColours(now)}: ` +
    (odd ? `чётность ${odd} всегда будет отличаться от двух других. ` : "эти числа всегда будут одной чётности. ") +
    (goal
      ? `А у цели ${onColours(goal)}.`
      : odd
        ? `Значит, последняя фишка стоит на ${odd}.`
        : "А одна фишка даёт одно нечётное число и два чётных."),
  parity: (now, goal) =>
    `В любых трёх лунках подряд отмечены X две или ни одной. На них ${pegs(now)}, и это число останется ${now % 2 ? "нечётным" : "чётным"}. ` +
    (goal === undefined ? `Значит, последняя фишка стоит ${now % 2 ? "" : "не "}на них.` : `А у цели там ${goal}.`),
  weights: (sum, goal) =>
    `Сложите числа на фишках. Прыжок освобождает две лунки и занимает третью, число которой не больше их суммы, поэтому итог не растёт. Сейчас он ${sum}, а для цели нужно ${goal}.`,
  tree: (cases) =>
    `Забудем о порядке прыжков и спросим лишь, сколько раз нужен каждый. Ответы распадаются на ${count(cases, "случай", "случая", "случаев")}, и каждый исключается суммой по лункам. Вручную проверять это слишком долго.`,
  searched: (positions) =>
    `Перебраны все варианты. В проверенном списке ${count(positions, "позиция", "позиции", "позиций")}, и выигрышных нет, а любой прыжок ведёт снова в список или в проигранную позицию.`,

  // Sharing.
  link: "Ссылка на эту партию",
  localLink: "Эта ссылка работает только на этом компьютере, пока запущен сервер. Другим отправьте ходы или рисунок.",
  copy: "Копировать",
  copied: "Скопировано.",
  notCopied: "Браузер не дал скопировать. Выделите этот текст и скопируйте его вручную:",
  movesAsText: "Запись ходов",
  notation: "Нотация",
  notations: {
    algebraic: "Столбец и ряд",
    numbers: "Номера",
    letters: "Буквы",
    pairs: "Пары букв",
    rowcol: "Ряд:столбец",
    wolstenholme: "Слова Уолстенхолма",
  },
  picture: "Рисунок каждого хода",

  // Boards and puzzles.
  board: "Доска",
  newPuzzle: "Новая задача",
  makePuzzle: "Создать задачу",
  difficulty: "Сложность",
  difficulties: { easy: "Лёгкая", medium: "Средняя", hard: "Трудная" },
  size: "Фишек",
  usual: "Как обычно",
  anySize: "Доска любого размера",
  shape: "Форма",
  side: "Сторона",
  width: "Ширина",
  height: "Высота",
  ownBoards: "Чтобы нарисовать свою доску, вставить граф или список линий, выберите в меню «Я в тупике».",
  puzzleCount: "Задач",
  symmetric: "Симметричные узоры",
  numbered: "Пронумеровать лунки",
  makeBooklet: "Составить сборник",
  print: "Печать или PDF",
  bookletTitle: "Задачи по солитеру «Йога»",
  pupilName: "Имя",
  pupilDate: "Дата",
  bookletRules:
    "Тёмный кружок — фишка. Она прыгает вдоль линии через соседнюю в пустую лунку сразу за ней. Соседняя снимается. Прыгайте, пока не останется одна фишка. Под задачей запишите каждый прыжок: откуда и куда.",
  answers: "Ответы",
  aboutAnswers: (seed) =>
    `Стрелка показывает первый прыжок. У задачи могут быть и другие решения. Рейтинг в скобках говорит, как редко выигрывает случайная игра; на людях он не проверялся. Составлено в pegsol, зерно ${seed}.`,

  // The editor.
  tools: { pegs: "Фишки", holes: "Лунки", goal: "Цель", paste: "Текст" },
  toolTips: {
    pegs: "Нажимайте на лунки, пока не получится ваша позиция.",
    holes: "Нажмите на место, чтобы добавить или убрать лунку.",
    goal: "Нажмите на лунки, где должны остаться фишки.",
    paste: "Знаки для фишек и лунок — любые. Можно вставить и граф, например graph6:IheA@GUAo.",
  },
  pasteHere: "Вставьте или наберите позицию",
  swap: "Обмен",
  fill: "Все",
  clear: "Пусто",
  blank: "Стереть",
  enlarge: "Шире",
  goals: { any: "Одна фишка где угодно", exact: "Фишки только в кольцах", reach: "Занять кольца" },
  lattice: "Прыжки",
  lattices: { square: "По прямой", diagonal: "И по диагонали", triangular: "Треугольные" },
  playIt: "Играть",
  canIWin: "Есть выигрыш?",
  wasRead: "Проверьте, что это ваша позиция.",
  takeReading: "Иначе",
  takeAsDrawn: "Всё верно",
  readingNumber: (n) => `Вариант ${n}`,
  needsHoles: "На доске ещё нет лунок. Выберите «Лунки» и отметьте их.",
  needsTargets: "В цели ещё нет лунок. Выберите «Цель» и отметьте лунку или оставьте одну фишку где угодно.",

  // Notices.
  tryAgain: "Повторить",
  reload: "Обновить",
  updateReady: "Готова новая версия pegsol. Ваши партии сохранятся.",
  updated: "pegsol обновился. Ваши партии — в меню, в разделе «Мои партии».",
  brokenLink: "Ссылка повреждена, обрезана или создана более новой версией pegsol.",
  damagedStorage: "Часть сохранённого не удалось прочитать. Она отложена, остальное цело.",
  unplayableGame: "Последнюю партию не удалось открыть. Она осталась в разделе «Мои партии».",
  notSaved: "Браузер не даёт сохранить партию. Чтобы не потерять её, возьмите ссылку: «Ещё», затем «Отправить».",
  noEngine:
    "Нет связи с решателем. Проверьте подключение; если сервер pegsol остановлен, запустите его. Ничего не потеряно.",
  oldBrowser: "Этот браузер слишком стар для подсказок. Нужен Safari 16.4, Chrome 110 или Firefox 115.",
  place: (line, column) => `Строка ${line}, позиция ${column}: `,
  faults,
  notes,
};
