use std::time::Duration;

use rooms::{Batch, Host, Moment, Room, Update};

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
    host.send(Batch { number, seen, inputs: inputs.to_vec() }).await.unwrap()
}

#[tokio::test]
async fn a_repeated_batch_is_answered_but_not_applied_again() {
    let host = Host::spawn(async { Echo::default() });
    assert_eq!(send(&host, 1, None, &[5]).await.snapshot, Some(vec![5]));
    for _ in 0..2 {
        let update = send(&host, 2, Some(1), &[6, 7]).await;
        assert_eq!((update.revision, update.snapshot, update.events), (3, None, vec![6, 7]));
    }
}

#[tokio::test]
async fn news_tells_the_view_to_fetch_what_happened_without_it() {
    let host = Host::spawn(async { Echo::default() });
    let mut news = host.news();
    send(&host, 1, None, &[0]).await;
    news.changed().await.unwrap();
    assert_eq!(send(&host, 2, Some(0), &[9]).await.events, [0, 9]);
}

#[tokio::test]
async fn a_view_that_is_too_far_behind_gets_a_snapshot() {
    let host = Host::spawn(async { Echo::default() });
    (1..=600).for_each(|input| host.tell(input));
    let update = send(&host, 1, Some(0), &[]).await;
    assert_eq!((update.snapshot, update.events), (Some((1..=600).collect()), vec![]));
}

#[tokio::test]
async fn a_room_opens_when_it_is_first_entered() {
    let (opened, mut has_opened) = tokio::sync::oneshot::channel();
    let host = Host::spawn(async { opened.send(()).map(|()| Echo::default()).unwrap() });
    tokio::task::yield_now().await;
    assert!(has_opened.try_recv().is_err());
    assert_eq!(send(&host, 1, None, &[5]).await.snapshot, Some(vec![5]));
    assert_eq!(has_opened.try_recv(), Ok(()));
}
