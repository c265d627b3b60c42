"""Names as people give them to files, folders and clips. Each starts from a word that is new in its scene."""

from lerobot_gui.tasks.scene_random import SceneRandom

EXTENSIONS = (
    "docx",
    "xlsx",
    "pptx",
    "pdf",
    "txt",
    "csv",
    "md",
    "png",
    "jpg",
    "mp3",
    "mp4",
    "zip",
    "py",
    "odt",
)


def title(rng: SceneRandom) -> str:
    """Such as "Forest" or "Amber Forest"."""
    return " ".join(rng.word().title() for _ in range(rng.between(1, 2)))


def stem(rng: SceneRandom) -> str:
    """Such as "Budget", "budget_2019", "Q3Budget" or "annual-budget"."""
    style = rng.pick(
        (
            *("{A}", "{A}", "{A}", "{a}", "{A} {B}", "{A} {b}", "{A}{B}", "{a}{B}", "{a}_{b}", "{a}-{b}"),
            *("{A} {year}", "{a}_{year}", "Q{few}{A}", "{A}_v{few}", "{a}{many:02d}", "{UPPER}_{many}"),
        )
    )
    a, b = rng.word(), rng.word()
    if len(a + b) > 13:
        a, b = sorted((a, b), key=len)[0], str(rng.between(1, 9))
    numbers = {"year": rng.between(2012, 2029), "few": rng.between(1, 4), "many": rng.between(1, 99)}
    return style.format(a=a, b=b, A=a.title(), B=b.title(), UPPER=a.upper(), **numbers)


def files(rng: SceneRandom, count: int) -> list[dict[str, str | int]]:
    """Files with distinct names. Where extensions are shown, a few differ in nothing else."""
    shown = rng.chance(0.85)
    made: dict[str, dict[str, str | int]] = {}
    name = ""
    while len(made) < count:
        if not (name and shown and rng.chance(0.08)):
            name = stem(rng)
        extension = rng.pick(EXTENSIONS)
        label = f"{name}.{extension}" if shown else name
        made[label] = {"name": label, "type": extension, "picture": rng.picture()}
    return list(made.values())
