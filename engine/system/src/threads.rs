//! A thread for each task, and one for each watchdog.

use std::{
    convert::Infallible,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use coinop_platform::{BackgroundWork, Tasks, Worker};
use coinop_sim::Watchdog;
use cpu_time::ThreadTime;

pub struct Threads;

impl Tasks for Threads {
    fn start(&self, work: BackgroundWork) -> Box<dyn Worker> {
        let (running, ended) = mpsc::channel();
        // A thread that cannot start drops its sender, just as one that ends or panics does.
        let _ = thread::Builder::new().stack_size(coinop_sim::STACK_BYTES).spawn(move || {
            let _running = running;
            work();
        });
        Box::new(ThreadWorker { ended })
    }

    fn watchdog(&self) -> Watchdog {
        let (watchdog, watchdog_loop) = Watchdog::new(|| ThreadTime::now().as_duration().as_secs_f64());
        thread::spawn(move || watchdog_loop.run(timed_sleep));
        watchdog
    }
}

/// Gives how long it really slept.
fn timed_sleep(time: Duration) -> Duration {
    let start = Instant::now();
    thread::sleep(time);
    start.elapsed()
}

struct ThreadWorker {
    /// Nothing is ever sent. Joining a thread has no time limit, and waiting for a channel to close has.
    ended: Receiver<Infallible>,
}

impl Worker for ThreadWorker {
    fn wait(&self, limit: Duration) -> bool {
        self.ended.recv_timeout(limit) == Err(RecvTimeoutError::Disconnected)
    }
}

#[cfg(test)]
mod tests {
    use coinop_platform::{Task, TaskLost};

    use super::*;

    #[test]
    fn a_task_has_no_result_until_its_work_ends() {
        let (sender, receiver) = mpsc::channel();
        let task = Task::start(&Threads, move || receiver.recv());
        assert_eq!(task.wait(Duration::from_millis(1)), None);
        sender.send(7).unwrap();
        assert_eq!(task.finish(), Ok(Ok(7)));
    }

    #[test]
    fn a_task_that_panics_is_lost() {
        let task: Task<()> = Task::start(&Threads, || panic!("on purpose"));
        assert_eq!(task.finish(), Err(TaskLost));
    }
}
