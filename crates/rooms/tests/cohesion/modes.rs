//! Sprint, Blitz, races and challenges.

use cohesion::coach::autoplay;
use cohesion::{End, Level, Mode, Replay, Scenario, Setup};
use library::Kind;
use rooms::cohesion::{
    Daily, Event, Input, Launch, Origin, Phase, Progress, RunSummary, TimedStatus, ViewerInput,
    Watch,
};
use rooms::{Link, Room};
use tempfile::tempdir;

use crate::{App, Bench, PLACE, size, timed_status};

fn mode(mode: Mode) -> Launch {
    Launch::Mode { mode, seed: Some(7) }
}

impl Bench {
    /// Places the piece where a beginner would, with no hint.
    fn play_well(&mut self, game: &mut cohesion::Game) {
        let cells = cohesion::coach::hint(game).unwrap().suggestion.cells();
        let view = self.room.snapshot();
        let inputs = crate::line_up(&view, cells, &mut self.aim);
        self.send(inputs);
        self.send([Input::Place { deadlines: self.status().deadlines }]);
        game.play(cohesion::Move::Place { cells, ms: 0 }).unwrap();
    }

    async fn finish(mut self, mode: Mode, ms_a_piece: u64) -> Self {
        let mut game = mode.start(7).start();
        self.send([Input::Play]);
        loop {
            self.wait(ms_a_piece);
            if self.room.snapshot().status.phase == Phase::Over {
                self.store.flush().await.unwrap();
                return self;
            }
            self.play_well(&mut game);
        }
    }
}

async fn progress(app: &App) -> Progress {
    Progress::of(&app.items::<RunSummary>(Kind::Run).await, Daily::at(0))
}

#[tokio::test]
async fn a_sprint_is_split_against_the_best_and_keeps_out_of_the_timed_bests() {
    let folder = tempdir().unwrap();
    let mut ends = Vec::new();
    for ms in [1000, 600, 800] {
        let bench = Bench::launch(folder.path(), mode(Mode::Sprint)).await;
        ends.push(bench.finish(Mode::Sprint, ms).await.status());
    }
    let behind = |run: usize| ends[run].splits.iter().map(|split| split.1).collect::<Vec<_>>();
    let time = |run: usize| ends[run].standing.ms as i64;
    assert_eq!(behind(0), [None; 10]);
    assert_eq!([behind(1)[9], behind(2)[9]], [Some(time(1) - time(0)), Some(time(2) - time(1))]);
    assert_eq!((ends[0].standing.end, ends[0].counts), (Some(End::Limit), false));

    let progress = progress(&App::open(folder.path())).await;
    let bests: Vec<_> = progress.modes[0].bests.iter().map(|run| run.summary.ms as i64).collect();
    assert_eq!(bests, [time(1), time(2), time(0)]);
    assert_eq!((progress.bests, progress.history), (vec![], vec![]));
}

#[tokio::test]
async fn a_blitz_is_recovered_with_its_limit_and_ends_at_two_minutes() {
    let folder = tempdir().unwrap();
    let bench = Bench::launch(folder.path(), mode(Mode::Blitz)).await;
    let standing = bench.finish(Mode::Blitz, 3100).await.status().standing;
    assert_eq!((standing.ms, standing.strikes, standing.end), (120_000, 0, Some(End::Limit)));
    let app = App::open(folder.path());
    assert_eq!(progress(&app).await.modes[1].bests[0].summary.score, standing.score);
    assert!(timed_status(&app.send([]).await).is_offer);
}

fn planned(pieces: u32) -> Replay {
    autoplay(Setup::empty(size(2)), Level::FIRST, 3, pieces)
}

fn file(replay: &Replay) -> Watch {
    Watch::File { title: "Ada".into(), json: replay.to_json(), origin: None }
}

#[tokio::test]
async fn a_rival_moves_by_play_time_and_is_recovered_with_the_race() {
    let (folder, rival) = (tempdir().unwrap(), planned(30));
    let mut bench = Bench::launch(folder.path(), Launch::Race { rival: file(&rival) }).await;
    assert!(bench.wait(5000).is_empty());
    bench.send([Input::Play]);
    let moves = bench.wait(3500).iter().filter(|it| matches!(it, Event::Rival { .. })).count();
    bench.send([PLACE, Input::Pause]);
    bench.wait(5000);
    bench.store.flush().await.unwrap();

    let mut again = Bench::open(folder.path()).await;
    again.send([]);
    let (race, standing) = (again.status().race.unwrap(), again.status().standing);
    assert_eq!((moves, race.now.ms, race.end.score), (3, 3000, rival.verify().unwrap().score));
    assert_eq!((standing.seed, standing.assisted, race.is_won), (3, false, false));
    assert_eq!(again.room.snapshot().rival, planned(3).verify().unwrap().occupied);
}

#[tokio::test]
async fn a_race_keeps_the_daily_or_scenario_that_its_rival_played() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    let raced = async |rival| {
        app.launch(Launch::Race { rival }).await;
        timed_status(&app.send([]).await).origin.clone()
    };
    let (date, board) = (Daily::parse("2026-01-02").unwrap(), Scenario::built_in().remove(0));
    let kept = board.clone();
    let id = app.store.run(move |it| rooms::cohesion::keep_scenario(it, &kept)).await.unwrap();
    let level = Some(Level::FIRST);
    for launch in [Launch::Daily { date: Some(date) }, Launch::Scenario { id, level }] {
        app.launch(launch).await;
        let view = app.send([Input::Play, Input::Hint, PLACE, Input::EndRun]).await;
        let TimedStatus { id, origin, .. } = timed_status(&view).clone();
        assert_ne!(origin, Origin::Plain);
        app.rooms.watch(Watch::Table).await.unwrap();
        for rival in [Watch::Table, Watch::Run { id }, Watch::Shown] {
            assert_eq!(raced(rival).await, origin);
        }
    }

    let code = date.start().to_code().unwrap();
    assert_eq!(raced(Watch::Link { code }).await, Origin::Daily { date });
    let on_board = Replay::new(board.setup, Level::FIRST, 1);
    assert_eq!(raced(file(&on_board)).await, Origin::BuiltIn { name: board.name });
    assert_eq!(raced(file(&Daily::parse("9999-01-01").unwrap().start())).await, Origin::Plain);

    let import = |library: &_| rooms::cohesion::import(library, planned(3).to_json().as_bytes());
    app.store.run(import).await.unwrap();
    let runs = app.items::<RunSummary>(Kind::Run).await;
    let id = runs.into_iter().find(|run| run.summary.origin == Origin::Imported).unwrap().id;
    assert_eq!(raced(Watch::Run { id }).await, Origin::Plain);
}

#[tokio::test]
async fn a_race_is_won_by_a_faster_sprint_or_more_points_and_not_by_a_tie() {
    for (mode, paces) in [(Mode::Sprint, [900, 1000, 1100]), (Mode::Blitz, [2000, 4000, 8000])] {
        let folder = tempdir().unwrap();
        let rival = Bench::launch(folder.path(), self::mode(mode)).await;
        let id = rival.finish(mode, paces[1]).await.status().id;
        let mut verdicts = Vec::new();
        for ms in paces {
            let rival = Watch::Run { id: id.clone() };
            let bench = Bench::launch(folder.path(), Launch::Race { rival }).await;
            assert!(!bench.status().race.unwrap().is_won, "before a move");
            let race = bench.finish(mode, ms).await.status().race.unwrap();
            verdicts.push((race.is_won, race.is_lost));
        }
        assert_eq!(verdicts, [(true, false), (false, false), (false, true)], "{mode:?}");
    }
}

#[tokio::test]
async fn a_challenge_is_scored_from_its_moves_and_says_if_it_was_cut() {
    let (folder, run) = (tempdir().unwrap(), planned(30));
    let app = App::open(folder.path());
    let link = format!("turnery://{}", app.rooms.link_to(file(&run)).await.unwrap());
    let Ok(Link::Challenge { code }) = link.parse() else { panic!("{link}") };
    assert_eq!(
        app.rooms.challenge(code).await.unwrap().standing.score,
        run.verify().unwrap().score
    );
    let cut = link[..link.len() - 20].parse::<Link>().unwrap_err();
    assert!(cut.to_string().contains("cut short"), "{cut}");
}

#[tokio::test]
async fn restart_after_play_from_here_returns_to_that_position() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    app.rooms.watch(file(&planned(30))).await.unwrap();
    app.rooms.viewer.tell(ViewerInput::Seek { to: 9 });
    app.launch(Launch::Watched).await;
    let there = app.send([]).await.tiles;
    assert_ne!(app.send([Input::Play, Input::Hint, PLACE]).await.tiles, there);

    let app = App::open(folder.path());
    app.launch(Launch::Restart).await;
    assert_eq!(app.send([]).await.tiles, there);
}

#[tokio::test]
async fn practice_from_a_sprint_or_a_blitz_has_no_limit() {
    for mode in [Mode::Sprint, Mode::Blitz] {
        let folder = tempdir().unwrap();
        let app = App::open(folder.path());
        app.rooms.watch(file(&mode.start(7))).await.unwrap();
        app.launch(Launch::Watched).await;
        assert_eq!(timed_status(&app.send([]).await).standing.limit, None);
    }
}

#[tokio::test]
async fn an_imported_run_is_named_for_its_mode() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    let json = Mode::Blitz.start(7).to_json();
    app.store.run(move |library| rooms::cohesion::import(library, json.as_bytes())).await.unwrap();
    assert_eq!(app.items::<RunSummary>(Kind::Run).await[0].name, "Blitz");
}
