"""What `tipp` says."""

from una.bots.advice import Ground
from una.engine import Move
from una.german.movelines import shown_line
from una.german.narrating.grounds import AHEAD, worded
from una.german.questions import open_question
from una.german.scene import Scene


def advice(scene: Scene, move: Move, ground: Ground) -> str:
    """An answer that is no colour, player or card brings its own reason."""
    call = f" {scene.rules.calling.word}" if move.call else ""
    why = AHEAD.get(ground.key) or open_question(scene)[1].advice
    return f"Tipp: {shown_line(scene, move)}{call}. {worded(why, ground, scene.names)}"
