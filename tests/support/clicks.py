"""Click data in the authors' format. Each picture is white, with a red dot where its first click goes."""

import json

from PIL import Image, ImageDraw


def record(image, *clicks):
    turns = []
    for task, x, y in clicks:
        box = [max(0, x - 0.02), max(0, y - 0.02), min(1, x + 0.02), min(1, y + 0.02)]
        turns.append({"from": "human", "value": task if turns else f"<image>\n{task}"})
        turns.append({"from": "gpt", "value": f"pyautogui.click(x={x}, y={y})", "bbox_gt": box})
    return {"image": image, "conversations": turns}


def write_clicks(folder, sizes):
    (folder / "images").mkdir(parents=True)
    records = []
    for number, size in enumerate(sizes):
        x, y = 0.25 + 0.125 * (number % 5), 0.75
        picture = Image.new("RGB", size, "white")
        ImageDraw.Draw(picture).circle((x * size[0], y * size[1]), max(size) / 80, fill="red")
        picture.save(folder / f"images/{number}.png")
        records.append(record(f"images/{number}.png", (f"Click dot {number}", x, y)))
    (folder / "clicks.json").write_text(json.dumps(records))
    return folder
