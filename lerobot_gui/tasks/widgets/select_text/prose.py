"""Sentences, notes and code, from small grammars around the split's own words."""

import re

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.vocabulary import COMMANDS, EFFECT_MANNERS, share, word_list
from lerobot_gui.tasks.widgets import labels

CHINESE, JAPANESE = labels.CJK[: labels.CJK.index("写真")], labels.CJK[labels.CJK.index("写真") :]
SYMBOL = re.compile(r"<(\w+)>")


def _options(text: str) -> tuple[str, ...]:
    return tuple(each.strip() for each in re.split(r"[|\n]", text) if each.strip())


RULES = {
    "sentence": _options("""
        <clause>. | <clause>. | <clause> <place>. | <clause> <time>. | <opener>, <clause>. | <short>
        <clause>, <joiner> <clause>. | <if> <clause>, <clause>. | please <verb> <thing> <time>.
        <modal> <who> <verb> <thing> <place>? | <clause> (<aside>). | <clause>; <clause>.
        <thing> costs <amount>, not <amount>. | <who> <did> three things: <noun>, <noun> and <noun>.
        <Name> called it "<adjective> <noun>" <time>. | do not <verb> <thing> <time>!
        <thing> (<aside>) <is> <state>. | there are <number> of them <place>, and <number> more <place>.
        <who> <did> <code> and <code> <time>. | it is <thing> that <who> <modal> <verb>.
    """),
    "short": _options("""
        <who> <did> it. | <verb> the <noun>. | the <noun> <is> <state>. | is <code> <state>? | ask <Name>!
    """),
    "clause": _options("""
        <who> <did> <thing> | <who> <modal> <verb> <thing> | <thing> <is> <state> | <thing> <is> <place>
        <thing> <did> <thing> | <who> <did> <thing> for <amount> | <who> had to <verb> <thing>
    """),
    "thing": _options("""
        the <noun> | the <noun> | <which> <noun> | <which> <adjective> <noun> | the <noun> <noun>
        the <noun> of <Name> | <noun> <number> | <noun> <code> | the <year> <noun>
    """),
    "who": _options("we | they | you | she | he | nobody | <Name> | <Name> | the <noun>"),
    "place": _options("<at> the <noun> | <at> <which> <noun> | in <Name> | on page <number>"),
    "time": _options("by <clock> | in <year> | on <date> | after the <noun> | this week | again"),
    "aside": _options("see <noun> <number> | about <amount> | <code> | not the <noun> | since <year>"),
    "opener": _options("however | in the end | of course | so far | <time> | <place> | as usual"),
    "is": _options("is | was | is not | will be | has been | is still"),
    "note": _options("""
        <verb> <thing> | <Name>: <amount> | <clock> <Name> <did> <thing> | <date> <noun> <code>
        <noun> <number> (<aside>) | <Name>, <Name>, <year> | <code> <is> <state> | <verb> <noun> <time>
    """),
    "chinese": _options("""
        <zh>和<zh>都在这里。 | 请把<zh>放在<zh>的后面。
        我们明天看<zh>，然后看<zh>。 | 这是<year>年的<zh>吗？
    """),
    "japanese": _options("""
        <ja>と<ja>はここにあります。 | <ja>の<ja>を見てください。
        これは<year>年の<ja>です。 | <ja>は、<ja>のあとです。
    """),
    "name": _options("<noun> | <noun> | <noun> | <noun>_<noun> | <noun><digit>"),
    "value": _options("""
        <number> | <name> | "<noun>" | <name> + <number> | <verb>(<name>) | <name>[<digit>] | <name>.<noun>
        <verb>(<name>, <number>) | [<number>, <number>] | <name> * <digit>.<digit>
    """),
    "python": _options("""
        <name> = <value> | <name> = <value> | <name> += <value> | print(<value>) | <name>.<verb>(<value>)
        # <verb> <thing> | assert <name> != <value>
    """),
    "python_head": _options("def <verb>_<noun>(<name>): | if <name> == <value>: | for <noun> in <name>:"),
    "javascript": _options("""
        const <name> = <value>; | let <name> = <value>; | <name> += <value>; | <name>.<verb>(<value>);
        // <verb> <thing> | console.log(<value>);
    """),
    "javascript_head": _options("function <verb>(<name>) { | if (<name> === <value>) { | while (<name>) {"),
    "which": word_list("this that our their each your another every"),
    "at": word_list("in near behind under beside from with inside"),
    "if": word_list("if when although because since once"),
    "joiner": word_list("and but so while yet"),
    "modal": word_list("will can should must might could would"),
    "did": word_list("found took kept sent made left saw brought needed changed moved chose lost wanted"),
    "state": word_list("ready late open closed missing new done wrong empty free"),
}


class Grammar:
    """Words come back, as they do in real text, and numbers have near twins."""

    def __init__(self, rng: SceneRandom) -> None:
        self._rng, self._used = rng, dict[str, list[str]]()
        self._repeats = rng.uniform(0.15, 0.4)

    def expand(self, symbol: str) -> str:
        if symbol in RULES:
            return SYMBOL.sub(lambda inner: self.expand(inner[1]), self._rng.pick(RULES[symbol]))
        used = self._used.setdefault(symbol, [])
        if used and self._rng.chance(self._repeats):
            text = self._rng.pick(used)
            if symbol in ("number", "amount", "code") and self._rng.chance(0.7):
                text = labels.twin(self._rng, text, ())
        else:
            text = self._fresh(symbol)
        used.append(text)
        return text

    def _fresh(self, symbol: str) -> str:
        rng = self._rng
        match symbol:
            case "noun":
                return rng.word()
            case "verb":
                return rng.word(COMMANDS)
            case "adjective":
                return rng.word(EFFECT_MANNERS)
            case "Name":
                return (
                    rng.word(rng.pick((labels.ACCENTED,) * 4 + (labels.CJK,)))
                    if rng.chance(0.45)
                    else rng.word().title()
                )
            case "zh":
                return rng.word(CHINESE if share(CHINESE, rng.split) else JAPANESE)
            case "ja":
                return rng.word(JAPANESE)
            case "digit":
                return str(rng.between(1, 9))
            case "number":
                return str(rng.between(2, rng.pick((30, 99, 999))))
            case "year":
                return str(rng.between(1985, 2031))
            case "amount":
                return rng.pick(
                    (f"${rng.between(2, 499)}.{rng.between(10, 99)}", f"${rng.between(100, 9999):,}")
                )
            case "code":
                return f"{rng.word().upper()[:3]}-{rng.between(100, 9999)}"
            case "clock":
                return f"{rng.between(7, 22)}:{rng.between(0, 59):02d}"
            case "date":
                return f"{rng.between(2015, 2031)}-{rng.between(1, 12):02d}-{rng.between(1, 28):02d}"
        raise KeyError(symbol)
