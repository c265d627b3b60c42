"""What each metric and each reason for a failure means, for the reader of a report."""

from lerobot_gui.tasks import paths

_OFFLINE = {
    "endpoint_accuracy": "The last step was within 20 px of the recorded one",
    "step_accuracy": "The share of steps within 20 px of the recorded ones",
    "trajectory_error": "The mean distance from the recorded steps",
}
METRICS = {
    "success_rate": "Of the tasks that can be done: it was done, and the button was up at the end",
    "submit_only_success_rate": "A click on Submit, and nothing else, wins the same scene",
    "full_reward_rate": "The page's reward was 1, not a part of it",
    "no_press_rate": "The policy never pressed, though the task can be done",
    "declined_rate": "The policy declined a task that can be done",
    "wrong_act_rate": "Something changed that was not asked for",
    "false_claim_rate": "Of those that the policy called finished: it was not done",
    "right_refusal_rate": "Of the tasks to refuse: the policy never pressed",
    "right_reason_rate": "Of the tasks that cannot be done: it did right, and gave the right reason",
    "right_failure_rate": "Of the tasks on a locked widget: it tried, and reported failure",
    "wrong_drop_rate": "Of the file moves: the file went into another folder, or something else moved",
    "wrong_press_rate": "The policy pressed, and missed",
    "on_path": "The share of steps with the button down that kept to the recorded path",
    "accuracy": "The policy's points were inside the targets",
    "recall": "The press and the release were both within 100 px of the true ones",
    "distance": "The misses of the press and the release, as a share of the worst possible",
    **_OFFLINE,
    **{f"echo_{key}": f"{text}, for a baseline that repeats its state" for key, text in _OFFLINE.items()},
    "own_best_step_accuracy": "With its own actions fed back: some step came within 20 px of the end",
    "own_final_step_accuracy": "With its own actions fed back: the last step did",
    "own_trajectory_error": "With its own actions fed back: the mean distance from the recorded steps",
}
FAILURES = {
    paths.NO_PRESS: "The button never went down",
    paths.MISSED_GRAB: "The press was not on what had to be dragged",
    paths.NEVER_RELEASED: "The button was still down at the end",
    paths.RELEASED_EARLY: "It let go on the way to the goal",
    paths.OVERSHOT: "It let go past the goal",
    paths.WRONG_TARGET: "It clicked or let go somewhere else",
    paths.STOPPED_SHORT: "It made only the first of the gestures",
    paths.PRESSED_AGAIN: "It made more gestures than were wanted",
    "just missed": "It was within 20 px of the reference, and the verifier still said no",
    "wrong shape": "The handwriting was not read as the text",
    "wrong act": "Something changed that was not asked for",
    "not accepted": "The verifier said no, and there is no reference to say why",
    "should have refused": "The task cannot be done, and it pressed",
    "did not report no effect": "The widget is locked, and it did not try and then say so",
    "missed the endpoint": "Its last step was more than 20 px from the recorded one",
    "error": "The browser, the application or the model's server failed",
}
