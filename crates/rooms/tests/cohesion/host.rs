use std::sync::Arc;
use std::time::Duration;

use rooms::{Batch, Gesture, Host, Moment, Room, Shell, Update};

use crate::shell::{TestShell, batch, shell};

/// Echoes its inputs, and says 0 by itself once it has been sent one.
#[derive(Default)]
struct Echo {
    heard: Vec<u32>,
    is_armed: bool,
}

impl Room for Echo {
    type Input = u32;
    type Event = u32;
    type Snapshot = Vec<u32>;

    fn apply(&mut self, input: u32, _: Moment, events: &mut Vec<u32>) {
        self.is_armed = input == 0;
        self.heard.push(input);
        events.extend((input > 0).then_some(input));
    }

    fn snapshot(&self) -> Vec<u32> {
        self.heard.clone()
    }

    fn advance(&mut self, _: Moment, events: &mut Vec<u32>) {
        events.extend(std::mem::take(&mut self.is_armed).then_some(0));
    }

    fn wake_in(&self) -> Option<Duration> {
        self.is_armed.then_some(Duration::from_millis(1))
    }
}

async fn send(
    host: &Host<Echo>,
    number: u64,
    seen: Option<u64>,
    inputs: &[u32],
) -> Update<Vec<u32>, u32> {
    host.send(Batch { view: 1, number, ..batch(seen, inputs.to_vec()) }).await.unwrap()
}

#[tokio::test]
async fn a_repeated_batch_is_answered_but_not_applied_again() {
    let host = Host::spawn(&shell(), async || Echo::default());
    assert_eq!(send(&host, 1, None, &[5]).await.snapshot, Some(vec![5]));
    for _ in 0..2 {
        let update = send(&host, 2, Some(1), &[6, 7]).await;
        assert_eq!((update.revision, update.snapshot, update.events), (3, None, vec![6, 7]));
    }
}

#[tokio::test]
async fn news_tells_the_view_to_fetch_what_happened_without_it() {
    let host = Host::spawn(&shell(), async || Echo::default());
    let mut news = host.news();
    send(&host, 1, None, &[0]).await;
    news.changed().await.unwrap();
    assert_eq!(send(&host, 2, Some(0), &[9]).await.events, [0, 9]);
}

#[tokio::test]
async fn a_view_that_is_too_far_behind_gets_a_snapshot() {
    let host = Host::spawn(&shell(), async || Echo::default());
    (1..=600).for_each(|input| host.tell(input));
    let update = send(&host, 1, Some(0), &[]).await;
    assert_eq!((update.snapshot, update.events), (Some((1..=600).collect()), vec![]));
}

#[tokio::test]
async fn a_room_opens_when_it_is_first_entered() {
    let (opened, has_opened) = std::sync::mpsc::channel();
    let host = Host::spawn(&shell(), move || {
        std::future::ready(opened.send(()).map(|()| Echo::default()).unwrap())
    });
    tokio::task::yield_now().await;
    assert!(has_opened.try_recv().is_err());
    assert_eq!(send(&host, 1, None, &[5]).await.snapshot, Some(vec![5]));
    assert_eq!(has_opened.try_recv(), Ok(()));
}

#[tokio::test]
async fn a_late_batch_from_a_view_that_was_left_costs_the_new_view_nothing() {
    let host = Host::spawn(&shell(), async || Echo::default());
    let from =
        |view, number, input| host.send(Batch { view, number, ..batch(Some(0), vec![input]) });
    for (view, number, input) in [(1, 40, 1), (2, 1, 2), (1, 41, 3), (2, 2, 4), (1, 41, 5)] {
        from(view, number, input).await.unwrap();
    }
    assert_eq!(host.with(|room, _, _| room.snapshot()).await, Ok(vec![1, 2, 3, 4]));
}

/// Says when each input was applied.
struct Stopwatch;

impl Room for Stopwatch {
    type Input = ();
    type Event = u64;
    type Snapshot = ();

    fn apply(&mut self, (): (), now: Moment, events: &mut Vec<u64>) {
        events.push(now.monotonic_ms);
    }

    fn snapshot(&self) {}
}

#[tokio::test]
async fn an_input_happens_when_it_was_made_as_far_as_the_rooms_own_clock_allows() {
    let clock = Arc::new(TestShell::default());
    let host = Host::spawn(&(clock.clone() as Shell), async || Stopwatch);
    let mut seen = 0;
    for (now_ms, claimed, believed) in [
        (10_000, vec![Some(9700), Some(9800), None], vec![9700, 9800, 10_000]),
        // Neither before what the room has already seen, nor in the future.
        (10_500, vec![Some(9000), Some(10_300), Some(10_200)], vec![10_000, 10_300, 10_300]),
        (20_000, vec![Some(11_000), Some(99_000)], vec![18_000, 20_000]),
    ] {
        *clock.stopped_ms.lock().unwrap() = Some(now_ms);
        let inputs = claimed.into_iter().map(|at_ms| Gesture { input: (), at_ms }).collect();
        let update = host.send(Batch { inputs, ..batch(Some(seen), vec![]) }).await.unwrap();
        assert_eq!(update.events, believed);
        seen = update.revision;
    }
}
