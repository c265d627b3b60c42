from PIL import Image

from lerobot_gui import Action
from lerobot_gui.core.action import NO_ACTION
from lerobot_gui.core.episode import Episode, Frame
from lerobot_gui.core.image import encode_png
from lerobot_gui.data.writer import write_dataset

SIZE = (400, 300)


def path(*rows):
    return [Action(x, y, bool(down)) for x, y, down in rows]


def dataset(root, *episodes):
    """Each episode is a domain, an instruction and a path. A frame's red is ten times its number."""

    def episode(number, domain, task, actions):
        screens = [encode_png(Image.new("RGB", SIZE, (10 * at, 0, 200))) for at in range(len(actions))]
        frames = [
            Frame(*each) for each in zip(screens, [task] * 99, [NO_ACTION, *actions], actions, strict=False)
        ]
        return Episode(frames, domain, f"{domain} kind", number)

    made = [episode(number, *each) for number, each in enumerate(episodes)]
    write_dataset(root, made, size=SIZE, fps=10, rest_steps=0, about="")
    return root


class Fixed:
    """Makes the same steps whatever it sees, and notes the number of each frame."""

    def __init__(self, steps):
        self.steps = steps

    def start(self, task):
        self.left, self.seen = iter(self.steps), []

    def step(self, screenshot):
        self.seen.append(screenshot.getpixel((0, 0))[0] // 10)
        return next(self.left, None)


TEXT = "</script><script>document.body.remove()</script> \"=1+1\" '{{ 7 }}'"
DRAG = path((100, 100, 1), (200, 100, 1), (300, 100, 1), (300, 200, 0), (300, 200, 0), (300, 200, 0))
SELECT_THEN_DRAG = path((50, 50, 1), (50, 50, 0), *[(70, 70, 0)] * 5, (80, 80, 1), (150, 80, 1))


def three_episodes(root):
    return dataset(
        root, ("files", "Drag it", DRAG), (TEXT, TEXT, SELECT_THEN_DRAG), ("files", "Again", DRAG[1:])
    )
