//! Writes the theme (once round and ten seconds more), then each effect, at full volume:
//! `cargo run -p sound --example wav -- theme.wav`

use std::error::Error;
use std::time::Instant;

use sound::{CHANNELS, Effect, SAMPLE_RATE, Sound, THEME_FRAMES};

const SECOND: usize = SAMPLE_RATE as usize * CHANNELS as usize;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("Name the WAV file to write.")?;
    let sound = Sound::new();
    sound.set_volumes(1.0, 1.0);
    let mut output = sound.output();

    sound.set_theme_playing(true);
    let began = Instant::now();
    let length = THEME_FRAMES * usize::from(CHANNELS) + 10 * SECOND;
    let mut samples: Vec<f32> = output.by_ref().take(length).collect();
    let speed = (length / SECOND) as f32 / began.elapsed().as_secs_f32();
    println!("The theme was synthesised at {speed:.0} times real time.");

    sound.set_theme_playing(false);
    samples.extend(output.by_ref().take(SECOND));
    for effect in Effect::ALL {
        sound.play(effect);
        samples.extend(output.by_ref().take(3 * SECOND));
    }
    Ok(std::fs::write(path, wav(&samples))?)
}

/// 16-bit PCM.
fn wav(samples: &[f32]) -> Vec<u8> {
    let data_bytes = samples.len() as u32 * 2;
    let frame_bytes = CHANNELS * 2;
    let header: [&[u8]; 12] = [
        b"RIFF",
        &(36 + data_bytes).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &1_u16.to_le_bytes(),
        &CHANNELS.to_le_bytes(),
        &SAMPLE_RATE.to_le_bytes(),
        &(SAMPLE_RATE * u32::from(frame_bytes)).to_le_bytes(),
        &frame_bytes.to_le_bytes(),
        &16_u16.to_le_bytes(),
        b"data",
        &data_bytes.to_le_bytes(),
    ];
    let mut bytes = header.concat();
    bytes.extend(
        samples.iter().flat_map(|sample| ((sample * 32767.0).round() as i16).to_le_bytes()),
    );
    bytes
}
