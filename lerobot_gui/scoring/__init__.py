"""Scores a policy by one of several protocols, and reports how it did."""

from lerobot_gui.scoring.cuactspot import CUActSpot
from lerobot_gui.scoring.live import Live
from lerobot_gui.scoring.offline import Offline
from lerobot_gui.scoring.player import Player
from lerobot_gui.scoring.replay import Replay
from lerobot_gui.scoring.run import score
from lerobot_gui.scoring.stills import Clicks, Drags

__all__ = ["CUActSpot", "Clicks", "Drags", "Live", "Offline", "Player", "Replay", "score"]
