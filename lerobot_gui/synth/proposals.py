"""Goals and instructions from a language model at an OpenAI-compatible address, and their checks."""

import json
import re
from typing import Any

from lerobot_gui.core.chat import complete
from lerobot_gui.tasks.task import Goal, GoalTask

MAX_INSTRUCTION = 200  # characters
PROMPT = """\
You write tasks for someone who uses a mouse. These elements are on the screen, with their boxes in pixels:
{elements}

Propose one task of the kind "{category}". Answer with one JSON object.
{choices}"instruction" asks for that task in one short sentence of your own, with each value exactly."""
AGAIN = "Good. Now another JSON object, with other values and other words."


class Dropped(Exception):
    """A proposal that cannot be used. The message is what it is counted as."""


def propose(url: str, model: str, task: GoalTask, elements: list[dict[str, Any]], seed: int) -> None:
    """Gives the task the model's goal and instruction, or raises `Dropped` and leaves it as it was."""
    options = task.options()
    example = task.goal | {"instruction": task.phrasings[0].format_map(task.goal)}
    prompt = PROMPT.format(
        elements="\n".join(f"{each['role']} {json.dumps(each['name'])} {each['box']}" for each in elements),
        category=task.category.replace("_", " "),
        choices="".join(f'"{field}" is one of {json.dumps(values)}.\n' for field, values in options.items()),
    )
    turns = (("user", prompt), ("assistant", json.dumps(example)), ("user", AGAIN))
    messages = [{"role": role, "content": content} for role, content in turns]
    fields = {field: {"type": "string", "enum": values} for field, values in options.items()}
    fields["instruction"] = {"type": "string"}
    schema = {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
    task.goal, task.instruction = check_proposal(task, _ask(url, model, messages, schema, seed))


def check_proposal(task: GoalTask, answer: str) -> tuple[Goal, str]:
    options = task.options()
    try:
        proposal = json.loads(answer[answer.find("{") : answer.rfind("}") + 1])  # without any code fence
        goal = {field: str(proposal[field]) for field in options}
        instruction = proposal["instruction"].strip()
    except (ValueError, KeyError, AttributeError) as error:
        raise Dropped("malformed proposals") from error
    if not 0 < len(instruction) <= MAX_INSTRUCTION or not instruction.isprintable():
        raise Dropped("malformed proposals")
    if any(goal[field] not in values for field, values in options.items()) or not task.possible(goal):
        raise Dropped("impossible proposals")
    if not _states(instruction, goal, options, task):
        raise Dropped("proposals whose instruction did not state their goal")
    return goal, instruction


def _states(instruction: str, goal: Goal, options: dict[str, list[str]], task: GoalTask) -> bool:
    """Whether the instruction has the task's verb and names every value of the goal, and no other."""
    values = sorted({value for field in options.values() for value in field}, key=len, reverse=True)
    # "clockwise" is not named by "anti clockwise", nor "5" by "1.5".
    whole = r"(?<![\w-])(?<!\d[.:])(?<!anti )(?<!counter )(?:{})(?!\w|[.:]\w)"
    named = (
        re.findall(whole.format("|".join(map(re.escape, values))), instruction, re.IGNORECASE)
        if values
        else []
    )
    has_verb = re.search(rf"\b(?:{'|'.join(map(re.escape, task.verbs))})\b", instruction, re.IGNORECASE)
    return bool(has_verb) and set(named) == set(goal.values())


def _ask(url: str, model: str, messages: list[dict[str, str]], schema: dict[str, Any], seed: int) -> str:
    request: dict[str, Any] = {
        "model": model,
        "messages": messages,
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "task", "strict": True, "schema": schema},
        },
        "max_tokens": 256,
        "temperature": 0.8,
        "seed": seed % 2**31,
    }
    return complete(url, request)
