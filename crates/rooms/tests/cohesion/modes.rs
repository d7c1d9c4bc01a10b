//! Sprint, Blitz, races and challenges.

use cohesion::coach::autoplay;
use cohesion::{End, Level, Mode, Replay, Setup};
use library::Kind;
use rooms::cohesion::{
    Daily, Event, Input, Launch, Phase, Progress, RunSummary, ViewerInput, Watch,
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
    Watch::File { title: "Ada".into(), json: replay.to_json() }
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
