use super::{palette::squared_error, *};

const SIDE: usize = 64;
const PIXELS: usize = SIDE * SIDE;

fn encode(size: u32, batches: &[Vec<Vec<Rgb>>], max_bytes: Option<u64>) -> Vec<u8> {
    let budget = ByteBudget::new(max_bytes, [size; 2], batches.iter().map(|batch| batch.len() as u64).sum());
    let mut gif = GifWriter::new(Vec::new(), [size; 2], DELAY, budget).unwrap();
    for batch in batches {
        gif.add(batch).unwrap();
    }
    gif.finish().unwrap()
}

fn decode(bytes: &[u8]) -> Vec<Frame<'static>> {
    gif::Decoder::new(bytes).unwrap().into_iter().map(Result::unwrap).collect()
}

fn color(frame: &Frame, index: u8) -> Rgb {
    frame.palette.as_ref().unwrap().as_chunks().0[usize::from(index)]
}

/// The place, size and delay of each frame that these batches of pictures, 8 pixels square, come to.
fn frames(batches: &[Vec<Vec<Rgb>>]) -> Vec<([u16; 5], Rgb)> {
    let summary = |it: Frame| ([it.left, it.top, it.width, it.height, it.delay], color(&it, it.buffer[0]));
    decode(&encode(8, batches, None)).into_iter().map(summary).collect()
}

/// What a viewer shows after each frame.
fn seen(frames: &[Frame]) -> Vec<Vec<Rgb>> {
    let mut canvas = vec![[0; 3]; PIXELS];
    let paint = |frame: &Frame| {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (place, &index) in frame.buffer.iter().enumerate() {
            if Some(index) != frame.transparent {
                canvas[(top + place / width) * SIDE + left + place % width] = color(frame, index);
            }
        }
        canvas.clone()
    };
    frames.iter().map(paint).collect()
}

/// Pictures in which each pixel is any of 216 colours, `step` apart.
fn noise(count: usize, step: u8) -> Vec<Vec<Rgb>> {
    let mut state = 1_u64;
    let mut level = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        ((state >> 33) % 6) as u8 * step
    };
    (0..count).map(|_| (0..PIXELS).map(|_| [level(), level(), level()]).collect()).collect()
}

fn mean_squared_error(a: &[Rgb], b: &[Rgb]) -> f32 {
    a.iter().zip(b).map(|(a, b)| squared_error(*a, *b)).sum::<f32>() / a.len() as f32
}

#[test]
fn a_frame_holds_only_what_changed_and_a_still_one_lengthens_the_last() {
    let plain = vec![[0, 0, 200]; 64];
    let mut spotted = plain.clone();
    spotted[3 * 8 + 1..3 * 8 + 8].fill([200, 0, 0]);
    assert_eq!(
        frames(&[vec![plain.clone(), plain, spotted]]),
        [([0, 0, 8, 8, 2 * DELAY], [0, 0, 200]), ([1, 3, 7, 1, LAST_DELAY], [200, 0, 0])]
    );
}

#[test]
fn new_scenery_gets_new_colours() {
    let frames = frames(&[vec![vec![[0, 0, 200]; 64]], vec![vec![[30, 180, 0]; 64]]]);
    assert_eq!(frames[1].1, [30, 180, 0]);
}

#[test]
fn without_a_limit_every_picture_comes_back_exactly() {
    let pictures = noise(20, 50);
    assert!(seen(&decode(&encode(SIDE as u32, std::slice::from_ref(&pictures), None))) == pictures);
}

#[test]
fn exact_data_is_compressed_as_the_gif_crate_does_it_and_decodes_across_a_full_table() {
    struct Exact<'a>(&'a [u8]);
    impl lzw::Pixels for Exact<'_> {
        fn count(&self) -> usize {
            self.0.len()
        }
        fn first_choice(&self, place: usize) -> u8 {
            self.0[place]
        }
        fn error(&self, place: usize, index: u8) -> Option<f32> {
            (index == self.0[place]).then_some(0.0)
        }
    }
    // With no index as high as the first, the crate would use shorter codes.
    let random = noise(2, 1).concat().into_iter().map(|[r, g, b]| r * 36 + g * 6 + b);
    let indices: Vec<u8> = [u8::MAX].into_iter().chain(random).collect();
    let frame_of = |length: usize| {
        let buffer = lzw::compress(&Exact(&indices[..length])).data.into();
        Frame { width: length as u16, height: 1, buffer, ..Frame::default() }
    };
    // Some of these end just where the codes widen.
    for length in 1..800 {
        let mut theirs = Frame { buffer: indices[..length].into(), ..frame_of(length) };
        theirs.make_lzw_pre_encoded();
        assert_eq!(frame_of(length).buffer, theirs.buffer, "{length}");
    }
    for length in 3900..4100 {
        let frame = frame_of(length);
        let mut encoder = Encoder::new(Vec::new(), frame.width, 1, &[0; 768]).unwrap();
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        assert_eq!(*decode(&encoder.into_inner().unwrap())[0].buffer, indices[..length]);
    }
}

#[test]
fn faint_noise_gives_up_detail_and_keeps_its_frames() {
    let batches = [noise(100, 4)];
    let limit = encode(SIDE as u32, &batches, None).len() as u64 * 2 / 3;
    let bytes = encode(SIDE as u32, &batches, Some(limit));
    let frames = decode(&bytes);
    assert!(bytes.len() as u64 <= limit);
    // Some of the first are left out while the tolerance rises.
    let settled = frames.len() - 70;
    let delays: Vec<_> = frames.iter().map(|frame| frame.delay).collect();
    assert_eq!(delays[settled..frames.len() - 1], [DELAY; 69], "{delays:?}");
    let error = mean_squared_error(&seen(&frames)[settled..].concat(), &batches[0][30..].concat());
    let of_a_stale_frame = mean_squared_error(&batches[0][0], &batches[0][1]);
    assert!(error < of_a_stale_frame / 4.0, "{error} against {of_a_stale_frame}");
}

#[test]
fn strong_noise_loses_frames_and_keeps_its_length_and_its_end() {
    let batches = [noise(100, 50)];
    for limit in [15_000, 40_000, 200_000] {
        let bytes = encode(SIDE as u32, &batches, Some(limit));
        let frames = decode(&bytes);
        assert!((limit * 2 / 3..=limit).contains(&(bytes.len() as u64)), "{} of {limit}", bytes.len());
        assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 99 * DELAY + LAST_DELAY);
        assert_eq!(mean_squared_error(seen(&frames).last().unwrap(), &batches[0][99]), 0.0);
    }
}
