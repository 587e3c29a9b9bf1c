//! Jumping about in a playback, and the index of snapshots behind that.

use super::*;
use crate::snapshot_index::{PointSpacing, RestorePoint, SnapshotIndex};

#[test]
fn a_seek_in_either_direction_finds_the_state_that_play_had_there() {
    with_stack(|| {
        let program = program(GAME);
        let mut timeline = start(&program);
        let mut states = vec![state(&mut timeline)];
        for _ in 0..10 {
            tap(&mut timeline, "a");
            wait(&mut timeline, 0.5);
            states.push(state(&mut timeline));
        }
        let recording = timeline.recordings(false).since_launch().unwrap();
        let mut seekable =
            SeekablePlayback::new(recording, program, &Watchdog::default(), silent_printer()).unwrap();
        seekable.seek(seconds(4.0));
        seekable.continue_seek(&|| true).unwrap();
        assert_eq!(seekable.time(), seconds(4.0));
        assert_eq!(seekable.playback().now(), Micros::ZERO);
        for half_seconds in [7, 2, 3, 10, 0, 9, 9] {
            seekable.seek(seconds(half_seconds as f64 / 2.0));
            seekable.continue_seek(&|| false).unwrap();
            assert_eq!(seekable.playback_mut().look().unwrap().state["game"], states[half_seconds]);
            assert_eq!(seekable.is_at_the_end(), half_seconds == 10);
        }
    });
}

#[test]
fn a_full_index_thins_out_the_distant_past_or_everywhere_alike() {
    with_stack(|| {
        let mut timeline = start(&program("return {}"));
        let first = RestorePoint::of(timeline.sim_mut()).unwrap();
        let mut indexes = [PointSpacing::DenseNearTheEnd, PointSpacing::Even]
            .map(|it| SnapshotIndex::new(first.clone(), it));
        for _ in 0..3000 {
            timeline.advance_to(timeline.next_tick_end());
            for index in &mut indexes {
                index.push(RestorePoint::of(timeline.sim_mut()).unwrap());
            }
        }
        let [dense, even] = indexes.map(|index| {
            assert_eq!(index.first_tick(), Tick::FIRST);
            index.points().windows(2).map(|pair| pair[1].tick().since(pair[0].tick())).collect::<Vec<_>>()
        });
        assert!(dense.len() < 600 && dense[0] > 8 && dense.ends_with(&[1; 50]), "{dense:?}");
        assert!(even.len() < 1200 && even.iter().all(|gap| *gap <= 4), "{even:?}");
    });
}
