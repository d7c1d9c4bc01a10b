//! The sound device. It is opened on the player's first input, on a thread of its own.
//!
//! On Android, tao has set up the `ndk-context` that cpal needs by then; a second set-up panics.

use std::num::NonZero;
use std::sync::mpsc;
use std::time::Duration;

use rodio::cpal::ErrorKind;
use rodio::{ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate};
use sound::{Cue, Output, Sound};

const CHANNELS: ChannelCount = NonZero::new(sound::CHANNELS).expect("not zero");
const SAMPLE_RATE: SampleRate = NonZero::new(sound::SAMPLE_RATE).expect("not zero");
/// The system needs a moment to choose another device, and a failing one must not spin this thread.
const REOPEN_AFTER: Duration = Duration::from_millis(500);

enum Request {
    Open,
    /// The open device has gone.
    Reopen,
    #[cfg(mobile)]
    Close,
}

pub(crate) struct Audio {
    sound: Sound,
    requests: mpsc::Sender<Request>,
}

impl Audio {
    /// `report` is told whether there is a device, each time that one is looked for.
    pub(crate) fn new(report: impl Fn(bool) + Send + 'static) -> Self {
        let (requests, queue) = mpsc::channel();
        let audio = Self { sound: Sound::new(), requests };
        let (sound, requests) = (audio.sound.clone(), audio.requests.clone());
        std::thread::spawn(move || {
            let mut sink = None;
            while let Ok(request) = queue.recv() {
                match request {
                    Request::Reopen if sink.take().is_some() => {
                        std::thread::sleep(REOPEN_AFTER);
                        queue.try_iter().for_each(drop);
                    }
                    Request::Open | Request::Reopen => {}
                    #[cfg(mobile)]
                    Request::Close => {
                        sink = None;
                        continue;
                    }
                }
                if sink.is_none() {
                    let opened = open(&sound, requests.clone());
                    sink = opened.inspect_err(|error| tracing::warn!(%error, "no sound")).ok();
                }
                report(sink.is_some());
            }
        });
        audio
    }

    /// Closes the device until the next sound. In the background an open one keeps Android awake,
    /// and iOS may stop it for good.
    #[cfg(mobile)]
    pub(crate) fn release(&self) {
        drop(self.requests.send(Request::Close));
    }

    pub(crate) fn play(&self, cue: Cue) {
        if cue == Cue::Wake || cfg!(mobile) && cue.is_heard() {
            drop(self.requests.send(Request::Open));
        }
        self.sound.follow(cue);
    }
}

fn open(
    sound: &Sound,
    requests: mpsc::Sender<Request>,
) -> Result<MixerDeviceSink, DeviceSinkError> {
    let on_error = move |error: rodio::cpal::Error| {
        let plays_on = [ErrorKind::Xrun, ErrorKind::RealtimeDenied, ErrorKind::DeviceChanged];
        if !plays_on.contains(&error.kind()) {
            drop(requests.send(Request::Reopen));
        }
    };
    let builder = DeviceSinkBuilder::from_default_device()?.with_error_callback(on_error);
    let mut sink = builder.open_sink_or_fallback()?;
    sink.log_on_drop(false);
    sink.mixer().add(Samples(sound.output()));
    Ok(sink)
}

struct Samples(Output);

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl rodio::Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        CHANNELS
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
