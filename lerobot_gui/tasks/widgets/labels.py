"""Names as they stand on real screens: with numbers, near twins, accents, and in Chinese and Japanese."""

import re
from collections.abc import Callable, Collection

from lerobot_gui.tasks import names
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.vocabulary import word_list

ACCENTED = word_list("""
Résumé Größe Café Année Señal Música Übersicht Côté Niño Fjärd Crème École Ação Zürich Málaga Façade Piñata
Hôtel Søren Björk Télé Día Mañana Küche Straße Forêt Île Città Perché Água Coração Smörgås Fiancée Déjà
Naïve Jalapeño Müller José Zoë Chloé André Renée Bogotá Québec Genève Köln Tromsø São Mérida Léa
""")
CJK = word_list("""
合同 文档 报告 预算 照片 音乐 项目 会议 设计 发票 客户 计划 笔记 旅行 财务 销售 产品 简历 课程 通知 图片
视频 资料 北京 上海 天气 新闻 市场 研究 工作 写真 書類 会議 予算 企画 請求書 東京 大阪 京都 資料 議事録 見積
メモ カメラ ホテル レポート デザイン テスト ニュース さくら おしらせ プラン データ 日記 家族 料理
""")


def label(rng: SceneRandom, longest: int = 24) -> str:
    """Any kind of name, of at most so many letters."""
    kinds: list[Callable[[], str]] = [
        *[lambda: rng.word().title()] * 6,
        *[lambda: names.title(rng)] * 4,
        *[lambda: names.stem(rng)] * 3,
        *[lambda: f"{rng.word().title()} {rng.pick((rng.between(1, 40), rng.between(2012, 2031)))}"] * 3,
        lambda: f"{rng.word().upper()[:4]}{rng.pick('_-')}{rng.between(100, 9999)}",
        lambda: " ".join(rng.word() for _ in range(rng.between(3, 5))).capitalize(),
        lambda: rng.word(ACCENTED),
        lambda: rng.word(CJK),
    ]
    while len(text := rng.pick(kinds)()) > longest:
        pass
    return text


def twin(rng: SceneRandom, text: str, taken: Collection[str]) -> str:
    """A name that is easily taken for this one, and is none of `taken`. It may be 3 letters longer."""
    while True:
        other = f"{text} {rng.between(2, 99)}"
        if (number := re.search(r"\d+(?!.*\d)", text)) and rng.chance(0.95):
            digits, at = list(number[0]), rng.between(0, len(number[0]) - 1)
            if at and rng.chance(0.3):
                digits[at - 1], digits[at] = digits[at], digits[at - 1]
            else:
                digits[at] = str(rng.between(1 if at == 0 else 0, 9))
            other = text[: number.start()] + "".join(digits) + text[number.end() :]
        if other != text and other not in taken:
            return other


def labels(rng: SceneRandom, count: int, longest: int = 24, twins: float = 0.2) -> list[str]:
    """Distinct names in any order, of which about the share `twins` are near twins of others."""
    made: dict[str, str] = {}
    while len(made) < count:
        numbered = [each for each in made.values() if each[-1].isdigit()] or list(made.values())
        text = (
            twin(rng, rng.pick(numbered), made.values())
            if made and rng.chance(twins)
            else label(rng, longest)
        )
        if len(text) <= longest:
            made.setdefault(text.casefold(), text)
    return rng.some(list(made.values()), count)


def absent(rng: SceneRandom, shown: Collection[str], longest: int = 24) -> str:
    """A name that is not shown, even as part of another. Most have a near twin that is."""
    while True:
        numbered = [each for each in shown if each[-1].isdigit()] or list(shown)
        text = twin(rng, rng.pick(numbered), shown) if shown and rng.chance(0.6) else label(rng, longest)
        if not any(text.casefold() in each.casefold() for each in shown):
            return text
