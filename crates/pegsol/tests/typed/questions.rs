//! Each question that the command can answer.

use std::ops::ControlFlow;

use pegsol::*;

use crate::problem;

const LOST_GAME: &str = "d2-d4 d5-d3 b4-d4 d3-d5 d6-d4";

#[test]
fn the_best_game_has_its_score() -> Result<(), Error> {
    let triangle = problem("triangle:5");
    let best = |search: Search| Analysis::new().best(&triangle, &search, &Budget::new());
    let shortest = Search::new(Objective::FewestMoves);
    let searches = [
        (shortest.clone(), 10),
        (shortest.clone().any_vacancy(AnyVacancy::ToGoal), 9),
        (shortest.any_vacancy(AnyVacancy::ToComplement), 9),
        (Search::new(Objective::FewestPegs), 1),
        (Search::new(Objective::MostPegs), 8),
    ];
    for (search, value) in searches {
        let found = best(search)?;
        let score = found.score.unwrap();
        assert_eq!(
            (score.value, score.bound, score.stopped),
            (value, value, None)
        );
        let end = found
            .problem
            .replay(found.verdict.solution().unwrap().jumps())?;
        assert!(found.problem.goal().is_met_by(end));
    }

    let [corner, top] = ["a5", "a1"].map(|name| triangle.board().hole(name).unwrap());
    let marked = best(Search::default().mark(corner, Some(top)))?;
    assert_eq!(marked.score, None);
    assert_eq!(
        triangle.replay(marked.verdict.solution().unwrap().jumps())?,
        top.into()
    );
    assert!(best(Search::default().watch(top)).is_err());
    assert!(best(Search::new(Objective::MostPegs).watch(corner)).is_err());
    assert!(best(Search::default().any_vacancy(AnyVacancy::ToMirror)).is_err());
    Ok(())
}

#[test]
fn a_survey_has_a_best_game() -> Result<(), Error> {
    let (board, budget) = ("triangle:5".parse()?, Budget::new());
    let search = Search::new(Objective::FewestMoves);
    let mut analysis = Analysis::new();
    let all = analysis.survey(&board, Survey::Singles, &search, &budget)?;
    let fewest = all.iter().filter_map(|best| Some(best.score?.value)).min();
    let best = analysis.best_of_survey(&board, Survey::Singles, &search, &budget)?;
    assert_eq!((fewest, best.unwrap().score.unwrap().value), (Some(9), 9));
    let pairs = analysis.survey(&board, Survey::Pairs, &Search::default(), &budget)?;
    assert!(!pairs.is_empty() && pairs.iter().all(|best| best.problem.start().len() == 13));
    Ok(())
}

#[test]
fn a_proof_is_found_checked_and_drawn() -> Result<(), Error> {
    let (english, budget) = (problem("english"), Budget::new());
    let lost = english.after(LOST_GAME)?;
    let prove = |problem, only| Analysis::new().prove(problem, only, &budget);
    let Proof::Impossible(certificate) = prove(&lost, None) else {
        panic!("the game is lost");
    };
    assert_ne!(certificate.kind(), ProofKind::Class);
    assert!(!certificate.explain().is_empty());
    let json = certificate.to_string();
    assert_eq!(Certificate::check(json.as_bytes())?, *certificate);
    let forged = json.replace(&lost.diagram(), &english.diagram());
    assert_eq!(
        forged.parse::<Certificate>().unwrap_err().kind(),
        ErrorKind::FalseProof
    );
    assert_eq!(
        "{}".parse::<Certificate>().unwrap_err().kind(),
        ErrorKind::BadInput
    );
    assert!(
        Picture::of_certificate(&certificate)
            .to_png(&budget)?
            .starts_with(b"\x89PNG")
    );

    assert!(matches!(prove(&english, None), Proof::Solved(_)));
    let no_proof = prove(&lost, Some(ProofKind::Class));
    assert!(matches!(
        no_proof,
        Proof::Unknown(NoProof { stopped: None, .. })
    ));

    let Verdict::Impossible(reason) = Analysis::new().solve(&english.finish("d3")?, &budget) else {
        panic!("the class rules it out");
    };
    assert_eq!(
        reason.finishes(),
        english.board().position("d1,a4,d4,g4,d7")?
    );
    assert!(reason.starts().contains(english.board().hole("d3")?));
    Ok(())
}

#[test]
fn counts_agree_with_lists() -> Result<(), Error> {
    let (triangle, budget) = (problem("triangle:5"), Budget::new());
    let mut analysis = Analysis::new();
    let counts = analysis.counts(&triangle, CountOptions::new().by_finish(), &budget)?;
    assert_eq!(counts.games.as_deref(), Some("568630"));
    assert_eq!(counts.finishes[0], (1, counts.solutions.clone()));
    let shortest = analysis.counts(&triangle, CountOptions::new().shortest().games(), &budget)?;

    let (mut all, mut of_ten_moves) = (0, 0);
    analysis.for_each_solution(&triangle, &budget, |solution| {
        all += 1;
        of_ten_moves += usize::from(solution.move_count() == 10);
        ControlFlow::Continue(())
    })?;
    assert_eq!(all.to_string(), counts.solutions);
    assert_eq!(
        (Some(10), of_ten_moves.to_string()),
        (shortest.move_count, shortest.solutions)
    );

    let mut winning = Vec::new();
    analysis.for_each_position(&triangle, Counting::winning(), 5, &budget, |position| {
        winning.push(position);
        ControlFlow::Continue(())
    })?;
    let sampling = Sampling::new(10_000, 5).winning().distinct().seed(1);
    let mut drawn = analysis.sample(&triangle, sampling, &budget)?;
    drawn.sort();
    winning.sort();
    assert!(!drawn.is_empty() && drawn == winning);
    Ok(())
}

#[test]
fn the_coach_hints_reviews_and_teaches() -> Result<(), Error> {
    let (english, budget) = (problem("english"), Budget::new());
    let mut analysis = Analysis::new();
    let game = english.read_moves(LOST_GAME)?;
    let review = analysis.review(&english, &game, &budget)?;
    assert_eq!(
        (review.outlook, review.losing_jump),
        (Outlook::Lost, Some(3))
    );
    assert!(review.reason.is_some() && review.to_string().contains("d3-d5"));

    let hint = analysis.hint(&english.with_start(english.replay(&game[..3])?)?, &budget);
    let winning = hint
        .choices
        .iter()
        .filter(|(_, outlook)| *outlook == Outlook::Winning);
    assert_eq!(
        Vec::from_iter(winning.map(|&(jump, _)| jump)),
        review.instead
    );
    assert!(hint.choices.contains(&(game[3], Outlook::Lost)));
    assert_eq!(hint.solution.unwrap().len(), 28);

    let lesson = analysis.teach(&english, &budget);
    let solution = lesson.verdict.solution().unwrap();
    assert_eq!(analysis.steps_of(&english, solution.jumps())?, lesson.steps);
    let purge = lesson
        .steps
        .iter()
        .find(|step| step.purge.is_some())
        .unwrap();
    assert_eq!(purge.removes.len(), purge.jumps.len());
    assert!(!purge.catalyst.is_empty());
    Ok(())
}

#[test]
fn puzzles_make_a_worksheet() -> Result<(), Error> {
    let (setting, budget) = (problem("triangle:5"), Budget::new());
    let generate = |options| Analysis::new().puzzles(&setting, options, &budget);
    let options = |seed| {
        PuzzleOptions::new(seed)
            .size(5)
            .difficulty(Difficulty::Medium)
    };
    let puzzles = generate(options(1).count(3))?;
    assert_eq!(generate(options(puzzles[2].seed()))?, puzzles[2..]);
    for puzzle in &puzzles {
        assert_eq!(puzzle.problem().replay(puzzle.solution())?.len(), 1);
        assert!(puzzle.random_win_rate() <= 0.5);
    }
    let (questions, answers) = Picture::of_puzzles(&puzzles)?;
    assert!(questions.to_svg(&budget)?.starts_with("<svg"));
    assert!(answers.to_gif(&budget)?.starts_with(b"GIF"));
    assert!(generate(options(1).unique().count(201)).is_err());
    assert!(Picture::of_puzzles(&[]).is_err());
    Ok(())
}

#[test]
fn toggles_lead_to_the_finish() {
    let english = problem("english");
    let algebra = Analysis::new().algebra(&english, &Budget::new());
    assert_eq!(
        (algebra.lines, algebra.rank, algebra.finishes.len()),
        (38, 29, 5)
    );
    let mut bits = english.start().to_bits().unwrap();
    for jump in algebra.toggles.unwrap() {
        let line = Position::from_iter([jump.origin(), jump.over(), jump.landing()]);
        bits ^= line.to_bits().unwrap();
    }
    assert_eq!(Position::from_bits(bits), algebra.finish);
    assert_eq!(
        Analysis::new()
            .algebra(&problem("european"), &Budget::new())
            .toggles,
        None
    );
}

#[test]
fn a_graded_set_makes_a_booklet() -> Result<(), Error> {
    let budget = Budget::new();
    let options = PuzzleOptions::new(1).graded(4..=9).count(8);
    let puzzles = Analysis::new().puzzles(&problem("triangle:5"), options, &budget)?;
    assert!(puzzles.is_sorted_by_key(Puzzle::rating) && puzzles[7].rating() > Some(5.0));
    let booklet = Picture::booklet(&puzzles)?.notation(Notation::Numbers);
    assert!(booklet.to_pdf(Paper::Letter, &budget)?.starts_with(b"%PDF"));
    assert!(booklet.to_svg(&budget)?.contains("15-13"));
    let unsuited = booklet.notation(Notation::Letters).to_svg(&budget);
    assert_eq!(unsuited.unwrap_err().kind(), ErrorKind::BadInput);
    Ok(())
}
