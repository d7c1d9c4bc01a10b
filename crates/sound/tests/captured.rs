//! Listens to the samples, as a device would get them.

use sound::{CHANNELS, Effect, Output, SAMPLE_RATE, Sound, THEME_FRAMES};

const EFFECTS: [Effect; 3] = [Effect::Placed, Effect::Cleared, Effect::Refused];
const SAMPLES_PER_MS: usize = SAMPLE_RATE as usize * CHANNELS as usize / 1000;
const FADE_MS: usize = 260;
/// The theme stays under this, and a cut in it goes well over: see `a_cut_counts_as_a_click`.
const CLICK: f32 = 0.003;

struct Studio {
    sound: Sound,
    output: Output,
}

impl Studio {
    fn at_full_volume() -> Self {
        let sound = Sound::new();
        sound.set_volumes(1.0, 1.0);
        Self { output: sound.output(), sound }
    }

    fn playing_theme() -> Self {
        let studio = Self::at_full_volume();
        studio.sound.set_theme_playing(true);
        studio
    }

    fn listen(&mut self, ms: usize) -> Vec<f32> {
        self.output.by_ref().take(ms * SAMPLES_PER_MS).collect()
    }
}

fn alone(effect: Effect, ms: usize) -> Vec<f32> {
    let mut studio = Studio::at_full_volume();
    studio.sound.play(effect);
    studio.listen(ms)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The largest fifth difference in either channel: tiny for soft tones, and large at any jump.
fn roughness(samples: &[f32]) -> f32 {
    let difference = |s: &[f32]| s[10] - s[0] - 5.0 * (s[8] - s[2]) + 10.0 * (s[6] - s[4]);
    samples.windows(11).map(|window| difference(window).abs()).fold(0.0, f32::max)
}

fn largest_difference(a: &[f32], b: &[f32]) -> f32 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
}

/// How far into the unbroken theme this passage comes, in milliseconds.
fn position_ms(passage: &[f32]) -> Option<usize> {
    let theme = Studio::playing_theme().listen(5000);
    theme.windows(passage.len()).position(|window| window == passage).map(|at| at / SAMPLES_PER_MS)
}

#[test]
fn it_starts_silent() {
    assert_eq!(peak(&Studio::at_full_volume().listen(500)), 0.0);
}

#[test]
fn the_theme_loops_with_no_gap_click_or_clipping() {
    let pass_ms = THEME_FRAMES * 1000 / SAMPLE_RATE as usize;
    assert!(pass_ms > 120_000);
    let heard = Studio::playing_theme().listen(pass_ms + 15_000);

    assert!((0.4..0.9).contains(&peak(&heard)), "peak {}", peak(&heard));
    assert!(roughness(&heard) < CLICK, "roughness {}", roughness(&heard));
    for (index, moment) in heard.chunks(20 * SAMPLES_PER_MS).enumerate().skip(FADE_MS / 20) {
        assert!(rms(moment) > 0.01, "a gap at {} ms", index * 20);
    }
    // Once the ending has died away, the second pass is the first again.
    let passage = |from_ms: usize| &heard[from_ms * SAMPLES_PER_MS..][..5000 * SAMPLES_PER_MS];
    assert!(largest_difference(passage(10_000), passage(pass_ms + 10_000)) < 1e-4);
}

#[test]
fn a_cut_counts_as_a_click() {
    let mut heard = Studio::playing_theme().listen(1000);
    heard.extend([0.0; 8]);
    assert!(roughness(&heard) > 5.0 * CLICK);
}

#[test]
fn no_control_clicks_however_fast_it_is_worked() {
    let controls: [fn(&Sound); 8] = [
        |sound| sound.set_theme_playing(false),
        |sound| sound.set_theme_playing(true),
        |sound| sound.set_muted(true),
        |sound| sound.set_muted(false),
        |sound| sound.set_volumes(0.0, 0.0),
        |sound| sound.set_volumes(1.0, 1.0),
        |sound| sound.play(Effect::Refused),
        Sound::hush_effects,
    ];
    let mut studio = Studio::playing_theme();
    let mut heard = studio.listen(500);
    for ms in [1, 7, 30, 130, 400] {
        for control in controls {
            control(&studio.sound);
            heard.extend(studio.listen(ms));
        }
    }
    assert!(roughness(&heard) < CLICK, "roughness {}", roughness(&heard));
}

#[test]
fn the_position_is_held_through_every_kind_of_silence() {
    let silencers: [fn(&Sound, bool); 3] = [
        |sound, silent| sound.set_theme_playing(!silent),
        Sound::set_muted,
        |sound, silent| sound.set_volumes(f32::from(!silent), 1.0),
    ];
    for silence in silencers {
        let mut studio = Studio::playing_theme();
        studio.listen(2000);
        silence(&studio.sound, true);
        studio.listen(FADE_MS);
        assert_eq!(peak(&studio.listen(10_000)), 0.0);
        silence(&studio.sound, false);
        studio.listen(FADE_MS);
        // It moved on only while it faded out (250 ms) and in.
        let position = position_ms(&studio.listen(20)).unwrap();
        assert!(position.abs_diff(2250 + FADE_MS) <= 2, "{position} ms");
    }
}

#[test]
fn a_new_output_fades_in_where_the_old_one_stopped_without_stale_effects() {
    let mut studio = Studio::playing_theme();
    studio.sound.play(Effect::Cleared);
    studio.listen(1000);
    let Studio { sound, output } = studio;
    drop(output);
    sound.play(Effect::Cleared);

    let mut studio = Studio { output: sound.output(), sound };
    assert!(roughness(&[vec![0.0; 8], studio.listen(FADE_MS)].concat()) < CLICK);
    assert_eq!(position_ms(&studio.listen(20)), Some(1000 + FADE_MS));
}

#[test]
fn each_effect_is_heard_and_ends_smoothly() {
    for effect in EFFECTS {
        let heard = alone(effect, 3000);
        let (start, tail) = heard.split_at(700 * SAMPLES_PER_MS);
        assert!((0.25..0.7).contains(&peak(start)), "{effect:?} peaks at {}", peak(start));
        assert!(roughness(tail) < CLICK, "{effect:?}");
        assert_eq!(peak(&heard[2500 * SAMPLES_PER_MS..]), 0.0, "{effect:?}");
    }
}

#[test]
fn each_play_adds_one_effect_and_leaves_the_theme_alone() {
    let mut expected = Studio::playing_theme().listen(4000);
    let mut studio = Studio::playing_theme();
    let mut heard = studio.listen(1000);
    // Plays of one effect that come together are spread 40 ms apart.
    let (placed, cleared, refused) = (Effect::Placed, Effect::Cleared, Effect::Refused);
    for (effect, at_ms) in [(placed, 1000), (placed, 1040), (cleared, 1000), (refused, 1000)] {
        studio.sound.play(effect);
        for (sum, sample) in expected[at_ms * SAMPLES_PER_MS..].iter_mut().zip(alone(effect, 3000))
        {
            *sum += sample;
        }
    }
    // A quarter of full volume keeps the limiter out of it.
    studio.sound.set_volumes(0.25, 0.25);
    heard.extend(studio.listen(3000));
    expected.iter_mut().for_each(|sample| *sample *= 0.25);
    let settled = 1100 * SAMPLES_PER_MS;
    assert!(largest_difference(&heard[settled..], &expected[settled..]) < 1e-5);
}

#[test]
fn a_storm_of_effects_does_not_clip_or_trail_on() {
    let mut studio = Studio::playing_theme();
    let mut heard = Vec::new();
    for _ in 0..300 {
        for effect in EFFECTS.repeat(20) {
            studio.sound.play(effect);
        }
        heard.extend(studio.listen(10));
    }
    assert!((0.9..0.96).contains(&peak(&heard)), "peak {}", peak(&heard));
    let near_the_ceiling = heard.iter().filter(|sample| sample.abs() > 0.94).count();
    assert!(near_the_ceiling < heard.len() / 100, "{near_the_ceiling} samples are flattened");

    studio.sound.set_theme_playing(false);
    studio.listen(3100);
    assert_eq!(peak(&studio.listen(100)), 0.0);
}

#[test]
fn no_effect_rings_on_into_a_pause_or_through_a_mute() {
    let brief_mute = |sound: &Sound| {
        sound.set_muted(true);
        sound.play(Effect::Placed);
        sound.set_muted(false);
    };
    for silence in [Sound::hush_effects, brief_mute] {
        let mut studio = Studio::at_full_volume();
        studio.sound.play(Effect::Cleared);
        assert!(peak(&studio.listen(300)) > 0.1);
        studio.sound.play(Effect::Cleared);
        silence(&studio.sound);
        studio.listen(44);
        assert_eq!(peak(&studio.listen(3000)), 0.0);
    }
}

#[test]
fn an_effect_played_just_after_a_hush_is_heard_whole() {
    let mut studio = Studio::at_full_volume();
    studio.sound.play(Effect::Cleared);
    studio.listen(300);
    studio.sound.hush_effects();
    studio.sound.play(Effect::Placed);
    let placed = alone(Effect::Placed, 900);
    assert!(studio.listen(1000).windows(placed.len()).any(|window| window == placed));
}

#[test]
fn volumes_start_at_30_percent_and_stay_in_range() {
    let level = |volumes: Option<(f32, f32)>, start: fn(&Sound)| {
        let sound = Sound::new();
        if let Some((music, effects)) = volumes {
            sound.set_volumes(music, effects);
        }
        let mut studio = Studio { output: sound.output(), sound };
        start(&studio.sound);
        peak(&studio.listen(500))
    };
    let theme = |sound: &Sound| sound.set_theme_playing(true);
    let effect = |sound: &Sound| sound.play(Effect::Placed);
    assert!((level(None, theme) / level(Some((1.0, 0.0)), theme) - 0.3).abs() < 1e-4);
    assert!((level(None, effect) / level(Some((0.0, 1.0)), effect) - 0.3).abs() < 1e-4);
    assert_eq!(level(Some((7.0, 0.0)), theme), level(Some((1.0, 0.0)), theme));
    assert_eq!(level(Some((f32::NAN, 1.0)), theme), 0.0);
    assert_eq!(level(Some((1.0, -2.0)), effect), 0.0);
}

#[test]
fn a_bigger_clear_sounds_bigger() {
    let energy = |effect| alone(effect, 2400).iter().map(|sample| sample * sample).sum::<f32>();
    let [two, three, four] = [Effect::Double, Effect::Triple, Effect::Quadruple].map(energy);
    assert!(0.0 < two && 1.5 * two < three && 1.5 * three < four, "{two} {three} {four}");
}
