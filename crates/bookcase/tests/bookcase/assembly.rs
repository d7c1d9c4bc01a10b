use bookcase::{Progress, Task, parts, steps};

use crate::row;

#[test]
fn parts_are_counted_across_the_row() {
    let parts = parts(&row("s-e2b062-FFFFFFFFL_t-3c3c42-LRLRLRLRLRL"));
    let listed: Vec<_> = parts.iter().map(|part| format!("{} {}", part.count, part.name)).collect();
    let shelves = ["8 Shelf pointing Front", "7 Shelf pointing Left", "5 Shelf pointing Right"];
    assert_eq!(listed, [["2 Base", "1 Standard column", "1 Tall column"], shelves].concat());
}

#[test]
fn steps_go_from_the_base_up_to_anchoring() {
    let steps = steps(&row("s-e2b062-FRBLFRBLF_s-e2b062-FFFFFFFFF"));
    assert_eq!(steps.len(), 24);
    let tasks = [0, 1, 11, 12].map(|at| (steps[at].unit, steps[at].task));
    assert_eq!(tasks, [(0, Task::Base), (0, Task::Column), (0, Task::Anchor), (1, Task::Base)]);
    assert_eq!(steps[3].title, "Slide on shelf 2, pointing Right");
}

#[test]
fn steps_are_taken_in_order_and_remembered_for_each_design() {
    let (spiral, front) = (row("s-e2b062-FRBLFRBLF"), row("s-e2b062-FFFFFFFFF"));
    let mut progress = Progress::default();
    progress.tick(&spiral, 3, true);
    assert_eq!(progress.done(&spiral), 0);
    (0..20).for_each(|step| progress.tick(&spiral, step, true));
    assert_eq!((progress.done(&spiral), progress.done(&front)), (12, 0));
    progress.tick(&spiral, 4, false);
    progress.tick(&spiral, 9, false);
    assert_eq!(progress.done(&spiral), 4);
    progress.tick(&spiral, 0, false);
    assert_eq!(progress, Progress::default());
}
